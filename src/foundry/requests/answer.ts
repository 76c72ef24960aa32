import type { Summary } from "../../checks/card/summary.js";
import { specsForRequests } from "../../checks/draft/waiting.js";
import { HistoryError } from "../../checks/run.js";
import type { CheckRequest } from "../../checks/storage/request.js";
import { UserError } from "../../checks/user-error.js";
import { idOf } from "../documents.js";
import { performNow } from "../perform/index.js";
import { explain, notify } from "../report.js";
import { letOthersFinish, takeTurn } from "../storage/turns.js";
import { claimClosing, handlerOf } from "../storage/outcomes.js";
import { announce, gamemasters } from "../storage/messages.js";
import { waitingOn, whyClosed } from "../perform/waiting.js";

/** Someone whose history cannot be written to goes on waiting. The GM is told why, and the others are answered. */
export async function passingOverFaults<T>(answer: (passedOver: string[]) => Promise<T>): Promise<T> {
  const passedOver: string[] = [];
  for (;;) {
    try {
      return await answer(passedOver);
    } catch (error) {
      if (!(error instanceof HistoryError) || passedOver.includes(error.character)) throw error;
      notify("warn", explain(error));
      passedOver.push(error.character);
    }
  }
}

/** Resolves every request on a scene at once. */
export const rollAllWaiting = (scene: Scene): Promise<Summary[]> =>
  takeTurn(() =>
    passingOverFaults((passedOver) =>
      performNow(scene, () => {
        const waiting = waitingOn(scene);
        if (!waiting.length) throw new UserError("KEENEARS.UserError.request.handled");
        return specsForRequests(waiting.filter(({ request }) => !passedOver.includes(request.character)));
      }),
    ),
  );

export function declineRequest(message: ChatMessage, { name }: CheckRequest): Promise<void> {
  return takeTurn(async () => {
    const id = idOf(message);
    const closed = whyClosed(id);
    if (closed) throw closed;
    const isFirst = await claimClosing(message, "declined");
    // A card that came in the same instant has by then either stood or removed itself.
    await letOthersFinish();
    if (!isFirst || handlerOf(id)) throw new UserError("KEENEARS.UserError.request.handled");
    const audience = message.author ? [message.author] : gamemasters();
    await announce(audience, [{ key: "KEENEARS.Request.declinedFor", data: { name } }], { requests: [id] });
  });
}
