import { namesATrap, picturesATrap } from "../../bestiary/index.js";
import { valueAt } from "../../rules/values.js";

/** Something on the map that no GM has marked. */
export interface Unprepared {
  type: "Token" | "Tile" | "Region";
  /** Hidden from players; for a region, that no player owns it. */
  hidden: boolean;
  name?: string;
  actorName?: string;
  /** Absent with no actor. */
  actorType?: string;
  /** Its `texture.src`. */
  picture?: string;
  /** A tile's longer side. */
  feet?: number;
  /** The document's flags. */
  flags: object;
  actorFlags?: object;
}

type Guess = "majorTrap" | "cache" | undefined;

/** GMs lay private overlays on their maps, and no trap is as large as those. */
const LONGEST_TILE_FEET = 30;

/** Item Piles' other types are people: merchants, auctioneers and bankers. */
const storingPiles: readonly unknown[] = ["pile", "container", "vault"];

/** Monk's Active Tiles' triggers that a token sets off by moving. "both" is an old word for entering and leaving. */
const movements: readonly unknown[] = ["enter", "exit", "both", "movement", "stop", "elevation", "rotation"];

/** The secret that a thing is taken for until the GM says otherwise. */
export function guessOf(thing: Unprepared): Guess {
  if (thing.type === "Tile") return isTrapTile(thing) ? "majorTrap" : undefined;
  if (!thing.hidden) return undefined;
  if (thing.type === "Token") return guessOfToken(thing);
  return isTrapName(thing.name) ? "majorTrap" : undefined;
}

/** Whether a tile of Monk's Active Tiles is switched on. Its sheet gives every tile flags, so only actions count. */
export function tileTriggerOf(flags: object): "on" | "off" | undefined {
  if (actionsOf(flags).length === 0) return undefined;
  return valueAt(flags, "monks-active-tiles.active") ? "on" : "off";
}

/** Whether movement triggers such a tile, whenever it is switched on. */
export function firesOnMovement(flags: object): boolean {
  if (actionsOf(flags).length === 0) return false;
  return [valueAt(flags, "monks-active-tiles.trigger")].flat().some((trigger) => movements.includes(trigger));
}

function guessOfToken(token: Unprepared): Guess {
  const type = token.actorType?.toLowerCase();
  if (type === "trap" || type === "hazard") return "majorTrap";
  const pile = pileTypeOf(token);
  if (pile !== undefined) return storingPiles.includes(pile) ? "cache" : undefined;
  if (type === "loot") return "cache";
  const isNamed = isTrapName(token.name) || isTrapName(token.actorName);
  return isNamed || (type === undefined && isTrapPicture(token.picture)) ? "majorTrap" : undefined;
}

/** Undefined unless it is an item pile. The token's flags beat its actor's. */
function pileTypeOf({ flags, actorFlags }: Unprepared): unknown {
  const setting = (path: string): unknown => valueAt(flags, path) ?? valueAt(actorFlags, path);
  return setting("item-piles.data.enabled") === true
    ? (setting("item-piles.data.type") ?? "pile")
    : undefined;
}

function isTrapTile({ hidden, name, picture, feet = 0, flags }: Unprepared): boolean {
  if (feet > LONGEST_TILE_FEET) return false;
  // One that is switched off still counts: that is how it is disarmed, and the secret must outlive it.
  if (firesOnMovement(flags) && actionsOf(flags).some(harms)) return true;
  if (!hidden) return false;
  return isTrapName(name) || isTrapName(valueAt(flags, "monks-active-tiles.name")) || isTrapPicture(picture);
}

const isTrapName = (name: unknown): boolean => typeof name === "string" && namesATrap(name);

const isTrapPicture = (path: unknown): boolean => typeof path === "string" && picturesATrap(path);

function actionsOf(flags: object): unknown[] {
  const actions = valueAt(flags, "monks-active-tiles.actions");
  return Array.isArray(actions) ? actions : [];
}

/** Hurt/Heal adds its value to the hit points, so only a negative one hurts: "-5", "-[[1d6]]" or "[[-1d6]]". */
function harms(action: unknown): boolean {
  const kind = valueAt(action, "action");
  if (kind !== "hurtheal") return kind === "attack";
  const value = valueAt(action, "data.value");
  return typeof value === "number" ? value < 0 : typeof value === "string" && /^[\s[(]*-/.test(value);
}
