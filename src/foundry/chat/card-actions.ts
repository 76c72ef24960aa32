import { tell, tellFinders } from "../../checks/card/messages.js";
import { rowsOf } from "../../checks/card/outcomes.js";
import { improve, overrule, reveal, undo, whisperFinds, withEdits } from "../../checks/card/revisions.js";
import { contest } from "../../checks/kinds/listen/contest.js";
import {
  anotherHint,
  decoy,
  dropBluff,
  mislead,
  revisePost,
  toggleAmbient,
  type PostChange,
} from "../../checks/kinds/listen/revisions.js";
import { markAlerted } from "../../checks/kinds/overhear/alert.js";
import { unique } from "../../checks/lists.js";
import type { Repetition } from "../../checks/spec.js";
import type { Audience, Card } from "../../checks/storage/card.js";
import { UserError } from "../../checks/user-error.js";
import { questions } from "../../rules/rule-set.js";
import type { Actions, Control } from "../apps/dom.js";
import { faultActions } from "../apps/faults.js";
import { overhearAt } from "../apps/overhear.js";
import { repeatChecks } from "../apps/repeat.js";
import { askForSkill } from "../apps/skill.js";
import { sceneById } from "../documents.js";
import { language, localize } from "../language.js";
import { notify } from "../report.js";
import { retry, reviseCard } from "../storage/job.js";
import { toolsOn } from "../tools.js";
import { hasPlayer, listenersOf } from "./audience.js";

const editedIn = (root: HTMLElement): HTMLTextAreaElement[] =>
  [...root.querySelectorAll("textarea")].filter(({ value, defaultValue }) => value !== defaultValue);

export const hasEdits = (root: HTMLElement): boolean => editedIn(root).length > 0;

function toldOrRefused(audience: Audience, card: Card): Card {
  const told = tell(card, audience, listenersOf(card), localize);
  if (told === card) throw new UserError("KEENEARS.UserError.nothingToTell");
  return told;
}

export function actionsFor(
  message: ChatMessage,
  shown: Card,
  root: HTMLElement,
): Actions & { save(): Promise<void> } {
  const edited = (card: Card): Card =>
    withEdits(card, new Map(editedIn(root).map(({ name, value }) => [name, value])));
  const revise = (change: (card: Card) => Card | Promise<Card>): Promise<void> =>
    reviseCard(message, (card) => change(edited(card)));
  const save = (): Promise<void> => revise((card) => card);

  const reviseHint = ({ check, post }: DOMStringMap, change: PostChange): Promise<void> =>
    revise((card) => revisePost(card, Number(check), Number(post), change, localize));

  async function repeat(
    { check: index }: DOMStringMap,
    changes: Omit<Repetition, "text" | "heard">,
  ): Promise<void> {
    const check = edited(shown).checks[Number(index)];
    if (hasEdits(root)) await save();
    if (check) await repeatChecks(sceneById(shown.scene), [check], changes);
  }

  return {
    ...faultActions,
    save,
    again: (data) => repeat(data, {}),
    rest: (data) => repeat(data, { rest: true }),
    helmetOff: (data) => repeat(data, { helmet: false }),
    followUp(data) {
      const asked = root.querySelector<Control>(`[data-check="${data.check}"] [name="question"]`)?.value;
      return repeat(data, { question: questions.find((question) => question === asked) });
    },
    async tellEach() {
      await revise((card) => toldOrRefused("each", card));
      const names = language().list(
        unique(rowsOf(shown).flatMap((row) => (hasPlayer(row) ? [] : [row.name]))),
      );
      if (names) notify("info", localize("KEENEARS.Card.untold", { names }));
    },
    tellParty: () => revise((card) => toldOrRefused("party", card)),
    tellFinder: () => revise((card) => tellFinders(whisperFinds(card), listenersOf(card), localize)),
    improve: ({ check }) => revise((card) => improve(card, Number(check))),
    undo: () => reviseCard(message, undo),
    retry: () => retry(message),
    overrule: ({ check, row, outcome }) =>
      revise((card) => overrule(card, Number(check), Number(row), Number(outcome))),
    reveal: ({ check, id = "" }) =>
      revise((card) => tellFinders(reveal(card, Number(check), id), listenersOf(card), localize)),
    another: (data) => reviseHint(data, anotherHint),
    decoy: (data) => reviseHint(data, decoy),
    mislead: (data) => reviseHint(data, mislead),
    dropBluff: (data) => reviseHint(data, dropBluff),
    ambient: (data) => reviseHint(data, toggleAmbient(data.id ?? "")),
    async overhear({ check }) {
      const spec = shown.checks[Number(check)]?.spec;
      if (hasEdits(root)) await save();
      if (spec) await overhearAt(sceneById(shown.scene), spec);
    },
    alert: ({ check }) => revise((card) => markAlerted(card, Number(check))),
    contest({ check, post, id = "" }) {
      const nearby = shown.checks[Number(check)]?.posts[Number(post)]?.nearby;
      const { name = "", stealth } = nearby?.find((creature) => creature.id === id) ?? {};
      const use = (skill: number): Promise<void> =>
        revise((card) =>
          contest(card, Number(check), { post: Number(post), id, skill }, toolsOn(card.scene)),
        );
      return stealth === undefined ? askForSkill(name, use) : use(stealth);
    },
  };
}
