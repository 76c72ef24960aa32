const everything = [
  "Actor",
  "ActiveEffect",
  "Item",
  "Scene",
  "Token",
  "Wall",
  "Tile",
  "Note",
  "Region",
  "RegionBehavior",
  "ChatMessage",
  "Combat",
  "WorldTime",
];

/** The types list each hook by name, and these names are built. */
interface AnyHooks<Subject> {
  on(name: string, callback: (subject: Subject, changes: object) => void): number;
  off(name: string, id: number): void;
}

/**
 * Calls back once after each burst of changes to the world, until the function that it returns is called.
 * `matters` is asked at once about each, and gets `changes` only for an update.
 */
export function followWorld<Subject>(
  onChange: () => void,
  subjects = everything,
  matters: (subject: Subject, changes?: object) => boolean = () => true,
): () => void {
  const hooks = Hooks as unknown as AnyHooks<Subject>;
  let timer: number | undefined;
  function soon(): void {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      onChange();
    });
  }
  const ids = new Map([["canvasReady", hooks.on("canvasReady", soon)]]);
  for (const action of ["create", "update", "delete"]) {
    for (const name of subjects.map((subject) => action + subject)) {
      const id = hooks.on(name, (subject, changes) => {
        if (matters(subject, action === "update" ? changes : undefined)) soon();
      });
      ids.set(name, id);
    }
  }
  return () => ids.forEach((id, name) => hooks.off(name, id));
}
