import { gapTo, lengthOf, turn, type Point, type Segment } from "../geometry.js";
import { TOUCH } from "./tolerances.js";
import { EVERYONE, NOBODY, pastLimited, voiceOf, type Voices } from "./voices.js";
import { endsOf } from "./walls.js";

/** A wall that stops only some sound. */
export interface PartialBarrier {
  line: Segment;
  /**
   * Sound passes one limited wall, and stops at the next. It passes a proximity wall if its maker is within
   * the threshold, and a reverse one if beyond it.
   */
  sound: "normal" | "limited" | "proximity" | "reverse";
  /** In pixels. A proximity or reverse wall with none is taken for a normal one; Foundry's documentation does not say. */
  threshold?: number;
  /** A one-way wall acts only on sound that meets this side, as seen walking on screen from its first point. */
  side?: "left" | "right";
}

/** What is left of the sound along a ray, and the limited wall that the ray has crossed. */
export interface Passage {
  voices: Voices;
  limited: Segment | undefined;
}

/** What a wall does to a ray from `eye`. Meeting it twice changes nothing more, and order does not matter. */
export type Filter = (passage: Passage, eye: Point) => Passage;

/** The filter of a wall that lies along `line` in cells; undefined if it is solid to all these creatures. */
export function filterOf(
  barrier: PartialBarrier,
  line: Segment,
  creatures: readonly Point[],
): Filter | undefined {
  const { sound, side } = barrier;
  const admitted = sound === "limited" ? EVERYONE : admittedBy(barrier, creatures);
  if (admitted === NOBODY && !side) return undefined;

  return (passage, eye) => {
    // The search runs from the listener, against the sound, which therefore meets the side away from the eye.
    if (side === (turn(line, eye) < 0 ? "left" : "right")) return passage;
    const { voices, limited } = passage;
    if (sound !== "limited") {
      return (voices & admitted) === voices ? passage : { voices: voices & admitted, limited };
    }
    // A ray crosses a line only once, however many walls are drawn along it.
    if (limited && inLine(limited, line)) return passage;
    return { voices: pastLimited(voices, creatures.length), limited: line };
  };
}

function admittedBy({ line, sound, threshold }: PartialBarrier, creatures: readonly Point[]): Voices {
  let admitted = NOBODY;
  if (sound === "normal" || !threshold) return admitted;
  creatures.forEach(({ x, y }, index) => {
    const gap = gapTo(line, x, y);
    if (sound === "proximity" ? gap <= threshold : gap > threshold)
      admitted |= voiceOf(index, creatures.length);
  });
  return admitted;
}

const inLine = (a: Segment, b: Segment): boolean =>
  a === b || endsOf(b).every((end) => Math.abs(turn(a, end)) < TOUCH * lengthOf(a));
