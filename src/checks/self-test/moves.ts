import type { Point } from "../../map/geometry.js";
import { type Move, walkOf } from "../scene/walk.js";
import { along, BARRIER_X, idFor, type Lane, middleOf, PIT, SCALE, starts } from "./layout.js";
import { equal, matching, type Mismatch, mismatchUnless, samePlace } from "./mismatch.js";

// Judgements of tokens' moves, and of the checks that they call for. Every position is a token's centre.

/** One call of the hook `moveToken`. */
export interface SeenMove {
  move: Move;
  /** Where the token's source had it during the hook. */
  stored: Point;
  /** Whether the option `bypass` came with it. */
  bypass: boolean;
}

export interface SeenMoves {
  moves: SeenMove[];
  end: Point;
}

/** Where each probe sends its token. */
export const routes = {
  walker: [along("walker", 3), along("walker", 3, 1)],
  updated: [along("updated", 2)],
  stopped: [along("stopped", 3)],
  unconstrained: [along("unconstrained", 3)],
  displaced: [along("displaced", 3)],
  faller: [along("faller", 4)],
  noticer: [along("noticer", 3)],
  passer: [along("passer", 8)],
} satisfies Partial<Record<Lane, [Point, ...Point[]]>>;

export type Route = keyof typeof routes;

export const endOf = (route: Route): Point => routes[route].at(-1) ?? starts[route];

const isWalk = ({ move }: SeenMove): boolean => walkOf(SCALE, move).legs.length > 0;

/** Each stop ends one call of the hook, which goes on from the stop before. */
function travelled(route: Route, { moves, end }: SeenMoves, walks: boolean): Mismatch[] {
  const stops = routes[route];
  const legs = stops.flatMap((stop, index) => {
    const seen = moves[index];
    if (!seen) return [];
    return [
      ...samePlace(`${index}.origin`, seen.move.origin.centre, middleOf(stops[index - 1] ?? starts[route])),
      ...samePlace(`${index}.waypoint`, seen.move.waypoints.at(-1)?.centre, middleOf(stop)),
      ...samePlace(`${index}.stored`, seen.stored, middleOf(stop)),
      ...equal(`${index}.continues`, seen.move.continues, index > 0),
      ...equal(`${index}.isWalk`, isWalk(seen), walks),
    ];
  });
  return [
    ...equal("hooks", moves.length, stops.length),
    ...legs,
    ...samePlace("end", end, middleOf(endOf(route))),
  ];
}

export const waypoints = (seen: SeenMoves): Mismatch[] => travelled("walker", seen, true);

export const plainUpdate = (seen: SeenMoves): Mismatch[] => travelled("updated", seen, true);

export const wallStops = ({ end }: Pick<SeenMoves, "end">): Mismatch[] =>
  mismatchUnless(end.x <= BARRIER_X, "end.x", end.x, `≤ ${BARRIER_X}`);

export const unconstrained = (seen: SeenMoves): Mismatch[] => travelled("unconstrained", seen, false);

export const displace = (seen: SeenMoves): Mismatch[] => [
  ...travelled("displaced", seen, false),
  ...equal("bypass", seen.moves[0]?.bypass, true),
];

/** For each check that a walk has called for, the ids of what it was about. */
interface SeenChecks {
  checks: string[][];
}

export const passing = (seen: SeenChecks): Mismatch[] => matching(seen, { checks: [[idFor("passedDoor")]] });

export const regionEvent = (seen: SeenChecks): Mismatch[] =>
  matching(seen, { checks: [[`${idFor("noticeRegion")}-${idFor("notice")}`]] });

export const trap = (seen: SeenChecks): Mismatch[] => matching(seen, { checks: [[idFor("pit")]] });

interface SeenTrap {
  token: Point;
  trap?: string;
}

export const moveBack = ({ sprung, undone }: Record<"sprung" | "undone", SeenTrap>): Mismatch[] => [
  ...samePlace("sprung.token", sprung.token, middleOf(PIT)),
  ...equal("sprung.trap", sprung.trap, "sprung"),
  ...samePlace("undone.token", undone.token, middleOf(endOf("faller"))),
  ...equal("undone.trap", undone.trap, "armed"),
];
