import { present } from "../../checks/lists.js";
import type { Height, Standing } from "../../map/floor-plan.js";
import { floorsOf, type Span } from "../../map/floors.js";
import { valueAt } from "../../rules/values.js";
import { hasLevels, levelOf, levelsOf } from "../v14.js";
import { scaleOn } from "./scale.js";

/** Where things stand in a scene's height. */
export interface Heights {
  of(document: WallDocument | TileDocument | AmbientSoundDocument): Height;
  at(token: TokenDocument): Standing;
}

const UNBOUNDED: Span = [-Infinity, Infinity];

/** Forms save a blank as "" or null, and may save a number as text. */
function numberAt(flags: unknown, path: string, fallback: number): number {
  const value = Number.parseFloat(String(valueAt(flags, path)));
  return Number.isNaN(value) ? fallback : value;
}

/** The flags are those of the modules Wall Height and Levels. */
function spanOf(document: WallDocument | TileDocument | AmbientSoundDocument): Span {
  const { flags } = document;
  if (document.documentName !== "Wall")
    return [document.elevation, numberAt(flags, "levels.rangeTop", document.elevation)];
  if (!("wall-height" in flags)) return UNBOUNDED;
  return [numberAt(flags, "wall-height.bottom", -Infinity), numberAt(flags, "wall-height.top", Infinity)];
}

const byLevels: Heights = {
  of: (document) => ({ levels: levelsOf(document) }),
  at: (token) => ({ level: levelOf(token) }),
};

export function heightsOn(scene: Scene): Heights {
  const flagged = !hasLevels() && scene.walls.some(({ flags }) => "wall-height" in flags);
  const floors = flagged && floorsOf(scene.walls.map(spanOf), scaleOn(scene).feetPerUnit);
  if (!floors) return byLevels;
  return {
    of(document) {
      const span = spanOf(document);
      return { levels: floors.within(span), span: document.documentName === "Wall" ? span : undefined };
    },
    at: ({ elevation }) => ({ level: floors.at(elevation), elevation }),
  };
}

export const heightOf = (marker: TokenDocument | TileDocument, heights: Heights): Height =>
  marker.documentName === "Tile" ? heights.of(marker) : { levels: present(heights.at(marker).level) };
