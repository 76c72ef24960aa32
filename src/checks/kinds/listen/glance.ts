import { perceived } from "../../card/outcomes.js";
import { about, rolledIn } from "../../card/verdict.js";
import type { ButtonContext } from "../../controls.js";
import { postName } from "../../doors.js";
import type { Language, Localize } from "../../language.js";
import { groupBy, present, unique } from "../../lists.js";
import type { RolledCheck, Row } from "../../storage/card.js";
import type { AmbientSound, ListeningPost, Nearby } from "../../storage/post.js";
import type { Drawing, Glance, Note, TextBox } from "../kind.js";
import { hearsSneak, soundFor } from "./lines.js";
import { audibleAt } from "./noises.js";
import { englishPlural } from "./plurals.js";
import { isKnownSound } from "./roll.js";

const GROUPS_SHOWN = 3;

/** "Orc 2" and "Orc (3)" are both an "Orc". */
const unnumbered = (name: string): string => name.replace(/(?<=\S)\s+[(#]?\d+\)?$/, "");

function groupLine(same: [Nearby, ...Nearby[]], unit: string, { localize, locale }: Language): string {
  const [{ name, distance, silent }] = same;
  // Only English names can be given a plural without knowing their language.
  const names = locale === "en" ? englishPlural(unnumbered(name)) : unnumbered(name);
  const who = same.length > 1 ? localize("KEENEARS.Card.several", { count: same.length, names }) : name;
  const line = localize("KEENEARS.Card.there", { who, distance, unit });
  return silent ? `${line} (${localize(`KEENEARS.Silent.${silent}`)})` : line;
}

/** "4 orcs, 20 ft · Wolf, 25 ft": what is really there, the audible first. */
export function whatIsThere({ nearby, prepared }: ListeningPost, unit: string, language: Language): string {
  const { localize } = language;
  const groups = groupBy(nearby, ({ name, silent }) => `${unnumbered(name)} ${silent}`).sort(
    ([a], [b]) => Number(Boolean(a.silent)) - Number(Boolean(b.silent)),
  );
  const count = groups.slice(GROUPS_SHOWN).flat().length;
  return present(
    prepared?.text && localize(prepared.illusory ? "KEENEARS.Card.illusory" : "KEENEARS.Card.preparedSound"),
    ...groups.slice(0, GROUPS_SHOWN).map((same) => groupLine(same, unit, language)),
    count && localize("KEENEARS.Card.further", { count }),
  ).join(" · ");
}

export const doorNames = ({ posts }: RolledCheck, localize: Localize): string[] =>
  unique(posts.flatMap(({ door }) => (door ? [door.name ?? postName(door, localize)] : [])));

/** What the GM has written on the door. */
export const doorCaption = ({ door }: ListeningPost): string => present(door?.name, door?.note).join(" · ");

export const isQuiet = (post: ListeningPost): boolean => !audibleAt(post).length && !post.prepared?.text;

export function hintBox(post: ListeningPost, index: number, { localize, say }: Language): TextBox {
  return {
    name: `hint.${index}`,
    label: localize("KEENEARS.Card.hint"),
    value: say(post.hint),
    placeholder: localize("KEENEARS.Card.noHint"),
  };
}

/** The GM reads a post's hint to those who succeed there with no answer of their own. */
export const needsHint = ({ rows }: RolledCheck, index: number): boolean =>
  rows.some((row) => row.post === index && perceived(row) && !row.answer);

function textsOf({ check, language }: Drawing): TextBox[] {
  const { localize, say } = language;
  const answers = check.rows.flatMap((row, index) => {
    if (!row.question || !perceived(row)) return [];
    const label = localize("KEENEARS.Card.answer", {
      question: localize(`KEENEARS.Choice.question.${row.question}`),
      name: row.name,
    });
    return [
      {
        name: `answer.${index}`,
        label,
        value: say(row.answer ?? ""),
        placeholder: localize("KEENEARS.Card.answerBlank"),
        captioned: true,
      },
    ];
  });
  return [
    ...answers,
    ...check.posts.flatMap((post, index) =>
      needsHint(check, index) ? [hintBox(post, index, language)] : [],
    ),
  ];
}

export function ambientNote(
  { card, language: { localize } }: Drawing,
  post: number,
  sound: AmbientSound,
): Note {
  const { id, name, distance, used } = sound;
  const label = localize(used ? "KEENEARS.Card.leaveOut" : "KEENEARS.Card.workIn", { name });
  return {
    text: localize("KEENEARS.Card.playing", { name, distance, unit: card.unit }),
    button: { action: "ambient", icon: used ? "minus" : "plus", label, tooltip: label, data: { post, id } },
  };
}

export const improveButton = (localize: Localize): ButtonContext => ({
  action: "improve",
  icon: "lock-open",
  label: localize("KEENEARS.Card.improve"),
});

const isLockedOut = ({ outcomes: [own] }: Row): boolean =>
  own?.voided === "lockout" && own.result.success && !own.overruled;

export function listenGlance(drawing: Drawing): Glance {
  const { card, check, language } = drawing;
  const { localize } = language;
  const rolled = rolledIn(check);
  const hearing = rolled.filter((row) => soundFor(check, row, localize) || hearsSneak(row));
  const inVain = rolled.filter((row) => perceived(row) && !hearing.includes(row));
  const lockedOut = rolled.filter(isLockedOut);
  const verdicts = present(
    hearing.length && about(hearing, "KEENEARS.Verdict.hears", language),
    lockedOut.length && about(lockedOut, "KEENEARS.Verdict.lockedOut", language),
  );
  const there = isKnownSound(check.spec)
    ? []
    : check.posts.flatMap((post) =>
        present(doorCaption(post), whatIsThere(post, card.unit, language) || localize("KEENEARS.Card.quiet")),
      );
  return {
    verdict: verdicts.join(" · ") || localize("KEENEARS.Verdict.nobodyHears"),
    good: hearing.length > 0,
    button: lockedOut.length && !check.improved ? improveButton(localize) : undefined,
    doors: doorNames(check, localize),
    texts: textsOf(drawing),
    notes: [
      ...unique(there).map((text) => ({ text })),
      ...check.posts.flatMap(({ ambient = [] }, post) =>
        ambient.slice(0, 1).map((sound) => ambientNote(drawing, post, sound)),
      ),
      ...present(
        check.posts.some(({ bluff }) => bluff) && localize("KEENEARS.Card.bluff"),
        inVain.length && about(inVain, "KEENEARS.Verdict.wouldHear", language),
      ).map((text) => ({ text })),
    ],
    failed: rolled.filter((row) => !perceived(row) && !hearing.includes(row) && !isLockedOut(row)),
  };
}
