import type { SoundKind } from "../../bestiary/index.js";
import { equal, matching, type Mismatch, mismatchUnless } from "./mismatch.js";

// Judgements of what was installed, and of how the world was left.

export const requirements = (seen: { shortfalls: string[] }): Mismatch[] =>
  matching(seen, { shortfalls: [] });

/** As in module.json. */
export const PACKS = ["gm-guide", "guide", "macros", "gm-macros"];

/** A document that Foundry finds invalid is in the index, and is not loaded. */
export const packs = (seen: { packs: { name: string; indexed: number; loaded: number }[] }): Mismatch[] =>
  PACKS.flatMap((name) => {
    const { indexed = 0, loaded = 0 } = seen.packs.find((pack) => pack.name === name) ?? {};
    return mismatchUnless(
      indexed > 0 && loaded === indexed,
      name,
      { indexed, loaded },
      "loaded = indexed > 0",
    );
  });

/** A name from each language's vocabulary. */
export const NAMES: Record<string, SoundKind> = {
  Owlbear: "beasts",
  Riesenspinne: "skittering",
  "Chauve-souris": "wings",
  Serpiente: "slithering",
  Cavalo: "hooves",
};

export const vocabulary = ({ sounds }: { sounds: Record<string, string> }): Mismatch[] =>
  matching(sounds, NAMES);

/** Of a string whose blank was filled with `filling`. Foundry gives back the key of one that it lacks. */
export const strings = ({ text, filling }: { text: string; filling: string }): Mismatch[] =>
  mismatchUnless(text.includes(filling) && !text.startsWith("KEENEARS"), "text", text, `"…${filling}…"`);

/** What the GM is looking at. */
export interface View {
  scene?: string;
  level?: string;
  selected: string[];
  sidebarExpanded: boolean;
  sidebarTab?: string;
}

export interface SeenWorld {
  /** The UUIDs of all scenes, actors and messages. */
  documents: string[];
  activeScene?: string;
  view: View;
}

function without(uuids: string[], others: string[]): string[] {
  const known = new Set(others);
  return uuids.filter((uuid) => !known.has(uuid));
}

/** A calendar may have moved the clock meanwhile, so the time itself is not compared. */
export const clearedUp = ({
  before,
  after,
  errors,
}: {
  before: SeenWorld;
  after: SeenWorld;
  errors: string[];
}): Mismatch[] => [
  ...equal("errors", errors, []),
  ...equal("left", without(after.documents, before.documents), []),
  ...equal("lost", without(before.documents, after.documents), []),
  ...equal("activeScene", after.activeScene, before.activeScene),
  ...equal("view", after.view, before.view),
];
