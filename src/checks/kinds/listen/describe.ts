import { type Question, questions } from "../../../rules/rule-set.js";
import type { Language } from "../../language.js";
import { present, unique } from "../../lists.js";
import type { Description, Drawing, Group, Note } from "../../parts/card.js";
import { placeName } from "../../scene/doors.js";
import type { Row } from "../../storage/card.js";
import type { Hearing, Nearby } from "../../storage/hearing.js";
import { perceived } from "../../storage/outcomes.js";
import { isKnownSound } from "../places/at-door.js";
import { usualCard } from "../usual.js";
import { contest } from "./contest.js";
import type { ListenDrawing, Listener } from "./detail.js";
import { ambientNote, hintBox, isQuiet, listenFace, needsHint } from "./face.js";
import { anotherHint, decoy, dropBluff, mislead } from "./hint-actions.js";
import { allowsContests } from "./roll.js";

function creatureLine(
  { card, rules, language: { localize } }: Drawing,
  index: number,
  creature: Nearby,
): Note {
  const { name, distance, silent } = creature;
  const direction = localize(`KEENEARS.Compass.${creature.direction}`);
  // A guard who is alerted, or marked silent, is the very one who may be sneaking.
  const maySneak = allowsContests(rules) && [undefined, "alerted", "silent"].includes(silent);
  return {
    text: localize("KEENEARS.Card.creature", { name, distance, unit: card.unit, direction }),
    silent: silent && localize(`KEENEARS.Silent.${silent}`),
    buttons: maySneak ? [contest(index, creature)] : [],
  };
}

function groupAt(drawing: ListenDrawing, hearing: Hearing, index: number): Group {
  const { check, language } = drawing;
  const { localize } = language;
  const group = {
    rows: check.rows.filter(({ detail }) => detail?.hearing === index),
    texts: needsHint(check, index) ? [] : [{ ...hintBox(hearing, index, language), captioned: true }],
  };
  if (isKnownSound(check.spec)) return group;
  const { prepared, clarity } = hearing;
  return {
    ...group,
    heading: placeName(hearing.door, localize),
    nearby: [
      ...hearing.nearby.map((creature) => creatureLine(drawing, index, creature)),
      // The nearest is on the card's face.
      ...(hearing.ambient ?? []).slice(1).map((sound) => ambientNote(drawing, index, sound)),
    ],
    notes: present(
      prepared?.text && localize("KEENEARS.Card.prepared", { text: prepared.text }),
      prepared?.replaces && localize("KEENEARS.Card.replaces"),
      localize(`KEENEARS.Card.mayReveal.${clarity ?? "vague"}`),
    ),
    buttons: present(
      isQuiet(hearing) ? decoy : anotherHint,
      hearing.bluff && dropBluff,
      clarity === "distorted" && !isQuiet(hearing) && mislead,
    ).map((action) => action(index)),
  };
}

export function describeListen(drawing: ListenDrawing): Description {
  const { check, rules, language } = drawing;
  const { localize } = language;
  const choices = questions.map((value) => ({
    value,
    label: localize(`KEENEARS.Choice.question.${value}`),
    selected: value === check.spec.participants[0]?.question,
  }));
  return {
    face: listenFace(drawing),
    groups: check.detail.hearings.map((hearing, index) => groupAt(drawing, hearing, index)),
    facts: present(check.detail.improved && localize("KEENEARS.Card.improve")),
    list:
      rules.followUps && !isKnownSound(check.spec)
        ? { name: "question", label: localize("KEENEARS.Field.question"), choices }
        : undefined,
  };
}

export function listenerFacts(row: Row<Listener>, language: Language): string[] {
  const { localize, series } = language;
  const { strain, question, learned: earlier = [] } = row.detail ?? {};
  const learned = unique([...earlier, ...present(perceived(row) && question)]);
  const questionOf = (asked: Question): string => localize(`KEENEARS.Choice.question.${asked}`);
  return present(
    ...usualCard.rowFacts(row, language),
    strain && localize("KEENEARS.Check.strain", strain),
    learned.length && localize("KEENEARS.Card.learned", { names: series(learned.map(questionOf)) }),
    question && !perceived(row) && localize("KEENEARS.Card.asks", { question: questionOf(question) }),
  );
}
