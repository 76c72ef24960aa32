import type { CheckKind } from "../../parts/kind.js";
import { listen } from "../listen/index.js";
import { atDoor } from "../places/at-door.js";
import { usualCard } from "../usual.js";
import { markAlerted } from "./actions.js";
import { describeOverhear } from "./describe.js";
import { type OverhearDetail, overhearSchema } from "./detail.js";
import { rollOverhear } from "./roll.js";

/** "Do they hear us?" Its participants are the party, and its one row is the keenest of those who might hear them. */
export const overhear: CheckKind<OverhearDetail> = {
  rank: 7,
  task: "listen",
  reportedAs: "notice",
  roll: rollOverhear,
  seconds: () => 0,

  place: atDoor,
  actions: [markAlerted],
  card: {
    ...usualCard,
    detail: overhearSchema,
    describe: describeOverhear,
    outcomeLabel: listen.card.outcomeLabel,
    undo: ({ detail: { alerted } }) => (alerted ? [{ type: "alert", tokens: alerted, alerted: false }] : []),
  },
};
