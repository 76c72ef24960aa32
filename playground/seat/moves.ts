/** Sends tokens' moves to the page, leg by leg. */
import { isBlocked, tokenCentre } from "../world/geometry.js";
import { clone, difference } from "../world/merge.js";
import { legsOf, positionOf, type MoveOptions, type Stop } from "../world/movement.js";
import type { Data, Movement, Point, SceneData, TokenData, Write } from "../world/types.js";
import { send } from "./document.js";
import { setup } from "./link.js";

/** What a move needs of its token. The class has `move`, so importing it here would make a circle. */
type Mover = { readonly _source: TokenData; readonly parent: { readonly _source: SceneData } };
export type Route = MoveOptions & { token: Mover; stops: Stop[] };

/** Types: TokenDocument.MoveOptions, which take any option of an update as well. */
export type ScriptOptions = Data & {
  method?: Movement["method"];
  constrainOptions?: { ignoreWalls?: boolean };
};

function writeOf({ _source, parent }: Mover, movement: Movement, options?: Data): Write {
  const data = difference(positionOf(_source, setup.generation), movement.destination);
  const address = { id: _source._id, sceneId: parent._source._id };
  return { type: "Token", action: "update", ...address, data, movement, options };
}

/**
 * Moves tokens through their stops. Walls are the caller's concern. Assumed: tokens that move together share one update
 * for their first legs, another for their second, and so on.
 */
export async function moveTokens(routes: Route[], options?: Data): Promise<void> {
  const walks = routes.map(({ token, stops, ...how }) => ({
    token,
    legs: legsOf(token._source, stops, how, setup.generation),
  }));
  while (walks.some(({ legs }) => legs.length > 0)) {
    await send(
      walks.flatMap(({ token, legs }) => legs.splice(0, 1).map((leg) => writeOf(token, leg, options))),
    );
  }
}

export function meetsWall({ _source, parent }: Mover, from: Point, to: Point): boolean {
  const { grid, walls } = parent._source;
  const centreAt = ({ x, y }: Point): Point => tokenCentre({ ..._source, x, y }, grid);
  return isBlocked(centreAt(from), centreAt(to), walls, "move");
}

/**
 * Types: TokenDocument#move, which resolves to whether the token moved; only `displace` ignores walls (types:
 * CONFIG.Token.movement.actions). Assumed: a wall ends the move at the waypoint before it, a waypoint is no checkpoint
 * unless it says so and takes all else that it lacks from the one before, and a move that goes nowhere is not sent.
 */
export async function moveByScript(
  token: Mover,
  waypoints: Partial<Stop>[],
  { method, constrainOptions, ...options }: ScriptOptions,
): Promise<boolean> {
  const ignoreWalls = constrainOptions?.ignoreWalls ?? false;
  const start = positionOf(token._source, setup.generation);
  const stops: Stop[] = [];
  for (const waypoint of clone(waypoints)) {
    const from = stops.at(-1) ?? start;
    const stop = { ...from, checkpoint: false, ...waypoint };
    if (!ignoreWalls && stop.action !== "displace" && meetsWall(token, from, stop)) break;
    stops.push(stop);
  }
  if (stops.every((stop) => Object.keys(difference({ ...start, ...stop }, start)).length === 0)) return false;
  const constrained = stops.length < waypoints.length;
  await moveTokens([{ token, stops, method, ignoreWalls, constrained }], options);
  return true;
}
