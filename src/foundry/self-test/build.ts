import { isCharacterType } from "../../checks/characters/membership.js";
import { GRID, nameOfId, SIZE } from "../../checks/self-test/layout.js";
import type { Observation } from "../../checks/self-test/probes.js";
import { stamped } from "../../checks/storage/format.js";
import { type Overrides, overridesFormat } from "../../checks/storage/overrides.js";
import { actorRole } from "../../systems/index.js";
import { idOf, OWNER } from "../documents.js";
import { localize } from "../language.js";
import { MODULE_ID } from "../storage/flags.js";
import { answerTo } from "../storage/queue.js";
import { markFlag } from "../storage/self-test.js";
import { oneLevel } from "../v14.js";
import { type Contents, contentsOf } from "./scene-data.js";
import { named, type Stage } from "./stage.js";

const testName = (): string => localize("KEENEARS.SelfTest.name");

/** "base" is Foundry's own type, for a system that has none. Those of modules have a dot. */
function actorType(): string {
  const all: string[] = game.documentTypes.Actor;
  const own = all.filter((type) => type !== "base" && !type.includes("."));
  return own.find(isCharacterType) ?? own.find((type) => actorRole(type) === "creature") ?? own[0] ?? "base";
}

/** Another package may veto the making of any document. */
async function made<T>(creating: Promise<T | undefined>): Promise<T> {
  const document = await answerTo(creating);
  if (!document) throw new Error(localize("KEENEARS.Error.notWritten"));
  return document;
}

/** The types know no game system's actors. */
export function makeActor(run: string, typed: Overrides, more: object = {}): Promise<Actor> {
  const flags = { [MODULE_ID]: { ...markFlag({ run }), character: stamped(overridesFormat, typed) } };
  const data: object = { name: testName(), type: actorType(), flags, ...more };
  return made(Actor.create(data as Actor.CreateData));
}

function makeScene(run: string, contents: Contents): Promise<Scene> {
  const data: object = {
    name: testName(),
    ...SIZE,
    grid: GRID,
    padding: 0,
    navigation: false,
    // Without it, Foundry would keep a record of the fog that has been explored.
    tokenVision: false,
    flags: { [MODULE_ID]: markFlag({ run }) },
    ...oneLevel().scene,
    ...contents,
  };
  return made(Scene.create(data as Scene.CreateData, { keepEmbeddedIds: true }));
}

function observeScene({ scene, character, monster }: Stage, contents: Contents): Observation<"scene"> {
  const { type, size, distance, units } = scene.grid;
  const kinds = Object.keys(contents) as (keyof Contents)[];
  return {
    grid: { type, size, distance, units },
    missing: kinds.flatMap((kind) =>
      contents[kind].flatMap(({ _id }) => (scene[kind].has(_id) ? [] : [nameOfId(_id)])),
    ),
    tokensWithActors:
      named(scene.tokens, "listener").actor === character &&
      named(scene.tokens, "monster").actor?.id === monster.id,
  };
}

export async function build(run: string): Promise<{ stage: Stage; observe(): Observation<"scene"> }> {
  const player = game.users.find((user) => !user.isGM);
  // A chance of 6 in 6 makes the dice of no account.
  const character = await makeActor(run, { passing: 6 }, player && { ownership: { [idOf(player)]: OWNER } });
  const monster = await makeActor(run, {});
  const contents = contentsOf(testName(), character, monster);
  const stage = { run, scene: await makeScene(run, contents), character, monster, player };
  return { stage, observe: () => observeScene(stage, contents) };
}
