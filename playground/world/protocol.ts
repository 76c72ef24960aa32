import type { LoggedWrite, Setup, Write } from "./types.js";

/** What a user's frame may ask of the page that holds the world. */
export type Question = { kind: "join" } | { kind: "roll"; faces: number } | { kind: "write"; write: Write };
export type Welcome = { setup: Setup; userId: string; online: string[]; storageKey: string };

export type News =
  | { kind: "answer"; ticket: number; value?: unknown; error?: string }
  | { kind: "change"; write: LoggedWrite }
  | { kind: "presence"; online: string[] };

export type ToPage = Question & { ticket: number };
export type ToSeat = News & { serial: number };
