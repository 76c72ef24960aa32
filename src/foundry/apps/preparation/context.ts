import { controlFor, type ButtonContext, type ControlContext } from "../../../checks/controls.js";
import { faultContext, type FaultContext } from "../../../checks/faults.js";
import { visitsTo, type Visit } from "../../../checks/history/visits.js";
import { hiddenDoors } from "../../../checks/kinds/search/sought.js";
import { present, unique } from "../../../checks/lists.js";
import type { DoorOrTrap, Snapshot } from "../../../checks/snapshot.js";
import { facing, type Side } from "../../../map/door.js";
import { isLine } from "../../../map/shape.js";
import type { Value } from "../../../rules/field.js";
import { valueAt } from "../../../rules/values.js";
import { language, localize } from "../../language.js";
import { snapshotOf } from "../../snapshot/index.js";
import { historiesOf } from "../../storage/history.js";
import { sidesInOrder } from "./changes.js";
import { hidingFields } from "./fields.js";

interface ThingContext {
  id: string;
  number: number;
  label: string;
  ticked: boolean;
  facts: string[];
  sounds: string[];
  visits: string[][];
  listen?: ButtonContext;
}

interface SideContext {
  side: string;
  name: string;
  text: string;
  controls: ControlContext[];
}

interface FormContext {
  /** A change of the ticked things makes a new form. */
  key: string;
  count: number;
  controls: ControlContext[];
  sides: SideContext[];
}

export interface PreparationContext {
  sceneName: string;
  faults: FaultContext[];
  things: ThingContext[];
  form?: FormContext;
}

type Edits = ReadonlyMap<string, string | boolean>;

/** A marker on a wall's door is prepared through that door, unless it is a trap in its own right. */
export const listedIn = ({ doorsAndTraps }: Snapshot): DoorOrTrap[] =>
  doorsAndTraps.filter(({ standsFor, preparation }) => !standsFor || preparation.trap);

const roundFeet = (feet?: number): number | undefined => feet && Math.round(feet * 100) / 100;

function sideName(door: DoorOrTrap, side: Side): string {
  return localize(
    isLine(door.shape) ? `KEENEARS.Compass.${facing(door.shape.edges[0], side)}` : "KEENEARS.Preparation.far",
  );
}

/** It shows a value only where all the ticked things agree. */
function formContext(ticked: DoorOrTrap[], edits: Edits): FormContext {
  const doors = ticked.filter(({ door }) => door);

  function shared(name: string, read: (thing: DoorOrTrap) => unknown): Value | undefined {
    const [first, ...others] = new Set(ticked.map(read));
    return edits.get(name) ?? (others.length ? undefined : (first as Value | undefined));
  }

  function sideAt(index: number): SideContext[] {
    const side = unique(
      doors.flatMap((door) => present(sidesInOrder(door)[index]).map((one) => sideName(door, one))),
    ).join(" / ");
    const part = (name: string): Value | undefined =>
      shared(`${index}.${name}`, (door) => valueAt(door.preparation, `${sidesInOrder(door)[index]}.${name}`));
    const controls = (["illusory", "replaces"] as const).map((name) => ({
      name: `${index}.${name}`,
      label: localize(`KEENEARS.Preparation.${name}`),
      checkbox: { checked: part(name) === true },
    }));
    return side ? [{ side, name: `${index}.text`, text: String(part("text") ?? ""), controls }] : [];
  }

  const width = String(shared("width", ({ preparation }) => roundFeet(preparation.width)) ?? "");
  return {
    key: ticked.map(({ id }) => id).join(),
    count: ticked.length,
    controls: present(
      ...hidingFields().map((field) =>
        controlFor(
          field,
          { value: shared(field.path, ({ preparation }) => valueAt(preparation, field.path)) },
          localize,
        ),
      ),
      doors.length && { name: "width", label: localize("KEENEARS.Preparation.width"), value: width },
    ),
    sides: [...sideAt(0), ...sideAt(1)],
  };
}

function visitFacts({ worldTime }: Snapshot, { name, kind, tries, time, date }: Visit): string[] {
  return present(
    localize(`KEENEARS.Kind.${kind}.visit`, { name, tries }),
    language().date(date),
    worldTime > time && localize("KEENEARS.Preparation.ago", { time: language().duration(worldTime - time) }),
  );
}

function factsOf({ name, door, preparation }: DoorOrTrap, kind: string): string[] {
  const { width, trap, modifier, difficulty } = preparation;
  return present(
    name && kind,
    width && localize("KEENEARS.Preparation.wide", { feet: language().number(width) }),
    door && trap && localize(`KEENEARS.Term.${trap}`),
    modifier && localize("KEENEARS.Preparation.modifier", { modifier }),
    difficulty && localize(`KEENEARS.Choice.difficulty.${difficulty}`),
  );
}

export function preparationContext(
  scene: Scene,
  tickedIds: ReadonlySet<string>,
  edits: Edits,
): PreparationContext {
  const snapshot = snapshotOf(scene);
  const histories = historiesOf(scene).flatMap(([, { value }]) => value ?? []);
  const listed = listedIn(snapshot);
  const ticked = listed.filter(({ id }) => tickedIds.has(id));
  const things = listed.map((thing, index): ThingContext => {
    const { id, name, door, preparation } = thing;
    const number = index + 1;
    const kind = localize(
      `KEENEARS.Term.${hiddenDoors.targetOf(thing) ?? (door ? "door" : (preparation.trap ?? "door"))}`,
    );
    const label = localize("KEENEARS.Preparation.listenAt", { number });
    return {
      id,
      number,
      label: name ?? kind,
      ticked: tickedIds.has(id),
      facts: factsOf(thing, kind),
      sounds: present(preparation.front?.text, preparation.back?.text),
      visits: visitsTo(snapshot, thing, histories).map((visit) => visitFacts(snapshot, visit)),
      listen: door
        ? {
            action: "listen",
            icon: "ear-listen",
            label,
            tooltip: localize("KEENEARS.Hud.door"),
            data: { id },
          }
        : undefined,
    };
  });
  return {
    sceneName: scene.name,
    faults: snapshot.faults.map((fault) => faultContext(fault, localize)),
    things,
    form: ticked.length ? formContext(ticked, edits) : undefined,
  };
}
