import { approachesOf, isKnownSound, rulesOf, type Approach } from "./approach.js";
import { assumedAmong } from "./assumed.js";
import type { Card, Row, Step } from "./card/card.js";
import type { Entry } from "./ledger/changes.js";
import { MAX_PLACES } from "./ledger/ledger.js";
import { listen } from "./listen/listen.js";
import { notice } from "./notice.js";
import { MAX_PARTICIPANTS, taskOf, type Order } from "./order.js";
import type { Performance, Tools } from "./resolver.js";
import { search } from "./search.js";
import type { Snapshot } from "./snapshot.js";
import { FORMAT } from "./stored.js";
import { Refusal, type Words } from "./words.js";

/** A refusal that only resetting the counters gets past. */
export class LedgerRefusal extends Refusal {}

function refuseIfImpossible(approaches: Approach[], words: Words): void {
  if (!approaches.length) throw new Refusal("KEENEARS.Refusal.nobody");
  for (const { member, ledger, place, bar } of approaches) {
    const { name } = member;
    if (member.ledger.fault)
      throw new LedgerRefusal(`KEENEARS.Refusal.ledger.${member.ledger.fault}`, { name });
    if (!bar && !place && ledger.places.length >= MAX_PLACES) {
      throw new LedgerRefusal("KEENEARS.Refusal.ledger.full", { name, limit: MAX_PLACES });
    }
  }
  if (approaches.some(({ bar }) => !bar)) return;
  const reasons = approaches.map(({ member, bar = "" }) => `${member.name}: ${words(bar)}`).join(" ");
  throw new Refusal("KEENEARS.Refusal.allBarred", { reasons });
}

/** Only the party's time is kept. */
function secondsTaken(snapshot: Snapshot, order: Order, rolling: Approach[]): number {
  if (order.kind === "notice" || isKnownSound(order) || !rolling.some(({ member }) => member.party)) return 0;
  if (order.kind !== "listen") return snapshot.turnSeconds;
  const restRounds = order.rest ? (rulesOf(snapshot, order).strain?.restRounds ?? 0) : 0;
  return (restRounds + 1) * snapshot.roundSeconds;
}

function entryOf(
  snapshot: Snapshot,
  order: Order,
  approach: Approach,
  ended: number,
  tallies: string[],
): Entry {
  const { member, ledger, where, place, strain } = approach;
  return {
    key: member.key,
    name: member.name,
    resets: ledger.resets,
    kind: order.kind,
    where,
    tries: (place?.tries ?? 0) + 1,
    when: [ended, snapshot.date],
    previous: place?.last,
    tallies,
    run: strain?.run,
  };
}

function rowOf(
  snapshot: Snapshot,
  order: Order,
  approach: Approach,
  ended: number,
  performance?: Performance,
): Row {
  const { member, bar, strain, away } = approach;
  const who = { member: member.id, actorUuid: member.actorUuid, name: member.name };
  if (!performance) return { ...who, bar, rolls: [], readings: [], assumed: [] };
  const rules = rulesOf(snapshot, order);
  const { tallies = [], ...shown } = performance;
  return {
    ...who,
    ...shown,
    away,
    assumed: assumedAmong(rules.fields, member.character, order.kind).map(({ path }) => path),
    entry: isKnownSound(order) ? undefined : entryOf(snapshot, order, approach, ended, tallies),
    strain: strain && rules.strain && { used: strain.used + 1, limit: rules.strain.attempts },
  };
}

function firstSteps(order: Order, rows: Row[], { runs, seconds }: Card["clock"]): Step[] {
  const changes = rows.flatMap(({ entry }) => (entry ? [{ op: "count" as const, entry }] : []));
  const steps: (Step | false)[] = [
    changes.length > 0 && { type: "counters", changes },
    rows.some(({ discovery }) => discovery) && { type: "discoveries" },
    runs && seconds > 0 && { type: "clock" },
    order.participants.some(({ request }) => request) && { type: "requests" },
  ];
  return steps.filter((step) => step !== false);
}

/** Rolls a whole group check. The card that it returns lists the writes that the world is owed. */
export async function runCheck(snapshot: Snapshot, order: Order, tools: Tools): Promise<Card> {
  if (order.participants.length > MAX_PARTICIPANTS) {
    throw new Refusal("KEENEARS.Refusal.tooMany", { limit: MAX_PARTICIPANTS });
  }
  const approaches = approachesOf(snapshot, order);
  refuseIfImpossible(approaches, tools.words);

  const resolve = { listen, search, notice }[taskOf(order.kind)];
  const free = approaches.filter(({ bar }) => !bar);
  const { performances, sites = [], finds = [] } = await resolve(snapshot, order, free, tools);
  const seconds = secondsTaken(snapshot, order, free);
  const ended = snapshot.worldTime + (snapshot.clockRuns ? seconds : 0);
  const rows = [...performances.keys(), ...approaches.filter(({ bar }) => bar)].map((approach) =>
    rowOf(snapshot, order, approach, ended, performances.get(approach)),
  );
  const clock = { from: snapshot.worldTime, seconds, runs: snapshot.clockRuns };
  return {
    v: FORMAT,
    rules: snapshot.rules,
    order,
    sceneName: snapshot.sceneName,
    unit: snapshot.scale.unit,
    scaleAssumed: snapshot.scale.assumed,
    faults: snapshot.faults,
    rows,
    sites,
    finds,
    clock,
    improved: false,
    undone: false,
    job: { serial: 0, steps: firstSteps(order, rows, clock), failed: false },
  };
}
