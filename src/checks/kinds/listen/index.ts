import { succeeded } from "../../card/outcomes.js";
import { doorById } from "../../doors.js";
import { STRAINED } from "../../history/strain.js";
import { UserError } from "../../user-error.js";
import type { CheckKind } from "../kind.js";
import { describeListen } from "./describe.js";
import { listenLines } from "./lines.js";
import { audibleAt, heardAt } from "./noises.js";
import { isKnownSound, rollListen } from "./roll.js";

export const listen: CheckKind = {
  task: "listen",
  verb: "listen",
  icon: "ear-listen",
  requestable: true,
  answeredUnasked: true,
  options: ["door", "around", "question", "rest", "note"],

  usesEarshot: true,
  doorFor({ snapshot, spec }, participant) {
    if (!participant.door || spec.around || isKnownSound(spec)) return undefined;
    const door = doorById(snapshot, participant.door);
    if (!door) throw new UserError("KEENEARS.UserError.doorGone");
    return door;
  },
  isCounted: (spec) => !isKnownSound(spec),
  triesUnrecorded: ({ door, hidden }) => door && hidden,
  blockedReason({ rules }, { entry, strain, surroundings }) {
    if (rules.oneTry && entry) return "KEENEARS.Blocked.listened";
    const strained = rules.strain && strain && strain.used >= rules.strain.attempts;
    return rules.blockedReason?.(surroundings) ?? (strained ? STRAINED : undefined);
  },
  seconds({ snapshot, spec, rules }) {
    const restRounds = spec.rest ? (rules.strain?.restRounds ?? 0) : 0;
    return isKnownSound(spec) ? 0 : (restRounds + 1) * snapshot.roundSeconds;
  },

  roll: rollListen,

  outcomeLabel: (outcome) => `KEENEARS.Outcome.listen.${succeeded(outcome) ? "success" : "failure"}`,
  describe: describeListen,
  playerLines: listenLines,
  withEdits: (check, edits) => ({
    ...check,
    posts: check.posts.map((post, index) => {
      const hint = edits.get(`hint.${index}`);
      return hint === undefined ? post : { ...post, hint, own: true };
    }),
    rows: check.rows.map((row, index) => ({ ...row, answer: edits.get(`answer.${index}`) ?? row.answer })),
  }),
  // The GM's own hint carries over, or the next success would contradict it.
  carried: ({ posts: [post, another] }) =>
    post?.own && typeof post.hint === "string" && !another ? { text: post.hint, heard: heardAt(post) } : {},
  audibleTo: ({ posts }, { post }) => posts.flatMap((one, index) => (index === post ? audibleAt(one) : [])),
};
