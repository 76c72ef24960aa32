import type { Localize, Phrase } from "../language.js";
import type { CardAction, CheckAction, Drawing, Effect, Note, Press } from "../parts/card.js";
import { showing, springing } from "../secrets/changes.js";
import { sprungMessage } from "../secrets/lines.js";
import type { Secret } from "../secrets/secret.js";
import { guessSteps, type Step, stepButton } from "../secrets/steps.js";
import type { Write } from "../storage/card.js";
import { findersOf } from "../storage/outcomes.js";
import type { Mention } from "../storage/secrets.js";
import { UserError } from "../user-error.js";
import { secretWrites, withWrites } from "./writes.js";

// The buttons and lines that any card has for a secret.

/** Showing and springing stand on the card, so that its Undo takes them back. The other steps are the GM's own. */
function effectOf({ card, secrets, language }: Press, step: Step): Effect {
  const secret = secrets.get(step.secret);
  if (step.name === "restore") return { step };
  if (!secret) throw new UserError("KEENEARS.UserError.secretGone");
  if (step.name === "reveal")
    return {
      card: withWrites(card, ...secretWrites([showing(secret.id)])),
      tell: { findersOf: [secret.id] },
    };
  if (step.name !== "spring") return { step };
  return { card: withWrites(card, ...springWrites(secret, language.localize)) };
}

export function springWrites(trap: Secret, localize: Localize): Write[] {
  if (trap.trap !== "armed") throw new UserError("KEENEARS.UserError.notArmed");
  return [...secretWrites([springing(trap.id)]), { type: "tell", messages: [sprungMessage(trap, localize)] }];
}

export function stepAction(step: Step, label?: Phrase): CardAction {
  const { name, secret, behavior } = step;
  const button = stepButton(name);
  return {
    ...button,
    name,
    label: label ?? button.label,
    data: { secret, ...(behavior && { behavior }) },
    apply: (press) => effectOf(press, step),
  };
}

export const stepActions = ({ id }: Mention, names: Step["name"][]): CardAction[] =>
  names.map((name) => stepAction({ name, secret: id }));

/** It is for every find on the card, in whichever of its checks. */
export const tellFinder: CheckAction = {
  ...stepButton("tellFinder"),
  name: "tellFinder",
  tooltip: undefined,
  offered: ({ check }) =>
    check.secrets.some(({ id }) => findersOf(check, id).length) ? "details" : undefined,
  apply: ({ card }) => ({
    card,
    tell: { findersOf: card.checks.flatMap(({ secrets }) => secrets.map(({ id }) => id)) },
  }),
};

/** What has become of a secret that its card does not say otherwise. */
export function stateFacts({ secrets, language: { localize } }: Drawing, { id }: Mention): string[] {
  const { trap = "armed" } = secrets.get(id) ?? {};
  if (!secrets.has(id)) return [localize("KEENEARS.Secret.gone")];
  return trap === "armed" ? [] : [localize(`KEENEARS.Choice.trapState.${trap}`)];
}

/** The line that follows a secret's own if that is a guess, or was one and has been dismissed. */
export function guessNote({ secrets, language }: Drawing, mention: Mention): Note[] {
  const secret = secrets.get(mention.id);
  const buttons = stepActions(mention, secret ? guessSteps(secret) : ["restore"]);
  return (secret ?? mention).assumed ? [{ text: language.localize("KEENEARS.Secret.guess"), buttons }] : [];
}
