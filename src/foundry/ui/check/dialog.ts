import { doorById, likelyListeners, nearestDoor } from "../../../checks/doors.js";
import { taskOf, type Kind } from "../../../checks/order.js";
import type { Member } from "../../../checks/snapshot.js";
import { Refusal } from "../../../checks/words.js";
import { distance, type Point } from "../../../map/geometry.js";
import { castOf, type Part } from "../../cast.js";
import { requireWaiting, waitingRequests, type Waiting } from "../../requests.js";
import { sceneById } from "../../scenes.js";
import { rulesInForce } from "../../settings.js";
import { snapshotOf } from "../../snapshot/index.js";
import { performOrOfferReset } from "../counters.js";
import { valueOf } from "../dom.js";
import { openPanel } from "../panel.js";
import { orderOf, type Candidate, type Draft } from "./draft.js";
import { viewOf } from "./view.js";

/** Anyone further off can be selected on the map. */
const STRANGERS_OFFERED = 12;

export interface Opening {
  scene: Scene;
  kind: Kind;
  selected: Part[];
  door?: string;
  /** A macro named these characters, so even monsters among them listen at the door. */
  named?: boolean;
}

const waitingFor = (scene: Scene, kind: Kind): Waiting[] =>
  waitingRequests().filter(({ request }) => request.scene === scene.id && request.kind === kind);

function candidatesFor({ scene, kind, selected, door: doorId, named }: Opening): Candidate[] {
  const snapshot = snapshotOf(scene, castOf(scene));
  const door = doorId === undefined ? undefined : doorById(snapshot, doorId);
  const requests = waitingFor(scene, kind).filter(({ request }) => !door || request.door === door.id);
  const selectedIds = new Set(selected.map(({ id }) => id));
  // Marking a monster leaves it selected, and that is no wish to have it listen.
  const picked = snapshot.members.filter(({ id, party }) => selectedIds.has(id) && (party || named || !door));
  const likely = new Set(
    (picked.length || !door ? picked : likelyListeners(snapshot, door)).map(({ id }) => id),
  );
  const ticked = snapshot.members.filter(({ id }) => likely.has(id));
  const focus: Point = door?.shape.centre ?? ticked[0]?.stance.centre ?? { x: 0, y: 0 };
  const unticked = snapshot.members
    .filter(({ id }) => !likely.has(id))
    .sort((a, b) => distance(a.stance.centre, focus) - distance(b.stance.centre, focus));

  function candidateOf(member: Member): Candidate {
    const waiting = requests.find(({ part }) => part.id === member.id);
    const ownDoor = (): string | undefined =>
      waiting ? waiting.request.door : (door ?? nearestDoor(snapshot, member))?.id;
    return {
      member: member.id,
      name: member.name,
      ticked: likely.has(member.id),
      stranger: !member.party && !likely.has(member.id),
      stealth: member.stealth,
      door: kind === "listen" ? ownDoor() : undefined,
      request: waiting?.id,
      question: waiting?.request.question,
      note: waiting?.request.note,
    };
  }

  const strangers = unticked
    .filter(({ party }) => !party)
    .filter(({ id }, index) => index < STRANGERS_OFFERED || selectedIds.has(id));
  return [...ticked, ...unticked.filter(({ party }) => party), ...strangers].map(candidateOf);
}

export function openCheckDialog(opening: Opening): Promise<void> {
  const { scene, kind } = opening;
  const draft: Draft = { scene, kind, candidates: candidatesFor(opening), typed: new Map() };
  if (!draft.candidates.length) throw new Refusal("KEENEARS.Refusal.emptyScene");
  let rules = rulesInForce();
  return openPanel({
    name: "check",
    title: `KEENEARS.Task.${taskOf(kind)}`,
    width: 520,
    context() {
      if (rules !== rulesInForce()) draft.typed.clear();
      rules = rulesInForce();
      return viewOf(draft);
    },
    input(control) {
      if (control.name === "kind") draft.kind = control.value === "traps" ? "traps" : "doors";
      else draft.typed.set(control.name, valueOf(control));
    },
    submit: (button) => performOrOfferReset({ ...orderOf(draft), rest: button === "rest" }),
    closeOnSubmit: true,
  });
}

/** Everyone who is waiting for the same kind of check on that scene goes together, and so pays one turn. */
export function answerRequest(id: string): Promise<void> {
  const { scene: sceneId, kind } = requireWaiting(id).request;
  const scene = sceneById(sceneId);
  return openCheckDialog({ scene, kind, selected: waitingFor(scene, kind).map(({ part }) => part) });
}
