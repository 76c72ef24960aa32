const documents = [
  "Actor",
  "ActiveEffect",
  "Item",
  "Scene",
  "Token",
  "Wall",
  "Tile",
  "ChatMessage",
  "Combat",
];

const changes = [
  ...documents.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
  "updateWorldTime",
  "canvasReady",
];

/** The types list each hook by name, and these names are built. */
interface AnyHooks {
  on(name: string, callback: () => void): number;
  off(name: string, id: number): void;
}

/** Calls back once after each burst of changes to the world, until the function that it returns is called. */
export function followWorld(onChange: () => void): () => void {
  const hooks = Hooks as unknown as AnyHooks;
  let timer: number | undefined;
  function soon(): void {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      onChange();
    });
  }
  const ids = changes.map((name) => [name, hooks.on(name, soon)] as const);
  return () => ids.forEach(([name, id]) => hooks.off(name, id));
}
