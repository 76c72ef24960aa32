import {
  type ButtonContext,
  type ControlContext,
  controlFor,
  labelOf,
  shownValue,
} from "../../../checks/controls.js";
import { groupBy, present, unique } from "../../../checks/lists.js";
import type { DoorOrTrap } from "../../../checks/scene/snapshot.js";
import { type captions, type Sort, springsField } from "../../../checks/storage/preparation.js";
import { type SecretKind, secretKinds, sortOf } from "../../../checks/storage/secrets.js";
import { facing, type Side } from "../../../map/door.js";
import { isLine } from "../../../map/shape.js";
import type { Field, Value } from "../../../rules/field.js";
import { valueAt } from "../../../rules/values.js";
import { localize } from "../../language.js";
import type { PlacedActor } from "../../snapshot/placed.js";
import { type Edits, sidesInOrder } from "./changes.js";
import { findingFields, kindField, stateField, trapStateField } from "./fields.js";
import { isDoorLine, labelFor, type Line, particularsOf } from "./lines.js";

/** What the form holds for a list on which the ticked things differ, until the GM chooses. */
export const MIXED = "mixed";

interface SideContext {
  side: string;
  text: ControlContext;
  controls: ControlContext[];
}

export interface FormContext {
  /** A change of the ticked things makes a new form. */
  key: string;
  count: number;
  /** What it opens with: the kind, the name and the finder's words. */
  kind?: ControlContext;
  captions: ControlContext[];
  /** For plain doors there is nothing else to open with. */
  isFolded: boolean;
  controls: ControlContext[];
  note: ControlContext[];
  sides: SideContext[];
  remove?: ButtonContext;
}

export function sideName(door: DoorOrTrap, side: Side): string {
  return localize(
    isLine(door.shape) ? `KEENEARS.Compass.${facing(door.shape.edges[0], side)}` : "KEENEARS.Preparation.far",
  );
}

function asMixed(control: ControlContext): ControlContext {
  const label = localize("KEENEARS.Preparation.mixed");
  if (control.checkbox) return { ...control, label: `${control.label} (${label})` };
  if (!control.choices) return { ...control, placeholder: label };
  return {
    ...control,
    choices: [
      { value: MIXED, label, selected: true },
      ...control.choices.map((choice) => ({ ...choice, selected: false })),
    ],
  };
}

type Draw = (value?: Value) => ControlContext;

const box =
  (name: string, label: string): Draw =>
  (value = "") => ({ name, label, value: String(value) });

const list =
  (name: string, label: string, choices: { value: string; label: string }[]): Draw =>
  (value = "") => ({
    name,
    label,
    choices: choices.map((one) => ({ ...one, selected: one.value === value })),
  });

const choicesOf = (field: Field, values = field.choices ?? []): { value: string; label: string }[] =>
  values.map((value) => ({ value, label: shownValue(field, value, localize) }));

/** A control for these lines, if there are any. It shows a value only where they all agree. */
function shared(edits: Edits, lines: Line[], read: (line: Line) => unknown, draw: Draw): ControlContext[] {
  if (!lines.length) return [];
  const [first, ...others] = new Set(
    lines
      .map((line) => read(line) ?? undefined)
      .map((value) => (value === false || value === "" ? undefined : value)),
  );
  const { name } = draw();
  return [
    edits.has(name) || !others.length
      ? draw(edits.get(name) ?? (first as Value | undefined))
      : asMixed(draw()),
  ];
}

function sideAt(index: number, doors: Line[], edits: Edits): SideContext[] {
  const side = unique(
    doors.flatMap(({ thing }) => present(sidesInOrder(thing)[index]).map((one) => sideName(thing, one))),
  ).join(" / ");
  const part = (name: string, draw: Draw): ControlContext[] =>
    shared(
      edits,
      doors,
      ({ thing }) => valueAt(thing.preparation, `${sidesInOrder(thing)[index]}.${name}`),
      draw,
    );
  const controls = (["illusory", "replaces"] as const).flatMap((name) =>
    part(name, (value) => ({
      name: `${index}.${name}`,
      label: localize(`KEENEARS.Preparation.${name}`),
      checkbox: { checked: value === true },
    })),
  );
  const texts = side
    ? part("text", box(`${index}.text`, localize("KEENEARS.Preparation.sound", { side })))
    : [];
  return texts.map((text) => ({ side, text, controls }));
}

/** `all` are the lines of the scene, and `party` those who could find something. */
export function formContext(ticked: Line[], all: Line[], party: PlacedActor[], edits: Edits): FormContext {
  const [secrets, doors] = [ticked.filter(({ secret }) => secret), ticked.filter(isDoorLine)];
  const ofSort = (sort: Sort): Line[] => secrets.filter(({ secret }) => secret?.sort === sort);
  const none = { value: "", label: localize("KEENEARS.Choice.none") };

  const caption = (name: (typeof captions)[number], lines = ticked): ControlContext[] =>
    shared(
      edits,
      lines,
      (line) => particularsOf(line)[name],
      box(name, localize(`KEENEARS.Preparation.${name}`)),
    );
  const typed = (field: Field, lines: Line[], read: (line: Line) => unknown): ControlContext[] =>
    shared(edits, lines, read, (value) => controlFor(field, { value }, localize));
  const chosen = (
    field: Field,
    lines: Line[],
    read: (line: Line) => unknown,
    choices = choicesOf(field),
  ): ControlContext[] => shared(edits, lines, read, list(field.path, labelOf(field, localize), choices));
  const offer = (
    name: "also" | "foundBy" | "opens",
    lines: Line[],
    choices: (typeof none)[],
    read: (line: Line) => unknown = () => "",
  ): ControlContext[] =>
    shared(edits, lines, read, list(name, localize(`KEENEARS.Preparation.${name}`), [none, ...choices]));

  // Only a door can be another kind of door, and an object holds one secret of each sort.
  const isFree = (kind: SecretKind): boolean =>
    sortOf(kind) !== "door" &&
    !all.some(
      ({ thing, secret }) => secret?.sort === sortOf(kind) && ticked.some((line) => line.thing === thing),
    );
  const kinds = secretKinds.filter(
    (kind) =>
      secrets.some(({ secret }) => secret?.sort === sortOf(kind)) || (!ofSort("door").length && isFree(kind)),
  );
  const hasSides = secrets.some(({ thing }) => isLine(thing.shape));
  const finders = groupBy(party, ({ actor }) => actor.uuid).map(([{ actor, name }]) => ({
    value: actor.uuid,
    label: name,
  }));
  const openable = all.filter(isDoorLine).map((line) => ({ value: line.thing.id, label: labelFor(line) }));
  const width = ({ thing }: Line): unknown =>
    thing.preparation.width && Math.round(thing.preparation.width * 100) / 100;

  return {
    key: ticked.map(({ key }) => key).join(),
    count: ticked.length,
    kind: chosen(kindField, secrets, ({ secret }) => secret?.kind, choicesOf(kindField, kinds))[0],
    captions: [
      ...caption("name").map((name) => ({ placeholder: ticked[0]?.thing.name, ...name })),
      ...caption("words", secrets),
    ],
    isFolded: secrets.length > 0,
    controls: [
      ...offer("opens", ofSort("clue"), openable, ({ secret }) => secret?.opens),
      ...findingFields(hasSides).flatMap((field) =>
        typed(field, ticked, (line) => valueAt(particularsOf(line), field.path)),
      ),
      ...typed(springsField, ofSort("trap"), ({ secret }) => secret?.springs),
      ...chosen(stateField, secrets, ({ secret }) => secret?.state),
      ...chosen(trapStateField, ofSort("trap"), ({ secret }) => secret?.trap),
      ...offer("foundBy", secrets, finders),
      ...offer("also", ticked, choicesOf(kindField, secretKinds.filter(isFree))),
      ...shared(edits, doors, width, box("width", localize("KEENEARS.Preparation.width"))),
    ],
    note: caption("note"),
    sides: [...sideAt(0, doors, edits), ...sideAt(1, doors, edits)],
    remove: secrets.length
      ? { action: "remove", icon: "trash", label: localize("KEENEARS.Step.dismiss") }
      : undefined,
  };
}
