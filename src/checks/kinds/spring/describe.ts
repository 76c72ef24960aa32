import { present, unique } from "../../lists.js";
import type { CardAction, Description, Note } from "../../parts/card.js";
import type { Secret } from "../../secrets/secret.js";
import { stepsOnceFound } from "../../secrets/steps.js";
import type { Row } from "../../storage/card.js";
import { guessNote, stateFacts, stepActions } from "../secret-actions.js";
import { showTrap, trapOf } from "./actions.js";
import { caughtIn, type SpringDrawing } from "./detail.js";

function verdictOf({ check, language: { localize } }: SpringDrawing): string {
  const [first] = caughtIn(check);
  if (!first) return localize("KEENEARS.Spring.nobody");
  if (check.detail.ruling?.name === "stepBack")
    return localize("KEENEARS.Spring.stopped", { name: first.name });
  return localize(first.detail?.approach ? "KEENEARS.Spring.walks" : "KEENEARS.Spring.opens", {
    name: first.name,
  });
}

/** Those who have stopped in time may be shown what they nearly trod on. */
function buttonsFor({ check }: SpringDrawing, trap: Secret): CardAction[] {
  const isSpared = check.detail.ruling?.name === "stepBack";
  const steps = stepsOnceFound(trap).filter((step) => step === "sheet" || (isSpared && step === "reveal"));
  return [showTrap(trap, caughtIn(check)[0]?.detail?.approach?.on), ...stepActions(trap, steps)];
}

export function describeSpring(drawing: SpringDrawing): Description {
  const { card, check, language } = drawing;
  const { localize, series } = language;
  const [trap, caught] = [trapOf(drawing), caughtIn(check)];
  const safe = check.rows.filter(({ character }) => !caught.some((row) => row.character === character));
  const listed = (key: string, rows: Row[]): Note[] =>
    rows.length ? [{ text: localize(key, { names: series(unique(rows.map(({ name }) => name))) }) }] : [];
  const notes = check.secrets.flatMap((mention): Note[] => [
    {
      text: present(
        mention.name ?? localize(`KEENEARS.Choice.kind.${mention.kind}`),
        mention.note,
        card.sceneName,
        ...stateFacts(drawing, mention),
      ).join(" · "),
      buttons: trap ? buttonsFor(drawing, trap) : [],
    },
    ...(check.detail.ruling ? [] : guessNote(drawing, mention)),
  ]);
  return {
    face: {
      verdict: verdictOf(drawing),
      good: false,
      texts: [],
      notes: [
        ...notes,
        ...listed("KEENEARS.Spring.behind", caught.slice(1)),
        ...listed("KEENEARS.Spring.safe", safe),
      ],
      failed: [],
    },
    groups: [{ rows: check.rows }],
  };
}
