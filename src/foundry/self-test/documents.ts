import { idFor } from "../../checks/self-test/layout.js";
import { isRecord, valueAt } from "../../rules/values.js";
import { roll } from "../dice.js";
import { actorByUuid, idOf, OPEN, SECRET_DOOR } from "../documents.js";
import { snapshotOf } from "../snapshot/index.js";
import { claimsOn } from "../storage/claims.js";
import { LAPSE_OPTION } from "../storage/clock.js";
import { flagOf, MODULE_ID, writeFlags } from "../storage/flags.js";
import { overridesAtSource, overridesInPlay, writeOverride } from "../storage/overrides.js";
import { takeTurn } from "../storage/turns.js";
import { addingEffect } from "../v14.js";
import { makeActor } from "./build.js";
import { check, editSecretOn, secretOn } from "./checks.js";
import { putClockAhead, putClockBack } from "./clock.js";
import { named, type Observers } from "./stage.js";
import { heardDuring, until } from "./waiting.js";

export const documentObservers: Observers<
  | "dice"
  | "formulas"
  | "flagsMerge"
  | "flagsCleared"
  | "flagOrder"
  | "updates"
  | "unlinkedActor"
  | "effects"
  | "clock"
  | "search"
  | "door"
  | "reveal"
> = {
  async dice() {
    const [faces, before] = [[6, 6, 20, 20, 100, 100], game.messages.size];
    return { faces, rolls: await roll(faces), messages: game.messages.size - before };
  },

  formulas() {
    const sum = new Roll(Roll.replaceFormulaData("30 + @level.value", { level: { value: 3 } }));
    return {
      sum: sum.isDeterministic ? sum.evaluateSync().total : undefined,
      unknown: Roll.replaceFormulaData("@nowhere", {}),
      dieIsDeterministic: new Roll("1d4").isDeterministic,
    };
  },

  async flagsMerge({ scene }) {
    await writeFlags(scene, { merged: { kept: 1, list: [1, 2] } });
    await writeFlags(scene, { merged: { list: [3], "inner.key": 2 } });
    return { stored: flagOf(scene, "merged") };
  },

  async flagsCleared({ scene }) {
    await writeFlags(scene, { cleared: { value: 1 } });
    const before = flagOf(scene, "cleared.value");
    await writeFlags(scene, { cleared: { value: null } });
    return { before, after: flagOf(scene, "cleared.value") };
  },

  async flagOrder({ scene }) {
    const written = ["0-z", "0-a"];
    for (const key of written) await writeFlags(scene, { claims: { [key]: true } });
    return { written, stored: claimsOn(scene, "claims").map(({ key }) => key) };
  },

  async updates({ scene }) {
    async function write(): Promise<{ hooks: number; wrote: boolean }> {
      let [hooks, wrote] = [0, false];
      await heardDuring(
        { updateScene: (updated: Scene) => (updated === scene ? [true] : []) },
        async (heard) => {
          wrote = await writeFlags(scene, { twice: true });
          hooks = heard.length;
        },
      );
      return { hooks, wrote };
    }
    return { changed: await write(), unchanged: await write() };
  },

  async unlinkedActor({ scene, monster }) {
    const token = named(scene.tokens, "monster");
    if (token.actor) await writeOverride(token.actor, "level", 3);
    const { actor } = token;
    return {
      sharesId: actor?.id === monster.id,
      hasOwnUuid: actor?.uuid !== monster.uuid,
      isFoundByUuid: actor !== null && actorByUuid(actor.uuid)?.uuid === actor.uuid,
      keepsOwnFlags:
        actor !== null && overridesInPlay(actor).value?.level === 3 && !overridesInPlay(monster).value?.level,
    };
  },

  async effects({ run, scene }) {
    const effect = { name: scene.name, ...addingEffect(`flags.${MODULE_ID}.character.hearNoise`, "10") };
    const actor = await makeActor(run, { hearNoise: 30 }, { effects: [effect] });
    return {
      inPlay: overridesInPlay(actor).value?.hearNoise,
      atSource: overridesAtSource(actor).value?.hearNoise,
    };
  },

  async clock({ scene, run }) {
    const note = (
      _time: number,
      delta: number,
      options: unknown,
    ): { delta: number; hasOption: boolean }[] => [
      { delta, hasOption: isRecord(valueAt(options, LAPSE_OPTION)) },
    ];
    const changes = await heardDuring({ updateWorldTime: note }, () =>
      takeTurn(async () => {
        await putClockAhead(scene, run);
        await putClockBack(scene);
      }),
    );
    return { changes };
  },

  async search({ scene }) {
    const summary = await check(scene, { kind: "doors", scope: { area: "room" } });
    return {
      found: summary?.results.flatMap(({ found }) => found) ?? [],
      room: summary?.room,
      note: named(scene.notes, "note").text ?? "",
      state: secretOn(scene, "secretDoor", "door")?.state,
    };
  },

  async door({ scene }) {
    const wall = named(scene.walls, "door");
    const stopsSound = (): boolean | undefined =>
      snapshotOf(scene).walls.find(({ line }) => String(line) === String(wall.c))?.soundproof;
    const note = (
      updated: WallDocument,
      { ds }: { ds: unknown },
      _options: unknown,
      user: string,
    ): { ds: unknown; user: string }[] => (updated.id === idFor("door") ? [{ ds, user }] : []);
    const door: { update(changes: object, options: object): Promise<unknown> } = wall;
    const whenShut = stopsSound();
    const heard = await heardDuring({ updateWall: note }, () => door.update({ ds: OPEN }, { sound: false }));
    return { user: idOf(game.user), heard, stopsSound: [whenShut, stopsSound()] };
  },

  async reveal({ scene }) {
    const wall = named(scene.walls, "secretDoor");
    const { state: revealed } = await editSecretOn(scene, "secretDoor", "door", { state: "shown" });
    const { door } = wall;
    const byHand: { update(changes: object): Promise<unknown> } = wall;
    await byHand.update({ door: SECRET_DOOR });
    const state = (): string | undefined => secretOn(scene, "secretDoor", "door")?.state;
    await until(() => state() !== "shown");
    return { door, revealed, hiddenByHand: state() };
  },
};
