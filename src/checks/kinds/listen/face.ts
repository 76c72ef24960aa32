import type { Language, Localize } from "../../language.js";
import { groupBy, present, unique } from "../../lists.js";
import type { Drawing, Face, Note, TextBox } from "../../parts/card.js";
import { placeName } from "../../scene/doors.js";
import type { AmbientSound, Hearing, Nearby } from "../../storage/hearing.js";
import { perceived, rolledIn } from "../../storage/outcomes.js";
import { isKnownSound } from "../places/at-door.js";
import { about } from "../verdict.js";
import { improve, isImprovingUrgent, isLockedOut } from "./actions.js";
import type { ListenCheck, ListenDrawing } from "./detail.js";
import { toggleAmbient } from "./hint-actions.js";
import { hearsSneak, soundFor } from "./lines.js";
import { audibleAt } from "./noises.js";
import { englishPlural } from "./plurals.js";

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
export function whatIsThere({ nearby, prepared }: Hearing, unit: string, language: Language): string {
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

export const doorNames = (hearings: Hearing[], localize: Localize): string[] =>
  unique(hearings.flatMap(({ door }) => (door ? [door.name ?? placeName(door, localize)] : [])));

/** What the GM has written on the door. */
export const doorCaption = ({ door }: Hearing): string => present(door?.name, door?.note).join(" · ");

export const isQuiet = (hearing: Hearing): boolean => !audibleAt(hearing).length && !hearing.prepared?.text;

export function hintBox(hearing: Hearing, index: number, { localize, say }: Language): TextBox {
  return {
    name: `hint.${index}`,
    label: localize("KEENEARS.Card.hint"),
    value: say(hearing.hint),
    placeholder: localize("KEENEARS.Card.noHint"),
  };
}

/** The GM reads a hearing's hint to those who succeed there with no answer of their own. */
export const needsHint = ({ rows }: ListenCheck, index: number): boolean =>
  rows.some((row) => row.detail?.hearing === index && perceived(row) && !row.detail.answer);

function textsOf({ check, language }: ListenDrawing): TextBox[] {
  const { localize, say } = language;
  const answers = check.rows.flatMap((row, index) => {
    const { question, answer = "" } = row.detail ?? {};
    if (!question || !perceived(row)) return [];
    const label = localize("KEENEARS.Card.answer", {
      question: localize(`KEENEARS.Choice.question.${question}`),
      name: row.name,
    });
    return [
      {
        name: `answer.${index}`,
        label,
        value: say(answer),
        placeholder: localize("KEENEARS.Card.answerBlank"),
        captioned: true,
      },
    ];
  });
  return [
    ...answers,
    ...check.detail.hearings.flatMap((hearing, index) =>
      needsHint(check, index) ? [hintBox(hearing, index, language)] : [],
    ),
  ];
}

export const ambientNote = ({ card, language }: Drawing, index: number, sound: AmbientSound): Note => ({
  text: language.localize("KEENEARS.Card.playing", {
    name: sound.name,
    distance: sound.distance,
    unit: card.unit,
  }),
  buttons: [toggleAmbient(index, sound)],
});

const trapReminders = ({ check, secrets, language }: Drawing): Note[] =>
  check.secrets
    .filter(({ id }) => secrets.get(id)?.trap === "armed")
    .map(({ name }) => ({ text: present(language.localize("KEENEARS.Card.trapped"), name).join(" · ") }));

export function listenFace(drawing: ListenDrawing): Face {
  const { card, check, language } = drawing;
  const { localize } = language;
  const { hearings } = check.detail;
  const rolled = rolledIn(check);
  const hearers = rolled.filter((row) => soundFor(check, row, localize) || hearsSneak(row));
  const inVain = rolled.filter((row) => perceived(row) && !hearers.includes(row));
  const lockedOut = rolled.filter(isLockedOut);
  const verdicts = present(
    hearers.length && about(hearers, "KEENEARS.Verdict.hears", language),
    lockedOut.length && about(lockedOut, "KEENEARS.Verdict.lockedOut", language),
  );
  const there = isKnownSound(check.spec)
    ? []
    : hearings.flatMap((hearing) =>
        present(
          doorCaption(hearing),
          whatIsThere(hearing, card.unit, language) || localize("KEENEARS.Card.quiet"),
        ),
      );
  return {
    verdict: verdicts.join(" · ") || localize("KEENEARS.Verdict.nobodyHears"),
    good: hearers.length > 0,
    button: isImprovingUrgent(check) ? improve : undefined,
    places: doorNames(hearings, localize),
    texts: textsOf(drawing),
    notes: [
      ...unique(there).map((text) => ({ text })),
      ...trapReminders(drawing),
      ...hearings.flatMap(({ ambient = [] }, index) =>
        ambient.slice(0, 1).map((sound) => ambientNote(drawing, index, sound)),
      ),
      ...present(
        hearings.some(({ bluff }) => bluff) && localize("KEENEARS.Card.bluff"),
        inVain.length && about(inVain, "KEENEARS.Verdict.wouldHear", language),
      ).map((text) => ({ text })),
    ],
    failed: rolled.filter((row) => !perceived(row) && !hearers.includes(row) && !isLockedOut(row)),
  };
}
