import { type Point, quickDistance } from "../../../map/geometry.js";
import { type Cell, centreOf, type Ground } from "../../../map/ground/cells.js";
import type { Room } from "../../../map/room/measure.js";
import { sum } from "../../../rules/roll-spec.js";
import { DEFAULT_PACE } from "../../../rules/rule-set.js";
import { entriesOf, partOf } from "../../history/history.js";
import type { Attempt, Setup } from "../../parts/kind.js";
import { timesSearched } from "../../scene/ground.js";
import type { Progress } from "./progress.js";
import { divided, searches, type SearchKind, type Sought } from "./sought.js";

// How much of a room is left to search, how long that takes, and what the next turns cover. None of it depends on
// what is hidden there.

/** Measuring a room is not exact, and a hand's breadth must not cost a turn. */
const SPARE_TURNS = 0.05;

const QUICK_THOROUGH_TURNS = 3;

/** Searchers who divide some ground among them. In a thorough search each is a crew alone. */
export interface Crew {
  searchers: { attempt: Attempt; open: Ground; searched: Map<Cell, number> }[];
  ground: Ground;
  /** How many turns each cell takes the whole crew. */
  effort: ReadonlyMap<Cell, number>;
  turns: number;
}

export const isLimited = ({ spec, rules }: Setup): boolean => rules.oneTry === true && !spec.waive;

const union = (grounds: Iterable<Ground>): Ground => new Set([...grounds].flatMap((ground) => [...ground]));

/** Those who have shared this ground before take each other's word for it. Anyone new to it may try all of it. */
function openTo(setup: Setup, ground: Ground, searched: Map<Cell, number>[], own: Map<Cell, number>): Cell[] {
  const cells = [...ground];
  if (!isLimited(setup)) return cells;
  const trusted = setup.spec.scope?.thorough || !cells.some((cell) => own.has(cell)) ? [own] : searched;
  return cells.filter((cell) => !trusted.some((times) => times.has(cell)));
}

function effortFor(
  { snapshot, spec, rules }: Setup,
  sought: Sought,
  room: Room,
  hands: number,
): Map<Cell, number> {
  const alone = sought.effort(room, rules.pace ?? DEFAULT_PACE);
  const quickTurns = spec.scope?.thorough ? QUICK_THOROUGH_TURNS : 1;
  return divided(alone, snapshot.searchPace === "quick" ? sum([...alone.values()]) / quickTurns : hands);
}

const effortOn = (effort: Crew["effort"], ground: Ground): number =>
  sum([...ground].map((cell) => effort.get(cell) ?? 0));

/**
 * What is open to each searcher, and so how many hands a crew has, is as it was before this search began. Only then
 * does it take as long turn by turn as all at once.
 */
export function crewsFor(
  setup: Setup,
  kind: SearchKind,
  room: Room,
  attempts: Attempt[],
  progress?: Progress,
): Crew[] {
  const { thorough } = setup.spec.scope ?? {};
  const before = attempts.map((attempt) => {
    const entries = entriesOf(attempt.history, kind).filter(
      ({ place }) => !progress || partOf(place)?.search !== progress.search,
    );
    return { attempt, searched: timesSearched(setup.snapshot, entries, attempt.character.position.level) };
  });
  const [everyones, allDone] = [before.map(({ searched }) => searched), union(progress?.done.values() ?? [])];
  const all = before.map(({ attempt, searched }) => {
    const allowed = openTo(setup, room.ground, everyones, searched);
    const done = (thorough && progress?.done.get(attempt.character.key)) || allDone;
    return {
      attempt,
      searched,
      open: new Set(allowed.filter((cell) => !done.has(cell))),
      isAble: allowed.length > 0,
    };
  });
  return (thorough ? all.map((searcher) => [searcher]) : [all]).map((searchers) => {
    const ground = union(searchers.map(({ open }) => open));
    const effort = effortFor(
      setup,
      searches[kind],
      room,
      searchers.filter(({ isAble }) => isAble).length || 1,
    );
    return {
      searchers,
      ground,
      effort,
      turns: ground.size && Math.max(1, Math.ceil(effortOn(effort, ground) - SPARE_TURNS)),
    };
  });
}

/** What a crew covers in so many turns: the ground nearest to these points, which leaves just the rest of its turns. */
export function groundFor({ ground, effort, turns }: Crew, spent: number, from: Point[]): Ground {
  if (spent >= turns) return ground;
  const feetTo = (cell: Cell): number =>
    Math.min(...from.map((point) => quickDistance(point, centreOf(cell))));
  const nearestFirst = [...ground]
    .map((cell) => ({ cell, feet: feetTo(cell) }))
    .sort((a, b) => a.feet - b.feet || a.cell - b.cell);
  const most = effortOn(effort, ground) - (turns - spent - 1) - SPARE_TURNS - 1e-9;
  const covered = new Set<Cell>();
  let done = 0;
  for (const { cell } of nearestFirst) {
    const more = effort.get(cell) ?? 0;
    if (done >= spent || (done > 0 && done + more >= most)) break;
    covered.add(cell);
    done += more;
  }
  return covered;
}
