import { along, contains } from "../world/geometry.js";
import type { Point } from "../world/types.js";
import { dataModels, type RegionBehaviorType } from "./regions.js";
import type { TokenDocument } from "./scenes.js";
import { strict } from "./strict.js";
import type { User } from "./users.js";

/**
 * Runs on every client (seen in Coffee Pub Blacksmith). A new token, which comes from nowhere, fires tokenEnter
 * but not tokenMoveIn (types: REGION_EVENTS). Only rectangles are imitated.
 */
export function fireRegionEvents(
  token: TokenDocument,
  from: Point | undefined,
  user: User | undefined,
): void {
  const to = token.getCenterPoint();
  const path = Array.from({ length: 100 }, (_, step) => along(from ?? to, to, (step + 1) / 100));
  for (const region of token.parent.regions) {
    const isInside = (point: Point): boolean =>
      region._source.shapes.some((shape) => shape.type === "rectangle" && contains(shape, point));
    if ((from && isInside(from)) || !path.some(isInside)) continue;

    for (const name of from ? ["tokenEnter", "tokenMoveIn"] : ["tokenEnter"]) {
      for (const behavior of region.behaviors.filter(({ _source }) => !_source.disabled)) {
        const handler = dataModels[behavior._source.type]?.events[name];
        const event = strict("RegionEvent", { name, user, region, data: { token } });
        void Promise.resolve().then(() => handler?.call(behavior.system as RegionBehaviorType, event));
      }
    }
  }
}
