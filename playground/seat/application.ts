import { find } from "../dom.js";
import { track } from "./activity.js";
import { label } from "./i18n.js";
import { isV14 } from "./link.js";
import { bringToFront, createFrame, openDetachedDocument, place, type Position } from "./window-frame.js";

export type Options = {
  id?: string;
  tag?: string;
  classes?: string[];
  window?: { title?: string; icon?: string; resizable?: boolean };
  position?: Position;
};
export type RenderOptions = { force?: boolean; isFirstRender?: boolean };

const hosts = new WeakMap<ApplicationV2, Document>();
let lastId = 0;

/** Types: foundry.applications.api.ApplicationV2. */
export abstract class ApplicationV2 {
  readonly position: Position;
  readonly #id: string;
  #element: HTMLElement | null = null;
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly options: Options = {}) {
    this.#id = (options.id ?? "app-{id}").replace("{id}", String(++lastId));
    this.position = { ...options.position };
  }

  get id(): string {
    return this.#id;
  }
  get title(): string {
    return label(this.options.window?.title ?? "");
  }
  get element(): HTMLElement | null {
    return this.#element;
  }
  /** False during a render, except in `_onRender` and the hooks after it (assumed). */
  get rendered(): boolean {
    return this.#rendered;
  }

  /** A closed application opens only when forced. */
  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#inTurn(() => this.#render(typeof options === "boolean" ? { force: options } : options));
  }

  close(): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      this.#element.remove();
      this.#element = null;
      this.#rendered = false;
      hosts.delete(this);
      this._onClose?.({});
    });
  }

  setPosition(position: Position = {}): Position {
    if (this.#element) place(this.#element, Object.assign(this.position, position));
    return this.position;
  }

  bringToFront(): void {
    // Assumed.
    if (!this.#element) throw new Error("A closed application cannot be brought to the front.");
    bringToFront(this.#element);
  }

  protected abstract _renderHTML(context: object, options: RenderOptions): unknown;
  protected abstract _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void;
  protected _onRender?(context: object, options: RenderOptions): unknown;
  protected _onClose?(options: object): void;

  /** Renders and closes run one at a time, so awaiting one from inside another never ends (assumed). */
  #inTurn(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => undefined);
    return track(done.then(() => this));
  }

  async #render(given: RenderOptions): Promise<void> {
    if (!this.#element && !given.force) return;
    const options = { ...given, isFirstRender: !this.#element };
    const context = {};
    this.#rendered = false;
    const result = await this._renderHTML(context, options);
    const element = (this.#element ??= this.#createFrame());
    this._replaceHTML(result, find(element, ".window-content"), options);
    if (options.isFirstRender) {
      // A window takes the place of any other with its id (assumed).
      const page = hosts.get(this) ?? document;
      page.getElementById(this.id)?.remove();
      page.body.append(element);
    }
    if (options.force) bringToFront(element);
    this.#rendered = true;
    this.setPosition();
    await this._onRender?.(context, options);
  }

  #createFrame(): HTMLElement {
    const { tag = "div", classes = [], window: { icon, resizable } = {} } = this.options;
    const all = ["application", ...classes, ...(resizable ? ["resizable"] : [])];
    const chrome = { tag, id: this.id, classes: all, title: this.title, icon, close: () => this.close() };
    return createFrame(chrome, this.position);
  }
}

// Subclasses may call these through `super`.
Object.assign(ApplicationV2.prototype, { _onRender: () => Promise.resolve(), _onClose: () => undefined });

/** Moves an open application to another document, where it renders again (Foundry #13132, #14417). */
export function detach(app: ApplicationV2): Promise<unknown> {
  if (!isV14 || !app.element) throw new Error("Only v14 detaches windows, and only open ones.");
  const page = openDetachedDocument();
  hosts.set(app, page);
  page.body.append(app.element);
  return app.render();
}

if (isV14) {
  Object.assign(ApplicationV2.prototype, {
    /** Opens `child` in the same browser window (types, v14 branch). */
    renderChild(this: ApplicationV2, child: ApplicationV2, options: RenderOptions = {}) {
      hosts.set(child, hosts.get(this) ?? document);
      return child.render({ force: true, ...options });
    },
  });
}
