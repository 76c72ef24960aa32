import { assumedAmong } from "./assumed.js";
import { isCounted, type Attempt } from "./attempt.js";
import { hintSteps, historySteps } from "./card/job.js";
import { outcomeOf, postsOf } from "./card/outcomes.js";
import { MAX_PLACES, placeCount } from "./history/history.js";
import { storedSpot } from "./history/places.js";
import { kinds } from "./kinds/index.js";
import type { AttemptResult, Setup } from "./kinds/kind.js";
import { outdates } from "./kinds/listen/kept-hints.js";
import type { Language } from "./language.js";
import { groupBy, present, unique } from "./lists.js";
import { planOf, secondsTaken, type Plan } from "./plan.js";
import type { Tools } from "./rolling.js";
import type { SceneCharacter, Snapshot } from "./snapshot.js";
import { requestsIn } from "./spec.js";
import type { Card, RolledCheck, Row, Step } from "./storage/card.js";
import type { AttemptRecord } from "./storage/history.js";
import type { CheckSpec } from "./storage/spec.js";
import { UserError } from "./user-error.js";

/** A refusal that only resetting the history gets past. */
export class HistoryError extends UserError {
  readonly character: string;

  constructor(key: string, { id, name }: SceneCharacter) {
    super(key, { name, limit: MAX_PLACES });
    this.character = id;
  }
}

function refuseIfImpossible(attempts: Attempt[], { localize, series }: Language): void {
  if (!attempts.length) throw new UserError("KEENEARS.UserError.nobody");
  for (const { character, history, entry, blockedReason } of attempts) {
    const { fault } = character.history;
    if (fault) throw new HistoryError(`KEENEARS.UserError.history.${fault.reason}`, character);
    if (!blockedReason && !entry && placeCount(history) >= MAX_PLACES) {
      throw new HistoryError("KEENEARS.UserError.history.full", character);
    }
  }
  if (attempts.some(({ blockedReason, participant }) => !blockedReason || participant.request)) return;
  const reasons = groupBy(attempts, ({ blockedReason }) => blockedReason).map(
    (same) =>
      `${series(unique(same.map(({ character }) => character.name)))}: ${localize(same[0].blockedReason ?? "")}`,
  );
  throw new UserError("KEENEARS.UserError.allBlocked", { reasons: reasons.join(" ") });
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
        : { on: participant.helmet, ...storedSpot(snapshot.scale, character.position) },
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
    attempt: attempt.share && attempt.share.earlier + 1,
    assumed: assumedAmong(rules.fields, character.values, spec.kind).map(({ path }) => path),
    record: isCounted(spec) ? recordOf(setup, attempt, ended, result) : undefined,
    strain: strain &&
      rules.strain && {
        used: Math.min(strain.used + 1, rules.strain.attempts),
        limit: rules.strain.attempts,
      },
  };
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

function firstSteps(checks: RolledCheck[], { runs, seconds }: Card["clock"], { keptHint }: Tools): Step[] {
  const rows = checks.flatMap((check) => check.rows);
  return present<Step>(
    // First, so that a player is not left waiting for a roll that has been made.
    checks.some(({ spec }) => requestsIn(spec).length) && { type: "requests" },
    ...historySteps(rows, "add"),
    rows.some(({ firstTimeRoll }) => firstTimeRoll) && { type: "keepRolls" },
    runs && seconds > 0 && { type: "advanceClock" },
    ...hintSteps(postsOf({ checks }).filter((post) => outdates(post, keptHint(post.place ?? "")))),
  );
}

/**
 * Rolls checks that are made at the same time. The card that it returns lists the writes that the world is owed.
 * If nobody can make an attempt there is no card, unless a player has asked, and so is owed the reason.
 */
export async function runChecks(snapshot: Snapshot, specs: CheckSpec[], tools: Tools): Promise<Card> {
  const plans = specs.map((spec) => planOf(snapshot, spec));
  refuseIfImpossible(
    plans.flatMap(({ attempts }) => attempts),
    tools.language,
  );

  const clock = { from: snapshot.worldTime, seconds: secondsTaken(plans), runs: snapshot.clockRuns };
  const ended = clock.from + (clock.runs ? clock.seconds : 0);
  const checks: RolledCheck[] = [];
  for (const plan of plans) checks.push(await rollCheck(plan, ended, tools));
  return {
    rules: snapshot.rules,
    searchRules: snapshot.searchRules,
    scene: snapshot.sceneId,
    sceneName: snapshot.sceneName,
    unit: snapshot.scale.unit,
    scaleAssumed: snapshot.scale.assumed,
    faults: snapshot.faults,
    checks,
    clock,
    undone: false,
    job: { serial: 0, steps: firstSteps(checks, clock, tools), failed: false },
  };
}
