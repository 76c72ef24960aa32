import type { TokenMove } from "../../checks/storage/card.js";
import { distance } from "../../map/geometry.js";
import { centreOfToken } from "../documents.js";
import { answerTo } from "../storage/queue.js";
import { onLevel } from "../v14.js";

/** In pixels. Foundry rounds a token's position. */
const SAME_PLACE = 2;

/**
 * Foundry's action `displace` is a teleport, so it is no walk to us. The option `bypass` has Monk's Active Tiles
 * leave it alone.
 */
export async function moveTokens(scene: Scene, moves: TokenMove[]): Promise<void> {
  for (const { token: id, from, to } of moves) {
    const token = scene.tokens.get(id);
    if (!token) continue;
    const [{ x, y, elevation }, centre] = [token._source, centreOfToken(token)];
    if (from && distance(centre, from) > SAME_PLACE) continue;
    const waypoint = {
      x: Math.round(x + to.x - centre.x),
      y: Math.round(y + to.y - centre.y),
      elevation: to.elevation ?? elevation,
      ...onLevel(to.level),
      action: "displace",
    };
    const options: object = { bypass: true };
    await answerTo(token.move(waypoint, options));
  }
}
