import * as chat from "./chat.js";
import * as documents from "./documents.js";
import * as map from "./map.js";
import { agreeing, type Mismatch } from "./mismatch.js";
import * as moves from "./moves.js";
import * as screen from "./screen.js";
import * as world from "./world.js";

const all = {
  scene: documents.scene,
  requirements: world.requirements,
  strings: world.strings,
  vocabulary: world.vocabulary,
  packs: world.packs,
  dice: documents.dice,
  formulas: documents.formulas,
  flagsMerge: documents.flagsMerge,
  flagsCleared: documents.flagsCleared,
  flagOrder: documents.flagOrder,
  updates: documents.updates,
  unlinkedActor: documents.unlinkedActor,
  effects: documents.effects,
  clock: documents.clock,
  sidebar: chat.sidebar,
  card: chat.card,
  cardDrawn: chat.cardDrawn,
  earshot: chat.earshot,
  whisper: chat.whisper,
  undo: chat.undo,
  othersWhisper: chat.othersWhisper,
  escaping: chat.escaping,
  messageOrder: chat.messageOrder,
  tokenCentre: map.tokenCentre,
  mapNote: map.mapNote,
  search: documents.search,
  regionOutline: map.regionOutline,
  regionPoints: agreeing,
  regionBehavior: map.regionBehavior,
  view: screen.view,
  door: documents.door,
  reveal: documents.reveal,
  tileReveal: map.tileReveal,
  tileCorners: map.tileCorners,
  oneWayWalls: agreeing,
  partialWalls: agreeing,
  ambientSounds: agreeing,
  waypoints: moves.waypoints,
  plainUpdate: moves.plainUpdate,
  wallStops: moves.wallStops,
  unconstrained: moves.unconstrained,
  displace: moves.displace,
  passing: moves.passing,
  regionEvent: moves.regionEvent,
  trap: moves.trap,
  moveBack: moves.moveBack,
  drawing: screen.drawing,
  doorControl: screen.doorControl,
  tools: screen.tools,
  hud: screen.hud,
  sheet: screen.sheet,
  configForms: screen.configForms,
  window: screen.window,
  clearedUp: world.clearedUp,
};

export type ProbeId = keyof typeof all;

/** What a probe has to find out in Foundry, as plain data. */
export type Observation<Id extends ProbeId> = Parameters<(typeof all)[Id]>[0];

/** Each gives nothing for an observation that is right. */
export const judgements: { [Id in ProbeId]: (seen: Observation<Id>) => Mismatch[] } = all;

/** In the order that they run in. Those before `view` work on a scene that the GM is not looking at. */
export const probeIds = Object.keys(all) as ProbeId[];
