import type { UserData } from "../world/types.js";
import { isGM } from "../world/writes.js";
import { documents } from "./collection.js";
import { BaseDocument } from "./document.js";
import { callAll } from "./hooks.js";
import { session, world } from "./link.js";

export class User extends BaseDocument<UserData> {
  get isGM(): boolean {
    return isGM(this._source);
  }
  get active(): boolean {
    return session.online.includes(this.id);
  }
  /** True in both frames of a GM who is logged in twice (Foundry #14728). */
  get isActiveGM(): boolean {
    return activeGM() === this;
  }
}

/** One connected GM, a full one before an assistant (Foundry #11242, #11678). */
function activeGM(): User | null {
  const online = users.filter((user) => user.isGM && user.active);
  return online.sort((a, b) => b._source.role - a._source.role)[0] ?? null;
}

export const users = documents("game.users", world.users, (source) => new User("User", source));
Object.defineProperty(users, "activeGM", { get: activeGM });

export const me = users.get(session.userId) as User;

/** Types: the hook userConnected fires when another user joins or leaves. */
export function notePresence(online: string[]): void {
  const changed = users.filter((user) => user !== me && user.active !== online.includes(user.id));
  session.online = online;
  for (const user of changed) callAll("userConnected", user, user.active);
}
