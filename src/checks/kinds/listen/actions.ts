import { questions } from "../../../rules/rule-set.js";
import { STRAINED } from "../../history/strain.js";
import type { CheckAction } from "../../parts/card.js";
import type { DialogButton } from "../../parts/kind.js";
import type { Row } from "../../storage/card.js";
import { rolledIn } from "../../storage/outcomes.js";
import type { CheckSpec } from "../../storage/spec.js";
import { isKnownSound } from "../places/at-door.js";
import { repeated } from "../repeat.js";
import { changesIn, historyWrites, revised } from "../writes.js";
import type { ListenCheck, ListenDetail, Listener } from "./detail.js";
import { choicesOn } from "./kept-hints.js";
import { overhearSpec } from "./overhear.js";

// The buttons for a listen as a whole.

type ListenAction = CheckAction<ListenDetail, Listener>;

/** The GM's own hint carries over, or the next success would contradict it. */
export function carried({ detail }: ListenCheck): Pick<CheckSpec, "text" | "heard"> {
  const [hearing, another] = detail.hearings;
  const { text, heard } = hearing && !another ? choicesOn(hearing) : {};
  return text === undefined ? {} : { text, heard };
}

const needsRest = ({ detail, barredReason }: Row<Listener>): boolean =>
  barredReason === STRAINED || (detail?.strain !== undefined && detail.strain.used >= detail.strain.limit);

const isHelmeted = ({ barredReason }: Row): boolean => barredReason === "KEENEARS.Barred.helmet";

export const isLockedOut = ({ outcomes: [own] }: Row): boolean =>
  own?.voided === "lockout" && own.result.success && !own.overruled;

/** While anyone can simply listen again, that is likelier than a remedy. */
const asRemedy = (check: ListenCheck): "next" | "details" =>
  rolledIn(check).every(needsRest) ? "next" : "details";

const followUp: ListenAction = {
  name: "followUp",
  icon: "circle-question",
  label: { key: "KEENEARS.Card.followUp" },
  offered: ({ rules }) => (rules.followUps ? "details" : undefined),
  apply({ check, chosen }) {
    const question = questions.find((one) => one === chosen.get("question"));
    return { run: () => repeated(check, carried(check), () => ({ question })) };
  },
};

const rest: ListenAction = {
  name: "rest",
  icon: "hourglass-half",
  label: { key: "KEENEARS.Card.rest" },
  offered: ({ check }) => (check.rows.some(needsRest) ? asRemedy(check) : undefined),
  apply: ({ check }) => ({ run: () => repeated(check, { ...carried(check), rest: true }) }),
};

const helmetOff: ListenAction = {
  name: "helmetOff",
  icon: "helmet-safety",
  label: { key: "KEENEARS.Card.helmetOff" },
  offered: ({ check }) =>
    check.rows.some(isHelmeted) && !check.spec.inputs.noisy ? asRemedy(check) : undefined,
  apply({ check }) {
    const helmeted = check.rows.filter(isHelmeted).map(({ character }) => character);
    return {
      run: () => repeated(check, carried(check), (id) => (helmeted.includes(id) ? { helmet: false } : {})),
    };
  },
};

/** After a good roll that a lockout has cancelled, it stands beside the verdict. */
export const isImprovingUrgent = ({ rows, detail }: ListenCheck): boolean =>
  rows.some(isLockedOut) && !detail.improved;

export const improve: ListenAction = {
  name: "improve",
  icon: "lock-open",
  label: { key: "KEENEARS.Card.improve" },
  offered: ({ rules, check }) => (rules.lockout && !isImprovingUrgent(check) ? "details" : undefined),
  apply: (press) => ({
    card: revised(
      press,
      { detail: { ...press.check.detail, improved: true } },
      ...historyWrites(changesIn(press.check.rows, "lift")),
    ),
  }),
};

const overhear: ListenAction = {
  name: "overhear",
  icon: "volume-high",
  label: { key: "KEENEARS.Kind.overhear.name" },
  offered: () => "aside",
  apply: ({ check }) => ({ run: (snapshot) => overhearSpec(snapshot, check.spec) }),
};

export const listenActions = [followUp, rest, helmetOff, improve, overhear].map((action): ListenAction => ({
  ...action,
  offered: (drawing) => (isKnownSound(drawing.check.spec) ? undefined : action.offered(drawing)),
}));

export const listenButtons: DialogButton[] = [
  {
    name: "rest",
    icon: rest.icon,
    label: "KEENEARS.Card.rest",
    offered: (attempts) => attempts.some(({ barredReason }) => barredReason === STRAINED),
    apply: (_snapshot, spec) => ({ ...spec, rest: true }),
  },
  {
    name: "overhear",
    icon: overhear.icon,
    label: "KEENEARS.Kind.overhear.name",
    offered: () => true,
    apply: overhearSpec,
  },
];
