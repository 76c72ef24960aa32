import type { Field } from "../../rules/field.js";
import type { Task, TaskRules } from "../../rules/rule-set.js";
import type { Attempt } from "../attempt.js";
import type { ButtonContext, ControlContext } from "../controls.js";
import type { Language, Localize } from "../language.js";
import type { Tools } from "../rolling.js";
import type { DoorOrTrap, Snapshot } from "../snapshot.js";
import type { Card, Find, RolledCheck, RollOutcome, Row } from "../storage/card.js";
import type { Phrase } from "../storage/phrase.js";
import type { Nearby } from "../storage/post.js";
import type { CheckSpec, Participant } from "../storage/spec.js";
import type { Sought } from "./search/sought.js";

/** A check that is about to be rolled, and the rules that decide it. */
export interface Setup {
  snapshot: Snapshot;
  spec: CheckSpec;
  rules: TaskRules & { fields: Field[] };
}

/** One participant's share of a check. */
export type AttemptResult = Pick<Row, "rolls" | "outcomes"> & Partial<Row>;

export interface CheckResult extends Partial<Pick<RolledCheck, "posts" | "finds">> {
  /** In the order in which the card lists them. */
  results: Map<Attempt, AttemptResult>;
}

/** A rolled check, as its card is drawn. */
export interface Drawing {
  card: Card;
  check: RolledCheck;
  rules: TaskRules;
  language: Language;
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

export interface CreatureLine {
  text: string;
  silent?: string;
  button?: ButtonContext;
}

/** Rows of a card that belong together, and what goes with them. */
export interface Group {
  heading?: string;
  rows: Row[];
  nearby?: CreatureLine[];
  notes?: string[];
  texts?: TextBox[];
  buttons?: ButtonContext[];
}

export interface Note {
  text: string;
  button?: ButtonContext;
}

/** What the GM reads in the middle of a sentence to the players. */
export interface Glance {
  verdict: string;
  good: boolean;
  /** Beside the verdict. */
  button?: ButtonContext;
  /** The doors that it was made at, for when the card is folded to a line. */
  doors?: string[];
  /** What to say. */
  texts: TextBox[];
  /** What is really there. */
  notes: Note[];
  failed: Row[];
  /** Those who rolled well, where there was nothing for them to find. */
  inVain?: Row[];
}

/** What a kind of check shows on a card, besides the rolls. All but the glance is folded. */
export interface Description {
  glance: Glance;
  /** The likeliest next step, if that is not to repeat the check. */
  next?: ButtonContext;
  /** One more step that is wanted often enough to be in view. */
  aside?: ButtonContext;
  groups: Group[];
  /** For following up. */
  question?: ControlContext;
  buttons?: ButtonContext[];
}

/** A sentence for a player. Its key has a `one` and an `other`, since all who are told the same are its `{names}`. */
export interface PlayerLine {
  key: string;
  data?: Record<string, Phrase>;
  /** The find that it tells of. */
  find?: Find;
  /** It says that nothing came of the check. */
  nothing?: boolean;
  /** It is not about what came of the check. */
  aside?: boolean;
}

/** All that sets one kind of check apart. Its strings are under `KEENEARS.Kind.<its id>`. */
export interface CheckKind {
  /** The task of the rule set that decides it. */
  task: Task;
  /** The task that its summary gives, if that is another. */
  reportedAs?: Task;
  /** Rules that decide it under any rule set, in place of that task's. */
  ownRules?: TaskRules;
  /** It happens by itself or follows from another, so it has no dialog, no repeat and no function in the API. */
  unasked?: boolean;
  /** Names its buttons and its function in the API. The dialog offers a choice among kinds that share one. */
  verb: string;
  /** Of its buttons, in Font Awesome. */
  icon: string;
  /** Whether a player can ask for it. */
  requestable?: boolean;
  /** Whether the setting `answerListens` covers it. */
  answeredUnasked?: boolean;
  /** Whether a request for it is rolled where it was asked for, though the token has moved on. */
  keepsSpot?: boolean;
  /** What the dialog asks for besides a modifier and the rule set's own inputs. */
  inputs?: Field[];
  /** The label of a line of text that the dialog asks for, as a translation key. */
  textLabel?: string;
  /** The options that a macro may give, besides the common ones. */
  options?: string[];

  /** It is made at a door if one is in reach, and concerns the creatures within earshot. */
  usesEarshot?: boolean;
  /** The door that it is made at. Without one, its place is the character's spot. */
  doorFor?(setup: Setup, participant: Participant): DoorOrTrap | undefined;
  /** Whether the history keeps it. By default it does. */
  isCounted?(spec: CheckSpec): boolean;
  /** Each is about a new event, so earlier ones at the place neither show nor make it a retry. */
  startsAfresh?: boolean;
  /** Whether one made from a spot counts as a try at this thing within reach, though it is not recorded so. */
  triesUnrecorded?(thing: DoorOrTrap): boolean;
  /** A translation key, if a limit of its own allows no attempt. */
  blockedReason?(setup: Setup, attempt: Attempt): string | undefined;
  /** Its participants make no attempt themselves, so no limit applies to them and no history keeps it. */
  isNoAttempt?: boolean;
  /** What it looks for, if it covers ground or an object. */
  sought?: Sought;
  /** Gives those whom nothing else blocks their places and shares, which may block some more. */
  assign?(setup: Setup, attempts: Attempt[]): Attempt[];
  seconds(setup: Setup, attempts: Attempt[]): number;

  /** The chance that the dialog shows. By default, that of the plain roll. */
  odds?(setup: Setup, attempt: Attempt, language: Language): string;
  /** Whether an earlier check, perhaps counted at another place, has used up a chance that this one would give. */
  hasHadChance?(setup: Setup, attempt: Attempt): boolean;
  /** Rolls and judges, for those whom nothing blocks. */
  roll(setup: Setup, attempts: Attempt[], tools: Tools): Promise<CheckResult>;

  /** A translation key that sums up one outcome for the GM. */
  outcomeLabel(outcome: RollOutcome): string;
  describe(drawing: Drawing): Description;
  /** What a character's player is told. A failure, a lockout and an empty room must all come out alike. Without this, it is the GM's alone. */
  playerLines?(check: RolledCheck, row: Row, localize: Localize): PlayerLine[];
  /** For the summary: who makes a sound within a listener's earshot. */
  audibleTo?(check: RolledCheck, row: Row): Nearby[];
  /** Takes in what the GM has typed into its text boxes, by their names. */
  withEdits?(check: RolledCheck, edits: ReadonlyMap<string, string>): RolledCheck;
  /** What goes into a repeat of it from the card, besides its spec. */
  carried?(check: RolledCheck): Pick<CheckSpec, "text" | "heard">;
}
