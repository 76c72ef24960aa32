import { MODULE_ID } from "../storage/flags.js";

/** The letters of our default keys that popular modules bind too, and for each a letter that none of them does. */
const CONTESTED = {
  // Lock & Key's breaks the lock under the pointer.
  L: { modules: ["LocknKey", "multi-token-edit"], free: "P" },
  K: { modules: ["LocknKey"], free: "X" },
  H: { modules: ["multi-token-edit", "Rideable"], free: "B" },
};

type Letter = keyof typeof CONTESTED;

const takersOf = (letter: Letter): string[] =>
  CONTESTED[letter].modules.filter((id) => game.modules.get(id)?.active);

/** The key's code. Only a default moves: Foundry keeps a user's own bindings apart. */
export const defaultKey = (letter: Letter): string =>
  `Key${takersOf(letter).length ? CONTESTED[letter].free : letter}`;

export const movedDefaults = (): { key: string; free: string; modules: string[] }[] =>
  (Object.keys(CONTESTED) as Letter[])
    .map((key) => ({ key, free: CONTESTED[key].free, modules: takersOf(key) }))
    .filter(({ modules }) => modules.length);

interface BoundKey {
  /** Such as "keen-ears.listenNow". */
  action: string;
  /** Such as "Shift+L". */
  keys: string;
}

/** Each key that this user has bound to an action of ours, with the other actions that are bound to it. */
export function ourBindings(): (BoundKey & { others: string[] })[] {
  const all = [...(game.keybindings.bindings ?? [])].flatMap(([action, bindings]) =>
    bindings.map(({ key, modifiers }) => ({
      action,
      keys: [...[...modifiers].sort(), key.replace(/^Key/, "")].join("+"),
    })),
  );
  return all
    .filter(({ action }) => action.startsWith(`${MODULE_ID}.`))
    .map((ours) => ({
      ...ours,
      others: all.flatMap(({ action, keys }) =>
        keys === ours.keys && action !== ours.action ? [action] : [],
      ),
    }));
}
