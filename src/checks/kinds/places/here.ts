import { positionPlace } from "../../history/places.js";
import type { Draft } from "../../parts/dialog.js";
import type { PlacePart, Refusal } from "../../parts/kind.js";
import type { SceneCharacter, Snapshot } from "../../scene/snapshot.js";

export const MALFORMED: Refusal = {
  player: "KEENEARS.UserError.request.malformed",
  gm: "KEENEARS.UserError.request.malformed",
};

export const selectedIn = ({ characters }: Snapshot, { selected }: Draft): SceneCharacter[] =>
  characters.filter(({ id }) => selected.includes(id));

/** Wherever each character stands, and ten feet around. The other places say how they differ from this. */
export const here: PlacePart = {
  options: [],
  needs: () => [],
  doorUsed: () => undefined,
  doorOf: () => undefined,
  placeOf: ({ snapshot }, { position }, entries) => positionPlace(entries, snapshot, position),
  toldAs: () => undefined,
  assign: (_setup, attempts) => attempts,
  dialog: {
    likely: ({ snapshot }, draft) => selectedIn(snapshot, draft),
    anyone: () => [],
    read: () => ({}),
    context: () => ({}),
    facts: () => [],
    listsWholeParty: () => true,
  },
  request: {
    refusal: (_snapshot, _character, { door, scope }) => (door || scope ? MALFORMED : undefined),
    scopeOf: () => undefined,
    madeAt: () => undefined,
    isAnswered: () => true,
    context: () => ({ spec: {} }),
  },
};
