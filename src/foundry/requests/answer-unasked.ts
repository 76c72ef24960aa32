import { isInReachNow } from "../../checks/draft/request.js";
import { specsForRequests } from "../../checks/draft/waiting.js";
import { kindOf } from "../../checks/kinds/catalogue.js";
import { groupBy } from "../../checks/lists.js";
import { repeatable } from "../../checks/kinds/dice.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import type { Roller } from "../../rules/rule-set.js";
import { roll } from "../dice.js";
import { deliver, performNow, rollChecks, type Rolled } from "../perform/index.js";
import { safely } from "../report.js";
import { snapshotOf } from "../snapshot/index.js";
import { MODULE_ID } from "../storage/flags.js";
import { takeTurn } from "../storage/turns.js";
import { passingOverFaults } from "./answer.js";
import { waitingRequests, type Waiting } from "../perform/waiting.js";

// With `answerListens` on, a request to listen is rolled and told with no click of the GM's. Earshot takes longer to
// work out the more there is to hear, so that is done at once, and the answer is held until a fixed time has passed.

/** From the last of the requests, and long enough for the rest of the party to join in. */
const ANSWER_MS = 2000;

/** The listens on one scene that will be answered together. */
interface Gathering {
  waiting: Waiting[];
  /** Gives the same dice each time that the listen is worked out again, as others join it or leave. */
  dice: () => Roller;
  timer: number;
}

const gatherings = new Map<Scene, Gathering>();

/** Requests that this client has tried to answer. Any that still wait are left to the GM. */
const tried = new Set<string>();

const answersListens = (): boolean => game.user.isActiveGM && game.settings.get(MODULE_ID, "answerListens");

const idsOf = (waiting: Waiting[] = []): string => waiting.map(({ id }) => id).join();

/** Only a request's author says where it was made, so its character must have been seen at the door. */
function listensToAnswer(): Waiting[] {
  const seenAtDoor = ({ id, scene, placed, request }: Waiting): boolean =>
    gatherings.get(scene)?.waiting.some((known) => known.id === id) ||
    isInReachNow(snapshotOf(scene, [placed]), request);
  return (answersListens() ? waitingRequests() : []).filter(
    (waiting) =>
      kindOf(waiting.request.kind).players?.request?.answeredUnder === "answerListens" &&
      !tried.has(waiting.id) &&
      seenAtDoor(waiting),
  );
}

function gather(scene: Scene, waiting: Waiting[]): void {
  const earlier = gatherings.get(scene);
  clearTimeout(earlier?.timer);
  gatherings.delete(scene);
  if (!waiting.length) return;

  const dice = earlier?.dice ?? repeatable(roll);
  gatherings.set(scene, { waiting, dice, timer: window.setTimeout(() => safely(answer), ANSWER_MS) });
  // Whatever goes wrong here goes wrong again when the answer is due, and is reported then.
  const early: Promise<Rolled | undefined> = takeTurn(() =>
    rollChecks(scene, specsForRequests(waiting), dice()),
  ).catch(() => undefined);

  function stillWaiting(passedOver: string[]): CheckSpec[] {
    const ids = new Set(waitingRequests().map(({ id }) => id));
    return specsForRequests(
      waiting.filter(({ id, request }) => ids.has(id) && !passedOver.includes(request.character)),
    );
  }

  function answer(): Promise<void> {
    gatherings.delete(scene);
    for (const { id } of waiting) tried.add(id);
    return takeTurn(async () => {
      if (!answersListens()) return waiting.forEach(({ id }) => tried.delete(id));
      const [rolled, delivery] = [await early, { tell: "each", unasked: true } as const];
      if (rolled && (await deliver(rolled, delivery))) return;
      await passingOverFaults((passedOver) => performNow(scene, () => stillWaiting(passedOver), delivery));
    });
  }
}

/** For whenever other requests may be waiting, or this client may have become the one to answer them. */
export function answerUnasked(): void {
  if (!answersListens() && !gatherings.size) return;
  const byScene = new Map(
    groupBy(listensToAnswer(), ({ scene }) => scene).map((same) => [same[0].scene, same]),
  );
  for (const scene of new Set([...gatherings.keys(), ...byScene.keys()])) {
    const waiting = byScene.get(scene) ?? [];
    if (idsOf(waiting) !== idsOf(gatherings.get(scene)?.waiting)) gather(scene, waiting);
  }
}
