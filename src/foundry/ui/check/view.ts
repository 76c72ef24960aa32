import { approachesOf, rulesOf, STRAINED, type Approach } from "../../../checks/approach.js";
import type { Order } from "../../../checks/order.js";
import { aimedAt, targetsOf } from "../../../checks/search.js";
import type { Snapshot } from "../../../checks/snapshot.js";
import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { fields } from "../../../rules/fields.js";
import { partById } from "../../cast.js";
import { snapshotOf } from "../../snapshot/index.js";
import { words } from "../../words.js";
import { controlFor } from "../controls.js";
import { percent } from "../format.js";
import { inputsOf, isTicked, previewOf, type Candidate, type Draft } from "./draft.js";

function oddsOf(snapshot: Snapshot, order: Order, { attempt }: Approach): string {
  const rules = rulesOf(snapshot, order);
  if (attempt.task !== "search") return percent(chanceOf(rollSpecOf(rules, attempt)));
  return targetsOf(order.kind)
    .map(
      (target) =>
        `${words(`KEENEARS.Short.${target}`)} ${percent(chanceOf(rollSpecOf(rules, aimedAt(attempt, target))))}`,
    )
    .join(", ");
}

function standingOf(snapshot: Snapshot, order: Order, approach: Approach): object {
  return { ...approach, odds: oddsOf(snapshot, order, approach), tries: approach.place?.tries ?? 0 };
}

/** What the check dialog shows, worked out afresh from the world and from what the GM has typed. */
export function viewOf(draft: Draft): object {
  const { scene, kind, candidates } = draft;
  const snapshot = snapshotOf(
    scene,
    candidates.flatMap(({ member }) => partById(scene, member) ?? []),
  );
  const order = previewOf(draft);
  const rules = rulesOf(snapshot, order);
  const { shared, personal } = inputsOf(draft);
  const chosen = approachesOf(snapshot, order);
  const helmetMatters = kind === "listen" && rules.fields.includes(fields.helmet);

  function rowOf(candidate: Candidate, index: number): object {
    const approach =
      chosen.find(({ member }) => member.id === candidate.member) ??
      approachesOf(snapshot, previewOf(draft, candidate))[0];
    return {
      ...candidate,
      index,
      ticked: isTicked(draft, candidate, index),
      standing: approach && standingOf(snapshot, order, approach),
      controls: [
        ...(helmetMatters
          ? [controlFor(fields.helmet, { name: `${index}.helmet`, value: approach?.surroundings.helmet })]
          : []),
        ...personal.map((field) => controlFor(field, { name: `${index}.${field.path}` })),
      ],
    };
  }

  const rowsOf = (strangers: boolean): object[] =>
    candidates.flatMap((candidate, index) =>
      candidate.stranger === strangers ? [rowOf(candidate, index)] : [],
    );
  const outOfReach = candidates.some(({ door }) => door) && !candidates.some(({ ticked }) => ticked);
  return {
    kind,
    snapshot,
    rules,
    party: rowsOf(false),
    strangers: rowsOf(true),
    nobody: !chosen.length && (outOfReach ? "nobodyInReach" : "noneTicked"),
    controls: shared.map((field) => controlFor(field, { fallback: field.assumed })),
    candidates,
    strained: chosen.some(({ bar }) => bar === STRAINED),
  };
}
