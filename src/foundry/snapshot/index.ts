import { doorById } from "../../checks/doors.js";
import type { Order } from "../../checks/order.js";
import { shortened } from "../../checks/preparation.js";
import type { Snapshot } from "../../checks/snapshot.js";
import { distance, lengthOf } from "../../map/geometry.js";
import { scaleOf } from "../../map/scale.js";
import { partById, type Part } from "../cast.js";
import { momentOn } from "../clock.js";
import { idOf, sceneById } from "../scenes.js";
import { currentSettings } from "../settings.js";
import { featuresOf, wallOf } from "./features.js";
import { creatureOf, memberOf } from "./people.js";

/** Taken from the scene's documents, never from the canvas: the GM may be looking at another scene, or at none. */
export function snapshotOf(scene: Scene, parts: Part[]): Snapshot {
  const { size, distance, units } = scene.grid;
  const walls = scene.walls.map(wallOf);
  const faults: Snapshot["faults"] = [];
  return {
    ...currentSettings(),
    ...momentOn(scene),
    sceneId: idOf(scene),
    sceneName: shortened(scene.name),
    scale: scaleOf({ size, distance, units }),
    walls,
    features: featuresOf(scene, walls, faults),
    members: parts.map((part) => memberOf(scene, part, faults)),
    creatures: [],
    faults,
  };
}

/** Reading an actor is the costly part, so only those that a straight line could reach are read. */
function withCreatures(scene: Scene, snapshot: Snapshot, order: Order): Snapshot {
  const range = snapshot.earshotFeet * snapshot.scale.pixelsPerFoot;
  const doors = [...new Set(order.participants.map(({ door }) => door))].flatMap(
    (id) => (id && doorById(snapshot, id)) || [],
  );
  const origins = [
    ...snapshot.members.map(({ stance }) => ({ centre: stance.centre, range })),
    ...doors.map(({ shape }) => ({ centre: shape.centre, range: range + lengthOf(shape.edges[0]) })),
  ];
  const creatures = scene.tokens.contents.flatMap((token) => {
    const position = token.getCenterPoint();
    const near = origins.some(({ centre, range }) => distance(centre, position) <= range);
    return (near && creatureOf(token)) || [];
  });
  return { ...snapshot, creatures };
}

export function snapshotFor(order: Order): Snapshot {
  const scene = sceneById(order.scene);
  const snapshot = snapshotOf(
    scene,
    order.participants.flatMap(({ member }) => partById(scene, member) ?? []),
  );
  return order.kind === "listen" ? withCreatures(scene, snapshot, order) : snapshot;
}
