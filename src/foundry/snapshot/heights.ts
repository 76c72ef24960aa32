import { present } from "../../checks/lists.js";
import type { Height, Standing } from "../../map/floor-plan.js";
import { floorsOf, type Span } from "../../map/floors.js";
import { valueAt } from "../../rules/values.js";
import type { Marker } from "../storage/preparation.js";
import { hasLevels, levelBottoms, levelOf, levelsOf } from "../v14.js";
import { scaleOn } from "./scale.js";

type Flat = WallDocument | TileDocument | AmbientSoundDocument | RegionDocument | NoteDocument;

/** Where things stand in a scene's height. */
export interface Heights {
  of(document: Flat): Height;
  /** For a token's source or a waypoint. A token's own elevation and level lag behind a move. */
  at(position: { elevation: number }): Standing;
  floors: Height["floors"];
}

const UNBOUNDED: Span = [-Infinity, Infinity];

/** Forms save a blank as "" or null, and may save a number as text. */
function numberAt(flags: unknown, path: string, fallback: number): number {
  const value = Number.parseFloat(String(valueAt(flags, path)));
  return Number.isNaN(value) ? fallback : value;
}

/** The flags are those of the modules Wall Height and Levels. */
function spanOf(document: Flat): Span {
  const { flags } = document;
  if (document.documentName === "Region")
    return [document.elevation.bottom ?? -Infinity, document.elevation.top ?? Infinity];
  if (document.documentName !== "Wall")
    return [document.elevation, numberAt(flags, "levels.rangeTop", document.elevation)];
  if (!("wall-height" in flags)) return UNBOUNDED;
  return [numberAt(flags, "wall-height.bottom", -Infinity), numberAt(flags, "wall-height.top", Infinity)];
}

/** Nobody has set an elevation of 0, so on an upper floor it means that floor. */
const topAt = (elevation: number): number | undefined =>
  elevation && Number.isFinite(elevation) ? elevation : undefined;

/** A region that reaches below the ground, as a pit's does, is met at the ground. */
const restsAt = (document: Exclude<Flat, WallDocument>): number =>
  document.documentName === "Region" ? Math.max(0, document.elevation.bottom ?? 0) : document.elevation;

function byLevels(scene: Scene): Heights {
  const floors = levelBottoms(scene);
  return {
    of(document) {
      const top = document.documentName === "Wall" ? undefined : topAt(restsAt(document));
      return { levels: levelsOf(document), top, floors };
    },
    at: (position) => ({ level: levelOf(position), elevation: position.elevation }),
    floors,
  };
}

export function heightsOn(scene: Scene): Heights {
  const flagged = !hasLevels() && scene.walls.some(({ flags }) => "wall-height" in flags);
  const floors = flagged && floorsOf(scene.walls.map(spanOf), scaleOn(scene).feetPerUnit);
  if (!floors) return byLevels(scene);
  return {
    of(document) {
      const span = spanOf(document);
      return {
        levels: floors.within(span),
        span: document.documentName === "Wall" ? span : undefined,
        top: topAt(document.documentName === "Wall" ? span[1] : restsAt(document)),
        floors: floors.bottoms,
      };
    },
    at: ({ elevation }) => ({ level: floors.at(elevation), elevation }),
    floors: floors.bottoms,
  };
}

export function heightOf(marker: Marker, heights: Heights): Height {
  if (marker.documentName !== "Token") return heights.of(marker);
  const { level } = heights.at(marker._source);
  return { levels: present(level), top: topAt(marker._source.elevation), floors: heights.floors };
}
