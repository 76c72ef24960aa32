import { explain, safely } from "../report.js";
import { MODULE_ID } from "../storage/flags.js";
import type { Template } from "../templates.js";
import { renderBeside } from "../v14.js";
import { type Actions, type Control, onAction } from "./dom.js";
import { followWorld } from "./follow.js";
import { redraw } from "./redraw.js";

/** One of our windows: a template, and what to do with its plain DOM events. */
export interface App<Context extends object> {
  /** Opening an app closes the last one with that template. */
  template: Template<Context>;
  /** A translation key. */
  title: string;
  width: number;
  /** It must hold whatever the user has typed, since any control but the focused one is drawn from it. */
  context(): Context;
  actions?: Actions;
  /** On every keystroke. */
  input?(control: Control): unknown;
  /** When a value is final. */
  change?(control: Control): unknown;
  /** Gets the value of the button that was pressed. */
  submit?(button: string): unknown;
  closeOnSubmit?: boolean;
  /** Whether it is showing a refusal of its own, beside a box. */
  hasRefused?(): boolean;
  /** When it has been closed, in whatever way. */
  close?(): unknown;
  /** Where it moves to, whenever that changes. */
  position?(element: HTMLElement): { top?: number; left?: number } | undefined;
}

type Application = foundry.applications.api.ApplicationV2;

const open = new Map<string, Application>();

let opened = 0;

/** The class is made on demand, so that nothing of Foundry's is touched on import. */
export function classFor<Context extends object>(app: App<Context>): new () => Application {
  return class AppWindow extends foundry.applications.api.ApplicationV2 {
    #error = "";
    #busy = false;
    #placed = false;
    #stopFollowing?: () => void;
    #running: Promise<void> = Promise.resolve();
    #runningAtPress?: Promise<void>;

    constructor() {
      super({
        id: `${MODULE_ID}-${app.template.name}-${++opened}`,
        classes: [`${MODULE_ID}-window`],
        window: { title: app.title, icon: "fa-solid fa-ear-listen" },
        position: { width: app.width, height: "auto" },
      });
      void open.get(app.template.name)?.close();
      open.set(app.template.name, this);
    }

    protected override async _renderHTML(): Promise<string> {
      return app.template.render({ ...app.context(), error: this.#error });
    }

    protected override _replaceHTML(html: string, content: HTMLElement): void {
      if (!content.firstElementChild) this.#listenTo(content);
      redraw(content, html);
    }

    protected override async _onRender(
      _context: unknown,
      { isFirstRender }: { isFirstRender?: boolean },
    ): Promise<void> {
      const position = app.position?.(this.element);
      if (position && !this.#placed) this.setPosition(position);
      this.#placed = position !== undefined;
      if (!isFirstRender) return;
      const { element } = this;
      this.#stopFollowing = followWorld(() => safely(() => this.render()));
      element.tabIndex = -1;
      element.addEventListener("keydown", (event) => {
        if (event.key === "Escape") safely(() => this.#escape(event));
      });
      // A press on the close button leaves a box, and so saves it, before the click comes.
      element.addEventListener("pointerdown", ({ target }) => {
        const closes = (target as Element).closest('[data-action="close"]');
        this.#runningAtPress = closes ? this.#running : undefined;
      });
      // A press on the map takes the focus once its handlers have run.
      setTimeout(() => (element.querySelector<HTMLElement>("[autofocus]") ?? element).focus());
    }

    protected override _onClose(): void {
      this.#stopFollowing?.();
      safely(() => app.close?.());
      if (open.get(app.template.name) === this) open.delete(app.template.name);
    }

    #listenTo(content: HTMLElement): void {
      onAction(content, app.actions ?? {}, (action) => void this.#run(action));
      content.addEventListener("input", ({ target }) => {
        if (app.input) void this.#run(() => app.input?.(target as Control));
      });
      content.addEventListener("change", ({ target }) => {
        if (app.change) this.#running = this.#run(() => app.change?.(target as Control));
      });
      content.addEventListener("submit", (event) => {
        event.preventDefault();
        if (!this.#busy) void this.#run(() => this.#submit(event.submitter?.getAttribute("value") ?? ""));
      });
    }

    /** Foundry ignores Escape while one of our controls has the focus, and otherwise closes every window. */
    async #escape(event: KeyboardEvent): Promise<void> {
      event.preventDefault();
      event.stopPropagation();
      this.#runningAtPress = this.#running;
      this.element.focus();
      await this.close();
    }

    /** Leaving a box saves what is typed in it. If that is refused, the window stays to say why. */
    override async close(...options: Parameters<Application["close"]>): Promise<this> {
      const before = this.#runningAtPress;
      this.#runningAtPress = undefined;
      if (before && before !== this.#running) {
        await this.#running;
        if (this.#error || app.hasRefused?.()) return this;
      }
      return super.close(...options);
    }

    async #submit(button: string): Promise<void> {
      this.#busy = true;
      try {
        await app.submit?.(button);
        if (app.closeOnSubmit) await this.close();
      } finally {
        this.#busy = false;
      }
    }

    /** A refusal shows in the window, beside what the user has typed. */
    async #run(action: () => unknown): Promise<void> {
      this.#error = "";
      try {
        await action();
      } catch (error) {
        this.#error = explain(error);
      }
      // Unforced, it leaves a closed window closed.
      safely(() => this.render());
    }
  };
}

export const openApp = <Context extends object>(app: App<Context>, parent?: object): Promise<void> =>
  renderBeside(new (classFor(app))(), parent);

export const closeApp = async ({ name }: { name: string }): Promise<void> =>
  void (await open.get(name)?.close());

/** For a change that no hook tells of. */
export function refreshApps(): void {
  for (const application of open.values()) safely(() => application.render());
}
