import { STRAINED } from "../../history/strain.js";
import { present } from "../../lists.js";
import type { CheckKind, HistoryPart } from "../../parts/kind.js";
import { outcomeOf, succeeded } from "../../storage/outcomes.js";
import { atDoor, isKnownSound } from "../places/at-door.js";
import { usualDialog, usualHistory } from "../usual.js";
import { carried, listenActions, listenButtons } from "./actions.js";
import { describeListen, listenerFacts } from "./describe.js";
import { type ListenDetail, type Listener, listenerSchema, listenSchema } from "./detail.js";
import { withListenEdits } from "./hint-actions.js";
import { hintWrites } from "./kept-hints.js";
import { listenLines } from "./lines.js";
import { audibleAt } from "./noises.js";
import { rollListen, strainAfter } from "./roll.js";

const history: HistoryPart<Listener> = {
  ...usualHistory,
  counts: (spec) => !isKnownSound(spec),
  barredReason({ snapshot, rules }, { entry, strain, surroundings }) {
    const { oneTry, againAfterHours = Infinity } = rules;
    if (oneTry && entry && snapshot.worldTime - entry.time < againAfterHours * 3600)
      return "KEENEARS.Barred.listened";
    const strained = rules.strain && strain && strain.used >= rules.strain.attempts;
    return rules.barredReason?.(surroundings) ?? (strained ? STRAINED : undefined);
  },
  outcomeOf(row) {
    const outcome = outcomeOf(row);
    const { question, lockout } = row.detail ?? {};
    return outcome.result === "success" ? { ...outcome, learned: question } : { ...outcome, lockout };
  },
  triesUnrecorded: ({ door, hidden }) => door && hidden,
};

export const listen: CheckKind<ListenDetail, Listener> = {
  rank: 1,
  task: "listen",
  roll: rollListen,
  seconds({ snapshot, spec, rules }) {
    const restRounds = spec.rest ? (rules.strain?.restRounds ?? 0) : 0;
    return isKnownSound(spec) ? 0 : (restRounds + 1) * snapshot.roundSeconds;
  },

  place: atDoor,
  history,
  actions: listenActions,
  card: {
    detail: listenSchema,
    rowDetail: listenerSchema,
    describe: describeListen,
    outcomeLabel: (outcome) => `KEENEARS.Outcome.listen.${succeeded(outcome) ? "success" : "failure"}`,
    rowFacts: listenerFacts,
    withEdits: withListenEdits,
    undo: ({ detail }) => hintWrites(detail.hearings),
    summary({ detail }, row) {
      const hearing = row.detail && detail.hearings[row.detail.hearing];
      return { audible: (hearing ? audibleAt(hearing) : []).map(({ id, kind }) => ({ id, sound: kind })) };
    },
  },
  dialog: {
    ...usualDialog,
    verb: "listen",
    icon: "ear-listen",
    options: ["question", "rest", "note"],
    facts(setup, attempt, localize) {
      const strain = strainAfter(setup, attempt, 0);
      return present(
        ...usualDialog.facts(setup, attempt, localize),
        strain?.used && localize("KEENEARS.Check.strain", strain),
      );
    },
    buttons: listenButtons,
    carried,
  },
  players: { lines: listenLines, request: { answeredUnder: "answerListens" } },
};
