const everything = [
  "Actor",
  "ActiveEffect",
  "Item",
  "Scene",
  "Token",
  "Wall",
  "Tile",
  "ChatMessage",
  "Combat",
  "WorldTime",
];

/** The types list each hook by name, and these names are built. */
interface AnyHooks {
  on(name: string, callback: () => void): number;
  off(name: string, id: number): void;
}

/** Calls back once after each burst of changes to the world, until the function that it returns is called. */
export function followWorld(onChange: () => void, subjects = everything): () => void {
  const hooks = Hooks as unknown as AnyHooks;
  let timer: number | undefined;
  function soon(): void {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      onChange();
    });
  }
  const changes = [
    ...subjects.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]),
    "canvasReady",
  ];
  const ids = changes.map((name) => [name, hooks.on(name, soon)] as const);
  return () => ids.forEach(([name, id]) => hooks.off(name, id));
}
