import type { Kind } from "../../checks/order.js";
import { marks } from "../../checks/preparation.js";
import { partsOf } from "../cast.js";
import { isMarker, preparationOf, writePreparation } from "../preparation.js";
import { requireScene, selectedTokens } from "../scenes.js";
import { holdFocus, inject, onAction } from "./dom.js";
import { start, startAtDoor } from "./start.js";
import { render } from "./templates.js";

interface Button {
  action: string;
  /** Only a toggle has it. */
  on?: boolean;
  press(): unknown;
}

async function addButtons(hud: HTMLElement, column: "left" | "right", buttons: Button[]): Promise<void> {
  const html = await render("hud", { column, buttons });
  const restoreFocus = holdFocus(hud);
  const added = inject(hud, html, (element) => (hud.querySelector(`.col.${column}`) ?? hud).append(element));
  onAction(added, Object.fromEntries(buttons.map(({ action, press }) => [action, press])));
  restoreFocus(hud);
}

const withSelection = (token: TokenDocument): TokenDocument[] => [...new Set([token, ...selectedTokens()])];

function addMarks(hud: HTMLElement, token: TokenDocument): Promise<void> {
  const marked = preparationOf(token).value ?? {};
  const buttons = marks.map((mark): Button => ({
    action: mark,
    on: marked[mark] === true,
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
    return addButtons(hud, "left", [{ action: "door", press: () => startAtDoor(document) }]);
  }
  if (document.documentName === "Tile" || isMarker(document)) return;
  if (isGM) await addMarks(hud, document);
  if (!document.isOwner || !partsOf(document).length) return;

  const check = (action: string, kind: Kind): Button => ({
    action,
    press: () =>
      start({
        scene: requireScene(document.parent),
        kind,
        selected: withSelection(document).flatMap(partsOf),
      }),
  });
  const forOwners = [check("listen", "listen"), check("search", "doors")];
  await addButtons(hud, "left", isGM ? [...forOwners, check("notice", "notice")] : forOwners);
}
