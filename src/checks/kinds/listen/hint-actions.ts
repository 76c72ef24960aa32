import { scaleOf } from "../../../map/scale.js";
import type { CardAction } from "../../parts/card.js";
import type { Card } from "../../storage/card.js";
import type { AmbientSound, Hearing } from "../../storage/hearing.js";
import { revised, withOtherWords } from "../writes.js";
import { answerFor } from "./answers.js";
import { decoyFor, misleadingFor } from "./bluffs.js";
import type { ListenDetail, ListenDrawing, Listener } from "./detail.js";
import { hintFor } from "./hints.js";
import { hintWrites } from "./kept-hints.js";
import { audibleAt } from "./noises.js";

// The buttons and boxes that change what listeners are told at one hearing.

type ListenAction = CardAction<ListenDetail, Listener>;

/** The hint is written afresh, and so is each answer that goes with it. */
export function withHearing(drawing: ListenDrawing, index: number, changes: Partial<Hearing>): Card {
  const { card, check, language } = drawing;
  const old = check.detail.hearings[index];
  if (!old) return card;
  const changed = { ...old, ...changes, variant: old.variant + 1, own: false };
  const hearing = { ...changed, hint: hintFor(changed, language.localize) };
  const rows = check.rows.map((row) => {
    if (row.detail?.hearing !== index) return row;
    const { question } = row.detail;
    const answer = question && answerFor(question, hearing, card.unit);
    return withOtherWords({ ...row, detail: { ...row.detail, answer } });
  });
  const detail = { ...check.detail, hearings: check.detail.hearings.with(index, hearing) };
  return revised(drawing, { rows, detail }, ...hintWrites([hearing]));
}

type HearingChange = (hearing: Hearing, card: Card) => Partial<Hearing>;

const changing =
  (button: Pick<CardAction, "name" | "icon" | "label" | "tooltip" | "data">, change: HearingChange) =>
  (index: number): ListenAction => ({
    ...button,
    data: { hearing: index, ...button.data },
    apply(press) {
      const hearing = press.check.detail.hearings[index];
      return { card: hearing ? withHearing(press, index, change(hearing, press.card)) : press.card };
    },
  });

const withDecoy: HearingChange = (hearing, { unit }) => ({
  bluff: decoyFor(hearing, scaleOf({ size: 1, distance: 1, units: unit }).feetPerUnit),
});

export const anotherHint = changing(
  { name: "another", icon: "shuffle", label: { key: "KEENEARS.Card.another" } },
  () => ({}),
);

export const decoy = changing(
  { name: "decoy", icon: "shuffle", label: { key: "KEENEARS.Card.decoy" } },
  withDecoy,
);

export const mislead = changing(
  { name: "mislead", icon: "masks-theater", label: { key: "KEENEARS.Card.mislead" } },
  (hearing, card) =>
    audibleAt(hearing).length ? { bluff: misleadingFor(hearing) } : withDecoy(hearing, card),
);

export const dropBluff = changing(
  { name: "dropBluff", icon: "eraser", label: { key: "KEENEARS.Card.dropBluff" } },
  () => ({ bluff: undefined }),
);

export function toggleAmbient(
  index: number,
  { id, name, used }: Pick<AmbientSound, "id" | "name" | "used">,
): ListenAction {
  const label = { key: used ? "KEENEARS.Card.leaveOut" : "KEENEARS.Card.workIn", data: { name } };
  return changing(
    { name: "ambient", icon: used ? "minus" : "plus", label, tooltip: label, data: { id } },
    ({ ambient }) => ({
      ambient: ambient?.map((sound) => (sound.id === id ? { ...sound, used: !sound.used } : sound)),
    }),
  )(index);
}

export function withListenEdits(drawing: ListenDrawing, edits: ReadonlyMap<string, string>): Card {
  const { rows, detail } = drawing.check;
  const hearings = detail.hearings.map((hearing, index) => {
    const hint = edits.get(`hint.${index}`);
    return hint === undefined ? hearing : { ...hearing, hint, own: true };
  });
  const answered = rows.map((row, index) => ({
    ...withOtherWords(row),
    detail: row.detail && { ...row.detail, answer: edits.get(`answer.${index}`) ?? row.detail.answer },
  }));
  const written = hearings.filter((hearing) => !detail.hearings.includes(hearing));
  return revised(drawing, { rows: answered, detail: { ...detail, hearings } }, ...hintWrites(written));
}
