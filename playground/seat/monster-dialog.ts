import { escapeHTML, find, iconButton, parse } from "../dom.js";
import { ApplicationV2 } from "./application.js";
import { dropMonster, droppedMonsters, removeMonster } from "./monsters.js";
import { view, type TokenDocument } from "./scenes.js";

const FORM = `<label for="monster-name">Monster's name</label>
  <div class="form-fields">
    <input id="monster-name" type="text" required pattern=".*\\S.*" autocomplete="off" aria-describedby="monster-hint">
    <button type="submit">Drop</button>
  </div>
  <p id="monster-hint" class="hint">
    It lands behind the door that the selected token stands at, or else in the middle of the view.
  </p>
  <ul aria-label="Dropped monsters"></ul>
  <p class="hint" role="status"></p>`;

/** The playground's own window, with no counterpart in Foundry. */
export class MonsterDialog extends ApplicationV2 {
  constructor() {
    super({
      id: "monster-dialog",
      tag: "form",
      window: { title: "Drop a monster" },
      position: { width: 280, left: 48, top: 8 },
    });
  }

  get #form(): HTMLElement {
    return this.element as HTMLElement;
  }
  get #nameBox(): HTMLInputElement {
    return find(this.#form, "input");
  }

  protected _renderHTML(): string {
    return FORM;
  }

  protected _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }

  protected override _onRender(): void {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#drop(this.#nameBox.value.trim());
    });
    // The focus is always in the form, where Escape would otherwise be swallowed.
    this.#form.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    this.#refresh("");
  }

  protected override _onClose(): void {
    find(document, "[data-tool=monster]").focus();
  }

  async #drop(name: string): Promise<void> {
    if (!view.scene) return this.#refresh("There is no map in view.");
    const { isBehindDoor } = await dropMonster(view.scene, name);
    this.#refresh(`${name} is ${isBehindDoor ? "behind the door" : "in the middle of the view"}.`);
  }

  #row(token: TokenDocument): HTMLElement {
    const remove = async (): Promise<void> => {
      if (droppedMonsters().includes(token)) await removeMonster(token);
      this.#refresh(`${token.name} is gone.`);
    };
    const row = parse(`<li><span>${escapeHTML(token.name)}</span></li>`);
    row.append(iconButton(`Remove ${token.name}`, "fa-solid fa-trash", remove));
    return row;
  }

  #refresh(news: string): void {
    if (!this.element) return;
    find(this.#form, "ul").replaceChildren(...droppedMonsters().map((token) => this.#row(token)));
    find(this.#form, "[role=status]").textContent = news;
    this.#nameBox.focus();
    this.#nameBox.select();
  }
}
