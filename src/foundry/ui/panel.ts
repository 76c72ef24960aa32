import { MODULE_ID } from "../flags.js";
import { explain, safely } from "../report.js";
import { renderBeside } from "../v14.js";
import { onAction, type Actions, type Control } from "./dom.js";
import { redraw } from "./live-parts.js";
import { render } from "./templates.js";

/** One of our windows: a template, and what to do with its plain DOM events. */
export interface Panel {
  /** Names its template and its title. Opening a panel closes the last one of that name. */
  name: string;
  /** A translation key. */
  title: string;
  width: number;
  context(): object;
  actions?: Actions;
  /** On every keystroke. */
  input?(control: Control): unknown;
  /** When a value is final. */
  change?(control: Control): unknown;
  /** Gets the value of the button that was pressed. */
  submit?(button: string): unknown;
  closeOnSubmit?: boolean;
}

type Application = foundry.applications.api.ApplicationV2;

const open = new Map<string, Application>();

let opened = 0;

/** The class is made on demand, so that nothing of Foundry's is touched on import. */
export function windowFor(panel: Panel): new () => Application {
  return class PanelWindow extends foundry.applications.api.ApplicationV2 {
    #error = "";
    #busy = false;
    #running: Promise<void> = Promise.resolve();

    constructor() {
      super({
        id: `${MODULE_ID}-${panel.name}-${++opened}`,
        classes: [`${MODULE_ID}-window`],
        window: { title: panel.title, icon: "fa-solid fa-ear-listen" },
        position: { width: panel.width, height: "auto" },
      });
      void open.get(panel.name)?.close();
      open.set(panel.name, this);
    }

    protected override async _renderHTML(): Promise<string> {
      return render(panel.name, { ...panel.context(), error: this.#error });
    }

    protected override _replaceHTML(html: string, content: HTMLElement): void {
      if (!content.firstElementChild) this.#listenTo(content);
      redraw(content, html);
    }

    protected override async _onRender(
      _context: object,
      { isFirstRender }: { isFirstRender?: boolean },
    ): Promise<void> {
      if (!isFirstRender) return;
      const { element } = this;
      element.tabIndex = -1;
      element.addEventListener("keydown", (event) => {
        if (event.key === "Escape") safely(() => this.#escape(event));
      });
      // A press on the map takes the focus once its handlers have run.
      setTimeout(() => (element.querySelector<HTMLElement>("[autofocus]") ?? element).focus());
    }

    protected override _onClose(): void {
      if (open.get(panel.name) === this) open.delete(panel.name);
    }

    #listenTo(content: HTMLElement): void {
      onAction(content, panel.actions ?? {}, (action) => void this.#run(action));
      content.addEventListener("input", ({ target }) => {
        if (panel.input) void this.#run(() => panel.input?.(target as Control));
      });
      content.addEventListener("change", ({ target }) => {
        if (panel.change) this.#running = this.#run(() => panel.change?.(target as Control));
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
      const before = this.#running;
      // Leaving a box saves what is typed in it. If that is refused, the window stays to say why.
      this.element.focus();
      await this.#running;
      if (this.#running === before || !this.#error) await this.close();
    }

    async #submit(button: string): Promise<void> {
      this.#busy = true;
      try {
        await panel.submit?.(button);
        if (panel.closeOnSubmit) await this.close();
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

export const openPanel = (panel: Panel, parent?: object): Promise<void> =>
  renderBeside(new (windowFor(panel))(), parent);

/** Costs nothing while no window is open. */
export function refreshPanels(): void {
  for (const application of open.values()) safely(() => application.render());
}
