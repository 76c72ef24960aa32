import { present } from "../../checks/lists.js";
import type { MapNote, Snapshot } from "../../checks/scene/snapshot.js";
import type { History } from "../../checks/storage/history.js";
import { shortened } from "../../checks/storage/text.js";
import { historyKeysOn, historyOf } from "../storage/history.js";
import { isPlayersNote } from "../v14.js";
import { type Heights, heightsOn } from "./heights.js";

/** A note's own text comes before its journal's title. Its `label` would say "Unknown" for one that has neither. */
const notesOn = (scene: Scene, heights: Heights): MapNote[] =>
  scene.notes.contents.flatMap((note) => {
    const name = shortened((note.text || note.page?.name || note.entry?.name || "").trim());
    return name && !isPlayersNote(note)
      ? [{ name, centre: { x: note.x, y: note.y }, ...heights.of(note) }]
      : [];
  });

/** Adds what a search of a room needs. */
export function withRooms(scene: Scene, snapshot: Snapshot, heights = heightsOn(scene)): Snapshot {
  const others = historyKeysOn(scene).filter(
    (key) => !snapshot.characters.some((character) => character.key === key),
  );
  const otherHistories = others.flatMap((key) =>
    present(historyOf(scene, key).value).map((history): [string, History] => [key, history]),
  );
  return { ...snapshot, notes: notesOn(scene, heights), otherHistories };
}
