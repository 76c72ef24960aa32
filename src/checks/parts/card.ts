import * as v from "valibot";
import type { SoundKind } from "../../bestiary/index.js";
import type { Height, TokenPosition } from "../../map/floor-plan.js";
import type { CompassPoint, Point } from "../../map/geometry.js";
import type { Field } from "../../rules/field.js";
import type { Roller, TaskRules } from "../../rules/rule-set.js";
import type { ButtonContext, ControlContext } from "../controls.js";
import type { Language, Localize, Phrase } from "../language.js";
import type { Snapshot } from "../scene/snapshot.js";
import type { Secrets } from "../secrets/secret.js";
import type { Step } from "../secrets/steps.js";
import type { Audience, Card, RolledCheck, RollOutcome, Row, Write } from "../storage/card.js";
import type { Hearing } from "../storage/hearing.js";
import type { KeptHint } from "../storage/hints.js";
import type { CheckSpec } from "../storage/spec.js";

// What a kind of check shows on a card, and what its buttons do. `Detail` and `RowDetail` are what it stores there.

/** The tokens of the party, and of the other creatures that players can see. */
export interface Crowd {
  /** In pixels. */
  square: number;
  /** By id. One `follows` if it is of the party, and has moved along with those on the card or since. */
  tokens: ReadonlyMap<string, TokenPosition & { follows?: boolean }>;
}

/** What a check borrows from outside. */
export interface Tools {
  roll: Roller;
  language: Language;
  /** A whole number that picks among the hints' sentences. It counts up from one listen to the next. */
  nextVariant(): number;
  /** What the latest listen at a place heard, if its card is still there. */
  earlierHearing(place: string): Hearing | undefined;
  keptHint(place: string): KeptHint | undefined;
  /** Where the scene's creatures stand now. */
  crowd(): Crowd;
}

/** A rolled check, as its card is drawn. */
export interface Drawing<Detail = unknown, RowDetail = unknown> {
  card: Card;
  check: RolledCheck<Detail, RowDetail>;
  rules: TaskRules;
  language: Language;
  /** Those of its scene, as they are now. */
  secrets: Secrets;
}

/** A rolled check, as it stands when one of its buttons is pressed. */
export interface Press<Detail = unknown, RowDetail = unknown> extends Drawing<Detail, RowDetail> {
  tools: Tools;
  /** By name, what the lists beside the button hold. */
  chosen: ReadonlyMap<string, string>;
}

/** What a button does: it changes the card, calls for a check, acts on a secret, shows a place, or first asks the GM for a number. */
export type Effect =
  | { card: Card; tell?: Audience | { findersOf: string[] } }
  | { step: Step }
  | { show: Point & Pick<Height, "levels"> }
  | { run: (snapshot: Snapshot) => CheckSpec | CheckSpec[] }
  | { ask: NumberWanted };

/** A number that a creature's sheet lacks. */
export interface NumberWanted {
  name: string;
  field: Field;
  use(value: number): CardAction;
}

/** A button on a card, and what it does. */
export interface CardAction<Detail = unknown, RowDetail = unknown> {
  name: string;
  /** Tells it from the others of its name on the same check. */
  data?: ButtonContext["data"];
  icon: string;
  label: Phrase;
  /** Given one, only the icon shows. */
  tooltip?: Phrase;
  /** What the GM has typed into the card is not saved first. */
  dropsEdits?: boolean;
  apply(press: Press<Detail, RowDetail>): Effect | Promise<Effect>;
}

/** A button for a check as a whole. Those for one creature or find stand beside it, in the description. */
export interface CheckAction<Detail = unknown, RowDetail = unknown> extends CardAction<Detail, RowDetail> {
  /** Whether it is the likeliest next thing to do, another that is in view, or under Details. */
  offered(drawing: Drawing<Detail, RowDetail>): "next" | "aside" | "details" | undefined;
}

/** A box for words that the players will be told. */
export interface TextBox {
  name: string;
  label: string;
  value: string;
  placeholder: string;
  /** Its label shows, and is not only for screen readers. */
  captioned?: boolean;
}

export interface Note {
  text: string;
  /** Why it makes no sound, for a creature. */
  silent?: string;
  buttons?: CardAction[];
}

/** Rows of a card that belong together, and what goes with them. */
export interface Group {
  heading?: string;
  rows: Row[];
  nearby?: Note[];
  notes?: string[];
  texts?: TextBox[];
  buttons?: CardAction[];
}

/** The face of a card: what the GM reads in the middle of a sentence to the players. */
export interface Face {
  verdict: string;
  good: boolean;
  /** Beside the verdict. */
  button?: CardAction;
  /** The doors or rooms that it was made at, for when the card is folded to a line. */
  places?: string[];
  /** What to say. */
  texts: TextBox[];
  /** What is really there. */
  notes: Note[];
  failed: Row[];
  /** Those who rolled well, where there was nothing for them to find. */
  inVain?: Row[];
}

/** What a kind of check shows on a card, besides the rolls. All but the face is folded. */
export interface Description {
  face: Face;
  groups: Group[];
  /** How the check stands, beside what the GM chose in the dialog. */
  facts?: string[];
  /** A list to choose from before pressing a button. */
  list?: ControlContext;
}

export interface CardPart<Detail = unknown, RowDetail = unknown> {
  detail: v.GenericSchema<unknown, Detail>;
  rowDetail: v.GenericSchema<unknown, RowDetail>;
  describe(drawing: Drawing<Detail, RowDetail>): Description;
  /** A translation key that sums up one outcome for the GM. */
  outcomeLabel(outcome: RollOutcome): string;
  /** What is said of a row, before what every kind says. */
  rowFacts(row: Row<RowDetail>, language: Language): string[];
  /** Whether something has been done on the strength of its rolls, which must be undone before one is overruled. */
  isSettled?(drawing: Drawing<Detail, RowDetail>): boolean;
  /** Takes in what the GM has typed into its text boxes, by their names. */
  withEdits?(drawing: Drawing<Detail, RowDetail>, edits: ReadonlyMap<string, string>): Card;
  /** The writes that take back what its own buttons did. */
  undo?(check: RolledCheck<Detail, RowDetail>): Write[];
  /** What the API's summary has for a row, besides what every kind gives. */
  summary?(check: RolledCheck<Detail, RowDetail>, row: Row<RowDetail>): Pick<SummaryResult, "audible">;
  /** The same for the checks that share a summary. */
  summaryOfAll?(checks: RolledCheck<Detail, RowDetail>[]): SummaryOfRoom;
  /** Whether it goes on with an earlier check, and sums that up. */
  continues?(check: RolledCheck<Detail, RowDetail>, earlier: RolledCheck): boolean;
}

/** What macros and other modules learn of a room that was searched. */
export interface SummaryOfRoom {
  room?: string;
  /** How many turns the same searchers would need for the rest. */
  turnsLeft?: number;
}

/** What macros and other modules learn of one character. */
export interface SummaryResult {
  actorUuid: string;
  name: string;
  barred: boolean;
  rolls: number[];
  success: boolean;
  /** Ids of the walls, tokens, tiles and regions on which a search found something. */
  found: string[];
  /** For a listen: each token that makes a sound in this listener's earshot, whatever the roll. */
  audible?: { id: string; sound: SoundKind }[];
}

/** A sentence for a player. Its key has a `one` and an `other`, since all who are told the same are its `{names}`. */
export interface PlayerLine {
  key: string;
  data?: Record<string, Phrase>;
  /** The secret that it tells of: where that was found, or that it has been made safe. */
  secret?: { id: string; direction?: CompassPoint; safe?: boolean };
  /** It says that nothing came of the check. */
  nothing?: boolean;
  /** It is not about what came of the check. */
  aside?: boolean;
}

export interface PlayerPart<Detail = unknown, RowDetail = unknown> {
  /** What a character's player is told. A failure, a lockout and an empty room must all come out alike. */
  lines(check: RolledCheck<Detail, RowDetail>, row: Row<RowDetail>, localize: Localize): PlayerLine[];
  /** Players can ask for it, and a world setting may have that answered with no click of the GM's. */
  request?: { answeredUnder?: "answerListens" };
}
