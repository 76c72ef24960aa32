import { summaryOf } from "../../checks/secrets/summary.js";
import { sorts } from "../../checks/storage/preparation.js";
import { secretId } from "../../checks/storage/secrets.js";
import { knownSecrets } from "../snapshot/secrets.js";
import { isInLog } from "../storage/cards.js";

// Foundry draws a message again only when that changes. Ours also show what has become of secrets.

interface Drawn {
  message: ChatMessage;
  /** All of the scene's secrets that it shows, as text. */
  look(): string;
  seen: string;
  draw(): Promise<void>;
}

/** By the element that holds it. A message may be in the sidebar, a pop-out and a notification at once. */
const drawn = new Map<HTMLElement, Drawn>();

/** Has a message drawn again whenever a secret on one of these objects changes. */
export function keepCurrent(
  message: ChatMessage,
  content: HTMLElement,
  objects: { scene: string; object: string }[],
  draw: Drawn["draw"],
): void {
  const look = (): string =>
    JSON.stringify(
      objects.flatMap(({ scene, object }) =>
        sorts.flatMap((sort) => {
          const secret = knownSecrets(scene).get(secretId(object, sort));
          return secret ? [summaryOf(secret), secret.events, secret.thing.switches] : [];
        }),
      ),
    );
  if (objects.length) drawn.set(content, { message, look, seen: look(), draw });
}

export async function redrawMessages(): Promise<void> {
  const latest = new Map([...drawn].map(([content, { message }]) => [message, content]));
  for (const [content, { message, look, seen, draw }] of [...drawn]) {
    // The latest drawing may not have been put into the page yet.
    if (!isInLog(message) || (!content.isConnected && latest.get(message) !== content)) drawn.delete(content);
    else if (look() !== seen) await draw();
  }
}
