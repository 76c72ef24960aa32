import { type SoundKind, soundKinds } from "../../../bestiary/index.js";
import type { Localize, Phrase } from "../../language.js";
import { groupBy, present, unique } from "../../lists.js";
import { asSentence } from "../../sentences.js";
import type { Hearing, Nearby } from "../../storage/hearing.js";
import { believedAt, headcount, type Noise, noisesOf, usualSize } from "./noises.js";
import { givesAway, keysOf, pick, SENTENCES_IN_SET } from "./sentences.js";

const NEAR_FEET = 10;
const FAR_FEET = 35;
const CROWD = 6;
const MOST_SENTENCES = 2;

const isFar = ([nearest]: Noise): boolean => nearest.feet > FAR_FEET;

function soundKeys(noise: Noise, kind = noise[0].kind): string[] {
  if (isFar(noise)) return keysOf(`Sound.${kind}.far`);
  return keysOf(`Sound.${kind}.${headcount(noise) > 1 ? "group" : "alone"}`);
}

/** The sentences of these sounds speak of a heavy tread or of light feet, which a remark on size must not gainsay. */
const soundsHeavy: SoundKind[] = ["guttural", "hissing", "huge"];
const soundsLight: SoundKind[] = ["chatter"];

/**
 * Where there is only one kind of sound, the second sentence tells how many, how big or how near. It has to fit any
 * first sentence, so it says nothing of pitch, weight or rhythm.
 */
function remarkKeys(noise: Noise): string[] {
  const [nearest] = noise;
  const { kind } = nearest;
  const size = nearest.size !== usualSize(kind) && nearest.size;
  if (headcount(noise) >= CROWD) return keysOf("Hint.crowd");
  if (isFar(noise)) return keysOf("Hint.faint");
  if ((size === "huge" || size === "large") && !soundsLight.includes(kind)) return keysOf("Hint.large");
  if ((size === "tiny" || size === "small") && !soundsHeavy.includes(kind)) return keysOf("Hint.small");
  return keysOf(nearest.feet <= NEAR_FEET ? "Hint.near" : "Hint.middle");
}

/** Loudest first, in sentences that name nobody who is there. Every pair comes once before any comes again. */
function ownSentences({ nearby, variant }: Hearing, [loudest, next]: Noise[], localize: Localize): Phrase[] {
  if (!loudest) return [];
  const names = unique(nearby.map(({ name }) => name));
  const isSafe = (key: string): boolean => !names.some((name) => givesAway(localize(key), name));
  function safeFor(noise: Noise): string[] {
    for (const kind of [noise[0].kind, "unknown" as const, ...soundKinds]) {
      const keys = soundKeys(noise, kind).filter(isSafe);
      if (keys.length > 1) return keys;
    }
    return [];
  }
  return present(
    pick(safeFor(loudest), variant),
    pick(
      next ? safeFor(next) : remarkKeys(loudest).filter(isSafe),
      variant + Math.floor(variant / SENTENCES_IN_SET),
    ),
  ).map((key) => ({ key }));
}

/** For each people known by its speech, loudest first: who they are, and their tongue. */
export const peoplesAmong = (creatures: Nearby[]): Phrase[] =>
  groupBy(noisesOf(creatures).flat(), ({ people }) => people).flatMap(([{ people }, ...others]) =>
    people ? [{ key: `KEENEARS.People.${people}`, count: others.length + 1 }] : [],
  );

/** What a successful listener might be told; empty when there is nothing to hear. */
export function hintFor(hearing: Hearing, localize: Localize): Phrase {
  const believed = believedAt(hearing);
  const written = present(
    !hearing.bluff && hearing.prepared?.text?.trim(),
    ...unique(believed.map(({ sound }) => sound?.trim())),
  );
  const noises = noisesOf(believed.filter(({ sound }) => !sound?.trim()));
  const [first, second] = ownSentences(hearing, noises, localize);
  // A distorted sound gets no label, or players would know the misleading ones by its absence.
  const people = hearing.clarity === "clear" && peoplesAmong(believed)[0];
  // After the growling of wolves, "They are orcs" would be said of the wolves.
  const isOnePeople = noises[0]?.every((one, _, [nearest]) => one.people && one.people === nearest?.people);
  const heard = isOnePeople ? [first, people] : [people, first];
  const ambient = unique(
    hearing.ambient?.flatMap(({ kind, used }) => (used ? [`KEENEARS.Ambience.${kind}`] : [])) ?? [],
  );

  const wanted = present<Phrase>(...written, ...heard, ...ambient.map((key) => ({ key })));
  const sentences = wanted.length < MOST_SENTENCES ? present(...wanted, second) : wanted;
  if (sentences.length < 2) return sentences[0] ?? "";
  return { sentences: sentences.map((one) => (typeof one === "string" ? asSentence(one) : one)) };
}
