import { questions } from "../../../rules/rule-set.js";
import { rolledIn } from "../../card/verdict.js";
import type { ButtonContext } from "../../controls.js";
import { postName } from "../../doors.js";
import { STRAINED } from "../../history/strain.js";
import { present } from "../../lists.js";
import type { Row } from "../../storage/card.js";
import type { ListeningPost, Nearby } from "../../storage/post.js";
import type { CreatureLine, Description, Drawing, Group } from "../kind.js";
import { ambientNote, hintBox, improveButton, isQuiet, listenGlance, needsHint } from "./glance.js";
import { allowsContests, isKnownSound } from "./roll.js";

function creatureLine(
  { card, rules, language: { localize } }: Drawing,
  post: number,
  creature: Nearby,
): CreatureLine {
  const { id, name, distance, silent } = creature;
  const direction = localize(`KEENEARS.Compass.${creature.direction}`);
  // A guard who is alerted, or marked silent, is the very one who may be sneaking.
  const maySneak = allowsContests(rules) && [undefined, "alerted", "silent"].includes(silent);
  return {
    text: localize("KEENEARS.Card.creature", { name, distance, unit: card.unit, direction }),
    silent: silent && localize(`KEENEARS.Silent.${silent}`),
    button: maySneak
      ? {
          action: "contest",
          icon: "user-ninja",
          label: localize("KEENEARS.Card.contestWith", { name }),
          tooltip: localize("KEENEARS.Card.contest"),
          data: { post, id },
        }
      : undefined,
  };
}

function groupAt(drawing: Drawing, post: ListeningPost, index: number): Group {
  const { check, language } = drawing;
  const { localize } = language;
  const group = {
    rows: check.rows.filter((row) => row.post === index),
    texts: needsHint(check, index) ? [] : [{ ...hintBox(post, index, language), captioned: true }],
  };
  if (isKnownSound(check.spec)) return group;
  const { prepared, clarity } = post;
  const data = { post: index };
  return {
    ...group,
    heading: postName(post.door, localize),
    nearby: [
      ...post.nearby.map((creature) => creatureLine(drawing, index, creature)),
      // The nearest is in the glance.
      ...(post.ambient ?? []).slice(1).map((sound) => ambientNote(drawing, index, sound)),
    ],
    notes: present(
      prepared?.text && localize("KEENEARS.Card.prepared", { text: prepared.text }),
      prepared?.replaces && localize("KEENEARS.Card.replaces"),
      localize(`KEENEARS.Card.mayReveal.${clarity ?? "vague"}`),
    ),
    buttons: present(
      isQuiet(post)
        ? { action: "decoy", icon: "shuffle", label: localize("KEENEARS.Card.decoy"), data }
        : { action: "another", icon: "shuffle", label: localize("KEENEARS.Card.another"), data },
      post.bluff && { action: "dropBluff", icon: "eraser", label: localize("KEENEARS.Card.dropBluff"), data },
      clarity === "distorted" &&
        !isQuiet(post) && {
          action: "mislead",
          icon: "masks-theater",
          label: localize("KEENEARS.Card.mislead"),
          data,
        },
    ),
  };
}

const needsRest = ({ strain, blockedReason }: Row): boolean =>
  blockedReason === STRAINED || (strain !== undefined && strain.used >= strain.limit);

/** What would let someone listen who now cannot. */
function remediesFor({ check: { rows, spec }, language: { localize } }: Drawing): ButtonContext[] {
  const helmeted = rows.some(({ blockedReason }) => blockedReason === "KEENEARS.Blocked.helmet");
  return present(
    rows.some(needsRest) && { action: "rest", icon: "hourglass-half", label: localize("KEENEARS.Card.rest") },
    helmeted &&
      !spec.inputs.noisy && {
        action: "helmetOff",
        icon: "helmet-safety",
        label: localize("KEENEARS.Card.helmetOff"),
      },
  );
}

export function describeListen(drawing: Drawing): Description {
  const { check, rules, language } = drawing;
  const { localize } = language;
  const described = {
    glance: listenGlance(drawing),
    groups: check.posts.map((post, index) => groupAt(drawing, post, index)),
  };
  if (isKnownSound(check.spec)) return described;
  const asked = check.spec.participants[0]?.question;
  const choices = questions.map((value) => ({
    value,
    label: localize(`KEENEARS.Choice.question.${value}`),
    selected: value === asked,
  }));
  const remedies = remediesFor(drawing);
  // While anyone can simply listen again, that is the likelier step.
  const next = rolledIn(check).every(needsRest) ? remedies[0] : undefined;
  return {
    ...described,
    next,
    aside: { action: "overhear", icon: "volume-high", label: localize("KEENEARS.Kind.overhear.name") },
    question: rules.followUps
      ? { name: "question", label: localize("KEENEARS.Field.question"), choices }
      : undefined,
    buttons: present(
      rules.followUps && {
        action: "followUp",
        icon: "circle-question",
        label: localize("KEENEARS.Card.followUp"),
      },
      ...remedies.filter((remedy) => remedy !== next),
      rules.lockout && !described.glance.button && improveButton(localize),
    ),
  };
}
