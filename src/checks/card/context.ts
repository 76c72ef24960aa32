import { fields } from "../../rules/fields.js";
import { labelOf, shownValue, type ButtonContext } from "../controls.js";
import { faultContext, type FaultContext } from "../faults.js";
import { kinds, rulesOf } from "../kinds/index.js";
import type { Description, Drawing, Group } from "../kinds/kind.js";
import type { Language } from "../language.js";
import type { Card, RolledCheck } from "../storage/card.js";
import { present } from "../text.js";
import { rowContext, type RowContext } from "./row-context.js";

interface CheckContext extends Omit<Description, "groups"> {
  index: number;
  title: string;
  facts: string[];
  groups: (Omit<Group, "rows"> & { rows: RowContext[] })[];
}

/** What the `card` template draws. */
export interface CardContext {
  undone: boolean;
  /** Its buttons and boxes work. */
  live: boolean;
  facts: string[];
  warnings: string[];
  faults: FaultContext[];
  checks: CheckContext[];
  pending?: { text: string; failed: boolean; retry: ButtonContext };
  buttons: ButtonContext[];
}

/** What the GM chose in the dialog, where no term of the arithmetic shows it. */
function conditionsOf({ check: { spec, improved }, rules, language: { localize } }: Drawing): string[] {
  const chosen = [fields.sense, ...(rules.inputs ?? [])].flatMap((field) => {
    const value = spec.inputs[field.path];
    if (!value || field.control === "number" || field.path === "clarity") return [];
    return [value === true ? labelOf(field, localize) : shownValue(field, value, localize)];
  });
  return present(
    ...chosen,
    spec.opponent && localize("KEENEARS.Card.against", { name: spec.opponent }),
    spec.waive && localize("KEENEARS.Card.waived"),
    improved && localize("KEENEARS.Card.improve"),
  );
}

function checkContext(card: Card, check: RolledCheck, index: number, language: Language): CheckContext {
  const { kind } = check.spec;
  const drawing = { card, check, rules: rulesOf(card.rules, kind), language };
  const { groups, question, buttons = [] } = kinds[kind].describe(drawing);
  const blocked = { rows: check.rows.filter(({ blockedReason }) => blockedReason) };
  return {
    index,
    title: language.localize(`KEENEARS.Kind.${kind}.name`),
    facts: conditionsOf(drawing),
    groups: [...groups, ...(blocked.rows.length ? [blocked] : [])].map((group) => ({
      ...group,
      rows: group.rows.map((row) => rowContext(drawing, row)),
    })),
    question,
    buttons: [
      { action: "again", icon: "rotate-right", label: language.localize(`KEENEARS.Kind.${kind}.again`) },
      ...buttons,
    ],
  };
}

function timeTaken({ clock }: Card, { localize, duration }: Language): string {
  if (!clock.seconds) return "";
  const time = duration(clock.seconds);
  return clock.runs ? time : localize("KEENEARS.Card.clockStill", { time });
}

export function cardContext(card: Card, language: Language): CardContext {
  const { localize } = language;
  const [step] = card.job.steps;
  return {
    undone: card.undone,
    live: !card.undone && !step,
    facts: present(localize(`KEENEARS.Rules.${card.rules}`), card.sceneName, timeTaken(card, language)),
    warnings: present(card.scaleAssumed && localize("KEENEARS.Card.scaleAssumed")),
    faults: card.faults.map((fault) => faultContext(fault, localize)),
    checks: card.checks.map((check, index) => checkContext(card, check, index, language)),
    pending: step && {
      text: localize("KEENEARS.Card.pending", { step: localize(`KEENEARS.Step.${step.type}`) }),
      failed: card.job.failed,
      retry: { action: "retry", icon: "rotate-right", label: localize("KEENEARS.Card.retry") },
    },
    buttons: [
      { action: "tellEach", icon: "user", label: localize("KEENEARS.Card.tellEach") },
      { action: "tellParty", icon: "users", label: localize("KEENEARS.Card.tellParty") },
      { action: "undo", icon: "rotate-left", label: localize("KEENEARS.Card.undo") },
    ],
  };
}
