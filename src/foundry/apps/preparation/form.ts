import { controlFor, type ControlContext } from "../../../checks/controls.js";
import { present, unique } from "../../../checks/lists.js";
import type { DoorOrTrap } from "../../../checks/scene/snapshot.js";
import { captions } from "../../../checks/storage/preparation.js";
import { facing, type Side } from "../../../map/door.js";
import { isLine } from "../../../map/shape.js";
import type { Value } from "../../../rules/field.js";
import { valueAt } from "../../../rules/values.js";
import { localize } from "../../language.js";
import { sidesInOrder } from "./changes.js";
import { hidingFields } from "./fields.js";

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
  controls: ControlContext[];
  texts: ControlContext[];
  sides: SideContext[];
}

export type Edits = ReadonlyMap<string, string | boolean>;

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

export function formContext(ticked: DoorOrTrap[], edits: Edits): FormContext {
  const doors = ticked.filter(({ door }) => door);

  /** It shows a value only where the things all agree. */
  function shared(
    name: string,
    things: DoorOrTrap[],
    read: (thing: DoorOrTrap) => unknown,
    draw: (value?: Value) => ControlContext,
  ): ControlContext {
    const [first, ...others] = new Set(things.map((thing) => read(thing) || undefined));
    return edits.has(name) || !others.length
      ? draw(edits.get(name) ?? (first as Value | undefined))
      : asMixed(draw());
  }
  const box =
    (name: string, label: string) =>
    (value: Value = ""): ControlContext => ({ name, label, value: String(value) });

  function sideAt(index: number): SideContext[] {
    const side = unique(
      doors.flatMap((door) => present(sidesInOrder(door)[index]).map((one) => sideName(door, one))),
    ).join(" / ");
    const part = (name: string, draw: (value?: Value) => ControlContext): ControlContext =>
      shared(
        `${index}.${name}`,
        doors,
        (door) => valueAt(door.preparation, `${sidesInOrder(door)[index]}.${name}`),
        draw,
      );
    const controls = (["illusory", "replaces"] as const).map((name) =>
      part(name, (value) => ({
        name: `${index}.${name}`,
        label: localize(`KEENEARS.Preparation.${name}`),
        checkbox: { checked: value === true },
      })),
    );
    return side
      ? [
          {
            side,
            text: part("text", box(`${index}.text`, localize("KEENEARS.Preparation.sound", { side }))),
            controls,
          },
        ]
      : [];
  }

  const widthOf = ({ preparation: { width } }: DoorOrTrap): number | undefined =>
    width && Math.round(width * 100) / 100;
  return {
    key: ticked.map(({ id }) => id).join(),
    count: ticked.length,
    controls: present(
      ...hidingFields().map((field) =>
        shared(
          field.path,
          ticked,
          ({ preparation }) => valueAt(preparation, field.path),
          (value) => controlFor(field, { value }, localize),
        ),
      ),
      doors.length && shared("width", doors, widthOf, box("width", localize("KEENEARS.Preparation.width"))),
    ),
    texts: captions.map((name) =>
      shared(
        name,
        ticked,
        ({ preparation }) => preparation[name],
        box(name, localize(`KEENEARS.Preparation.${name}`)),
      ),
    ),
    sides: [...sideAt(0), ...sideAt(1)],
  };
}
