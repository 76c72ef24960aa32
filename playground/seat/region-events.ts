import { along } from "../world/geometry.js";
import { clone } from "../world/merge.js";
import { teleportsByAction, type Action } from "../world/movement.js";
import { covers } from "../world/shapes.js";
import type { Movement, Point } from "../world/types.js";
import { isV14, setup } from "./link.js";
import { dataModels, type RegionBehaviorType } from "./regions.js";
import type { TokenDocument } from "./scenes.js";
import { strict, strictTree } from "./strict.js";
import type { User } from "./users.js";

/** Points along a leg. A teleport has only its end (types: MovementActionConfig#teleport). */
function pathOf(token: TokenDocument, { origin, passed: { waypoints } }: Movement): Point[] {
  return waypoints.flatMap((waypoint, index) => {
    const from = token.getCenterPoint(waypoints[index - 1] ?? origin);
    const to = token.getCenterPoint(waypoint);
    if (teleportsByAction[waypoint.action as Action]) return [to];
    return Array.from({ length: 100 }, (_, step) => along(from, to, (step + 1) / 100));
  });
}

/**
 * Runs on every client (seen in Coffee Pub Blacksmith). A new token, which comes from nowhere, fires tokenEnter
 * but not tokenMoveIn (types: REGION_EVENTS). Heights and levels are ignored.
 */
export function fireRegionEvents(
  token: TokenDocument,
  movement: Movement | undefined,
  user: User | undefined,
): void {
  const from = movement && token.getCenterPoint(movement.origin);
  const path = movement ? pathOf(token, movement) : [token.getCenterPoint()];
  // API: RegionTokenMoveEventData and RegionTokenEnterExitEventData.
  const data = { token, movement: movement ? strictTree("movement", clone(movement)) : null };
  for (const region of token.parent.regions) {
    // In v14 a hidden region's behaviors are all off (Foundry #14076).
    if (isV14 && region._source.hidden) continue;
    const isInside = (point: Point): boolean => covers(region._source.shapes, point, setup.generation);
    if ((from && isInside(from)) || !path.some(isInside)) continue;

    for (const name of from ? ["tokenEnter", "tokenMoveIn"] : ["tokenEnter"]) {
      for (const behavior of region.behaviors.filter(({ _source }) => !_source.disabled)) {
        const handler = dataModels[behavior._source.type]?.events[name];
        const event = strict("RegionEvent", { name, user, region, data });
        void Promise.resolve().then(() => handler?.call(behavior.system as RegionBehaviorType, event));
      }
    }
  }
}
