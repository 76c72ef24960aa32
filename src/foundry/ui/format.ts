import type { Term } from "../../rules/roll-spec.js";
import type { Figure } from "../../rules/rule-set.js";
import { words } from "../words.js";

const number = (value: number, options: Intl.NumberFormatOptions = {}): string =>
  value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2, ...options });

export const signed = (value: number): string => number(value, { signDisplay: "always" });

/** From a share of 1. */
export const percent = (share: number): string =>
  number(share, { style: "percent", maximumFractionDigits: 0 });

export function figure(value: number | null, format: Figure["format"]): string {
  if (value === null) return words("KEENEARS.Derived.lost");
  if (format === "percent") return percent(value / 100);
  if (format === "signedPercent") return number(value / 100, { style: "percent", signDisplay: "always" });
  if (format === "factor") return `×${number(value)}`;
  return format === "signed" ? signed(value) : number(value);
}

/** "Elf 15 · Keen ears +5". A bonus to the roll has no base, so there every term is signed. */
export const termList = (terms: Term[], allSigned: boolean): string =>
  terms
    .map(({ label, value }, index) => `${words(label)} ${index || allSigned ? signed(value) : number(value)}`)
    .join(" · ");

const spans = { day: 86_400, hour: 3600, minute: 60, second: 1 };

export function duration(seconds: number): string {
  const [unit, size] = Object.entries(spans).find(([, size]) => seconds >= size) ?? ["second", 1];
  return number(seconds / size, { style: "unit", unit, maximumFractionDigits: 1 });
}

export const realDate = (minutes: number): string =>
  new Date(minutes * 60_000).toLocaleString(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
