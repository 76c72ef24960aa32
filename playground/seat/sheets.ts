import { escapeHTML, find, iconButton, parse } from "../dom.js";
import { valueAt } from "../world/merge.js";
import { gameSystem } from "../world/systems.js";
import type { ActorData, Data } from "../world/types.js";
import { ApplicationV2, detach, type RenderOptions } from "./application.js";
import type { Collection } from "./collection.js";
import type { BaseDocument } from "./document.js";
import { onSubmit } from "./forms.js";
import { callAll } from "./hooks.js";
import { label } from "./i18n.js";
import { isV14, setup } from "./link.js";
import { strict } from "./strict.js";
import { bringToFront, createFrame, place } from "./window-frame.js";

/** What a sheet needs of its actor. The class has a sheet, so importing it here would make a circle. */
interface Actor extends BaseDocument<ActorData> {
  readonly system: Data;
  readonly items: Pick<Collection<{ id: string; name: string }>, "map">;
  readonly isOwner: boolean;
  readonly isToken: boolean;
  readonly limited: boolean;
}

export type Sheet = ActorSheetV1 | ActorSheetV2;
type HeaderEntry = { label: string; icon: string };

const style = gameSystem(setup.system);
const sheets = new Map<Actor, Sheet>();
const idFor = (actor: Actor): string => `sheet-${actor.uuid.replaceAll(".", "-")}`;

/** Inputs are disabled before any hook runs, so what a module adds is not (assumed). */
function input(actor: Actor, name: string, type: string, caption: string): string {
  const value = valueAt(actor._source, name);
  const state = value === undefined || !actor.isOwner ? "disabled" : "";
  return `<label>${caption}<input type="${type}" name="${name}" value="${escapeHTML(value ?? "")}" ${state}></label>`;
}

const header = (actor: Actor): string =>
  `<header class="sheet-header" data-application-part="header">${input(actor, "name", "text", "Name")}</header>`;

/** A limited view has other markup, without the ability scores (dnd5e). */
function body(actor: Actor): string {
  if (actor.limited) return '<section class="limited"><p>You know little of this one.</p></section>';
  const group = "scores" in actor.system ? "scores" : "abilities";
  const scores = ["str", "dex", "con", "int", "wis", "cha"].map((key) =>
    input(actor, `system.${group}.${key}.value`, "number", key.toUpperCase()),
  );
  const items = actor.items.map((item) => `<li>${escapeHTML(item.name)}</li>`);
  return `<section class="sheet-body" data-application-part="body">
    ${style.open}<div class="scores">${scores.join("")}</div>${style.close}
    <h2>Features and gear</h2><ul class="items">${items.join("")}</ul></section>`;
}

const jQueryLike = (element: HTMLElement): object => strict("jQuery", { 0: element, length: 1, jquery: "3" });

/** Community wiki: application. What each render passes to its hook, and buttons built once, are assumed. */
class ActorSheetV1 {
  #frame: HTMLElement | null = null;

  constructor(readonly actor: Actor) {}

  get document(): Actor {
    return this.actor;
  }
  get rendered(): boolean {
    return this.#frame !== null;
  }
  get element(): object {
    return this.#frame ? jQueryLike(this.#frame) : { length: 0, jquery: "3" };
  }

  render(force = false): this {
    const isFirst = !this.#frame;
    if (isFirst && !force) return this;
    const frame = (this.#frame ??= this.#open());
    const form = parse(`<form autocomplete="off">${header(this.actor)}${body(this.actor)}</form>`);
    onSubmit(form, ["change", "submit"], (data) => this.actor.isOwner && this.actor.update(data), frame.id);
    find(frame, ".window-content").replaceChildren(form);
    if (force) bringToFront(frame);
    callAll("renderActorSheet", this, jQueryLike(isFirst ? frame : form), { actor: this.actor });
    return this;
  }

  async close(): Promise<void> {
    this.#frame?.remove();
    this.#frame = null;
  }

  #open(): HTMLElement {
    const { actor } = this;
    const position = { width: 520, height: 480 };
    const classes = ["app", "window-app", "sheet", "actor", "themed", "theme-light"];
    const chrome = {
      tag: "div",
      id: idFor(actor),
      classes,
      title: actor.name ?? "",
      close: () => this.close(),
    };
    const frame = createFrame(chrome, position);
    const buttons: (HeaderEntry & { class: string; onclick(event: Event): void })[] = [];
    callAll("getActorSheetHeaderButtons", this, buttons);
    for (const entry of buttons) {
      const button = parse(`<button type="button" class="header-button ${escapeHTML(entry.class)}">
        <i class="${escapeHTML(entry.icon)}" inert></i> ${escapeHTML(label(entry.label))}</button>`);
      button.addEventListener("click", (event) => entry.onclick(event));
      find(frame, "[data-action=close]").before(button);
    }
    document.body.append(frame);
    place(frame, position);
    return frame;
  }
}

class ActorSheetV2 extends ApplicationV2 {
  constructor(readonly actor: Actor) {
    super({
      id: idFor(actor),
      tag: "form",
      classes: ["sheet", "actor"],
      position: { width: 520, height: 480 },
    });
  }

  get document(): Actor {
    return this.actor;
  }
  override get title(): string {
    return this.actor.name ?? "";
  }

  protected _renderHTML(): string {
    return header(this.actor);
  }

  /** Later renders replace the header alone, so earlier injections remain (community wiki: adding inputs). */
  protected _replaceHTML(html: string, content: HTMLElement): void {
    const old = content.querySelector(".sheet-header");
    if (!old || this.actor.limited !== Boolean(content.querySelector(".limited"))) {
      content.innerHTML = html + body(this.actor);
      return;
    }
    old.outerHTML = html;
    for (const score of content.querySelectorAll<HTMLInputElement>(".scores > label > input")) {
      score.value = String(valueAt(this.actor._source, score.name) ?? "");
      score.disabled = score.value === "" || !this.actor.isOwner;
    }
  }

  protected override _onRender(context: object, options: RenderOptions): void {
    const form = this.element as HTMLElement;
    if (options.isFirstRender) {
      onSubmit(form, ["change", "submit"], (data) => this.actor.isOwner && this.actor.update(data));
      this.#addControls(form);
    }
    callAll("renderActorSheetV2", this, form, context, options);
  }

  /** Header controls live in a dropdown (Foundry #11668). */
  #addControls(form: HTMLElement): void {
    const controls: (HeaderEntry & {
      visible?: boolean | (() => boolean);
      onClick(event: Event): unknown;
    })[] = [];
    if (isV14)
      controls.push({
        label: "Detach",
        icon: "fa-solid fa-up-right-from-square",
        onClick: () => detach(this),
      });
    callAll("getHeaderControlsActorSheetV2", this, controls);
    const menu = parse('<div class="controls-dropdown" hidden></div>');
    for (const { label: text, icon, visible = true, onClick } of controls) {
      if (!(typeof visible === "function" ? visible() : visible)) continue;
      const button = parse(`<button type="button" class="header-control">
        <i class="${escapeHTML(icon)}" inert></i> ${escapeHTML(label(text))}</button>`);
      button.addEventListener("click", onClick);
      menu.append(button);
    }
    menu.addEventListener("click", () => (menu.hidden = true));
    const toggle = iconButton(
      "Toggle Controls",
      "fa-solid fa-ellipsis-vertical",
      () => (menu.hidden = !menu.hidden),
    );
    find(form, "[data-action=close]").before(toggle);
    find(form, ".window-header").after(menu);
  }
}

export function sheetFor(actor: Actor): Sheet {
  const Class = (setup.sheet ?? style.sheet) === "v1" ? ActorSheetV1 : ActorSheetV2;
  const sheet = sheets.get(actor) ?? new Class(actor);
  sheets.set(actor, sheet);
  return sheet;
}

/** A change to a base actor also shows in its unlinked tokens' sheets. */
export function refreshSheets(changed: Actor): void {
  for (const [actor, sheet] of sheets) {
    if (actor === changed || (!changed.isToken && actor.id === changed.id)) void sheet.render();
  }
}
