import { find, iconButton, parse } from "../dom.js";
import { openConfig } from "./configs.js";
import { onSubmit } from "./forms.js";
import { callAll } from "./hooks.js";
import type { TileDocument, TokenDocument } from "./scenes.js";
import { strict } from "./strict.js";
import { me } from "./users.js";

type Subject = TokenDocument | TileDocument;

const holder = find(document, "#hud");
let subject: Subject | undefined;

export function closeHud(): void {
  subject = undefined;
  holder.replaceChildren();
}

/** Keeps the HUD around its token or tile, and closes it if that has gone. */
export function placeHud(): void {
  const shape = subject && document.querySelector(`#board [data-uuid="${subject.uuid}"] > .shape`);
  if (!shape) return closeHud();
  const { x, y, width, height } = shape.getBoundingClientRect();
  const left = Math.max(
    width / 2 + 84,
    Math.min(x + width / 2, find(document, "#stage").clientWidth - width / 2 - 44),
  );
  holder.style.cssText = `left: ${left}px; top: ${y + height / 2}px; --gap: ${width + 8}px`;
}

/** The root is a form that submits on change (Foundry #11801); the columns are as PF2e Visioner finds them. */
export function openHud(shown: Subject): void {
  subject = shown;
  const type = shown.documentName;
  const form = parse(`<form id="${type.toLowerCase()}-hud" class="placeable-hud">
    <div class="col left"></div><div class="col middle"></div><div class="col right"></div></form>`);
  if (me.isGM) {
    const toggleHidden = (): unknown => shown.update({ hidden: !shown._source.hidden });
    find(form, ".left").append(iconButton("Open Configuration", "fa-solid fa-gear", () => openConfig(shown)));
    find(form, ".right").append(iconButton("Toggle Visibility", "fa-solid fa-user-secret", toggleHidden));
  }
  onSubmit(form, ["change", "submit"], (data) => shown.update(data));
  holder.replaceChildren(form);
  placeHud();
  const app = strict(`${type}HUD`, { document: shown, object: shown.object, element: form });
  callAll(`render${type}HUD`, app, form, {}, {});
}

export function refreshHud(changed: unknown): void {
  if (subject && subject === changed) openHud(subject);
}

/** API: BasePlaceableHUD#bind, as modules call it on `canvas.hud.token`. */
export const tokenHud = strict("TokenHUD", {
  get element(): Element | null {
    return holder.querySelector("#token-hud");
  },
  bind: async (token: { document: TokenDocument }): Promise<void> => openHud(token.document),
  close: async (): Promise<void> => closeHud(),
});
