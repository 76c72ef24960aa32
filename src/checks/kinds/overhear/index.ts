import type { CheckKind } from "../kind.js";
import { listen } from "../listen/index.js";
import { describeOverhear } from "./describe.js";
import { rollOverhear } from "./roll.js";

/** "Do they hear us?" Its participants are the party, and its one row is the keenest of those who might hear them. */
export const overhear: CheckKind = {
  task: "listen",
  reportedAs: "notice",
  verb: "overhear",
  icon: "volume-high",
  unasked: true,

  usesEarshot: true,
  doorFor: listen.doorFor,
  isNoAttempt: true,
  seconds: () => 0,

  roll: rollOverhear,

  outcomeLabel: listen.outcomeLabel,
  describe: describeOverhear,
};
