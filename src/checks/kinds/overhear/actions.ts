import type { CheckAction } from "../../parts/card.js";
import { perceived } from "../../storage/outcomes.js";
import { revised } from "../writes.js";
import type { OverhearDetail } from "./detail.js";

const unalertedIn = ({ hearings }: OverhearDetail): string[] =>
  hearings.flatMap(({ nearby }) => nearby.flatMap(({ id, silent }) => (silent ? [] : [id])));

export const markAlerted: CheckAction<OverhearDetail> = {
  name: "alert",
  icon: "triangle-exclamation",
  label: { key: "KEENEARS.Overhear.alert" },
  offered: ({ check: { rows, detail } }) =>
    rows.some(perceived) && !detail.alerted && unalertedIn(detail).length ? "next" : undefined,
  apply(press) {
    const { detail } = press.check;
    const tokens = unalertedIn(detail);
    return {
      card: revised(
        press,
        { detail: { ...detail, alerted: tokens } },
        { type: "alert", tokens, alerted: true },
      ),
    };
  },
};
