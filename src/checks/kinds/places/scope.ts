import { roomSides } from "../../../map/room/measure.js";
import { readLength, type Scale } from "../../../map/scale.js";
import type { Value } from "../../../rules/field.js";
import { isBlank } from "../../../rules/values.js";
import type { ControlContext } from "../../controls.js";
import type { Language, Localize } from "../../language.js";
import { present } from "../../lists.js";
import type { ScopeContext, Typed } from "../../parts/dialog.js";
import { objectsNear } from "../../scene/objects.js";
import type { SceneCharacter, Snapshot } from "../../scene/snapshot.js";
import { areas, MAX_ROOM_FEET, type Scope } from "../../storage/scope.js";
import { UserError } from "../../user-error.js";

const OBJECT = "object:";
export const SECRET = "secret:";

export function scopeName(
  { area, sides = [], within, thorough, object }: Scope,
  { localize, list, number }: Language,
): string {
  if (object) return localize("KEENEARS.Scope.object");
  if (area !== "room") return localize("KEENEARS.Scope.reach");
  return present(
    sides.length
      ? list(sides.map((side) => localize(`KEENEARS.Scope.side.${side}`)))
      : localize("KEENEARS.Scope.room"),
    within && localize("KEENEARS.Scope.noFurther", { feet: number(within) }),
    thorough && localize("KEENEARS.Scope.thorough"),
  ).join(" · ");
}

/** Says that ground runs on beyond what is searched, if it does. */
export function cutNotice(
  rooms: { cutAt?: number }[],
  { unit, feetPerUnit }: Pick<Scale, "unit" | "feetPerUnit">,
  { localize }: Language,
): string | undefined {
  const [feet] = rooms.flatMap(({ cutAt }) => cutAt ?? []);
  return feet === undefined
    ? undefined
    : localize("KEENEARS.Scope.cut", { distance: Math.round(feet / feetPerUnit), unit });
}

/** What the controls hold for a scope. */
export const typedScope = ({
  area = "reach",
  sides = [],
  within,
  thorough = false,
  object,
  secret,
}: Scope = {}): [string, Value][] => [
  ["area", secret ? SECRET + secret : object ? OBJECT + object : area],
  ["within", within ?? ""],
  ["thorough", thorough],
  ...sides.map((side): [string, Value] => [side, true]),
];

/** A distance in feet, or in any unit that is named. */
export function readDistance(value: unknown): number | undefined {
  const feet = typeof value === "number" ? value : readLength(String(value));
  return feet !== undefined && feet >= 1 ? Math.min(feet, MAX_ROOM_FEET) : undefined;
}

/** A distance that cannot be read is passed over. */
export function scopeIn(typed: Typed): Scope {
  const area = String(typed.get("area") ?? "reach");
  if (area.startsWith(OBJECT)) return { object: area.slice(OBJECT.length) };
  if (area.startsWith(SECRET)) return { secret: area.slice(SECRET.length) };
  if (area !== "room") return {};
  const sides = roomSides.filter((side) => typed.get(side) === true);
  return { area, sides, within: readDistance(typed.get("within")), thorough: typed.get("thorough") === true };
}

export function refuseBadDistance(typed: Typed): void {
  const within = typed.get("within");
  if (typed.get("area") !== "room" || isBlank(within) || readDistance(within)) return;
  throw new UserError("KEENEARS.UserError.notADistance", { typed: String(within).slice(0, 40) });
}

export function scopeContext(
  snapshot: Snapshot,
  searchers: SceneCharacter[],
  typed: Typed,
  localize: Localize,
): ScopeContext {
  const chosen = typed.get("area") ?? "reach";
  const choices = [
    ...areas.map((value) => ({ value, label: localize(`KEENEARS.Scope.${value}`) })),
    // A room's dialog would list all the furniture beside every searcher.
    ...objectsNear(snapshot, chosen === "room" ? [] : searchers, localize).map(({ id, ...object }) => ({
      ...object,
      value: OBJECT + id,
    })),
  ];
  const box = (name: string, label: string): ControlContext => ({
    name,
    label,
    checkbox: { checked: typed.get(name) === true },
  });
  const forRoom = [
    ...roomSides.map((side) => box(side, localize(`KEENEARS.Scope.side.${side}`))),
    box("thorough", localize("KEENEARS.Scope.thorough")),
    {
      name: "within",
      label: localize("KEENEARS.Scope.within"),
      value: String(typed.get("within") ?? ""),
      placeholder: "",
    },
  ];
  return {
    choices: choices.map((choice) => ({ ...choice, checked: choice.value === chosen })),
    controls: chosen === "room" ? forRoom : [],
  };
}
