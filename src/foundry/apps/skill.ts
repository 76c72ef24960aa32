import { controlFor, readTyped, type ControlContext } from "../../checks/controls.js";
import type { CardAction, NumberWanted } from "../../checks/parts/card.js";
import { UserError } from "../../checks/user-error.js";
import { localize } from "../language.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";

/** Asks for the Prowl or Stealth of a creature whose sheet has none. */
export function askForNumber(
  { name, field, use }: NumberWanted,
  press: (action: CardAction) => Promise<void>,
): Promise<void> {
  let value = "";
  return openApp({
    template: template<{ name: string; control: ControlContext }>("skill"),
    title: "KEENEARS.Card.sneaking",
    width: 340,
    context: () => ({
      name,
      control: { ...controlFor(field, { value }, localize), autofocus: true },
    }),
    input: (control) => (value = control.value),
    submit() {
      const skill = readTyped(field, value, localize);
      if (skill === undefined) throw new UserError("KEENEARS.UserError.noSkill", { name });
      return press(use(Number(skill)));
    },
    closeOnSubmit: true,
  });
}
