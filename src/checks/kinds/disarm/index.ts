import { canDisarm } from "../../../rules/disarm.js";
import { resultOf, rollSpecOf } from "../../../rules/engine.js";
import type { PlayerLine, Tools } from "../../parts/card.js";
import type { Attempt, AttemptResult, CheckKind, CheckResult, Setup } from "../../parts/kind.js";
import type { SceneCharacter, Snapshot } from "../../scene/snapshot.js";
import { mentionOf, secretById } from "../../secrets/secret.js";
import type { RolledCheck, Row } from "../../storage/card.js";
import { perceived, succeeded } from "../../storage/outcomes.js";
import { UserError } from "../../user-error.js";
import { atSecret } from "../places/at-secret.js";
import { usualCard, usualDialog, usualHistory } from "../usual.js";
import { barredLine } from "../verdict.js";
import { describeDisarm } from "./describe.js";

async function rollDisarm(
  { snapshot, spec, rules }: Setup,
  attempts: Attempt[],
  { roll }: Tools,
): Promise<CheckResult> {
  const trap = secretById(snapshot, spec.scope?.secret);
  if (!trap?.trap) throw new UserError("KEENEARS.UserError.secretGone");
  const results = new Map<Attempt, AttemptResult>();
  for (const attempt of attempts) {
    const rollSpec = rollSpecOf(rules, attempt.input);
    const rolls = await roll(rollSpec.dice);
    results.set(attempt, { rolls, outcomes: [{ result: resultOf(rollSpec, rolls, []), secret: trap.id }] });
  }
  return { results, detail: {}, secrets: [mentionOf(trap)] };
}

/** A failure says that the trap is still armed, and nothing of how near it came to going off. */
function disarmLines({ rows, secrets: [trap] }: RolledCheck, row: Row): PlayerLine[] {
  if (row.barredReason || !trap) return [barredLine(row.barredReason ?? "")];
  const safe = rows.some(perceived);
  const key = perceived(row)
    ? "KEENEARS.Tell.disarmed"
    : safe
      ? "KEENEARS.Tell.disarmedByAnother"
      : "KEENEARS.Tell.stillArmed";
  return [{ key, secret: { id: trap.id, safe } }];
}

const hasSkill = ({ rules, searchRules = rules }: Snapshot, { values }: SceneCharacter): boolean =>
  canDisarm(searchRules, values);

export const disarm: CheckKind = {
  rank: 5,
  task: "disarm",
  roll: rollDisarm,
  seconds: ({ snapshot }) => snapshot.roundSeconds,
  place: atSecret,
  secrets: { sorts: ["trap"], success: "disarmed" },
  history: {
    ...usualHistory,
    retries: () => 0,
    barredReason({ snapshot }, { entry, character }) {
      if (!hasSkill(snapshot, character)) return "KEENEARS.Barred.noSkill";
      return entry && "KEENEARS.Barred.triedTrap";
    },
  },
  actions: [],
  card: {
    ...usualCard,
    describe: describeDisarm,
    isSettled: ({ check, secrets }) => check.secrets.some(({ id }) => secrets.get(id)?.trap === "sprung"),
    outcomeLabel: (outcome) => `KEENEARS.Outcome.listen.${succeeded(outcome) ? "success" : "failure"}`,
  },
  dialog: { ...usualDialog, verb: "disarm", options: ["note"], suits: hasSkill },
  players: { lines: disarmLines, request: {} },
};
