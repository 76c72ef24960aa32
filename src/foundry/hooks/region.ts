import { isTickedByDefault } from "../../checks/party.js";
import type { CheckSpec, Inputs } from "../../checks/storage/spec.js";
import { MAX_HINT, shortened } from "../../checks/text.js";
import type { Field } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { readValues, valueAt } from "../../rules/values.js";
import { idOf } from "../documents.js";
import { safely } from "../report.js";
import { placedBy } from "../snapshot/placed.js";
import { MODULE_ID } from "../storage/flags.js";
import { noteArrival } from "./arrivals.js";
import { walkOf, type Movement } from "./walk.js";

const TYPE = `${MODULE_ID}.notice`;

type Behavior = Pick<
  foundry.data.regionBehaviors.RegionBehaviorType<foundry.data.fields.DataSchema>,
  "behavior" | "region" | "scene"
>;

/** As Foundry's documentation has it. The types still describe v12's. */
interface MoveIn {
  token: TokenDocument;
  movement: Movement;
}

function onMoveIn(model: Behavior, { token, movement }: MoveIn): Promise<void> | undefined {
  const { behavior, region, scene } = model;
  // The event reaches every client.
  if (!game.user.isActiveGM || !behavior || !region || !scene) return undefined;
  // It also comes for any other change of position.
  if (!walkOf(movement).length) return undefined;
  const participants = placedBy(token)
    .filter(isTickedByDefault)
    .map(({ id }) => ({ character: id }));
  const inputs: Inputs = Object.fromEntries(
    readValues([fields.sense, fields.difficulty, fields.modifier], model).accepted,
  );
  const text = shortened(String(valueAt(model, "text") ?? ""), MAX_HINT);
  // A copied region keeps its behaviors' ids.
  const spec: CheckSpec = {
    kind: "notice",
    region: `${region.id}-${behavior.id}`,
    inputs,
    text,
    participants,
  };
  return participants.length ? noteArrival({ scene: idOf(scene), spec }) : undefined;
}

export function registerRegionBehavior(): void {
  const { StringField, NumberField } = foundry.data.fields;
  const listOf = ({ path, choices = [], assumed }: Field): foundry.data.fields.DataField.Any =>
    new StringField({
      required: true,
      initial: String(assumed),
      choices: Object.fromEntries(choices.map((choice) => [choice, `KEENEARS.Choice.${path}.${choice}`])),
    });

  class NoticeBehavior extends foundry.data.regionBehaviors
    .RegionBehaviorType<foundry.data.fields.DataSchema> {
    static override LOCALIZATION_PREFIXES = ["KEENEARS.Region"];

    static override defineSchema(): foundry.data.fields.DataSchema {
      return {
        text: new StringField({ required: true }),
        sense: listOf(fields.sense),
        difficulty: listOf(fields.difficulty),
        modifier: new NumberField({ required: true, integer: true, initial: 0, ...fields.modifier.range }),
      };
    }

    static override events = {
      async tokenMoveIn(this: Behavior, event: RegionDocument.RegionEvent): Promise<void> {
        safely(() => onMoveIn(this, valueAt(event, "data") as MoveIn));
      },
    };
  }

  Object.assign(CONFIG.RegionBehavior.dataModels, { [TYPE]: NoticeBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [TYPE]: "fa-solid fa-eye" });
}
