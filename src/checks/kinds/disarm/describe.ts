import { springsIt } from "../../../rules/disarm.js";
import { present } from "../../lists.js";
import type { Description, Drawing, Note } from "../../parts/card.js";
import type { Secret } from "../../secrets/secret.js";
import { stepsOnceFound } from "../../secrets/steps.js";
import type { Row } from "../../storage/card.js";
import { perceived, rolledIn } from "../../storage/outcomes.js";
import { stateFacts, stepAction, stepActions } from "../secret-actions.js";
import { about } from "../verdict.js";

const hasFumbled = (row: Row): boolean =>
  row.outcomes.some(({ result, overruled }) => !overruled && springsIt(result));

/** Disarming a region leaves alone what may be a stair or a light, and the GM decides. */
function behaviorsLeftOn({ language }: Drawing, { id, trap, thing: { switches = [] } }: Secret): Note[] {
  return (trap === "disarmed" ? switches.filter(({ on }) => on) : []).map(({ id: behavior, name }) => ({
    text: language.localize("KEENEARS.Secret.stillOn", { name }),
    buttons: [
      stepAction(
        { name: "disable", secret: id, behavior },
        { key: "KEENEARS.Secret.disable", data: { name } },
      ),
    ],
  }));
}

export function describeDisarm(drawing: Drawing): Description {
  const { check, secrets, language } = drawing;
  const rows = rolledIn(check);
  const [disarmers, fumblers] = [rows.filter(perceived), rows.filter(hasFumbled)];
  const goesOff = fumblers.length > 0 && !disarmers.length;
  const verdict = disarmers.length
    ? about(disarmers, "KEENEARS.Verdict.disarms", language)
    : goesOff
      ? about(fumblers, "KEENEARS.Verdict.fumbles", language)
      : language.localize("KEENEARS.Verdict.notDisarmed");

  const trap = secrets.get(check.secrets[0]?.id ?? "");
  const steps = (trap ? stepsOnceFound(trap) : []).filter((step) => step !== "disarm");
  const isUrgent = goesOff && steps.includes("spring");
  const notes = check.secrets.map((mention) => ({
    text: present(
      mention.name ?? language.localize(`KEENEARS.Choice.kind.${mention.kind}`),
      mention.note,
      ...stateFacts(drawing, mention),
    ).join(" · "),
    buttons: stepActions(
      mention,
      steps.filter((step) => !isUrgent || step !== "spring"),
    ),
  }));
  return {
    face: {
      verdict,
      good: disarmers.length > 0,
      button: trap && isUrgent ? stepAction({ name: "spring", secret: trap.id }) : undefined,
      texts: [],
      notes: [...notes, ...(trap ? behaviorsLeftOn(drawing, trap) : [])],
      failed: rows.filter((row) => !perceived(row) && !(goesOff && hasFumbled(row))),
    },
    groups: [{ rows }],
  };
}
