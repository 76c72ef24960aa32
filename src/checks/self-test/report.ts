import type { Language, Localize } from "../language.js";
import { judgements, type Observation, type ProbeId } from "./probes.js";

type Status = "passed" | "failed" | "skipped";

/** Promised for good by `selfTest()`, though probes may come and go. */
export interface ProbeResult {
  id: ProbeId;
  status: Status;
  /** What was tried and, unless it passed, what came of it. */
  detail: string;
}

export type SkipReason =
  | "noScene"
  | "noCanvas"
  | "inView"
  | "noPlayer"
  | "noParty"
  | "noAnswer"
  | "popout"
  | "joined"
  | "late"
  | "earlier";

/** Thrown by an observation that cannot be made here, which is no fault of Foundry's or ours. */
export class Skipped extends Error {
  constructor(readonly reason: SkipReason) {
    super(reason);
  }
}

function resultOf(id: ProbeId, status: Status, reasons: string[], localize: Localize): ProbeResult {
  return { id, status, detail: [localize(`KEENEARS.SelfTest.Probe.${id}`), ...reasons].join(" ") };
}

export function judged<Id extends ProbeId>(id: Id, seen: Observation<Id>, localize: Localize): ProbeResult {
  const reasons = judgements[id](seen).map((mismatch) =>
    localize("KEENEARS.SelfTest.mismatch", { ...mismatch }),
  );
  return resultOf(id, reasons.length ? "failed" : "passed", reasons, localize);
}

export const skipped = (id: ProbeId, reason: SkipReason, localize: Localize): ProbeResult =>
  resultOf(id, "skipped", [localize(`KEENEARS.SelfTest.Skipped.${reason}`)], localize);

export const stopped = (id: ProbeId, message: string, localize: Localize): ProbeResult =>
  resultOf(id, "failed", [localize("KEENEARS.SelfTest.stopped", { message })], localize);

export function tallyOf(results: ProbeResult[], localize: Localize): string {
  const count = (wanted: Status): number => results.filter(({ status }) => status === wanted).length;
  return localize("KEENEARS.SelfTest.tally", {
    passed: count("passed"),
    failed: count("failed"),
    skipped: count("skipped"),
  });
}

/** Failures come first, since a bug report may be read no further. */
export function reportOf(
  results: ProbeResult[],
  seconds: number,
  installation: string,
  { localize, duration }: Language,
): string {
  const statuses: Status[] = ["failed", "skipped", "passed"];
  const labelOf = (status: Status): string => localize(`KEENEARS.SelfTest.Status.${status}`);
  const width = Math.max(...statuses.map((status) => labelOf(status).length));
  const lines = statuses.flatMap((status) =>
    results
      .filter((result) => result.status === status)
      .map(({ id, detail }) => `${labelOf(status).padEnd(width)} [${id}] ${detail}`),
  );
  const heading = localize("KEENEARS.SelfTest.heading", { duration: duration(Math.ceil(seconds)) });
  return [`${heading} ${tallyOf(results, localize)}`, ...lines, "", installation].join("\n");
}
