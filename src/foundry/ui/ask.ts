import { approachesOf, rulesOf } from "../../checks/approach.js";
import { doorById, nearestDoor, reaches } from "../../checks/doors.js";
import { MAX_TEXT } from "../../checks/preparation.js";
import { requestKinds, type Request } from "../../checks/request.js";
import { Refusal } from "../../checks/words.js";
import { questions } from "../../rules/rule-set.js";
import type { Part } from "../cast.js";
import { sendRequests, type Wish } from "../requests.js";
import { idOf } from "../scenes.js";
import { snapshotOf } from "../snapshot/index.js";
import { openPanel } from "./panel.js";

export interface Asking extends Pick<Request, "kind" | "door" | "question" | "note"> {
  scene: Scene;
  parts: Part[];
}

/** What each character asks for. A door that a player names must be one that they can see and reach. */
export function wishesOf({ scene, parts, kind, door: doorId, question, note }: Asking): Wish[] {
  const snapshot = snapshotOf(scene, parts);
  const door = doorId && kind === "listen" ? doorById(snapshot, doorId) : undefined;
  const wishes = parts.flatMap((part, index): Wish[] => {
    const member = snapshot.members[index];
    if (!member || kind !== "listen") return [{ part, kind, note }];
    if (doorId && (!door || door.hidden || !reaches(snapshot, member, door))) return [];
    return [{ part, kind, note, question, door: (door ?? nearestDoor(snapshot, member))?.id }];
  });
  if (!wishes.length) throw new Refusal(`KEENEARS.Refusal.${parts.length ? "tooFar" : "noCharacter"}`);
  return wishes;
}

/** Nothing here may depend on a roll, or on what is hidden nearby. */
function viewOf(asking: Asking): object {
  const { scene, kind } = asking;
  const wishes = wishesOf(asking);
  const snapshot = snapshotOf(scene, asking.parts);
  const participants = wishes.map(({ part, door }) => ({ member: part.id, door }));
  const approaches = approachesOf(snapshot, { kind, scene: idOf(scene), participants, inputs: {} });
  return {
    kind,
    kinds: requestKinds,
    characters: approaches.map(({ member, door, bar }) => ({
      name: member.name,
      atDoor: door !== undefined,
      bar,
    })),
    questions: kind === "listen" && rulesOf(snapshot, asking).followUps && questions,
    limit: MAX_TEXT,
    noGM: !game.users.activeGM,
  };
}

/** The player's dialog. */
export function openAskDialog(opening: Omit<Asking, "note">, parent?: object): Promise<void> {
  const asking: Asking = { ...opening, note: "" };
  asking.parts = wishesOf(asking).map(({ part }) => part);
  // Those in reach of a clicked door may walk off while the dialog is open.
  let view = {};
  return openPanel(
    {
      name: "ask",
      title: "KEENEARS.Ask.title",
      width: 400,
      context() {
        try {
          view = viewOf(asking);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        return view;
      },
      input({ name, value }) {
        if (name === "note") asking.note = value.trim();
        // A change of kind draws the list of questions afresh, with none chosen.
        else asking.question = questions.find((question) => question === value);
        if (name === "kind") asking.kind = requestKinds.find((kind) => kind === value) ?? "listen";
      },
      submit: () => sendRequests(asking.scene, wishesOf(asking)),
      closeOnSubmit: true,
    },
    parent,
  );
}
