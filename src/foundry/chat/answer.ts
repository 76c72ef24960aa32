import type { Summary } from "../../checks/card/summary.js";
import { specsForRequests } from "../../checks/draft/waiting.js";
import { kindOf } from "../../checks/kinds/index.js";
import { UserError } from "../../checks/user-error.js";
import { idOf } from "../documents.js";
import { performNow } from "../perform.js";
import { safely } from "../report.js";
import { flagOf, MODULE_ID } from "../storage/flags.js";
import { enqueue } from "../storage/queue.js";
import { requestOf, waitingOn } from "./requests.js";

/** The same whatever the result, and long enough for the rest of the party to join in. */
const ANSWER_MS = 2000;

/** Earshot takes longer to work out the more there is to hear, so every roll is made to last this long. */
const ROLL_MS = 250;

const awaited = new Set<string>();

/** Resolves every request on a scene at once. */
export const rollAllWaiting = (scene: Scene): Promise<Summary[]> =>
  enqueue(() => {
    const specs = specsForRequests(waitingOn(scene));
    if (!specs.length) throw new UserError("KEENEARS.UserError.request.handled");
    return performNow(scene, specs, { always: true });
  });

function answerNow(scene: Scene): Promise<unknown> {
  awaited.delete(idOf(scene));
  return enqueue(async () => {
    const specs = specsForRequests(
      waitingOn(scene).filter(({ request }) => kindOf(request.kind).answeredUnasked),
    );
    if (!specs.length || !answersListens()) return;
    const notBefore = new Promise((resolve) => setTimeout(resolve, ROLL_MS));
    await performNow(scene, specs, { tell: "each", unasked: true, always: true, notBefore });
  });
}

const answersListens = (): boolean => game.user.isActiveGM && game.settings.get(MODULE_ID, "answerListens");

/** With `answerListens` on, a request to listen is rolled and told with no click of the GM's. */
export function answerUnasked(message: ChatMessage): void {
  if (flagOf(message, "request.state") !== "open" || !answersListens()) return;
  const request = requestOf(message).value;
  const scene = request && kindOf(request.kind).answeredUnasked ? game.scenes.get(request.scene) : undefined;
  if (!scene || awaited.has(idOf(scene))) return;
  awaited.add(idOf(scene));
  setTimeout(() => safely(() => answerNow(scene)), ANSWER_MS);
}
