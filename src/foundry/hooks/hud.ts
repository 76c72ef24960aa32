import type { ButtonContext } from "../../checks/controls.js";
import { buttonKinds, requestChoices } from "../../checks/kinds/catalogue.js";
import { present, unique } from "../../checks/lists.js";
import { marks } from "../../checks/storage/preparation.js";
import { holdFocus, inject, onAction } from "../apps/dom.js";
import { buttonFor, start, startAtDoor, startAtObject, startInRoom } from "../apps/start.js";
import { requireScene, selectedTokens } from "../canvas/view.js";
import { localize } from "../language.js";
import { isSearchable } from "../snapshot/objects.js";
import { roleOf } from "../snapshot/party.js";
import { placedBy } from "../snapshot/placed.js";
import { scaleOn } from "../snapshot/scale.js";
import { preparationOf, writePreparation } from "../storage/preparation.js";
import { template } from "../templates.js";

interface HudButton extends ButtonContext {
  toggle?: { on: boolean };
  press(): unknown;
}

const hudTemplate = template<{ column: string; buttons: HudButton[] }>("hud");

const markIcons = { resting: "bed", alerted: "triangle-exclamation", silent: "volume-xmark" };

async function addButtons(hud: HTMLElement, column: "left" | "right", buttons: HudButton[]): Promise<void> {
  const html = await hudTemplate.render({ column, buttons });
  const restoreFocus = holdFocus(hud);
  const added = inject(hud, html, (element) => (hud.querySelector(`.col.${column}`) ?? hud).append(element));
  onAction(added, Object.fromEntries(buttons.map(({ action, press }) => [action, press])));
  restoreFocus(hud);
}

const withSelection = (token: TokenDocument): TokenDocument[] => unique([token, ...selectedTokens()]);

function addMarks(hud: HTMLElement, token: TokenDocument): Promise<void> {
  const marked = preparationOf(token).value ?? {};
  const buttons = marks.map((mark): HudButton => ({
    action: mark,
    icon: markIcons[mark],
    label: localize(`KEENEARS.Hud.${mark}`),
    toggle: { on: marked[mark] === true },
    async press() {
      for (const each of withSelection(token)) await writePreparation(each, { [mark]: !marked[mark] });
      await addMarks(hud, token);
    },
  }));
  return addButtons(hud, "right", buttons);
}

export async function extendHud(document: TokenDocument | TileDocument, hud: HTMLElement): Promise<void> {
  const { isGM } = game.user;
  const ofObject = present<HudButton>(
    isGM &&
      preparationOf(document).value?.door && {
        action: "door",
        icon: "ear-listen",
        label: localize("KEENEARS.Hud.door"),
        press: () => startAtDoor(document),
      },
    isGM &&
      isSearchable(document, scaleOn(requireScene(document.parent))) && {
        action: "object",
        icon: "magnifying-glass-location",
        label: localize("KEENEARS.Hud.object"),
        press: () => startAtObject(document),
      },
  );
  const isCreature = document.documentName === "Token" && roleOf(document) !== "object";
  if (isGM && isCreature) await addMarks(hud, document);
  const buttons = [...(isCreature ? checkButtons(document) : []), ...ofObject];
  if (buttons.length) await addButtons(hud, "left", buttons);
}

function checkButtons(document: TokenDocument): HudButton[] {
  const { isGM } = game.user;
  if (!document.isOwner || !placedBy(document).length) return [];

  const buttons = buttonKinds
    .filter((kind) => isGM || requestChoices.includes(kind))
    .map((kind) => ({
      ...buttonFor(kind),
      press: () =>
        start({
          scene: requireScene(document.parent),
          kind,
          selected: withSelection(document).flatMap(placedBy),
        }),
    }));
  const room = {
    action: "room",
    icon: "expand",
    label: localize("KEENEARS.Hud.room"),
    press: () => startInRoom(withSelection(document)),
  };
  return [...buttons, room];
}
