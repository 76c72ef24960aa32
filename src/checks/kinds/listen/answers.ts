import type { SoundKind } from "../../../bestiary/index.js";
import type { Question } from "../../../rules/rule-set.js";
import type { Phrase } from "../../language.js";
import type { Hearing, Nearby } from "../../storage/hearing.js";
import { peoplesAmong } from "./hints.js";
import { believedAt, headcount, noisesOf, sizeOf, speaks, type Noise } from "./noises.js";
import { keysOf, pick } from "./sentences.js";

/** What a question is about. */
interface Subject {
  hearing: Hearing;
  /** All that the listeners are to believe that they hear. */
  creatures: Nearby[];
  loudest: Noise;
  clear: boolean;
  unit: string;
}

const FEW = 2;
const SEVERAL = 7;

const animals: SoundKind[] = [
  "beasts",
  "hooves",
  "wings",
  "slithering",
  "skittering",
  "hissing",
  "splashing",
  "huge",
];

/** Each people that is known by its speech, and then every other kind of sound. */
function whatIsThere(creatures: Nearby[]): Phrase[] {
  const peoples = peoplesAmong(creatures);
  const others = noisesOf(creatures.filter(({ people }) => !people)).map(([{ kind }], index) => ({
    key: `KEENEARS.Answer.${peoples.length || index ? "also" : "kind"}.${kind}`,
  }));
  return [...peoples, ...others];
}

/** Only a clear sound gives an exact answer. */
const answers: Record<Question, (subject: Subject) => Phrase> = {
  number({ creatures, clear }) {
    const count = headcount(creatures);
    if (clear && count === creatures.length) return { key: "KEENEARS.Answer.count", count };
    return { key: `KEENEARS.Answer.${count <= FEW ? "few" : count <= SEVERAL ? "several" : "many"}` };
  },
  race({ creatures, loudest, clear }) {
    if (clear) return { sentences: whatIsThere(creatures) };
    const size = { key: `KEENEARS.Answer.size.${sizeOf(loudest[0])}` };
    return loudest.length < creatures.length
      ? { sentences: [size, { key: "KEENEARS.Answer.also.unknown" }] }
      : size;
  },
  nature({ loudest: [one], clear }) {
    if (clear) return { key: `KEENEARS.Answer.doing.${one.kind}` };
    return {
      key: `KEENEARS.Answer.${speaks(one) ? "busy" : animals.includes(one.kind) ? "restless" : "steady"}`,
    };
  },
  direction: ({ loudest: [{ distance, direction }], clear, unit }) => ({
    key: clear ? "KEENEARS.Answer.position" : "KEENEARS.Answer.direction",
    data: { distance: String(distance), unit, direction: { key: `KEENEARS.Compass.${direction}` } },
  }),
  movement: ({ loudest: [{ moving }], clear }) => ({
    key: `KEENEARS.Answer.${clear ? "moving" : "seeming"}.${moving ?? "staying"}`,
  }),
  conversation({ hearing, creatures, clear }) {
    const speakers = creatures.filter(speaks).length;
    const set = !clear ? "muffled" : speakers > 1 ? "group" : "alone";
    return {
      key: (speakers && pick(keysOf(`Answer.words.${set}`), hearing.variant)) || "KEENEARS.Answer.noWords",
    };
  },
};

/** Empty if there is nothing to hear. Of a sound that no creature makes, the map knows little. */
export function answerFor(question: Question, hearing: Hearing, unit: string): Phrase {
  const creatures = believedAt(hearing);
  const [loudest] = noisesOf(creatures);
  if (loudest)
    return answers[question]({ hearing, creatures, loudest, clear: hearing.clarity === "clear", unit });
  return hearing.hint && { key: `KEENEARS.Answer.unsure.${question}` };
}
