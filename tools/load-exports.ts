import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { token, world } from "../playground/world/builders.js";
import { demoSetup } from "../playground/world/demo.js";
import { tokenSize } from "../playground/world/geometry.js";
import { isData } from "../playground/world/merge.js";
import { placeParty } from "../playground/world/place-party.js";
import type { ActorData, SceneData, Setup, TokenData } from "../playground/world/types.js";
import { actorSchema, sceneSchema } from "./export-schemas.js";

export const MAX_MEGABYTES = 20;

type Export = {
  file: string;
  scene?: v.InferOutput<typeof sceneSchema>;
  actor?: v.InferOutput<typeof actorSchema>;
};

function readJson(path: string): unknown {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error("there is no such file.");
  if (!stats.isFile()) throw new Error("this is not a file.");
  if (stats.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`the file is over the limit of ${MAX_MEGABYTES} MB.`);
  const bytes = readFileSync(path);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new Error(`this is not JSON in UTF-8, as Foundry exports it (${(cause as Error).message}).`, {
      cause,
    });
  }
}

function check<T extends v.GenericSchema>(kind: string, schema: T, data: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(`this ${kind} has a bad "${v.getDotPath(result.issues[0])}". ${result.issues[0].message}.`);
}

function readExport(file: string, folder: string): Export {
  try {
    const data = readJson(resolve(folder, file));
    if (isData(data) && "walls" in data) return { file, scene: check("scene", sceneSchema, data) };
    // An item has a type and system data too, but holds no items.
    if (isData(data) && "system" in data && ("items" in data || "prototypeToken" in data)) {
      return { file, actor: check("actor", actorSchema, data) };
    }
    throw new Error(
      'this is neither a scene nor an actor. In Foundry, right-click one and choose "Export Data".',
    );
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

function partyTokens(party: ActorData[], scene: SceneData, file: string): TokenData[] {
  const spots = placeParty(scene, party.length);
  if (!spots)
    throw new Error(`${file}: this scene has no ordinary door with room for ${party.length} beside it.`);
  const { width, height } = tokenSize({ x: 0, y: 0, width: 1, height: 1 }, scene.grid);
  return spots.map(({ x, y }, index) =>
    token(`party${index + 1}`, party[index] ?? null, x - width / 2, y - height / 2, { disposition: 1 }),
  );
}

/** A table with the actors at a door of the scene. The demo supplies whichever of the two the files lack. */
export function loadExports(files: string[], folder: string): Setup {
  const demo = demoSetup();
  if (files.length === 0) return demo;
  const exports = files.map((file) => readExport(file, folder));
  const [map, secondMap] = exports.filter(({ scene }) => scene);
  if (secondMap) throw new Error(`${secondMap.file}: give one scene only; ${map?.file} is a scene too.`);

  const loaded = exports.flatMap(({ actor }) => actor ?? []);
  const given = loaded.map((actor, index) => {
    const isRepeat = loaded.findIndex(({ _id }) => _id === actor._id) < index;
    return { ...actor, _id: isRepeat ? `${actor._id}-${index}` : actor._id, ownership: { player: 3 } };
  });
  const party =
    given.length > 0 ? given : demo.world.actors.filter((actor) => actor.prototypeToken.actorLink);
  const monsters = map ? [] : demo.world.actors.filter((actor) => actor.type === "npc");

  const scene: SceneData = map?.scene ?? (demo.world.scenes[0] as SceneData);
  if (!map) scene.tokens = scene.tokens.filter(({ disposition }) => disposition < 1);
  const tokens = partyTokens(party, scene, map?.file ?? "The demo dungeon");
  scene.tokens.push(...tokens);

  const generation = parseInt(map?.scene?._stats.coreVersion ?? "13") >= 14 ? 14 : 13;
  return {
    ...demo,
    world: world({ generation, actors: [...party, ...monsters], scenes: [scene] }),
    system: loaded.find(({ _stats }) => _stats.systemId)?._stats.systemId ?? demo.system,
    selected: tokens.map(({ _id }) => _id),
  };
}
