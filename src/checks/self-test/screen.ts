import type { Point } from "../../map/geometry.js";
import { NOTE } from "./layout.js";
import { allTrue, equal, matching, type Mismatch, mismatchUnless, samePlace } from "./mismatch.js";

// Judgements of what we add to Foundry's canvas and windows.

export function view(seen: {
  wasReady: boolean;
  hooks: string[];
  readyInHook: boolean;
  placeable: boolean[];
}): Mismatch[] {
  const hooks = seen.wasReady ? ["canvasTearDown", "canvasReady"] : ["canvasReady"];
  return matching(seen, { hooks, readyInHook: true, placeable: [false, true] });
}

/** Of a ring around the map note. */
export const drawing = (seen: { added: number; centre?: Point; left: number }): Mismatch[] => [
  ...matching(seen, { added: 1, left: 0 }),
  ...samePlace("centre", seen.centre, NOTE),
];

export const doorControl = (seen: Record<"exists" | "isOfConfiguredClass", boolean>): Mismatch[] =>
  allTrue(seen);

export const tools = ({ names }: { names: string[] }): Mismatch[] =>
  mismatchUnless(
    names.some((name) => name.startsWith("keenEars")),
    "names",
    names,
    '[…, "keenEars…"]',
  );

/** How many groups of our buttons each column has. */
export const hud = (seen: { left: number; right: number }): Mismatch[] =>
  matching(seen, { left: 1, right: 1 });

/** A named control would be saved with the game system's form. */
export const sheet = (seen: {
  fields: number;
  redrawn: boolean;
  fieldsAfter: number;
  namedControls: number;
}): Mismatch[] => matching(seen, { fields: 1, redrawn: true, fieldsAfter: 1, namedControls: 0 });

/** Of a wall's, a token's, a tile's and a region's own configuration. */
export const configForms = ({
  forms,
}: {
  forms: { type: string; fieldsets: number; saved: boolean }[];
}): Mismatch[] =>
  ["Wall", "Token", "Tile", "Region"].flatMap((type) =>
    equal(
      type,
      forms.find((form) => form.type === type),
      { type, fieldsets: 1, saved: true },
    ),
  );

export const window = (
  seen: Record<"opens" | "isStyled" | "hasCloseButton" | "takesFocus" | "closes" | "staysClosed", boolean>,
): Mismatch[] => allTrue(seen);
