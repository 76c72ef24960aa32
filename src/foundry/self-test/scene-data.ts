import * as layout from "../../checks/self-test/layout.js";
import { stamped } from "../../checks/storage/format.js";
import { type Preparation, preparationFormat } from "../../checks/storage/preparation.js";
import type { Point } from "../../map/geometry.js";
import { FRIENDLY, HOSTILE, idOf, ORDINARY_DOOR, SECRET_DOOR } from "../documents.js";
import { localize } from "../language.js";
import { MODULE_ID } from "../storage/flags.js";
import { PREPARATION_FLAG } from "../storage/preparation.js";
import { oneLevel } from "../v14.js";

// The layout as Foundry's data. It all goes with the scene in one write, so that none of it can be left behind alone.

const { idFor, along, outline } = layout;

type Data = { _id: string } & Record<string, unknown>;

export type Contents = Record<"walls" | "tokens" | "tiles" | "regions" | "notes" | "sounds", Data[]>;

const prepared = (preparation: Preparation): { flags: object } => ({
  flags: { [MODULE_ID]: { [PREPARATION_FLAG]: stamped(preparationFormat, preparation) } },
});

const walls = (): Data[] => [
  ...layout.plainWalls.map((c, index) => ({ _id: idFor(`wall${index}x`), c })),
  ...Object.entries(layout.doors).map(([name, c]) => ({
    _id: idFor(name),
    c,
    door: name === "door" ? ORDINARY_DOOR : SECRET_DOOR,
  })),
  ...layout.soundWalls.map(({ name, line, sound, dir = 0, threshold = null }) => ({
    _id: idFor(name),
    c: line,
    sound,
    dir,
    threshold: { sound: threshold },
  })),
];

function tokens(name: string, character: Actor, monster: Actor): Data[] {
  const token = (id: string, corner: Point, more: object): Data => ({
    _id: idFor(id),
    name,
    ...corner,
    ...oneLevel().token,
    ...more,
  });
  return [
    ...Object.entries(layout.starts).map(([lane, corner]) =>
      token(lane, corner, { actorId: idOf(character), actorLink: true, disposition: FRIENDLY }),
    ),
    token("monster", layout.MONSTER, {
      name: localize("KEENEARS.SelfTest.monster"),
      actorId: idOf(monster),
      actorLink: false,
      delta: {},
      disposition: HOSTILE,
    }),
    token("large", layout.LARGE_TOKEN, { width: 2, height: 2 }),
    token("pit", layout.PIT, { hidden: true, ...prepared({ trap: "majorTrap", springs: 6 }) }),
  ];
}

const tiles = (): Data[] => [
  {
    _id: idFor("uprightTile"),
    ...layout.UPRIGHT_TILE,
    hidden: true,
    alpha: 0,
    ...prepared({ trap: "majorTrap" }),
  },
  { _id: idFor("turnedTile"), ...layout.TURNED_TILE, texture: { anchorX: 0, anchorY: 0 } },
];

const regions = (name: string): Data[] => [
  {
    _id: idFor("noticeRegion"),
    name,
    shapes: [{ type: "polygon", points: outline(along("noticer", 2), 200, 100) }],
    behaviors: [{ _id: idFor("notice"), type: `${MODULE_ID}.notice`, system: { text: name } }],
  },
  {
    _id: idFor("holedRegion"),
    name,
    shapes: [
      { type: "rectangle", ...layout.RECTANGLE },
      { type: "rectangle", ...layout.HOLE, hole: true },
    ],
  },
  {
    // No token goes there, so the game is never paused.
    _id: idFor("trapRegion"),
    name,
    shapes: [{ type: "rectangle", ...layout.TURNED_RECTANGLE }],
    behaviors: [{ _id: idFor("pause"), type: "pauseGame" }],
    ...prepared({ trap: "majorTrap" }),
  },
];

/** The file is Foundry's own. No token comes within their radius, so none is heard. */
const sounds = (): Data[] =>
  Object.entries({
    playing: {},
    switchedOff: { hidden: true },
    edgeOfDarkness: { darkness: { min: 0, max: 0 } },
    onlyInTheDark: { darkness: { min: 0.5, max: 1 } },
  }).map(([name, more], index) => ({
    _id: idFor(name),
    x: 1000 + 300 * index,
    y: 1850,
    radius: 2,
    path: "sounds/lock.wav",
    ...more,
  }));

export const contentsOf = (name: string, character: Actor, monster: Actor): Contents => ({
  walls: walls(),
  tokens: tokens(name, character, monster),
  tiles: tiles(),
  regions: regions(name),
  notes: [{ _id: idFor("note"), ...layout.NOTE, text: name }],
  sounds: sounds(),
});
