import { characterFields } from "../rules/catalogue.js";
import { percentage, type Value } from "../rules/field.js";
import { fields } from "../rules/fields.js";
import { distinct, nest, readValues } from "../rules/values.js";
import { at, attempt, listOf, textOf } from "./data.js";
import { wearsHelmet } from "./helmet.js";
import type { ActorData, Condition, Reading, Source } from "./reader.js";

type Sources = Record<string, Source>;

/** Foundry's own status ids, and those that systems put in their place. */
const conditionIds: Record<Condition, RegExp> = {
  asleep: /^(a?sleep|sleeping)$/i,
  unconscious: /^(unconscious|coma)$/i,
  dead: /^dead$/i,
  silenced: /^silenced?$/i,
};

const sizes = ["tiny", "small", "medium", "large", "huge"] as const;

const hasStatus = (actor: ActorData, id: RegExp): true | undefined =>
  attempt(() => actor.statuses.some((status) => id.test(status))) || undefined;

const anySystem: Sources = {
  deaf: (actor) => hasStatus(actor, /^deaf(ened)?$/i),
  blind: (actor) => hasStatus(actor, /^blind(ed)?$/i),
  helmet: ({ items }) => wearsHelmet(items),
};

const readable = distinct([...characterFields, fields.helmet, percentage("stealth")]);

/** Sheets start these at 0, and nobody who has the score or the skill leaves it there. */
const blankAtZero = /^(int|wis|iq|ht|hearNoise|findTraps|perception|stealth|inSix)/;

function lookUp(actor: ActorData, source: Source | undefined): unknown {
  return attempt(() => (typeof source === "string" ? at(actor.system, source) : source?.(actor)));
}

function valuesFrom(actor: ActorData, sources: Sources): [string, Value][] {
  const found = readable.map(({ path }) => [path, lookUp(actor, sources[path])] as const);
  // Only plain values go on, since even describing a strange object can throw.
  const plain = found.filter(([, value]) => ["string", "number", "boolean"].includes(typeof value));
  const { accepted } = readValues(readable, nest(plain));
  return [...accepted].filter(([path, value]) => value !== 0 || !blankAtZero.test(path));
}

function wordsFrom(actor: ActorData, source: Source | undefined): string {
  const value = lookUp(actor, source);
  const parts = [value, ...(attempt(() => listOf(value)) ?? [])];
  return parts.map(textOf).filter(Boolean).join(" ").toLowerCase();
}

/** Sizes are written out, or cut as short as a letter. Anything beyond huge is huge to the ear. */
function sizeOf(words: string): Reading["size"] {
  return /^[gc]/.test(words) ? "huge" : sizes.find((size) => size[0] === words[0]);
}

/** Reads an actor through a system's sources and the GM's. The GM's win wherever they find a value. */
export function readSources(actor: ActorData, system: Sources, typed: Sources): Reading {
  const values = [{ ...anySystem, ...system }, typed].flatMap((sources) => valuesFrom(actor, sources));
  const { stealth, ...character } = nest(values);
  const creatureType = wordsFrom(actor, typed.creatureType) || wordsFrom(actor, system.creatureType);
  const size = sizeOf(wordsFrom(actor, system.size));
  return {
    character,
    conditions: (Object.keys(conditionIds) as Condition[]).filter((id) => hasStatus(actor, conditionIds[id])),
    ...(creatureType && { creatureType }),
    ...(size && { size }),
    ...(typeof stealth === "number" && { stealth }),
  };
}
