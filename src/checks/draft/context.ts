import { toggle } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { attemptsOf } from "../attempt.js";
import { controlFor, type ControlContext } from "../controls.js";
import { groundFigure, type MapFigure } from "../figures.js";
import { STRAINED } from "../history/strain.js";
import { choicesFor, kindOf, ruleSetFor, setupOf, type Choice } from "../kinds/index.js";
import type { Language, Localize } from "../language.js";
import { groupBy, present } from "../lists.js";
import { planOf, secondsTaken } from "../plan.js";
import type { Snapshot } from "../snapshot.js";
import type { CheckSpec } from "../storage/spec.js";
import { candidateContext, whereIs, type CandidateContext, type Preview } from "./candidate-context.js";
import { candidatesOf, type Candidate } from "./candidates.js";
import { chosenAmong, inputsOf, minutesField, previewOf, type Draft } from "./draft.js";
import { scopeContext, type ScopeContext } from "./scope.js";

export interface KindChoice {
  kind: Choice;
  label: string;
  checked: boolean;
}

/** What the `check` template draws. */
export interface DialogContext {
  /** What is being listened at. */
  heading: string;
  facts: string[];
  kinds: KindChoice[];
  scope?: ScopeContext;
  /** How long a search takes, and a box to change that. */
  time?: { text: string; control: ControlContext };
  warning?: string;
  party: CandidateContext[];
  strangers: CandidateContext[];
  controls: ControlContext[];
  text?: { label: string; value: string };
  strained: boolean;
  /** It offers "Do they hear us?". */
  overhear: boolean;
  /** For the map: the ground that would be searched. */
  figures: MapFigure[];
}

export const kindChoices = (offered: Choice[], chosen: Choice, localize: Localize): KindChoice[] =>
  offered.map((kind) => ({ kind, label: localize(`KEENEARS.Kind.${kind}.name`), checked: kind === chosen }));

function opponentControl({ characters }: Snapshot, { typed }: Draft, localize: Localize): ControlContext {
  const opponents = characters.map(({ id, name, stealth }) => ({
    value: id,
    label: stealth ? localize("KEENEARS.Check.sneak", { name, skill: stealth }) : name,
  }));
  const options = [{ value: "", label: localize("KEENEARS.Choice.none") }, ...opponents];
  return {
    name: "opponent",
    label: localize("KEENEARS.Check.opponent"),
    choices: options.map((option) => ({
      ...option,
      selected: option.value === (typed.get("opponent") ?? ""),
    })),
  };
}

function sharedControls(
  snapshot: Snapshot,
  draft: Draft,
  switches: string[],
  localize: Localize,
): ControlContext[] {
  return [...inputsOf(snapshot, draft).shared, ...switches.map(toggle)].flatMap((field) =>
    present(
      field.path === fields.opposingSkill.path && opponentControl(snapshot, draft, localize),
      controlFor(field, { value: draft.typed.get(field.path), fallback: field.assumed }, localize),
    ),
  );
}

function timeOf(
  snapshot: Snapshot,
  draft: Draft,
  specs: CheckSpec[],
  { localize, duration }: Language,
): DialogContext["time"] {
  const secondsIf = (thorough?: boolean): number =>
    secondsTaken(
      specs.map((spec) =>
        planOf(snapshot, { ...spec, seconds: undefined, instant: false, scope: { ...spec.scope, thorough } }),
      ),
    );
  const [shared, thorough] = [secondsIf(false), secondsIf(true)];
  const typed = specs[0]?.seconds;
  const fallback = Math.round((specs[0]?.scope?.thorough ? thorough : shared) / 60);
  const takes = (seconds: number): string =>
    seconds || typed !== undefined ? localize("KEENEARS.Scope.takes", { time: duration(seconds) }) : "";
  return {
    text:
      shared === thorough || !shared || typed !== undefined
        ? takes(typed ?? (specs[0]?.scope?.thorough ? thorough : shared))
        : localize("KEENEARS.Scope.takesEither", { shared: duration(shared), thorough: duration(thorough) }),
    control: controlFor(minutesField, { value: draft.typed.get(minutesField.path), fallback }, localize),
  };
}

const previewsOf = (snapshot: Snapshot, specs: CheckSpec[]): Preview[] =>
  specs
    .map((spec) => setupOf(snapshot, spec))
    .flatMap((setup) => attemptsOf(setup).map((attempt) => ({ setup, attempt })));

/** Worked out afresh from the world and from what the GM has typed. */
export function dialogContext(snapshot: Snapshot, draft: Draft, language: Language): DialogContext {
  const { localize } = language;
  const { verb, textLabel, usesEarshot, sought, startsAfresh } = kindOf(draft.kind);
  const candidates = candidatesOf(snapshot, draft);
  const chosen = chosenAmong(candidates, draft);
  const specs = previewOf(snapshot, draft, chosen);
  const previews = previewsOf(snapshot, specs);
  const attempts = previews.map(({ attempt }) => attempt);
  const posts = usesEarshot ? groupBy(attempts, ({ door }) => door).map(([attempt]) => attempt) : [];

  /** One who is not ticked is shown as they would be alone, with no room of their own to work out. */
  const alone = (candidate: Candidate): Preview[] =>
    previewsOf(
      snapshot,
      previewOf(snapshot, draft, [candidate]).map((spec) =>
        spec.scope?.area ? { ...spec, scope: {} } : spec,
      ),
    );

  function contextOf(candidate: Candidate): CandidateContext[] {
    const own = previews.filter(({ attempt }) => attempt.character.id === candidate.character.id);
    const [first, ...others] = own.length ? own : alone(candidate);
    if (!first) return [];
    const context = candidateContext(draft, candidate, [first, ...others], language);
    const elsewhere = usesEarshot && (posts.length > 1 || posts[0]?.door !== first.attempt.door);
    return [{ ...context, facts: present(...context.facts, elsewhere && whereIs(first.attempt, localize)) }];
  }

  const outOfReach = draft.door !== undefined && !candidates.some(({ likely }) => likely);
  const alternatives = choicesFor(verb);
  const switches = present(
    candidates.some(({ door }) => door) && "around",
    !startsAfresh && "instant",
    "waive",
  );
  const ground = new Set(
    attempts.flatMap(({ share, blockedReason }) => (blockedReason ? [] : [...(share?.ground ?? [])])),
  );
  return {
    heading: posts.map((attempt) => whereIs(attempt, localize)).join(" · "),
    facts: [localize(`KEENEARS.Rules.${ruleSetFor(snapshot, draft.kind)}`), snapshot.sceneName],
    kinds: alternatives.length > 1 ? kindChoices(alternatives, draft.kind, localize) : [],
    scope:
      sought &&
      scopeContext(
        snapshot,
        chosen.map(({ character }) => character),
        draft.typed,
        localize,
      ),
    time: sought && timeOf(snapshot, draft, specs, language),
    warning: attempts.length
      ? undefined
      : localize(outOfReach ? "KEENEARS.Check.nobodyInReach" : "KEENEARS.Check.noneTicked"),
    party: candidates.filter(({ character, likely }) => character.party || likely).flatMap(contextOf),
    strangers: candidates.filter(({ character, likely }) => !character.party && !likely).flatMap(contextOf),
    controls: sharedControls(snapshot, draft, switches, localize),
    text: textLabel
      ? { label: localize(textLabel), value: String(draft.typed.get("text") ?? "") }
      : undefined,
    strained: attempts.some(({ blockedReason }) => blockedReason === STRAINED),
    overhear: usesEarshot === true,
    figures: present(groundFigure(snapshot.scale, ground, "outline")),
  };
}
