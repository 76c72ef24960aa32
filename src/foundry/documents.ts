import { shortened } from "../checks/storage/text.js";
import { UserError } from "../checks/user-error.js";
import type { Point } from "../map/geometry.js";
import { valueAt } from "../rules/values.js";

// Foundry's values for a wall's `door` and `ds`, a token's `disposition`, a region's `visibility` and any `ownership`.
export const NO_DOOR = 0;
export const ORDINARY_DOOR = 1;
export const SECRET_DOOR = 2;
export const SHUT = 0;
export const OPEN = 1;
export const FRIENDLY = 1;
export const HOSTILE = -1;
export const VISIBLE_TO_GMS = 1;
export const ALWAYS_VISIBLE = 2;
export const OWNER = 3;

/** The types allow for a document that has not been saved, which we never meet. */
export const idOf = (document: { id: string | null }): string => document.id ?? "";

export function sceneById(id: string): Scene {
  const scene = game.scenes.get(id);
  if (!scene) throw new UserError("KEENEARS.UserError.sceneGone");
  return scene;
}

export function actorByUuid(uuid: string): Actor | undefined {
  const document: unknown = fromUuidSync(uuid);
  return valueAt(document, "documentName") === "Actor" ? (document as Actor) : undefined;
}

export const playersOf = (actor?: Actor): User[] =>
  game.users.filter((user) => !user.isGM && actor?.testUserPermission(user, "OWNER") === true);

/** A token's own position lags behind a move while that is animated. Its source is already at the end. */
export function centreOfToken(token: TokenDocument): Point {
  const { x, y, width, height } = token._source;
  return token.getCenterPoint({ x, y, width, height });
}

/** "cave-drip", from "sounds/cave-drip.ogg". Foundry stores a path as a URL. */
export const fileName = (path: string): string =>
  (shortened(path).split("/").at(-1) ?? "").replace(/\.\w+$/, "").replaceAll("%20", " ");
