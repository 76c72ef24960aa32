import { watchedAreas } from "../../checks/moves/triggers.js";
import type { Crowd } from "../../checks/parts/card.js";
import { type Leg, mayTouch, type Move } from "../../checks/scene/walk.js";
import type { Secrets } from "../../checks/secrets/secret.js";
import type { Box } from "../../map/box.js";
import type { TokenPosition } from "../../map/floor-plan.js";
import type { Scale } from "../../map/scale.js";
import { idOf } from "../documents.js";
import { playersCanSee } from "../sight.js";
import { levelOf } from "../v14.js";
import { positionOf } from "./characters.js";
import { type Heights, heightsOn } from "./heights.js";
import { isPartyToken, roleOf } from "./party.js";
import { knownSecrets } from "./secrets.js";

export type Movement = Pick<
  TokenDocument.MovementOperation,
  "method" | "chain" | "constrainOptions" | "origin" | "passed"
>;

const teleports = ({ action }: { action: string }): boolean =>
  CONFIG.Token.movement.actions[action]?.teleport === true;

/** It comes from the waypoints, since the token's own position lags behind. Without `heights` it knows only v14's levels. */
export function moveOf(token: TokenDocument, movement: Movement, heights?: Heights): Move {
  const positionAt = (corner: TokenDocument.Position): TokenPosition => ({
    centre: token.getCenterPoint(corner),
    width: corner.width,
    height: corner.height,
    ...(heights?.at(corner) ?? { level: levelOf(corner), elevation: corner.elevation }),
  });
  return {
    method: movement.method,
    ignoresWalls: Boolean(movement.constrainOptions.ignoreWalls),
    continues: movement.chain.length > 0,
    origin: positionAt(movement.origin),
    waypoints: movement.passed.waypoints.map((waypoint) => ({
      ...positionAt(waypoint),
      teleports: teleports(waypoint),
      flies: waypoint.action === "fly",
    })),
  };
}

const areas = new WeakMap<Secrets, Box[]>();

/** Whether a walk comes near anything that it could set off. It is asked at every step of the party, so it reads no map. */
export function passesAnything(scene: Scene, scale: Scale, legs: Leg[]): boolean {
  const secrets = knownSecrets(idOf(scene));
  const watched = areas.get(secrets) ?? watchedAreas(scale, secrets);
  areas.set(secrets, watched);
  return legs.some((leg) => watched.some((area) => mayTouch(scale, leg, area)));
}

/** The tokens of one drag are heard of within so long of each other. */
const TOGETHER_MS = 2000;

const movedAt = new WeakMap<TokenDocument, number>();

/** A token that has only been put somewhere follows nobody. */
export function noteMove(token: TokenDocument, { passed }: Movement): void {
  if (!passed.waypoints.every(teleports)) movedAt.set(token, Date.now());
}

/** `age` is that of the card which asks, in milliseconds. */
export function crowdOn(scene: Scene, age: number): Crowd {
  const heights = heightsOn(scene);
  const creatures = scene.tokens.filter(
    (token) => isPartyToken(token) || (playersCanSee(token) && roleOf(token) !== "object"),
  );
  const follows = (token: TokenDocument): boolean =>
    isPartyToken(token) && Date.now() - (movedAt.get(token) ?? NaN) < age + TOGETHER_MS;
  const tokens = creatures.map(
    (token) => [idOf(token), { ...positionOf(token, heights), follows: follows(token) }] as const,
  );
  return { square: scene.grid.size, tokens: new Map(tokens) };
}
