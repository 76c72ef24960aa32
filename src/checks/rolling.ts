import { bestiaryOf } from "../bestiary/index.js";
import { resultOf, type Result } from "../rules/engine.js";
import type { RollSpec } from "../rules/roll-spec.js";
import type { Roller } from "../rules/rule-set.js";
import type { Language } from "./language.js";
import type { ListeningPost } from "./storage/post.js";

export type Bestiary = ReturnType<typeof bestiaryOf>;

/** What a check borrows from outside. */
export interface Tools {
  roll: Roller;
  language: Language;
  bestiary(): Promise<Bestiary>;
  /** A whole number that picks among the hints' sentences. It counts up from one listen to the next. */
  nextVariant(): number;
  /** The latest listen at a place, if its card is still there. */
  earlierPost(place: string): ListeningPost | undefined;
}

/** Reads one perceiver's dice. */
type Judge = (spec: RollSpec, rolls: readonly number[]) => Promise<Result>;

/** A judge for one group check, in which the opponent rolls once against everyone. */
export function groupJudge(roll: Roller): Judge {
  let opposing: number[] | undefined;
  return async (spec, rolls) => {
    if (spec.opponent) opposing ??= await roll(spec.opponent.dice);
    return resultOf(spec, rolls, opposing ?? []);
  };
}
