import type { Card } from "../../../checks/card/card.js";
import * as revisions from "../../../checks/card/revisions.js";
import { hintFor, withAnotherHint, withMisleadingHint } from "../../../checks/listen/hints.js";
import { repeated } from "../../../checks/order.js";
import { MAX_HINT, withinLimit } from "../../../checks/preparation.js";
import { Refusal } from "../../../checks/words.js";
import { fields } from "../../../rules/fields.js";
import { questions } from "../../../rules/rule-set.js";
import { hasPlayer, toldTo, type Audience } from "../../audience.js";
import { tools } from "../../dice.js";
import { retry, reviseCard } from "../../perform.js";
import { notify } from "../../report.js";
import { words } from "../../words.js";
import { controlFor, readTypedValue } from "../controls.js";
import { performOrOfferReset } from "../counters.js";
import type { Actions, Control } from "../dom.js";
import { openPanel } from "../panel.js";

const editedIn = (root: HTMLElement): HTMLTextAreaElement[] =>
  [...root.querySelectorAll("textarea")].filter(({ value, defaultValue }) => value !== defaultValue);

export const hasEdits = (root: HTMLElement): boolean => editedIn(root).length > 0;

/** Takes in the hints and answers that the GM has rewritten. */
function withEdits(card: Card, root: HTMLElement): Card {
  const edits = new Map(editedIn(root).map(({ name, value }) => [name, withinLimit(value, MAX_HINT)]));
  return {
    ...card,
    sites: card.sites.map((site, index) => ({ ...site, hint: edits.get(`hint.${index}`) ?? site.hint })),
    rows: card.rows.map((row, index) => ({ ...row, answer: edits.get(`answer.${index}`) ?? row.answer })),
  };
}

function askForSkill(name: string, use: (skill: number) => Promise<void>): Promise<void> {
  let typed = "";
  return openPanel({
    name: "skill",
    title: "KEENEARS.Card.sneaking",
    width: 340,
    context: () => ({ name, control: { ...controlFor(fields.opposingSkill), autofocus: true } }),
    input: ({ value }) => (typed = value),
    submit() {
      const skill = readTypedValue(fields.opposingSkill, typed);
      if (skill === undefined) throw new Refusal("KEENEARS.Refusal.noSkill", { name });
      return use(Number(skill));
    },
    closeOnSubmit: true,
  });
}

function toldOrRefused(audience: Audience, card: Card): Card {
  const told = toldTo(audience, card);
  if (told === card) throw new Refusal("KEENEARS.Refusal.nothingToTell");
  return told;
}

export function actionsFor(
  message: ChatMessage,
  shown: Card,
  root: HTMLElement,
): Actions & { save(): Promise<void> } {
  const revise = (change: (card: Card) => Card | Promise<Card>): Promise<void> =>
    reviseCard(message, (card) => change(withEdits(card, root)));
  const save = (): Promise<void> => revise((card) => card);

  async function repeat(changes: Parameters<typeof repeated>[1]): Promise<void> {
    if (hasEdits(root)) await save();
    // The GM's own hint or decoy carries over, or the next success would give the bluff away.
    const [site, another] = withEdits(shown, root).sites;
    const text = site && !another && site.hint !== hintFor(site, words) ? site.hint : undefined;
    await performOrOfferReset(repeated(shown.order, { ...changes, text }));
  }

  return {
    save,
    again: () => repeat({}),
    rest: () => repeat({ rest: true }),
    followUp() {
      const asked = root.querySelector<Control>('[name="question"]')?.value;
      return repeat({ question: questions.find((question) => question === asked) });
    },
    async tellEach() {
      await revise((card) => toldOrRefused("each", card));
      const names = shown.rows.flatMap((row) => (hasPlayer(row) ? [] : [row.name])).join(", ");
      if (names) notify("info", words("KEENEARS.Card.untold", { names }));
    },
    tellAll: () => revise((card) => toldOrRefused("party", card)),
    improve: () => revise(revisions.improved),
    undo: () => reviseCard(message, revisions.undone),
    retry: () => retry(message),
    overrule: ({ row, reading }) => revise((card) => revisions.overruled(card, Number(row), Number(reading))),
    reveal: ({ id = "" }) => revise((card) => revisions.revealed(card, id, words)),
    another: ({ site }) =>
      revise((card) => revisions.withSite(card, Number(site), (old) => withAnotherHint(old, words))),
    mislead: ({ site }) =>
      revise((card) => revisions.withSite(card, Number(site), (old) => withMisleadingHint(old, words))),
    contest({ site, id = "" }) {
      const { name = "", stealth } =
        shown.sites[Number(site)]?.nearby.find((creature) => creature.id === id) ?? {};
      const contest = (skill: number): Promise<void> =>
        revise((card) => revisions.contested(card, Number(site), id, skill, tools()));
      return stealth === undefined ? askForSkill(name, contest) : contest(stealth);
    },
  };
}
