import type { ButtonContext } from "../../../checks/controls.js";
import { faultContext, type FaultContext } from "../../../checks/card/faults.js";
import { searchesIn, type Search } from "../../../checks/kinds/search/searches.js";
import { visitsIn } from "../../../checks/kinds/visits.js";
import { hiddenDoors, isHiddenDoor } from "../../../checks/kinds/search/sought.js";
import { present, unique } from "../../../checks/lists.js";
import type { DoorOrTrap, Snapshot } from "../../../checks/scene/snapshot.js";
import type { Entry } from "../../../checks/storage/history.js";
import { language, localize } from "../../language.js";
import { snapshotOf } from "../../snapshot/index.js";
import { withObjects } from "../../snapshot/objects.js";
import { historiesOf } from "../../storage/history.js";
import { sidesInOrder } from "./changes.js";
import { formContext, sideName, type Edits, type FormContext } from "./form.js";

const VISITS_SHOWN = 3;

interface ThingContext {
  id: string;
  number: number;
  label: string;
  ticked: boolean;
  facts: string[];
  visits: string[][];
  /** The older ones are folded. */
  older?: { label: string; visits: string[][] };
  listen?: ButtonContext;
}

export interface PreparationContext {
  sceneName: string;
  faults: FaultContext[];
  things: ThingContext[];
  form?: FormContext;
  searches: { facts: string[]; show?: ButtonContext }[];
}

/** A marker on a wall's door is prepared through that door, unless it hides something in its own right. */
const listedIn = ({ doorsAndTraps }: Snapshot): DoorOrTrap[] =>
  doorsAndTraps.filter(({ standsFor, preparation }) => !standsFor || preparation.trap || preparation.cache);

function sortName(thing: DoorOrTrap): string {
  const { door, preparation } = thing;
  const hiddenDoor = isHiddenDoor(thing) ? hiddenDoors.targetOf(thing) : undefined;
  return localize(`KEENEARS.Term.${hiddenDoor ?? (door ? "door" : (preparation.trap ?? "cache"))}`);
}

const labelFor = (thing: DoorOrTrap): string => thing.preparation.name ?? thing.name ?? sortName(thing);

const whenFacts = ({ worldTime }: Snapshot, { time, date }: Pick<Entry, "time" | "date">): string[] =>
  present(
    language().date(date),
    worldTime > time &&
      localize("KEENEARS.Preparation.ago", { time: language().duration(worldTime - time, 1) }),
  );

function factsOf(thing: DoorOrTrap): string[] {
  const { width, trap, cache, modifier, difficulty, note } = thing.preparation;
  const sounds = sidesInOrder(thing).map((side) => {
    const text = thing.preparation[side]?.text;
    return text && localize("KEENEARS.Preparation.heard", { side: sideName(thing, side), text });
  });
  return unique(
    present(
      sortName(thing),
      width && localize("KEENEARS.Preparation.wide", { feet: language().number(width) }),
      trap && localize(`KEENEARS.Term.${trap}`),
      cache && localize("KEENEARS.Term.cache"),
      modifier && localize("KEENEARS.Preparation.modifier", { modifier }),
      difficulty && localize(`KEENEARS.Choice.difficulty.${difficulty}`),
      ...sounds,
      note,
    ),
  ).filter((fact) => fact !== labelFor(thing));
}

function searchFacts(snapshot: Snapshot, numbered: Map<string, string>, search: Search): string[] {
  const { kind, names, object, squareFeet } = search;
  const listed = (key: string, ids: string[]): string =>
    ids.length
      ? localize(key, {
          things: language().list(ids.map((id) => numbered.get(id) ?? localize("KEENEARS.Preparation.gone"))),
        })
      : "";
  const outcomes = present(
    listed("KEENEARS.Preparation.found", search.found),
    listed("KEENEARS.Preparation.missed", search.missed),
    listed("KEENEARS.Preparation.covered", search.covered),
  );
  return [
    `${localize(`KEENEARS.Kind.${kind}.name`)}: ${language().series(names)}`,
    object
      ? (numbered.get(object) ?? localize("KEENEARS.Scope.object"))
      : localize("KEENEARS.Preparation.area", { area: language().number(squareFeet) }),
    ...(outcomes.length ? outcomes : [localize("KEENEARS.Preparation.nothing")]),
    ...whenFacts(snapshot, search),
  ];
}

export function preparationContext(
  scene: Scene,
  tickedIds: ReadonlySet<string>,
  edits: Edits,
): PreparationContext {
  const snapshot = withObjects(scene, snapshotOf(scene));
  const histories = historiesOf(scene).flatMap(([, { value }]) => value ?? []);
  const visitsTo = visitsIn(snapshot, histories);
  const listed = listedIn(snapshot);
  const ticked = listed.filter(({ id }) => tickedIds.has(id));
  const things = listed.map((thing, index): ThingContext => {
    const { id, door } = thing;
    const label = localize("KEENEARS.Preparation.listenAt", { number: index + 1 });
    const visits = visitsTo(thing).map(({ name, kind, tries, ...when }) => [
      localize(`KEENEARS.Kind.${kind}.visit`, { name, tries }),
      ...whenFacts(snapshot, when),
    ]);
    const count = visits.length - VISITS_SHOWN;
    return {
      id,
      number: index + 1,
      label: labelFor(thing),
      ticked: tickedIds.has(id),
      facts: factsOf(thing),
      visits: visits.slice(0, VISITS_SHOWN),
      older:
        count > 0
          ? { label: localize("KEENEARS.Card.further", { count }), visits: visits.slice(VISITS_SHOWN) }
          : undefined,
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
  const numbered = new Map(things.map(({ id, number, label }) => [id, `${number}. ${label}`]));
  const pan = localize("KEENEARS.Preparation.pan");
  return {
    sceneName: scene.name,
    faults: snapshot.faults.map((fault) => faultContext(fault, localize)),
    things,
    form: ticked.length ? formContext(ticked, edits) : undefined,
    searches: searchesIn(snapshot, histories).map((search) => ({
      facts: searchFacts(snapshot, numbered, search),
      show: search.point && {
        action: "showPosition",
        icon: "location-crosshairs",
        label: pan,
        tooltip: pan,
        data: { ...search.point, level: search.level ?? "" },
      },
    })),
  };
}
