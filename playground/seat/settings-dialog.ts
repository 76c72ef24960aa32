import { escapeHTML } from "../dom.js";
import type { Data } from "../world/types.js";
import { ApplicationV2 } from "./application.js";
import { FOOTER, formGroup, onSubmit } from "./forms.js";
import { label } from "./i18n.js";
import { describeKeybindings } from "./keybindings.js";
import { getSetting, menus, registered, setSetting, type Menu, type Setting } from "./settings.js";
import { me } from "./users.js";

function settingGroup([id, { name = id, hint = "", choices, range }]: [string, Setting]): string {
  const named =
    choices && Object.fromEntries(Object.entries(choices).map(([key, text]) => [key, label(text)]));
  return formGroup({
    name: id,
    label: label(name),
    hint: label(hint),
    value: getSetting(id),
    choices: named,
    range,
  });
}

const menuGroup = ([id, menu]: [string, Menu]): string => `<div class="form-group">
  <label>${escapeHTML(label(menu.name))}</label>
  <div class="form-fields"><button type="button" data-key="${id}">${escapeHTML(label(menu.label))}</button></div>
  <p class="hint">${escapeHTML(label(menu.hint ?? ""))}</p></div>`;

export class SettingsDialog extends ApplicationV2 {
  constructor() {
    super({
      id: "settings-config",
      tag: "form",
      window: { title: "Game Settings" },
      position: { width: 560 },
    });
  }

  protected _renderHTML(): string {
    const groups = [
      ...[...menus].filter(([, menu]) => me.isGM || !menu.restricted).map(menuGroup),
      ...[...registered]
        .filter(([, { config, scope }]) => config && (me.isGM || scope !== "world"))
        .map(settingGroup),
      ...describeKeybindings().map((text) => `<p class="hint">${escapeHTML(text)}</p>`),
    ];
    return `<div class="standard-form">${groups.join("")}</div>${FOOTER}`;
  }

  protected _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
    for (const [id, menu] of menus) {
      content
        .querySelector(`[data-key="${id}"]`)
        ?.addEventListener("click", () => new menu.type().render({ force: true }));
    }
    onSubmit(this.element as HTMLElement, ["submit"], (data) => this.#save(data));
  }

  async #save(data: Data): Promise<void> {
    for (const [id, value] of Object.entries(data)) if (value !== getSetting(id)) await setSetting(id, value);
    await this.close();
  }
}
