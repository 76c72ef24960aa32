import { drawingOf, withEdits } from "../../checks/card/actions.js";
import type { Offer } from "../../checks/card/buttons.js";
import { toldAfter } from "../../checks/card/messages.js";
import { withSecretsAsTheyAre } from "../../checks/card/successes.js";
import { unique } from "../../checks/lists.js";
import type { Card } from "../../checks/storage/card.js";
import { rowsOf } from "../../checks/storage/outcomes.js";
import type { Control } from "../apps/dom.js";
import { followWith } from "../apps/repeat.js";
import { askForNumber } from "../apps/skill.js";
import { pressStep } from "../apps/steps.js";
import { showPoint } from "../canvas/show.js";
import { roll } from "../dice.js";
import { sceneById } from "../documents.js";
import { language, localize } from "../language.js";
import { hasPlayer, listenersOf } from "../perform/audience.js";
import { reviseCard } from "../perform/revise.js";
import { toolsOn } from "../perform/tools.js";
import { notify } from "../report.js";
import { secretsOf } from "../snapshot/secrets.js";

const editedIn = (root: HTMLElement): HTMLTextAreaElement[] =>
  [...root.querySelectorAll("textarea")].filter(({ value, defaultValue }) => value !== defaultValue);

export const hasEdits = (root: HTMLElement): boolean => editedIn(root).length > 0;

const valuesOf = (controls: Iterable<Control>): Map<string, string> =>
  new Map([...controls].map(({ name, value }) => [name, value]));

const edited = (card: Card, root: HTMLElement): Card => withEdits(card, valuesOf(editedIn(root)), language());

export const saveEdits = (message: ChatMessage, root: HTMLElement): Promise<void> =>
  reviseCard(message, (card) => edited(card, root));

/** Runs a button's action on the card as it stands when its turn comes, with whatever the GM has typed into it. */
export async function press(
  message: ChatMessage,
  root: HTMLElement,
  { action, check: index }: Offer,
): Promise<void> {
  const chosen = valuesOf(root.querySelectorAll<Control>(`[data-check="${index}"] select`));
  let afterwards: (() => unknown) | undefined;

  await reviseCard(message, async (stored) => {
    const scene = stored.checks.some(({ secrets }) => secrets.length) && game.scenes.get(stored.scene);
    const secrets = scene ? secretsOf(scene) : new Map();
    const card = withSecretsAsTheyAre(action.dropsEdits ? stored : edited(stored, root), secrets);
    const check = card.checks[index];
    if (!check) return card;
    const drawing = drawingOf(card, check, language(), secrets);
    const effect = await action.apply({
      ...drawing,
      tools: toolsOn(card.scene, roll, message),
      chosen,
    });
    if ("run" in effect) {
      afterwards = () => followWith(sceneById(card.scene), check, effect.run);
    } else if ("step" in effect) {
      afterwards = () => pressStep(sceneById(card.scene), effect.step);
      return stored;
    } else if ("show" in effect) {
      afterwards = () => showPoint(sceneById(card.scene), effect.show);
      return stored;
    } else if ("ask" in effect) {
      afterwards = () =>
        askForNumber(effect.ask, (next) => press(message, root, { action: next, check: index }));
    } else {
      afterwards = effect.tell === "each" ? () => sayWhoHasNoPlayer(card) : undefined;
      return toldAfter(effect, listenersOf(card), drawing);
    }
    return card;
  });
  await afterwards?.();
}

function sayWhoHasNoPlayer(card: Card): void {
  const names = language().list(unique(rowsOf(card).flatMap((row) => (hasPlayer(row) ? [] : [row.name]))));
  if (names) notify("info", localize("KEENEARS.Card.untold", { names }));
}
