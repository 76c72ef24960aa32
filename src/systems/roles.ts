import { at, firstAt, listOf, textOf, unlessItThrows } from "./data.js";
import type { ActorData } from "./reader.js";

/** The second group must be the whole name: a "blight" is no light, nor a "traitor" a trait. */
const objects =
  /vehicle|ship$|machine|siege|stronghold|loot|container|hazard|trap$|encounter|template|^(light|item(token)?|treasure|trait|faction|army|object)$/i;

/** Sorts actor types by their names, which systems choose much alike. An unknown type is a creature. */
export function actorRole(type: string): "creature" | "group" | "object" {
  if (/(group|party)$/i.test(type)) return "group";
  return objects.test(type) ? "object" : "creature";
}

/** A member is an id or a UUID, or a record of one. In live data the actor may stand in its place. */
const idOf = (member: unknown): string =>
  textOf(firstAt(member, "actor.id", "actor", "uuid", "id") ?? member).replace(/^.*\./, "");

/** The ids of a group's actors: none if its list is empty, and undefined if it has no list that we can read. */
export function membersOf({ system }: ActorData): string[] | undefined {
  return unlessItThrows(() => {
    const list = firstAt(system, "members", "details.members");
    if (typeof list !== "object") return undefined;
    // Palladium keeps characters, followers and vehicles apart.
    const members = at(list, "pcs") ? [at(list, "pcs"), at(list, "npcs")].flatMap(listOf) : listOf(list);
    const ids = [...new Set(members.map(idOf))].filter(Boolean);
    return ids.length > 0 || members.length === 0 ? ids : undefined;
  });
}
