import { clone, merge } from "./merge.js";
import type { ActorData, Source, UserData, World, Write } from "./types.js";

export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export const isGM = (user: UserData): boolean => user.role >= 3;

export const ownershipOf = (actor: ActorData, user: UserData): number =>
  isGM(user) ? OWNERSHIP.OWNER : (actor.ownership[user._id] ?? actor.ownership.default ?? OWNERSHIP.NONE);

export const byId = <T extends { _id: string }>(list: T[] | undefined, id: unknown): T | undefined =>
  list?.find((entry) => entry._id === id);

function listFor(world: World, { type, sceneId, regionId }: Write): Source[] | undefined {
  const scene = byId(world.scenes, sceneId);
  if (type === "ChatMessage") return world.messages;
  if (type === "Scene") return world.scenes;
  if (type === "Actor" && !sceneId) return world.actors;
  if (type === "Wall") return scene?.walls;
  if (type === "Tile") return scene?.tiles;
  if (type === "AmbientSound") return scene?.sounds;
  if (type === "Region") return scene?.regions;
  if (type === "RegionBehavior") return byId(scene?.regions, regionId)?.behaviors;
  return scene?.tokens;
}

/** The page and every frame each apply each write to their own copy of the world. */
export function applyWrite(world: World, write: Write): void {
  const data = clone(write.data);
  if (write.type === "Clock") world.worldTime = Number(data.worldTime);
  else if (write.type === "Setting") world.settings[write.id] = data.value;
  else {
    const list = listFor(world, write);
    const source = byId(list, write.id);
    if (list && write.action === "create") list.push(data as Source);
    else if (!list || !source) throw new Error(`${write.type} "${write.id}" does not exist!`);
    else if (write.action === "delete") list.splice(list.indexOf(source), 1);
    else merge(source, write.type === "Actor" && write.sceneId ? { delta: data } : data);
  }
}

/** Assumed, and on the strict side of what Foundry lets a player do by default. */
export function isAllowed(world: World, user: UserData, { type, action, id, sceneId, data }: Write): boolean {
  if (isGM(user)) return true;
  if (type === "ChatMessage") {
    const author = action === "create" ? data.author : byId(world.messages, id)?.author;
    return author === user._id && (data.author ?? author) === author;
  }
  if (action !== "update") return false;

  const scene = byId(world.scenes, sceneId);
  const changesOnly = (...keys: string[]): boolean => Object.keys(data).every((key) => keys.includes(key));
  if (type === "Wall") {
    const wall = byId(scene?.walls, id);
    return wall?.door === 1 && wall.ds !== 2 && changesOnly("ds") && (data.ds === 0 || data.ds === 1);
  }
  const actor = byId(world.actors, scene ? byId(scene.tokens, id)?.actorId : id);
  if (!actor || ownershipOf(actor, user) < OWNERSHIP.OWNER) return false;
  return type === "Actor" ? !("ownership" in data) : type === "Token" && changesOnly("x", "y");
}
