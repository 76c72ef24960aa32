/** This frame's line to the page that holds the world. */
import type { Answer, News, Question, ToSeat, Welcome } from "../world/protocol.js";
import { track } from "./activity.js";

type Listener = (news: Exclude<News, Answer>) => void;

const waiting = new Map<number, (answer: Answer) => void>();
// A random start, so that a reloaded frame ignores answers that were meant for its predecessor.
let lastTicket = Math.floor(Math.random() * 2 ** 40);
let lastSerial = 0;
let isWelcomed = false;
let startListening: (listener: Listener) => void;
const listening = new Promise<Listener>((resolve) => (startListening = resolve));

export async function ask<T>(question: Question): Promise<T> {
  const ticket = ++lastTicket;
  parent.postMessage(JSON.stringify({ ...question, ticket }), location.origin);
  const { value, error, held } = await track(new Promise<Answer>((resolve) => waiting.set(ticket, resolve)));
  if (error !== undefined) throw new Error(error);
  return held ? new Promise<never>(() => undefined) : (value as T);
}

/** News that comes while the frame is starting waits for this call. */
export const listen = (listener: Listener): void => startListening(listener);

export const hasHeard = (serial: number): boolean => serial === lastSerial;

addEventListener("message", ({ source, data }: MessageEvent<string>) => {
  if (source !== parent) return;
  const news = JSON.parse(data) as ToSeat;
  lastSerial = news.serial;
  if (news.kind !== "answer") {
    // The welcome's copy of the world already includes whatever came before it.
    if (isWelcomed) void listening.then((listener) => listener(news));
    return;
  }
  waiting.get(news.ticket)?.(news);
  if (waiting.delete(news.ticket)) isWelcomed = true;
});

export const session = { ...(await ask<Welcome>({ kind: "join" })), isReady: false };
export const { setup } = session;
export const { world } = setup;
export const isV14 = setup.generation === 14;
