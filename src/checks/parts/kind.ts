import type { Side } from "../../map/door.js";
import type { Ground } from "../../map/ground/cells.js";
import type { Field, Value } from "../../rules/field.js";
import type { RollInput, Surroundings, Task, TaskRules } from "../../rules/rule-set.js";
import type { Strain } from "../history/strain.js";
import type { Language, Localize, Phrase } from "../language.js";
import type { Creature, DoorOrTrap, SceneCharacter, Settings, Snapshot } from "../scene/snapshot.js";
import type { Leg } from "../scene/walk.js";
import type { Secret } from "../secrets/secret.js";
import type { RolledCheck, Row, Write } from "../storage/card.js";
import type { Entry, History, Outcome, Place } from "../storage/history.js";
import type { Position } from "../storage/position.js";
import type { Sort } from "../storage/preparation.js";
import type { CheckRequest } from "../storage/request.js";
import type { Scope } from "../storage/scope.js";
import type { Mention } from "../storage/secrets.js";
import type { CheckSpec, Participant } from "../storage/spec.js";
import type { CardAction, CardPart, CheckAction, PlayerPart, Tools } from "./card.js";
import type { Draft, PlaceContext, ScopeContext, Typed, Where } from "./dialog.js";

/** All that sets one kind of check apart. Its strings are under `KEENEARS.Kind.<its id>`. */
export interface CheckKind<Detail = unknown, RowDetail = unknown> {
  /** Buttons and columns are in this order. */
  rank: number;
  /** The task of the rule set that decides it. */
  task: Task;
  /** The task that its summary gives, if that is another. With null it has no summary. */
  reportedAs?: Task | null;
  /** Rules that decide it under any rule set, in place of that task's. */
  ownRules?: TaskRules;
  /** Rolls and judges, for those whom nothing bars. */
  roll(setup: Setup, attempts: Attempt[], tools: Tools): Promise<CheckResult<Detail, RowDetail>>;
  seconds(setup: Setup, attempts: Attempt[]): number;

  place: PlacePart;
  card: CardPart<Detail, RowDetail>;
  actions: CheckAction<Detail, RowDetail>[];
  /** Without it, its participants make no attempt themselves, so nothing bars them and nothing is counted. */
  history?: HistoryPart<RowDetail>;
  /** With it come a function in the API and a button to repeat it. */
  dialog?: DialogPart<Detail, RowDetail>;
  /** Without it, the result is the GM's alone. */
  players?: PlayerPart<Detail, RowDetail>;
  trigger?: MoveTrigger;
  gathering?: Gathering<Detail, RowDetail>;
  /** The sorts of secret that it is rolled for, and what a success does to one. */
  secrets?: { sorts: readonly Sort[]; success: "found" | "disarmed" };
}

/** A check that is about to be rolled, with its kind and the rules that decide it. */
export interface Setup {
  snapshot: Snapshot;
  spec: CheckSpec;
  kind: CheckKind;
  rules: TaskRules & { fields: Field[] };
}

/** What one searcher covers. */
export interface Share {
  ground?: Ground;
  /** What is there to roll for. */
  secrets: Secret[];
  /** The side of a door that it takes in, if that need not be the side where the searcher stands. */
  sideOf?(door: DoorOrTrap): Side | undefined;
  /** How many searches of theirs it repeats. */
  earlier: number;
  room?: SearchedRoom;
}

/** How a room stands after a search of it, for doors and traps alike. All who are in it have the same one. */
export interface SearchedRoom {
  name?: string;
  /** In feet, if its ground was cut short. */
  cutAt?: number;
  turnsSpent: number;
  turnsLeft: number;
  /** Some of it was searched in an earlier turn. */
  isResumed: boolean;
  /** The searches, going turn by turn, that this is part of. */
  searches: number[];
  /** What their earlier turns rolled for. */
  earlier: Secret[];
}

/** How one participant comes to a check, before any die is rolled. */
export interface Attempt {
  participant: Participant;
  character: SceneCharacter;
  history: History;
  door?: DoorOrTrap;
  /** From the door. With none that players know of, any step away from the first position counts as a step closer to the sound. */
  feet: number;
  /** The same distance in the scene's unit, if the door is out of reach. */
  away?: number;
  /** How far the token has gone from where the check is made, in the scene's unit. */
  moved?: number;
  place: Place;
  entry?: Entry;
  share?: Share;
  /** How long it takes them, if not as long as the whole check. One who is barred waits so long for the others. */
  seconds?: number;
  /** This check's turn has not come, or is over, so they are no part of it. */
  idle?: boolean;
  strain?: Strain;
  surroundings: Surroundings;
  input: RollInput;
  /** A translation key, if no attempt may be made. It depends on nothing that the player does not know. */
  barredReason?: string;
}

export type AttemptResult<RowDetail = unknown> = Pick<
  Row<RowDetail>,
  "rolls" | "outcomes" | "firstTimeRoll" | "detail"
>;

export interface CheckResult<Detail = unknown, RowDetail = unknown> {
  /** In the order in which the card lists them. */
  results: Map<Attempt, AttemptResult<RowDetail>>;
  detail: Detail;
  secrets?: Mention[];
  /** What the world is owed for it, besides the history and the clock. */
  writes?: Write[];
}

export type Need = "objects" | "earshot" | "rooms";

/** Where a kind of check is made. */
export interface PlacePart {
  /** The options of the API that say where. */
  options: string[];
  /** What the snapshot must hold, besides walls, doors and the characters. */
  needs(spec: CheckSpec): Need[];
  /** The door at which someone makes it: the one that was given, or else their nearest. */
  doorUsed(snapshot: Snapshot, character: SceneCharacter, given?: string): string | undefined;
  /** That door, when the check is made. */
  doorOf(setup: Setup, participant: Participant): DoorOrTrap | undefined;
  /** What the history counts the attempt under. `door` is one that players know of. */
  placeOf(setup: Setup, character: SceneCharacter, entries: Entry[], door?: DoorOrTrap): Place;
  /** Where it was made, in words that its player may be told. They give nothing hidden away. */
  toldAs(setup: Setup, attempt: Attempt): Phrase | undefined;
  /** Gives those whom nothing else bars their shares, which may bar some more. */
  assign(setup: Setup, attempts: Attempt[]): Attempt[];
  dialog: PlaceInDialog;
  request: PlaceInRequest;
}

export interface PlaceInDialog {
  /** Who is ticked when it opens. */
  likely(setup: Setup, draft: Draft): SceneCharacter[];
  /** Who takes part when a macro names nobody. */
  anyone(setup: Setup, door?: string): SceneCharacter[];
  /** What its controls hold. */
  read(
    typed: Typed,
    readField: (field: Field) => Value | undefined,
  ): Pick<CheckSpec, "scope" | "seconds" | "turns">;
  /** `plans` are those of the ticked characters. */
  context(plans: Plan[], draft: Draft, language: Language): PlaceContext;
  /** Where one character would be, if the heading does not say it. */
  facts(attempt: Attempt, plans: Plan[], localize: Localize): string[];
  /** Otherwise those of it who are not ticked are folded away. */
  listsWholeParty(draft: Draft): boolean;
}

export interface PlaceInRequest {
  /** Why a character may not ask for it there, if they may not. Both must be what their player can see and reach. */
  refusal(snapshot: Snapshot, character: SceneCharacter, where: Where): Refusal | undefined;
  /** What a request keeps of the scope in the player's dialog. */
  scopeOf(scope?: Scope): Scope | undefined;
  /** Where it is made, if not where the token then stands. */
  madeAt(request: CheckRequest): Position | undefined;
  /** Whether the check in a GM's dialog is made where a character has asked. */
  isAnswered(snapshot: Snapshot, draft: Draft, character: SceneCharacter, request: CheckRequest): boolean;
  /** The player's choices, and as much of the check as their dialog may work out. */
  context(
    snapshot: Snapshot,
    typed: Typed,
    localize: Localize,
  ): { scope?: ScopeContext; spec: Partial<CheckSpec> };
}

/** Translation keys: for the player who asks, and for a GM who is shown a request that says so all the same. */
export interface Refusal {
  player: string;
  gm: string;
}

/** How a kind of check is counted and limited. */
export interface HistoryPart<RowDetail = unknown> {
  counts(spec: CheckSpec): boolean;
  /** How many earlier tries make this one a retry. */
  retries(spec: CheckSpec, entry?: Entry): number;
  /** A translation key, if a limit of its own allows no attempt. */
  barredReason(setup: Setup, attempt: Attempt): string | undefined;
  outcomeOf(row: Pick<Row<RowDetail>, "outcomes" | "detail">): Outcome;
  /** Whether one made beside a thing was a try at it, though it is not recorded so. */
  triesUnrecorded?(thing: DoorOrTrap): boolean;
}

/** How a GM or a macro calls for a kind of check. */
export interface DialogPart<Detail = unknown, RowDetail = unknown> {
  /** Names its buttons and its function in the API. The dialog offers a choice among kinds that share one. */
  verb: string;
  /** Of its buttons on HUDs and sheets, in Font Awesome. One that cannot be made just anywhere has none. */
  icon?: string;
  /** The options that a macro may give, besides the common ones and those of its place. */
  options: string[];
  /** What it asks for besides a modifier and the rule set's own inputs. */
  inputs: Field[];
  /** The paths of the few inputs that are not folded away. */
  inView: string[];
  /** The boxes that it has besides Waive limits. */
  switches: "instant"[];
  /** The label of a line of text that it asks for, as a translation key. */
  textLabel?: string;
  odds(setup: Setup, attempt: Attempt, language: Language): string;
  facts(setup: Setup, attempt: Attempt, localize: Localize): string[];
  /** Those of the party whom it does not suit are folded away with the strangers. */
  suits(snapshot: Snapshot, character: SceneCharacter): boolean;
  /** Besides Roll. */
  buttons: DialogButton[];
  /** What goes into a repeat of it from the card, besides its spec. */
  carried?(check: RolledCheck<Detail, RowDetail>): Pick<CheckSpec, "text" | "heard">;
  /** How checks that were made as one would go on, if they are not finished. */
  sequel?(checks: [RolledCheck<Detail, RowDetail>, ...RolledCheck<Detail, RowDetail>[]]): Sequel | undefined;
}

export interface Sequel {
  spec: CheckSpec;
  button: Pick<CardAction, "name" | "icon" | "label">;
}

export interface DialogButton {
  name: string;
  icon: string;
  /** A translation key. */
  label: string;
  offered(attempts: Attempt[]): boolean;
  /** The check that it calls for, in place of the one that Roll would. */
  apply(snapshot: Snapshot, spec: CheckSpec): CheckSpec;
}

/** How a kind of check happens by itself, as one of the party walks or a door opens. */
export interface MoveTrigger {
  /** How near to a secret a walker must come, in feet; undefined for one that it ignores. Most moves end with this. */
  feetFrom(secret: Secret): number | undefined;
  /** Asked before the map is read. */
  concerns(settings: Settings, walker: Walker): boolean;
  /** The snapshot's characters are those who have walked. */
  checksAlong(snapshot: Snapshot, legs: Leg[]): CheckSpec[];
  /** The snapshot's characters are the party. */
  checksOnOpening(snapshot: Snapshot, door: DoorOrTrap): CheckSpec[];
  /** Otherwise it is only kept in the history. */
  isWorthACard(check: RolledCheck): boolean;
}

export type Walker = Pick<Creature, "values" | "conditions" | "party"> & Pick<SceneCharacter, "animal">;

/** How those who arrive at one place, one after another, come to share a card. */
interface Gathering<Detail = unknown, RowDetail = unknown> {
  /** How long after an arrival it waits for another, before it rolls. */
  milliseconds: number;
  /** The same for all who arrive there. A check that the GM called for has none. */
  placeOf(spec: CheckSpec): string | undefined;
  /** Whether its card can still take latecomers. */
  isOpen(check: RolledCheck<Detail, RowDetail>): boolean;
  /** The table is waiting, so the card opens the GM's chat. */
  isUrgent: boolean;
}

/** A check, with who takes part and for how long. */
export interface Plan {
  setup: Setup;
  attempts: Attempt[];
  /** Those whom nothing blocks. */
  free: Attempt[];
  seconds: number;
}
