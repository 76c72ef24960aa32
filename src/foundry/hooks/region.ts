import { attemptsOf } from "../../checks/attempt.js";
import { setupOf } from "../../checks/kinds/index.js";
import type { CheckSpec, Inputs } from "../../checks/storage/spec.js";
import { MAX_HINT, shortened, unique } from "../../checks/text.js";
import { difficulties, senses } from "../../rules/character.js";
import { fields } from "../../rules/fields.js";
import { readValues, valueAt } from "../../rules/values.js";
import { performNow } from "../perform.js";
import { safely } from "../report.js";
import { snapshotFor } from "../snapshot/index.js";
import { placedBy } from "../snapshot/placed.js";
import { MODULE_ID } from "../storage/flags.js";
import { enqueue } from "../storage/queue.js";

const TYPE = `${MODULE_ID}.notice`;

/** Tokens that are dragged together cross a boundary one after another. */
const GATHERING_MS = 1500;

const gatherings = new Map<string, { characters: string[]; timer: number }>();

/** Those who have been here before get no second check, and no card. */
function checkNewcomers(scene: Scene, spec: CheckSpec): Promise<void> {
  return enqueue(async () => {
    const participants = attemptsOf(setupOf(snapshotFor(scene, [spec]), spec)).flatMap(
      ({ blockedReason, participant }) => (blockedReason ? [] : [participant]),
    );
    if (participants.length) await performNow(scene, [{ ...spec, participants }], { unasked: true });
  });
}

function gather(scene: Scene, spec: Omit<CheckSpec, "participants">, arrivals: string[]): void {
  const key = `${scene.id} ${spec.region}`;
  const earlier = gatherings.get(key);
  const characters = unique([...(earlier?.characters ?? []), ...arrivals]);
  clearTimeout(earlier?.timer);
  const timer = window.setTimeout(() => {
    gatherings.delete(key);
    safely(() =>
      checkNewcomers(scene, { ...spec, participants: characters.map((character) => ({ character })) }),
    );
  }, GATHERING_MS);
  gatherings.set(key, { characters, timer });
}

type Behavior = Pick<
  foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema>,
  "behavior" | "region" | "scene"
>;

function onMoveIn(model: Behavior, token: TokenDocument): void {
  const { behavior, region, scene } = model;
  // The event reaches every client.
  if (!game.user.isActiveGM || !behavior || !region || !scene) return;
  const arrivals = placedBy(token).flatMap(({ id, actor }) => (actor.hasPlayerOwner ? [id] : []));
  const inputs: Inputs = Object.fromEntries(
    readValues([fields.sense, fields.difficulty, fields.modifier], model).accepted,
  );
  const text = shortened(String(valueAt(model, "text") ?? ""), MAX_HINT);
  // A copied region keeps its behaviors' ids.
  if (arrivals.length)
    gather(scene, { kind: "notice", region: `${region.id}-${behavior.id}`, inputs, text }, arrivals);
}

export function registerRegionBehavior(): void {
  const { StringField, NumberField } = foundry.data.fields;
  const options = (
    field: string,
    choices: readonly string[],
    initial: string,
  ): foundry.data.fields.DataField.Any =>
    new StringField({
      required: true,
      initial,
      choices: Object.fromEntries(choices.map((choice) => [choice, `KEENEARS.Choice.${field}.${choice}`])),
    });

  class NoticeBehavior extends foundry.data.regionBehaviors
    .RegionBehaviorType<foundry.data.fields.DataSchema> {
    static override LOCALIZATION_PREFIXES = ["KEENEARS.Region"];

    static override defineSchema(): foundry.data.fields.DataSchema {
      return {
        text: new StringField({ required: true }),
        sense: options("sense", senses, "vision"),
        difficulty: options("difficulty", difficulties, "moderate"),
        modifier: new NumberField({ required: true, integer: true, initial: 0, ...fields.modifier.range }),
      };
    }

    static override events = {
      async tokenMoveIn(this: Behavior, event: RegionDocument.RegionEvent): Promise<void> {
        safely(() => onMoveIn(this, valueAt(event, "data.token") as TokenDocument));
      },
    };
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [TYPE]: NoticeBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [TYPE]: "fa-solid fa-eye" });
}
