import type { Nearby } from "../storage/hearing.js";
import { idFor } from "./layout.js";
import { allTrue, equal, matching, type Mismatch, mismatchUnless } from "./mismatch.js";

// Judgements of what checks leave in the chat log.

/** A message as Foundry has stored it. */
export interface SeenMessage {
  author?: string;
  whisper: string[];
  rolls: number;
  sound: boolean;
  visible: boolean;
}

/** Rolls or a sound would show or play to every player. */
function quietWhisper(message: SeenMessage | undefined, author: string, audience: string[]): Mismatch[] {
  if (!message) return equal("messages", 0, 1);
  return matching(
    { ...message, whisper: message.whisper.toSorted() },
    { author, whisper: audience.toSorted(), rolls: 0, sound: false, visible: true },
  );
}

export const sidebar = (seen: { expanded: boolean; tab?: string }): Mismatch[] =>
  matching(seen, { expanded: true, tab: "chat" });

export const card = (seen: {
  message?: SeenMessage;
  user: string;
  gamemasters: string[];
  /** Absent if the card cannot be read from its flags. */
  writesOwed?: number;
}): Mismatch[] => [
  ...quietWhisper(seen.message, seen.user, seen.gamemasters),
  ...matching(seen, { writesOwed: 0 }),
];

export const cardDrawn = ({ buttons }: { buttons: string[] }): Mismatch[] =>
  mismatchUnless(buttons.includes("undo"), "buttons", buttons, '[…, "undo"]');

export function earshot({ nearby }: { nearby: Pick<Nearby, "id" | "feet" | "direction">[] }): Mismatch[] {
  const monster = nearby.find(({ id }) => id === idFor("monster"));
  return monster ? matching(monster, { feet: 10, direction: "s" }) : equal("monsters", 0, 1);
}

export const whisper = (seen: { told: SeenMessage[]; user: string; player: string }): Mismatch[] =>
  seen.told.length > 1
    ? equal("messages", seen.told.length, 1)
    : quietWhisper(seen.told[0], seen.user, [seen.player]);

/** Of a whisper from a player to themselves. */
export const othersWhisper = (seen: {
  author?: string;
  player: string;
  visible: boolean;
  trusted: boolean;
}): Mismatch[] => matching(seen, { author: seen.player, visible: false, trusted: false });

export const escaping = (seen: { written: string; shown?: string; markup: number }): Mismatch[] =>
  matching(seen, { shown: seen.written, markup: 0 });

export const undo = (seen: {
  undone: boolean;
  triesBefore: number;
  triesAfter: number;
  told: number;
}): Mismatch[] => matching(seen, { undone: true, triesBefore: 1, triesAfter: 0, told: 0 });

/** Of two messages that were sent without waiting for each other. */
export const messageOrder = (seen: Record<"bothHeard" | "loggedAsHeard", boolean>): Mismatch[] =>
  allTrue(seen);
