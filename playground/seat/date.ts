/** Each user's computer has a clock of its own, and the server has another (Foundry #12718, #14664). */
import { isV14, session, setup } from "./link.js";

const serverDate = Date.now;

export function skewDate(): void {
  const skewMs = setup.skewMs?.[session.userId];
  if (skewMs) Date.now = () => serverDate() + skewMs;
}

/** In v13 it is from the author's clock. In v14 it starts as null (types); that the server fills it in is assumed. */
export const newTimestamp = (): number => (isV14 ? serverDate() : Date.now());
