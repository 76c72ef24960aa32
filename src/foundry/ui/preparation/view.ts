import { visitsTo } from "../../../checks/ledger/visits.js";
import { targetOf } from "../../../checks/search.js";
import type { Feature, Snapshot } from "../../../checks/snapshot.js";
import { facing } from "../../../map/door.js";
import { isLine } from "../../../map/shape.js";
import type { Value } from "../../../rules/field.js";
import { valueAt } from "../../../rules/values.js";
import { ledgersOf } from "../../ledgers.js";
import { words } from "../../words.js";
import { controlFor } from "../controls.js";
import { duration, realDate } from "../format.js";
import { sidesInOrder } from "./changes.js";
import { hidingFields } from "./fields.js";

/** A marker on a wall's door is prepared through that door, unless it is a trap in its own right. */
export const listedIn = ({ features }: Snapshot): Feature[] =>
  features.filter(({ standsFor, preparation }) => !standsFor || preparation.trap);

/** Completes a translation key. */
function kindOf(feature: Feature): string {
  return targetOf("doors", feature) ?? (feature.door ? "door" : String(feature.preparation.trap));
}

const roundFeet = (feet = 0): number => Math.round(feet * 100) / 100;

/** The form for the ticked features. It shows a value only where they all agree. */
function formFor(ticked: Feature[]): object {
  function shared(read: (feature: Feature) => unknown): Value | undefined {
    const [first, ...others] = new Set(ticked.map(read));
    return others.length ? undefined : (first as Value | undefined);
  }
  const doors = ticked.filter(({ door }) => door);

  function sideAt(index: number): object[] {
    const names = doors.flatMap((door) => {
      const side = sidesInOrder(door)[index];
      if (!side) return [];
      return [
        words(
          isLine(door.shape)
            ? `KEENEARS.Compass.${facing(door.shape.edges[0], side)}`
            : "KEENEARS.Preparation.far",
        ),
      ];
    });
    const part = (name: string): Value | undefined =>
      shared((door) => valueAt(door.preparation, `${sidesInOrder(door)[index]}.${name}`));
    const side = [...new Set(names)].join(" / ");
    return side
      ? [{ index, side, text: part("text"), illusory: part("illusory"), replaces: part("replaces") }]
      : [];
  }

  const width = shared(({ preparation }) => preparation.width);
  return {
    ids: ticked.map(({ id }) => id).join(),
    count: ticked.length,
    controls: hidingFields().map((field) =>
      controlFor(field, { value: shared(({ preparation }) => valueAt(preparation, field.path)) }),
    ),
    hasDoors: doors.length > 0,
    width: width && roundFeet(Number(width)),
    sides: [...sideAt(0), ...sideAt(1)],
  };
}

export function viewOf(scene: Scene, snapshot: Snapshot, tickedIds: Set<string>): object {
  const ledgers = ledgersOf(scene).flatMap(([, { value }]) => value ?? []);
  const listed = listedIn(snapshot);
  const ticked = listed.filter(({ id }) => tickedIds.has(id));
  const features = listed.map((feature, index) => ({
    ...feature,
    number: index + 1,
    kind: kindOf(feature),
    width: roundFeet(feature.preparation.width),
    ticked: tickedIds.has(feature.id),
    visits: visitsTo(snapshot, feature, ledgers).map(({ last: [time, date], ...visit }) => ({
      ...visit,
      date: realDate(date),
      ago: snapshot.worldTime > time && duration(snapshot.worldTime - time),
    })),
  }));
  return {
    sceneName: scene.name,
    features,
    faults: snapshot.faults,
    form: ticked.length > 0 && formFor(ticked),
  };
}
