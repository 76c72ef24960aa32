import { isRecord } from "../../rules/values.js";
import { flagOf, type Flagged } from "./flags.js";

// Foundry has no compare-and-swap. But flags merge, and their keys keep the order in which they arrived. So each
// user who would change something writes under a key of their own, and the first key of each round wins.

export interface Claim {
  key: string;
  round: number;
  value: unknown;
}

export function claimsOn(document: Flagged, flag: string): Claim[] {
  const claims = flagOf(document, flag);
  return Object.entries(isRecord(claims) ? claims : {}).map(([key, value]) => ({
    key,
    round: Number.parseInt(key) || 0,
    value,
  }));
}

export const latestRound = (claims: Claim[]): number => Math.max(0, ...claims.map(({ round }) => round));

export const winnerOf = (claims: Claim[], round = latestRound(claims)): Claim | undefined =>
  claims.find((claim) => claim.round === round);

export const keyFor = (round: number): string => `${round}-${Math.random().toString(36).slice(2, 10)}`;
