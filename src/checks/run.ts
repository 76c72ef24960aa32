import { secretChangesOf } from "./card/successes.js";
import { assumedAmong } from "./characters/assumed.js";
import { entriesAt, MAX_PLACES, placeCount } from "./history/history.js";
import { storedPosition } from "./history/places.js";
import { kindOf, setupOf } from "./kinds/catalogue.js";
import { changesIn, historyWrites } from "./kinds/writes.js";
import type { Language } from "./language.js";
import { groupBy, present, unique } from "./lists.js";
import type { Tools } from "./parts/card.js";
import type { Attempt, AttemptResult, Plan, Setup } from "./parts/kind.js";
import { plansOf, secondsFor, secondsTaken } from "./plan.js";
import type { SceneCharacter, Snapshot } from "./scene/snapshot.js";
import type { Card, RolledCheck, Row, Write } from "./storage/card.js";
import type { AttemptRecord, Outcome } from "./storage/history.js";
import { type CheckSpec, requestsIn } from "./storage/spec.js";
import { UserError } from "./user-error.js";

/** A refusal that only resetting the history gets past. */
export class HistoryError extends UserError {
  readonly character: string;

  constructor(key: string, { id, name }: SceneCharacter) {
    super(key, { name, limit: MAX_PLACES });
    this.character = id;
  }
}

function refuseIfImpossible(plans: Plan[], { localize, series }: Language): void {
  const attempts = plans.flatMap((plan) =>
    plan.attempts.map((attempt) => ({ ...attempt, kind: plan.setup.spec.kind })),
  );
  if (!attempts.length) throw new UserError("KEENEARS.UserError.nobody");
  for (const { character, history, kind, place, barredReason } of attempts) {
    if (!kindOf(kind).history) continue;
    const { fault } = character.history;
    if (fault) throw new HistoryError(`KEENEARS.UserError.history.${fault.reason}`, character);
    if (!barredReason && !entriesAt(history, kind, place).length && placeCount(history) >= MAX_PLACES) {
      throw new HistoryError("KEENEARS.UserError.history.full", character);
    }
  }
  if (attempts.some(({ barredReason, participant }) => !barredReason || participant.request)) return;
  const reasons = groupBy(attempts, ({ barredReason }) => barredReason).map(
    (same) =>
      `${series(unique(same.map(({ character }) => character.name)))}: ${localize(same[0].barredReason ?? "")}`,
  );
  throw new UserError("KEENEARS.UserError.allBarred", { reasons: reasons.join(" ") });
}

function recordOf(
  { snapshot, spec }: Setup,
  attempt: Attempt,
  ended: number,
  outcome: Outcome,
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
        : { on: participant.helmet, ...storedPosition(snapshot.scale, character.position) },
    outcome,
  };
}

function rowOf(setup: Setup, attempt: Attempt, ended: number, result?: AttemptResult): Row {
  const { spec, kind, rules } = setup;
  const { character, barredReason, away, moved } = attempt;
  const who = {
    character: character.id,
    actorUuid: character.actorUuid,
    name: character.name,
    where: kind.players && kind.place.toldAs(setup, attempt),
  };
  if (!result) return { ...who, barredReason, rolls: [], outcomes: [], assumed: [] };
  return {
    ...who,
    ...result,
    away,
    moved,
    attempt: attempt.share && attempt.share.earlier + 1,
    assumed: assumedAmong(rules.fields, character.values, spec.kind).map(({ path }) => path),
    record: kind.history?.counts(spec)
      ? recordOf(setup, attempt, ended, kind.history.outcomeOf(result))
      : undefined,
  };
}

async function rollCheck(plan: Plan, ended: number, tools: Tools): Promise<[RolledCheck, Write[]]> {
  const { setup, attempts, free, seconds } = plan;
  const { results, detail, secrets = [], writes = [] } = await setup.kind.roll(setup, free, tools);
  const barred = attempts.filter(({ barredReason }) => barredReason);
  const rows = [...results.keys(), ...barred].map((attempt) => ({
    ...rowOf(setup, attempt, ended, results.get(attempt)),
    ...(secondsFor(plan, attempt) !== seconds && { seconds: secondsFor(plan, attempt) }),
  }));
  return [{ spec: setup.spec, seconds, rows, secrets, detail }, writes];
}

function firstWrites(checks: RolledCheck[], { runs, seconds }: Card["clock"]): Write[] {
  const rows = checks.flatMap((check) => check.rows);
  return present<Write>(
    // First, so that a player is not left waiting for a roll that has been made.
    checks.some(({ spec }) => requestsIn(spec).length) && { type: "requests" },
    ...historyWrites(changesIn(rows, "add"), checks.flatMap(secretChangesOf)),
    rows.some(({ firstTimeRoll }) => firstTimeRoll) && { type: "keepRolls" },
    runs && seconds > 0 && { type: "advanceClock" },
  );
}

/**
 * Rolls checks that are made at the same time. The card that it returns lists the writes that the world is owed.
 * If nobody can make an attempt there is no card, unless a player has asked, and so is owed the reason.
 */
export async function runChecks(snapshot: Snapshot, specs: CheckSpec[], tools: Tools): Promise<Card> {
  const plans = plansOf(specs.map((spec) => setupOf(snapshot, spec)));
  refuseIfImpossible(plans, tools.language);

  const clock = { from: snapshot.worldTime, seconds: secondsTaken(plans), runs: snapshot.clockRuns };
  const ended = clock.from + (clock.runs ? clock.seconds : 0);
  const rolled: [RolledCheck, Write[]][] = [];
  for (const plan of plans) rolled.push(await rollCheck(plan, ended, tools));
  const checks = rolled.map(([check]) => check);
  const writes = [...firstWrites(checks, clock), ...rolled.flatMap(([, own]) => own)];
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
    lengths: { roundSeconds: snapshot.roundSeconds, turnSeconds: snapshot.turnSeconds },
    undone: false,
    pending: { serial: 0, writes, failed: false },
  };
}
