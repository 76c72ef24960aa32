import type { CompassPoint } from "../../map/geometry.js";
import type { Localize, Phrase } from "../language.js";
import { present } from "../lists.js";
import { asSentence, isFragment, withoutStop } from "../sentences.js";
import type { Mention, SecretKind } from "../storage/secrets.js";
import type { PlayerMessage } from "../storage/told.js";

// What players are told of a secret. None of it holds a name, which is the GM's own label.

/** In a sentence, a trap is a trap whatever its size. */
export function plainKindOf(kind: SecretKind): "hiddenDoor" | "secretDoor" | "trap" | "cache" | "clue" {
  if (kind === "minorTrap" || kind === "majorTrap") return "trap";
  return kind === "concealedDoor" ? "hiddenDoor" : kind;
}

/** Its key has a `one` and an `other`, and its finders are its `{names}`. */
export function foundLine(
  { kind, words: typed = "" }: Mention,
  direction: CompassPoint,
  localize: Localize,
): { key: string; data: Record<string, Phrase> } {
  const words = typed.trim();
  if (!words) {
    return {
      key: `KEENEARS.Tell.found.${plainKindOf(kind)}`,
      data: { direction: { key: `KEENEARS.Compass.${direction}` } },
    };
  }
  return isFragment(words, localize)
    ? { key: "KEENEARS.Tell.foundWords", data: { words: withoutStop(words) } }
    : { key: "KEENEARS.Tell.foundThis", data: { sentence: asSentence(words) } };
}

/** For the whole table. */
export function sprungMessage({ words: typed = "" }: Mention, localize: Localize): PlayerMessage {
  const words = typed.trim();
  const lines: Phrase[] = isFragment(words, localize)
    ? [{ key: "KEENEARS.Tell.sprungWords", data: { words: withoutStop(words) } }]
    : present<Phrase>({ key: "KEENEARS.Tell.sprung" }, asSentence(words));
  return { lines, stays: true };
}
