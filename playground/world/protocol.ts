import type { LoggedWrite, Setup, Write } from "./types.js";

/** What a user's frame may ask of the page that holds the world. */
export type Question = { kind: "join" } | { kind: "roll"; faces: number } | { kind: "write"; write: Write };
export type Welcome = { setup: Setup; userId: string; online: string[]; storageKey: string };

/** A held question is never answered: its asker waits for good, and the table does not wait with it. */
export type Answer = { kind: "answer"; ticket: number; value?: unknown; error?: string; held?: true };

export type News = Answer | { kind: "change"; write: LoggedWrite } | { kind: "presence"; online: string[] };

export type ToPage = Question & { ticket: number };
export type ToSeat = News & { serial: number };
