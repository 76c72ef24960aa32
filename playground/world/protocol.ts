import type { LoggedWrite, Setup, Write } from "./types.js";

/** What a user's frame may ask of the page that holds the world. Writes that are sent together stand or fall together. */
export type Question =
  { kind: "join" } | { kind: "roll"; faces: number } | { kind: "write"; writes: Write[] };
export type Welcome = {
  setup: Setup;
  userId: string;
  online: string[];
  storageKey: string;
  skippedMs: number;
};

/** A held question is never answered: its asker waits for good, and the table does not wait with it. */
export type Answer = { kind: "answer"; ticket: number; value?: unknown; error?: string; held?: true };

export type News =
  Answer | { kind: "change"; writes: LoggedWrite[] } | { kind: "presence"; online: string[] };

/** A longer timer is taken for a timeout, which nobody means to wait for. */
export const LONGEST_PAUSE = 2000;

/** A timer that waits for a manual clock to be `due` milliseconds ahead of the real one. */
export type HeldTimer = { due: number; isPause: boolean };

export type ToPage = Question & { ticket: number };
export type ToSeat = News & { serial: number };
