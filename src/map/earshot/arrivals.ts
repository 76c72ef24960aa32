import type { Stop } from "./stops.js";
import { NOBODY, without, type Voices } from "./voices.js";

/** The shortest way to a stop found so far for some of the voices. No two at one stop share a voice. */
export interface Arrival {
  stop: Stop;
  previous: Stop | undefined;
  travelled: number;
  voices: Voices;
  /** It has been carried on already, or shorter ways have taken all its voices. */
  spent: boolean;
}

/** The length within which all these voices have a way to the stop. */
export function wayFor(stop: Stop, voices: Voices): number {
  let way = 0;
  let missing = voices;
  for (const arrival of stop.arrivals) {
    const rest = without(missing, arrival.voices);
    if (rest !== missing) way = Math.max(way, arrival.travelled);
    if (rest === NOBODY) return way;
    missing = rest;
  }
  return Infinity;
}

/** Records a way to a stop, and leaves each voice with only its shortest. */
export function arrive(stop: Stop, previous: Stop | undefined, travelled: number, voices: Voices): Arrival {
  const arrival = { stop, previous, travelled, voices, spent: false };
  const kept = [arrival];
  for (const other of stop.arrivals) {
    if (other.travelled <= travelled) arrival.voices = without(arrival.voices, other.voices);
    else other.voices = without(other.voices, voices);
    if (other.voices === NOBODY) other.spent = true;
    else kept.push(other);
  }
  stop.arrivals = kept;
  return arrival;
}
