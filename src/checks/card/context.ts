import { fields } from "../../rules/fields.js";
import { type ButtonContext, labelOf, shownValue } from "../controls.js";
import { kindOf, ruleSetFor } from "../kinds/catalogue.js";
import { gameTime } from "../kinds/game-words.js";
import type { Language } from "../language.js";
import { groupBy, present, unique } from "../lists.js";
import type { CardAction, Description, Drawing, Face, Group, Note } from "../parts/card.js";
import type { Secrets } from "../secrets/secret.js";
import type { Card, RolledCheck, Row } from "../storage/card.js";
import { rolledIn } from "../storage/outcomes.js";
import { requestsIn } from "../storage/spec.js";
import { again, drawingOf, goOn, sequelsOf, tellEach, tellParty, undo } from "./actions.js";
import { Buttons, type Draw } from "./buttons.js";
import { faultContext, type FaultContext } from "./faults.js";
import { rowContext, type RowContext } from "./row-context.js";
import { withSecretsAsTheyAre } from "./successes.js";

type NoteContext = Omit<Note, "buttons"> & { buttons: ButtonContext[] };

/** What the `face` partial draws: all that shows of one check until the card is unfolded. */
interface FaceContext extends Pick<Face, "verdict" | "good" | "places" | "texts"> {
  index: number;
  /** Only where the card has several checks. */
  title?: string;
  button?: ButtonContext;
  notes: NoteContext[];
  others: string[];
  warnings: string[];
}

interface GroupContext extends Pick<Group, "heading" | "notes" | "texts"> {
  rows: RowContext[];
  nearby?: NoteContext[];
  buttons: ButtonContext[];
}

/** What a card has of one check under Details. */
interface DetailsContext extends Pick<Description, "list"> {
  index: number;
  title: string;
  facts: string[];
  groups: GroupContext[];
  buttons: ButtonContext[];
}

/** What the `card` template draws. */
export interface CardContext {
  undone: boolean;
  /** Its buttons work. */
  live: boolean;
  /** Even the face is in the fold, whose heading is then the verdict. */
  folded: boolean;
  heading: string;
  faces: FaceContext[];
  main: ButtonContext[];
  warnings: string[];
  faults: FaultContext[];
  pending?: { text: string; failed: boolean; retry: ButtonContext };
  facts: string[];
  details: DetailsContext[];
  buttons: ButtonContext[];
}

/** What the GM chose in the dialog, where no term of the arithmetic shows it. */
function conditionsOf({ check: { spec, rows }, rules, language: { localize } }: Drawing): string[] {
  const usesDifficulty = rows.some(({ outcomes }) =>
    outcomes.some(({ result, difficulty }) => !result.opponent && !difficulty),
  );
  const chosen = [fields.sense, ...(rules.inputs ?? [])].flatMap((field) => {
    const value = spec.inputs[field.path];
    if (
      !value ||
      field.control === "number" ||
      field.path === "clarity" ||
      (field === fields.difficulty && !usesDifficulty)
    )
      return [];
    return [value === true ? labelOf(field, localize) : shownValue(field, value, localize)];
  });
  return present(
    ...chosen,
    spec.opponent && localize("KEENEARS.Card.against", { name: spec.opponent }),
    spec.waive && localize("KEENEARS.Card.waived"),
  );
}

const barredIn = ({ rows }: RolledCheck): Row[] => rows.filter(({ barredReason }) => barredReason);

/** Where nobody could make the attempt, the reasons are all that there is to say. */
function barredFace({ check, language: { localize, series } }: Drawing): Face {
  const reasons = groupBy(check.rows, ({ barredReason }) => barredReason).map(
    (same) => `${series(same.map(({ name }) => name))}: ${localize(same[0].barredReason ?? "")}`,
  );
  return { verdict: reasons.join(" "), good: false, texts: [], notes: [], failed: [] };
}

const noteContext = ({ buttons = [], ...note }: Note, draw: Draw): NoteContext => ({
  ...note,
  buttons: present(...buttons.map(draw)),
});

/** A request vanishes from the GM's log once it is handled, so what its player wrote is here. */
function askedIn({ card, check, language: { localize } }: Drawing): Note[] {
  const isFirstWith = (request?: string): boolean =>
    card.checks.find(({ spec }) => requestsIn(spec).includes(request ?? "")) === check;
  return check.spec.participants.flatMap(({ character, request, note }) => {
    const { name = "" } = check.rows.find((row) => row.character === character) ?? {};
    return note && isFirstWith(request)
      ? [{ text: localize("KEENEARS.Card.playersNote", { name, note }) }]
      : [];
  });
}

function faceContext(drawing: Drawing, described: Face, index: number, draw: Draw): FaceContext {
  const { card, check, language } = drawing;
  const anyoneRolled = rolledIn(check).length > 0;
  const { failed, inVain = [], ...face } = anyoneRolled ? described : barredFace(drawing);
  const { localize } = language;
  const namesOf = (rows: Row[]): string => language.series(rows.map(({ name }) => name));
  const barred = barredIn(check);
  return {
    ...face,
    index,
    button: draw(face.button),
    notes: [...askedIn(drawing), ...face.notes].map((note) => noteContext(note, draw)),
    title: card.checks.length > 1 ? localize(`KEENEARS.Kind.${check.spec.kind}.name`) : undefined,
    others: present(
      failed.length && localize("KEENEARS.Card.failed", { names: namesOf(failed) }),
      inVain.length && localize("KEENEARS.Card.inVain", { names: namesOf(inVain) }),
      anyoneRolled && barred.length && localize("KEENEARS.Card.barred", { names: namesOf(barred) }),
    ),
    warnings: check.rows.flatMap(({ name, away, moved }) =>
      present(
        away && localize("KEENEARS.Card.away", { name, distance: away, unit: card.unit }),
        moved && localize("KEENEARS.Request.moved", { name, distance: moved, unit: card.unit }),
      ),
    ),
  };
}

function groupsContext(drawing: Drawing, groups: Group[], draw: Draw): GroupContext[] {
  const barred = barredIn(drawing.check);
  return present<Group>(...groups, barred.length && { rows: barred }).map((group) => ({
    ...group,
    rows: group.rows.map((row) => rowContext(drawing, row, draw)),
    nearby: group.nearby?.map((note) => noteContext(note, draw)),
    buttons: present(...(group.buttons ?? []).map(draw)),
  }));
}

/** One next thing to do, and any asides, are in view if the check has the card to itself. */
function actionsOf(drawing: Drawing): { inView: CardAction[]; folded: CardAction[] } {
  const { card, check } = drawing;
  const actions = [...kindOf(check.spec.kind).actions, again(check.spec.kind)];
  const offered = (where: string): CardAction[] =>
    actions.filter((action) => action.offered(drawing) === where);
  const [next, ...rarer] = offered("next");
  const handy = present(next, ...offered("aside"));
  return card.checks.length === 1
    ? { inView: handy, folded: [...offered("details"), ...rarer] }
    : { inView: [], folded: [...offered("details"), ...handy, ...rarer] };
}

function headingOf(card: Card, faces: FaceContext[], folded: boolean, language: Language): string {
  const { localize } = language;
  const verdict = unique(faces.flatMap(({ verdict, places = [] }) => [verdict, ...places])).join(" · ");
  if (card.undone) return localize("KEENEARS.Card.undone", { verdict });
  if (folded) return verdict;
  const titles = unique(card.checks.map(({ spec }) => localize(`KEENEARS.Kind.${spec.kind}.verb`)));
  return present(
    ...titles,
    card.clock.seconds && gameTime(card.clock.seconds, card.lengths, language),
    localize("KEENEARS.Card.details"),
  ).join(" · ");
}

/** A card that a later one has followed up is folded to a line. */
export function cardContext(
  stored: Card,
  language: Language,
  secrets: Secrets,
  followedUp = false,
  buttons = new Buttons(language),
): CardContext {
  const card = withSecretsAsTheyAre(stored, secrets);
  const { localize } = language;
  const [write] = card.pending.writes;
  const faces: FaceContext[] = [];
  const details: DetailsContext[] = [];
  const quick: ButtonContext[] = [];
  const tellable = card.checks.some(({ spec }) => kindOf(spec.kind).players);
  for (const [index, check] of card.checks.entries()) {
    const drawing = drawingOf(card, check, language, secrets);
    const draw: Draw = (action) => action && buttons.draw(action, index);
    const { face, groups, facts = [], list } = kindOf(check.spec.kind).card.describe(drawing);
    const { inView, folded } = actionsOf(drawing);
    // Beside Tell each player there is room only for icons.
    quick.push(
      ...inView.map((action) =>
        buttons.draw(tellable ? { ...action, tooltip: action.label } : action, index),
      ),
    );
    faces.push(faceContext(drawing, face, index, draw));
    details.push({
      index,
      title: localize(`KEENEARS.Kind.${check.spec.kind}.name`),
      facts: [...conditionsOf(drawing), ...facts],
      groups: groupsContext(drawing, groups, draw),
      list,
      buttons: present(...folded.map(draw)),
    });
  }

  const folded = followedUp || card.undone;
  return {
    undone: card.undone,
    live: !card.undone && !write,
    folded,
    heading: headingOf(card, faces, folded, language),
    faces,
    main: [
      ...present(
        ...sequelsOf(card)
          .slice(0, 1)
          .map(({ button }) => goOn(button)),
        tellable && tellEach(card),
      ).map((action) => buttons.draw(action)),
      ...quick,
    ],
    warnings: present(card.scaleAssumed && localize("KEENEARS.Card.scaleAssumed")),
    faults: card.faults.map((fault) => faultContext(fault, localize)),
    pending: write && {
      text: localize("KEENEARS.Card.pending", { step: localize(`KEENEARS.Write.${write.type}`) }),
      failed: card.pending.failed,
      retry: { action: "retry", icon: "rotate-right", label: localize("KEENEARS.Card.retry") },
    },
    facts: present(
      ...unique(card.checks.map(({ spec }) => localize(`KEENEARS.Rules.${ruleSetFor(card, spec.kind)}`))),
      card.sceneName,
      card.clock.seconds && !card.clock.runs && localize("KEENEARS.Card.clockStill"),
    ),
    details,
    // A kind's own Undo, which takes back just its last button, comes before that of the whole card.
    buttons: present(tellable && tellParty, !buttons.names.includes(undo.name) && undo).map((action) =>
      buttons.draw(action),
    ),
  };
}
