import { faultText } from "../../../checks/card/faults.js";
import { type ButtonContext, type ControlContext, labelOf, shownValue } from "../../../checks/controls.js";
import { groupBy } from "../../../checks/lists.js";
import { shortened } from "../../../checks/storage/text.js";
import { explainPath, pathFields, pathRow, pathsIn } from "../../../systems/index.js";
import type { PathReading } from "../../../systems/paths/explain.js";
import type { Paths } from "../../../systems/paths/rows.js";
import { idOf } from "../../documents.js";
import { language, localize } from "../../language.js";
import { partyActors } from "../../snapshot/party.js";
import { actorDataOf } from "../../snapshot/sheet.js";
import { storedPaths } from "../../storage/paths.js";
import { currentFields } from "../../storage/settings.js";

const LEAVES_SHOWN = 60;

interface RowContext {
  field: string;
  control: ControlContext;
  scale?: ControlContext;
  pick?: ButtonContext;
  /** What the path gives, for those of the party to whom it gives the same. */
  readings: { text: string; faulty: boolean }[];
  picker?: PickerContext;
}

interface PickerContext {
  controls: ControlContext[];
  leaves: { path: string; value: string }[];
  more?: string;
}

export interface PathsContext {
  warning?: string;
  rows: RowContext[];
}

/** The row whose path is being picked, and from what. */
export interface Picking {
  field: string;
  actor?: string;
  filter?: string;
}

function readingText(field: string, reading: PathReading): string {
  if ("reason" in reading) return localize(`KEENEARS.Paths.reason.${reading.reason}`, reading);
  const { value, faces } = reading;
  if (faces) return localize("KEENEARS.Paths.chance", { chance: String(value), faces });
  if (["hearNoise", "findTraps", "removeTraps"].includes(field))
    return language().percent(Number(value) / 100);
  const known = currentFields().find(({ path }) => path === field);
  return known ? shownValue(known, value, localize) : String(value);
}

function readingsOf(party: Actor[], field: string, paths: Paths): RowContext["readings"] {
  const each = party.flatMap((actor) => {
    const reading = explainPath(actorDataOf(actor), field, paths);
    return reading
      ? [{ name: shortened(actor.name), text: readingText(field, reading), faulty: "reason" in reading }]
      : [];
  });
  return groupBy(each, ({ text }) => text).map((same) => ({
    text: `${language().series(same.map(({ name }) => name))}: ${same[0].text}`,
    faulty: same[0].faulty,
  }));
}

function pickerContext(actors: Actor[], { actor: id, filter = "" }: Picking): PickerContext {
  const actor = actors.find((one) => one.id === id) ?? actors[0];
  const words = filter.toLowerCase().split(/\s+/);
  const leaves = (actor ? pathsIn(actorDataOf(actor)) : [])
    .map(({ path, value }) => ({ path, value: String(value) }))
    .filter(({ path, value }) => words.every((word) => `${path} ${value}`.toLowerCase().includes(word)));
  const choices = actors.map((one) => ({
    value: idOf(one),
    label: shortened(one.name),
    selected: one === actor,
  }));
  const count = leaves.length - LEAVES_SHOWN;
  return {
    controls: [
      { name: "actor", label: localize("KEENEARS.Party.character"), choices },
      { name: "filter", label: localize("KEENEARS.Paths.filter"), value: filter },
    ],
    leaves: leaves.slice(0, LEAVES_SHOWN),
    more: count > 0 ? localize("KEENEARS.Card.further", { count }) : undefined,
  };
}

/** Under each path is what it finds on each of the party, so that the GM sees at once whether it works. */
export function pathsContext(paths: Paths, picking?: Picking): PathsContext {
  const party = partyActors();
  const { fault } = storedPaths();
  const rows = pathFields(currentFields()).map(({ field, scales }): RowContext => {
    const { path, scale } = pathRow(paths, field);
    const label = labelOf({ path: field }, localize);
    const pick = localize("KEENEARS.Paths.pick", { label });
    const choices = scales.map((value) => ({
      value,
      label: localize(`KEENEARS.Paths.scales.${value}`),
      selected: value === scale,
    }));
    return {
      field,
      control: { name: field, label, value: path },
      scale: scale && { name: `${field}:scale`, label: localize("KEENEARS.Paths.scale", { label }), choices },
      pick: party.length
        ? { action: "pick", icon: "list", label: pick, tooltip: pick, data: { field } }
        : undefined,
      readings: readingsOf(party, field, paths),
      picker: picking?.field === field ? pickerContext(party, picking) : undefined,
    };
  });
  if (fault) return { rows, warning: faultText(localize("KEENEARS.Paths.title"), fault, localize) };
  return { rows, warning: party.length ? undefined : localize("KEENEARS.Party.empty") };
}
