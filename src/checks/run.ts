import { assumedAmong } from "./assumed.js";
import { attemptsOf, isCounted, type Attempt } from "./attempt.js";
import { historySteps } from "./card/job.js";
import { outcomeOf } from "./card/outcomes.js";
import { MAX_PLACES, placeCount } from "./history/history.js";
import { spotAt } from "./history/places.js";
import { kinds, setupOf } from "./kinds/index.js";
import type { AttemptResult, Setup } from "./kinds/kind.js";
import type { Localize } from "./language.js";
import { present, unique } from "./lists.js";
import type { Tools } from "./rolling.js";
import type { Snapshot } from "./snapshot.js";
import { MAX_PARTICIPANTS, requestsIn } from "./spec.js";
import type { Card, RolledCheck, Row, Step } from "./storage/card.js";
import type { AttemptRecord } from "./storage/history.js";
import type { CheckSpec } from "./storage/spec.js";
import { UserError } from "./user-error.js";

/** A refusal that only resetting the history gets past. */
export class HistoryError extends UserError {}

function refuseIfImpossible(attempts: Attempt[], always: boolean, localize: Localize): void {
  if (!attempts.length) throw new UserError("KEENEARS.UserError.nobody");
  for (const { character, history, entry, blockedReason } of attempts) {
    const { name } = character;
    const { fault } = character.history;
    if (fault) throw new HistoryError(`KEENEARS.UserError.history.${fault.reason}`, { name });
    if (!blockedReason && !entry && placeCount(history) >= MAX_PLACES) {
      throw new HistoryError("KEENEARS.UserError.history.full", { name, limit: MAX_PLACES });
    }
  }
  if (always || attempts.some(({ blockedReason }) => !blockedReason)) return;
  const reasons = attempts.map(
    ({ character, blockedReason = "" }) => `${character.name}: ${localize(blockedReason)}`,
  );
  throw new UserError("KEENEARS.UserError.allBlocked", { reasons: unique(reasons).join(" ") });
}

function recordOf(
  { snapshot, spec }: Setup,
  attempt: Attempt,
  ended: number,
  result: AttemptResult,
): AttemptRecord {
  const { character, history, place, entry, strain, participant } = attempt;
  return {
    key: character.key,
    name: character.name,
    resets: history.resets,
    kind: spec.kind,
    place,
    tries: (entry?.tries ?? 0) + 1,
    time: ended,
    date: snapshot.date,
    previous: entry && { time: entry.time, date: entry.date },
    run: strain?.run,
    helmet:
      participant.helmet === undefined
        ? undefined
        : { on: participant.helmet, ...spotAt(character.position) },
    outcome: outcomeOf(result),
  };
}

function rowOf(setup: Setup, attempt: Attempt, ended: number, result?: AttemptResult): Row {
  const { spec, rules } = setup;
  const { character, blockedReason, strain, away, moved } = attempt;
  const who = { character: character.id, actorUuid: character.actorUuid, name: character.name };
  if (!result) return { ...who, blockedReason, rolls: [], outcomes: [], assumed: [] };
  return {
    ...who,
    ...result,
    away,
    moved,
    assumed: assumedAmong(rules.fields, character.values, spec.kind).map(({ path }) => path),
    record: isCounted(spec) ? recordOf(setup, attempt, ended, result) : undefined,
    strain: strain &&
      rules.strain && {
        used: Math.min(strain.used + 1, rules.strain.attempts),
        limit: rules.strain.attempts,
      },
  };
}

/** A check, with who takes part and for how long. */
interface Plan {
  setup: Setup;
  attempts: Attempt[];
  /** Those whom nothing blocks. */
  free: Attempt[];
  seconds: number;
}

/** Only the party's time is kept. */
function planOf(snapshot: Snapshot, spec: CheckSpec): Plan {
  if (spec.participants.length > MAX_PARTICIPANTS)
    throw new UserError("KEENEARS.UserError.tooMany", { limit: MAX_PARTICIPANTS });
  const setup = setupOf(snapshot, spec);
  const attempts = attemptsOf(setup);
  const free = attempts.filter(({ blockedReason }) => !blockedReason);
  const seconds =
    !spec.instant && free.some(({ character }) => character.party) ? kinds[spec.kind].seconds(setup) : 0;
  return { setup, attempts, free, seconds };
}

/** One character's checks follow each other, and different characters act at the same time. */
function secondsTaken(plans: Plan[]): number {
  const busy = new Map<string, number>();
  for (const { free, seconds } of plans) {
    for (const { character } of free) busy.set(character.key, (busy.get(character.key) ?? 0) + seconds);
  }
  return Math.max(0, ...busy.values());
}

async function rollCheck(
  { setup, attempts, free, seconds }: Plan,
  ended: number,
  tools: Tools,
): Promise<RolledCheck> {
  const { results, posts = [], finds = [] } = await kinds[setup.spec.kind].roll(setup, free, tools);
  const blocked = attempts.filter(({ blockedReason }) => blockedReason);
  const rows = [...results.keys(), ...blocked].map((attempt) =>
    rowOf(setup, attempt, ended, results.get(attempt)),
  );
  return { spec: setup.spec, seconds, rows, posts, finds };
}

function firstSteps(checks: RolledCheck[], { runs, seconds }: Card["clock"]): Step[] {
  const rows = checks.flatMap((check) => check.rows);
  return present<Step>(
    // First, so that a player is not left waiting for a roll that has been made.
    checks.some(({ spec }) => requestsIn(spec).length) && { type: "requests" },
    ...historySteps(rows, "add"),
    rows.some(({ firstTimeRoll }) => firstTimeRoll) && { type: "keepRolls" },
    runs && seconds > 0 && { type: "advanceClock" },
  );
}

/**
 * Rolls checks that are made at the same time. The card that it returns lists the writes that the world is owed.
 * If nobody can make an attempt there is no card, unless there is `always` to be one.
 */
export async function runChecks(
  snapshot: Snapshot,
  specs: CheckSpec[],
  tools: Tools,
  always = false,
): Promise<Card> {
  const plans = specs.map((spec) => planOf(snapshot, spec));
  refuseIfImpossible(
    plans.flatMap(({ attempts }) => attempts),
    always,
    tools.language.localize,
  );

  const clock = { from: snapshot.worldTime, seconds: secondsTaken(plans), runs: snapshot.clockRuns };
  const ended = clock.from + (clock.runs ? clock.seconds : 0);
  const checks: RolledCheck[] = [];
  for (const plan of plans) checks.push(await rollCheck(plan, ended, tools));
  return {
    rules: snapshot.rules,
    scene: snapshot.sceneId,
    sceneName: snapshot.sceneName,
    unit: snapshot.scale.unit,
    scaleAssumed: snapshot.scale.assumed,
    faults: snapshot.faults,
    checks,
    clock,
    undone: false,
    job: { serial: 0, steps: firstSteps(checks, clock), failed: false },
  };
}
