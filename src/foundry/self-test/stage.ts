import { idFor } from "../../checks/self-test/layout.js";
import type { Observation, ProbeId } from "../../checks/self-test/probes.js";
import { Skipped } from "../../checks/self-test/report.js";

/** What the self-test has made for its probes to work on. */
export interface Stage {
  run: string;
  scene: Scene;
  character: Actor;
  monster: Actor;
  /** The character's owner, who is not connected. A world may have no players. */
  player?: User;
}

export type Observers<Ids extends ProbeId> = {
  [Id in Ids]: (stage: Stage) => Observation<Id> | Promise<Observation<Id>>;
};

/** One of the scene's documents, by its name in the layout. */
export function named<T extends { id: string | null }>({ contents }: { contents: T[] }, name: string): T {
  const document = contents.find(({ id }) => id === idFor(name));
  if (!document) throw new Skipped("earlier");
  return document;
}

export function requireInView({ id }: Scene): void {
  if (!canvas.ready || canvas.scene?.id !== id) throw new Skipped("noCanvas");
}

/** A document's object on the canvas. */
export function placeableOf<T>({ object }: { object: T | null }): T {
  if (!object) throw new Skipped("noCanvas");
  return object;
}

export function requirePlayer({ player }: Stage): User {
  if (!player) throw new Skipped("noPlayer");
  return player;
}

/** For a step that several probes look at. The first takes it, and if it fails the others are skipped. */
export function shared<T>(step: (stage: Stage) => Promise<T>): (stage: Stage) => Promise<T> {
  const taken = new WeakMap<Stage, Promise<T>>();
  return (stage) => {
    const earlier = taken.get(stage);
    if (earlier)
      return earlier.catch((error) =>
        Promise.reject(error instanceof Skipped ? error : new Skipped("earlier")),
      );
    const result = step(stage);
    taken.set(stage, result);
    return result;
  };
}
