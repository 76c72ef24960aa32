import type { ButtonContext } from "../../checks/controls.js";
import { firstKinds, requestChoices } from "../../checks/kinds/catalogue.js";
import { unique } from "../../checks/lists.js";
import { marks } from "../../checks/storage/preparation.js";
import { holdFocus, inject, onAction } from "../apps/dom.js";
import { buttonFor, start, startAtDoor, startInRoom } from "../apps/start.js";
import { requireScene, selectedTokens } from "../canvas/view.js";
import { localize } from "../language.js";
import { placedBy } from "../snapshot/placed.js";
import { isMarker, preparationOf, writePreparation } from "../storage/preparation.js";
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
  if (isGM && preparationOf(document).value?.door) {
    const label = localize("KEENEARS.Hud.door");
    return addButtons(hud, "left", [
      { action: "door", icon: "ear-listen", label, press: () => startAtDoor(document) },
    ]);
  }
  if (document.documentName === "Tile" || isMarker(document)) return;
  if (isGM) await addMarks(hud, document);
  if (!document.isOwner || !placedBy(document).length) return;

  const buttons = firstKinds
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
  await addButtons(hud, "left", [...buttons, room]);
}
