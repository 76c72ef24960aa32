import type { Move } from "../../checks/moves/walk.js";
import { type Box, comesNear } from "../../map/box.js";
import type { TokenPosition } from "../../map/floor-plan.js";
import { SECRET_DOOR } from "../documents.js";
import { playersCanSee } from "../sight.js";
import { preparationOf } from "../storage/preparation.js";
import type { Heights } from "./heights.js";
import { shapeOf } from "./markers.js";
import { scaleOn } from "./scale.js";

export type Movement = Pick<
  TokenDocument.MovementOperation,
  "method" | "constrainOptions" | "origin" | "passed"
>;

/** It comes from the waypoints, since the token's own position lags behind. Without `heights` it is all on one floor. */
export function moveOf(token: TokenDocument, movement: Movement, heights?: Heights): Move {
  const positionAt = (corner: TokenDocument.Position): TokenPosition => ({
    centre: token.getCenterPoint(corner),
    width: corner.width,
    height: corner.height,
    ...heights?.at(corner),
  });
  return {
    method: movement.method,
    ignoresWalls: Boolean(movement.constrainOptions.ignoreWalls),
    origin: positionAt(movement.origin),
    waypoints: movement.passed.waypoints.map((waypoint) => ({
      ...positionAt(waypoint),
      teleports: CONFIG.Token.movement.actions[waypoint.action]?.teleport === true,
    })),
  };
}

/** Whether a snapshot could show anything hidden in an area. It is asked at every move, and is far quicker than taking one. */
export function hidesAnythingIn(scene: Scene, area: Box): boolean {
  const { square } = scaleOn(scene);
  const isMarkedThere = (marker: TokenDocument | TileDocument): boolean =>
    Boolean(preparationOf(marker).value?.door) &&
    !playersCanSee(marker) &&
    shapeOf(marker, square).edges.some((edge) => comesNear(edge, area));
  return (
    scene.walls.some((wall) => wall.door === SECRET_DOOR && comesNear(wall.c, area)) ||
    scene.tokens.some(isMarkedThere) ||
    scene.tiles.some(isMarkedThere)
  );
}
