import * as v from "valibot";
import { targets, type Target } from "../../rules/character.js";
import { flag, text, texts } from "./format.js";
import { positionSchema } from "./position.js";
import { traps } from "./preparation.js";

export const placeableTypes = ["Wall", "Token", "Tile"] as const;

/** What keeps a token or tile from the players' sight: Foundry's switch, no opacity, or the invisible status. */
export const unseenReasons = ["hidden", "transparent", "invisible"] as const;

export type UnseenReason = (typeof unseenReasons)[number];

/** Something hidden that was in a searcher's reach. */
export const findSchema = v.object({
  id: v.string(),
  type: v.picklist(placeableTypes),
  name: text,
  target: v.picklist(targets),
  /** It is a hiding place. */
  cache: flag,
  note: text,
  words: text,
  position: v.optional(positionSchema),
  leaves: v.optional(texts),
  /** Players cannot see it on the map. */
  hidden: v.boolean(),
  /** What kept a token or tile from their sight, which an undo restores. With none given, it was hidden. */
  unseen: v.optional(v.array(v.picklist(unseenReasons))),
  /** It is a trap on a door. Revealing it never shows a hidden door. */
  onDoor: flag,
  /** Its finders have been told of it, if nobody else has. */
  whispered: flag,
  revealed: flag,
  /** It is a trap that was revealed along with its hidden door, so an undo hides both. */
  showedDoor: flag,
});

export type Find = v.InferOutput<typeof findSchema>;

export const isTrap = ({ target }: Pick<Find, "target">): boolean => traps.some((trap) => trap === target);

/** Completes a translation key for what a find is. */
export const sortOf = ({ target, cache }: Pick<Find, "target" | "cache">): Target | "cache" =>
  cache ? "cache" : target;
