import { difference } from "../world/merge.js";
import { legsOf, positionOf, type MoveOptions, type Stop } from "../world/movement.js";
import { send } from "./document.js";
import { setup } from "./link.js";
import type { TokenDocument } from "./scenes.js";

/** Moves a token through its stops, one leg after another. Walls are the caller's concern. */
export async function moveToken(token: TokenDocument, stops: Stop[], options: MoveOptions): Promise<void> {
  for (const movement of legsOf(token._source, stops, options, setup.generation)) {
    const data = difference(positionOf(token._source, setup.generation), movement.destination);
    await send({ type: "Token", action: "update", id: token.id, sceneId: token.parent.id, data, movement });
  }
}
