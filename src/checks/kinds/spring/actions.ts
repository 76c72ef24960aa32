import type { Point } from "../../../map/geometry.js";
import type { CardAction, CheckAction, Effect, Press } from "../../parts/card.js";
import type { Secret } from "../../secrets/secret.js";
import { stepButton } from "../../secrets/steps.js";
import type { RolledCheck, TokenMove, Write } from "../../storage/card.js";
import { UserError } from "../../user-error.js";
import { springWrites } from "../secret-actions.js";
import { revised, secretWrites } from "../writes.js";
import { caughtIn, type SpringDetail, type SpringDrawing, type SpringRow } from "./detail.js";
import { placed } from "./placing.js";

type SpringAction = CheckAction<SpringDetail, SpringRow>;

export const trapOf = ({ check, secrets }: SpringDrawing): Secret | undefined =>
  secrets.get(check.spec.scope?.secret ?? "");

const moveWrites = (moves: TokenMove[]): Write[] => (moves.length ? [{ type: "move", moves }] : []);

/** Tokens are placed first, so that nobody is seen beyond a pit that has opened. */
function ruled(
  press: Press<SpringDetail, SpringRow>,
  name: "spring" | "stepBack",
  ...writes: Write[]
): Effect {
  if (press.check.detail.ruling) throw new UserError("KEENEARS.UserError.ruled");
  const moves = placed(press.tools.crowd(), caughtIn(press.check), name === "spring");
  const back = moves.map(({ token, from, to }) => ({ token, from: to, to: from }));
  const there = moves.map(({ token, to }) => ({ token, to }));
  return { card: revised(press, { detail: { ruling: { name, back } } }, ...moveWrites(there), ...writes) };
}

const spring: SpringAction = {
  ...stepButton("spring"),
  name: "spring",
  offered: (drawing) =>
    !drawing.check.detail.ruling && (trapOf(drawing)?.trap ?? "disarmed") !== "disarmed" ? "next" : undefined,
  apply(press) {
    const trap = trapOf(press);
    if (!trap) throw new UserError("KEENEARS.UserError.secretGone");
    // If it has been sprung from elsewhere, there are still the tokens to place.
    return ruled(
      press,
      "spring",
      ...(trap.trap === "sprung" ? [] : springWrites(trap, press.language.localize)),
    );
  },
};

const stepBack: SpringAction = {
  name: "stepBack",
  icon: "person-walking-arrow-loop-left",
  label: { key: "KEENEARS.Spring.stepBack" },
  offered: (drawing) =>
    !drawing.check.detail.ruling &&
    trapOf(drawing) &&
    caughtIn(drawing.check).some(({ detail }) => detail?.approach)
      ? "aside"
      : undefined,
  apply: (press) => ruled(press, "stepBack"),
};

/** Whoever has moved on since stays where they are. */
export const takenBack = ({ detail, secrets }: RolledCheck<SpringDetail>): Write[] => [
  ...secretWrites(secrets.map(({ id }) => ({ secret: id, drop: [{}] }))),
  ...moveWrites(detail.ruling?.back ?? []),
];

/** It leaves the card as it first was, so that the GM can rule the other way. */
const undo: SpringAction = {
  name: "undo",
  icon: "rotate-left",
  label: { key: "KEENEARS.Card.undo" },
  offered: ({ check }) => (check.detail.ruling ? "next" : undefined),
  apply: (press) => ({ card: revised(press, { detail: {} }, ...takenBack(press.check), { type: "untell" }) }),
};

export const springActions = [spring, stepBack, undo];

export const showTrap = (
  { thing: { shape, levels } }: Secret,
  { x, y }: Point = shape.centre,
): CardAction => ({
  name: "show",
  icon: "location-crosshairs",
  label: { key: "KEENEARS.Preparation.pan" },
  tooltip: { key: "KEENEARS.Preparation.pan" },
  apply: () => ({ show: { x, y, levels } }),
});
