import { type UnseenReason, unseenReasons } from "../checks/storage/secrets.js";
import { ALWAYS_VISIBLE, SECRET_DOOR } from "./documents.js";

// The one place that decides whether players can see something. Walls and darkness are left out: whatever is
// offered to a player must also be within their character's reach.

/** Foundry's id for the status. */
export const INVISIBLE = "invisible";

/** A tile with no picture is not unseen, since GMs lay those over painted furniture. */
export function whyUnseen(
  document: WallDocument | TokenDocument | TileDocument | RegionDocument,
): UnseenReason[] {
  if (document.documentName === "Region") return document.visibility === ALWAYS_VISIBLE ? [] : ["hidden"];
  if (document.documentName === "Wall") return document.door === SECRET_DOOR ? ["hidden"] : [];
  const holds: Record<UnseenReason, boolean> = {
    hidden: document.hidden,
    transparent: document.alpha === 0,
    invisible: document.documentName === "Token" && document.actor?.statuses.has(INVISIBLE) === true,
  };
  return unseenReasons.filter((reason) => holds[reason]);
}

export const playersCanSee = (document: Parameters<typeof whyUnseen>[0]): boolean =>
  whyUnseen(document).length === 0;
