import type { ButtonContext } from "../controls.js";
import type { Language } from "../language.js";
import { unique } from "../lists.js";
import type { CardAction } from "../parts/card.js";

/** An action, and the index of the check that it is for. */
export interface Offer {
  action: CardAction;
  check: number;
}

/** Draws the buttons of one card, and knows afterwards which action each stands for. */
export class Buttons {
  readonly #offers: Offer[] = [];

  constructor(private readonly language: Language) {}

  draw(action: CardAction, check = 0): ButtonContext {
    const { name, icon, label, tooltip, data } = action;
    const { say } = this.language;
    this.#offers.push({ action, check });
    return {
      action: name,
      icon,
      label: say(label),
      tooltip: tooltip && say(tooltip),
      data: { check, ...data },
    };
  }

  /** `data` is what a button's `data-` attributes hold. */
  offerFor(data: Record<string, string | undefined>): Offer | undefined {
    return this.#offers.find(
      ({ action, check }) =>
        action.name === data.do &&
        Object.entries({ check, ...action.data }).every(([name, value]) => String(value) === data[name]),
    );
  }

  get names(): string[] {
    return unique(this.#offers.map(({ action }) => action.name));
  }
}

/** Draws an action of one check, if there is one. */
export type Draw = (action?: CardAction) => ButtonContext | undefined;
