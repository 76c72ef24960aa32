export type Die = { faces: number; value: number };
export type DiceState = { queue: number[]; log: Die[]; seed: number };

/** The next queued value, or else one from a linear congruential generator. */
export function rollDie(state: DiceState, faces: number): number {
  let value = state.queue.shift();
  if (value === undefined) {
    state.seed = (Math.imul(state.seed, 1664525) + 1013904223) >>> 0;
    value = Math.floor((state.seed / 2 ** 32) * faces) + 1;
  } else if (!Number.isInteger(value) || value < 1 || value > faces) {
    const problem = `The queued value ${value} does not fit a d${faces}.`;
    console.error(problem);
    throw new Error(problem);
  }
  state.log.push({ faces, value });
  return value;
}
