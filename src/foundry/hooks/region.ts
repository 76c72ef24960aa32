import { checkOnEntering } from "../../checks/moves/regions.js";
import { walkOf } from "../../checks/scene/walk.js";
import type { Field } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { valueAt } from "../../rules/values.js";
import { safely } from "../report.js";
import { type Movement, moveOf } from "../snapshot/moves.js";
import { placedBy } from "../snapshot/placed.js";
import { scaleOn } from "../snapshot/scale.js";
import { MODULE_ID } from "../storage/flags.js";
import { noteArrival } from "./arrivals.js";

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
  // A copied region keeps its behaviors' ids.
  const id = `${region.id}-${behavior.id}`;
  const { legs } = walkOf(scaleOn(scene), moveOf(token, movement));
  const spec = checkOnEntering({ id, values: model }, legs, placedBy(token));
  return spec && noteArrival(scene, spec);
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
