import { questions } from "../../../rules/rule-set.js";
import { perceived } from "../../card/outcomes.js";
import type { Localize } from "../../language.js";
import type { ListeningPost, Nearby } from "../../storage/card.js";
import { present } from "../../text.js";
import type { CreatureLine, Description, Drawing, Group, TextBox } from "../kind.js";
import { audibleAt } from "./hints.js";
import { allowsContests, isKnownSound } from "./roll.js";

const NEARBY_SHOWN = 6;

function creatureLine(
  { card, rules, language: { localize } }: Drawing,
  post: number,
  creature: Nearby,
): CreatureLine {
  const { id, name, distance, silent } = creature;
  const direction = localize(`KEENEARS.Compass.${creature.direction}`);
  // A guard who is alerted, or marked silent, is the very one who may be sneaking.
  const maySneak = allowsContests(rules) && [undefined, "alerted", "silent"].includes(silent);
  const button = {
    action: "contest",
    icon: "user-ninja",
    label: localize("KEENEARS.Card.contestWith", { name }),
    tooltip: localize("KEENEARS.Card.contest"),
    data: { post, id },
  };
  return {
    text: localize("KEENEARS.Card.creature", { name, distance, unit: card.unit, direction }),
    silent: silent && localize(`KEENEARS.Silent.${silent}`),
    button: maySneak ? button : undefined,
  };
}

function earshotOf(drawing: Drawing, { nearby }: ListeningPost, index: number): Group["earshot"] {
  const lines = nearby.map((creature) => creatureLine(drawing, index, creature));
  const creatures = lines.slice(NEARBY_SHOWN);
  const label = drawing.language.localize("KEENEARS.Card.further", { count: creatures.length });
  return {
    nearby: lines.slice(0, NEARBY_SHOWN),
    further: creatures.length ? { label, creatures } : undefined,
  };
}

function headingOf({ door }: ListeningPost, localize: Localize): string {
  if (!door) return localize("KEENEARS.Card.here");
  const heading = localize("KEENEARS.Card.atDoor", {
    direction: localize(`KEENEARS.Compass.${door.direction}`),
  });
  return door.name ? `${heading}: ${door.name}` : heading;
}

function textBoxes(
  { check, language: { localize } }: Drawing,
  post: ListeningPost,
  index: number,
): TextBox[] {
  const answers = check.rows.flatMap((row, at) => {
    if (row.post !== index || !row.question || !perceived(row)) return [];
    const question = localize(`KEENEARS.Choice.question.${row.question}`);
    const label = localize("KEENEARS.Card.answer", { question, name: row.name });
    return [
      {
        name: `answer.${at}`,
        label,
        value: row.answer ?? "",
        placeholder: localize("KEENEARS.Card.answerBlank"),
      },
    ];
  });
  const label = localize("KEENEARS.Card.hint");
  return [
    ...answers,
    { name: `hint.${index}`, label, value: post.hint, placeholder: localize("KEENEARS.Card.noHint") },
  ];
}

function groupAt(drawing: Drawing, post: ListeningPost, index: number): Group {
  const { check, language } = drawing;
  const { localize } = language;
  const group = {
    rows: check.rows.filter((row) => row.post === index),
    texts: textBoxes(drawing, post, index),
  };
  if (isKnownSound(check.spec)) return group;
  const { prepared, clarity } = post;
  const quiet = !audibleAt(post).length && !prepared?.text;
  const data = { post: index };
  return {
    ...group,
    heading: headingOf(post, localize),
    earshot: earshotOf(drawing, post, index),
    notes: present(
      prepared?.text && localize("KEENEARS.Card.prepared", { text: prepared.text }),
      prepared?.illusory && localize("KEENEARS.Card.illusory"),
      prepared?.replaces && localize("KEENEARS.Card.replaces"),
      quiet && localize("KEENEARS.Card.quiet"),
    ),
    guidance: localize(`KEENEARS.Card.mayReveal.${clarity ?? "vague"}`),
    buttons: present(
      {
        action: "another",
        icon: "shuffle",
        label: localize(quiet ? "KEENEARS.Card.decoy" : "KEENEARS.Card.another"),
        data,
      },
      clarity === "distorted" &&
        !quiet && {
          action: "mislead",
          icon: "masks-theater",
          label: localize("KEENEARS.Card.mislead"),
          data,
        },
    ),
  };
}

export function describeListen(drawing: Drawing): Description {
  const { check, rules, language } = drawing;
  const { localize } = language;
  const groups = check.posts.map((post, index) => groupAt(drawing, post, index));
  if (isKnownSound(check.spec)) return { groups };
  const choices = questions.map((value) => ({
    value,
    label: localize(`KEENEARS.Choice.question.${value}`),
    selected: false,
  }));
  return {
    groups,
    question: rules.followUps
      ? { name: "question", label: localize("KEENEARS.Field.question"), choices }
      : undefined,
    buttons: present(
      rules.followUps && {
        action: "followUp",
        icon: "circle-question",
        label: localize("KEENEARS.Card.followUp"),
      },
      rules.strain && { action: "rest", icon: "hourglass-half", label: localize("KEENEARS.Card.rest") },
      rules.lockout && { action: "improve", icon: "lock-open", label: localize("KEENEARS.Card.improve") },
    ),
  };
}
