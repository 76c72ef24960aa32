/** The harness of the browser tests. docs/playground.md has the reference. */
import {
  test as base,
  expect,
  type Frame,
  type FrameLocator,
  type Locator,
  type Page,
} from "@playwright/test";
import type { Die } from "../../playground/page/dice.js";
import type { Direction, Failure, Host, NextWrite } from "../../playground/page/host.js";
import type { Placed } from "../../playground/seat/by-hand.js";
import type { Remote } from "../../playground/seat/remote.js";
import { demoSetup } from "../../playground/world/demo.js";
import type { MoveOptions, Stop } from "../../playground/world/movement.js";
import type { Data, Generation, LoggedWrite, Setup, World } from "../../playground/world/types.js";
import { serve } from "../../tools/serve.js";

export * from "../../playground/world/builders.js";
export { demoWorld } from "../../playground/world/demo.js";
export type { World };
export { expect };

// Globals of the page and of each frame, for the functions that run there.
declare const host: Host;
declare const playground: Record<string, (...args: unknown[]) => unknown>;

export type TableOptions = Partial<Omit<Setup, "beforeInit">> & {
  settings?: Data;
  moduleFolder?: string;
  beforeInit?: string | (() => unknown);
};

const viewportFor = (seats: number) => ({ width: 1000 * Math.max(seats, 1), height: 900 });

/** The source of a call to `script`, which may have been written as a method of the options. */
const callTo = (script: () => unknown) =>
  /^(async )?beforeInit\(/.test(String(script))
    ? `await ({ ${script} }).beforeInit()`
    : `await (${script})()`;

/** One user's frame. Each action waits for the table to settle, before and after. */
export class Seat {
  constructor(
    readonly table: Table,
    readonly name: string,
  ) {}

  get frame(): Frame {
    const frame = this.table.page.frame(this.name);
    if (!frame) throw new Error(`"${this.name}" is not at the table.`);
    return frame;
  }
  get evaluate(): Frame["evaluate"] {
    return this.frame.evaluate.bind(this.frame);
  }
  get windows(): Locator {
    return this.locator(".application, .window-app");
  }
  get messages(): Locator {
    return this.locator("#chat .chat-message");
  }
  get chatNotifications(): Locator {
    return this.locator("#chat-notifications .chat-message");
  }
  get chatPopout(): Locator {
    return this.locator("#chat-popout");
  }
  get sidebarToggle(): Locator {
    return this.locator("#sidebar-toggle");
  }
  get notifications(): Locator {
    return this.locator(".notification");
  }
  get hud(): Locator {
    return this.locator(".placeable-hud");
  }
  get detached(): FrameLocator {
    return this.locator("iframe.detached").contentFrame();
  }

  locator = (selector: string) => this.table.page.frameLocator(`[name="${this.name}"]`).locator(selector);
  door = (id: string) => this.locator(`.door[data-id="${id}"]`);
  token = (id: string) => this.locator(`.token[data-id="${id}"] > .shape`);
  tile = (id: string) => this.locator(`.tile[data-id="${id}"]`);
  region = (id: string) => this.locator(`.region[data-id="${id}"]`);
  sound = (id: string) => this.locator(`.sound[data-id="${id}"] > .shape`);
  tool = (name: string) => this.locator(`[data-tool="${name}"]`);
  window = (title: string | RegExp) =>
    this.windows.filter({ has: this.locator(".window-title").filter({ hasText: title }) });

  select = (...ids: string[]) => this.#call("select", ...ids);
  view = (sceneId: string | null, levelId?: string) => this.#call("view", sceneId, levelId);
  update = (id: string, changes: Data) => this.#call("update", id, changes);
  move = (id: string, stops: Stop[], options: MoveOptions = {}) => this.#call("move", id, stops, options);
  drag = (ids: string[], stops: Stop[], options: MoveOptions = {}) => this.#call("drag", ids, stops, options);
  create = <T extends keyof Placed>(type: T, data: Placed[T], sceneId?: string) =>
    this.#call("create", type, data, sceneId);
  redrawWalls = (sceneId?: string) => this.#call("redrawWalls", sceneId);
  clearChat = () => this.#call("clearChat");
  remove = (id: string) => this.#call("remove", id);
  centre = () => this.#call("centre");
  drawings = () => this.#call("drawings");
  submissions = () => this.#call("submissions");
  appearance = () => this.#call("appearance");

  openHud = (id: string) => this.#call("openHud", id).then(() => this.hud);
  openSheet = (id: string) =>
    this.#call("openSheet", id).then((sheetId) => this.locator(`[id="${sheetId}"]`));
  openConfig = (id: string) =>
    this.#call("openConfig", id).then(() => this.locator("form[id*=Config-]").last());
  openRegionConfig = (id: string) =>
    this.#call("openRegionConfig", id).then(() => this.locator(`[id="RegionConfig-${id}"]`));
  openPalette = (id: string) => this.#call("openPalette", id).then(() => this.locator(".placeable-palette"));
  openSettings = () =>
    this.tool("settings")
      .click()
      .then(() => this.locator("#settings-config"));
  detachSheet = (id: string) =>
    this.#call("detachSheet", id).then(() => this.detached.locator(".sheet.actor"));

  /** Drags a window by its title until the title lies over a door. */
  async cover(doorId: string, window: Locator): Promise<void> {
    await window.locator(".window-title").dragTo(this.door(doorId), { force: true });
    await this.table.page.mouse.move(0, 0);
  }

  async reload(): Promise<void> {
    await this.frame.goto(this.frame.url());
    await this.table.settled();
  }

  lag = (writesMs: number, newsMs = writesMs) =>
    this.table.page.evaluate(([name, up, down]) => host.lag(name, up, down), [
      this.name,
      writesMs,
      newsMs,
    ] as const);

  /** Stops what this frame sends or hears while `meanwhile` runs, during which the table cannot settle. */
  async stall(direction: Direction, meanwhile: () => Promise<unknown>): Promise<void> {
    const order = (method: "stall" | "resume") =>
      this.table.page.evaluate(([name, way, method]) => host.line(name, way)[method](), [
        this.name,
        direction,
        method,
      ] as const);
    await order("stall");
    await meanwhile().finally(() => order("resume"));
    await this.table.settled();
  }

  async leave(): Promise<void> {
    await this.table.page.evaluate((name) => host.leave(name), this.name);
    this.table.seats.splice(this.table.seats.indexOf(this), 1);
    await this.table.fitSeats();
  }

  async #call<K extends keyof Remote>(method: K, ...args: Parameters<Remote[K]>) {
    await this.table.settled();
    const result = await this.frame.evaluate(([name, values]) => playground[name]?.(...values), [
      method,
      args,
    ] as [string, unknown[]]);
    await this.table.settled();
    return result as Awaited<ReturnType<Remote[K]>>;
  }
}

export class Table {
  readonly seats: Seat[] = [];
  readonly gm = new Seat(this, "gm");
  readonly gm2 = new Seat(this, "gm2");
  readonly player = new Seat(this, "player");
  readonly player2 = new Seat(this, "player2");
  /** Every console error, uncaught error and alert so far. */
  readonly errors: string[] = [];
  readonly #expected: (string | RegExp)[] = [];

  constructor(readonly page: Page) {
    page.on("console", (message) => {
      // Chromium's message for a failed request leaves out the address.
      const where = message.text().startsWith("Failed to load") ? ` ${message.location().url}` : "";
      if (message.type() === "error") this.errors.push(message.text() + where);
    });
    page.on("pageerror", (error) => this.errors.push(error.stack || error.message));
    page.on("dialog", (dialog) => {
      this.errors.push(`${dialog.type()}(${dialog.message()})`);
      void dialog.dismiss();
    });
  }

  get unexpectedErrors(): string[] {
    const matches = (error: string, pattern: string | RegExp) =>
      typeof pattern === "string" ? error.includes(pattern) : pattern.test(error);
    return this.errors.filter((error) => !this.#expected.some((pattern) => matches(error, pattern)));
  }

  /** Lets errors that match pass, whether they came before this call or come after. */
  expectError = (...patterns: (string | RegExp)[]) => void this.#expected.push(...patterns);

  dice = (...values: number[]) =>
    this.page.evaluate((queued) => void host.saved.dice.queue.push(...queued), values);
  failNext = (write: NextWrite) => this.#plan(write);
  holdNext = (write: NextWrite & { applied?: boolean }) => this.#plan({ ...write, held: true });
  rolled = (): Promise<Die[]> => this.#read(() => host.saved.dice.log);
  writes = (): Promise<LoggedWrite[]> => this.#read(() => host.saved.writes);
  world = (): Promise<World> => this.#read(() => host.world);
  settled = (): Promise<void> => this.page.evaluate(() => host.settled());
  advance = (ms: number): Promise<void> => this.page.evaluate((ms) => host.advance(ms), ms);

  async reload(): Promise<void> {
    await this.settled();
    await this.load(this.page.url());
  }

  async join(userId: string): Promise<Seat> {
    const seat = this.#seat(await this.page.evaluate((id) => host.join(id), userId));
    this.seats.push(seat);
    await this.fitSeats();
    return seat;
  }

  async load(url: string): Promise<void> {
    await this.page.goto(url, { waitUntil: "commit" });
    await this.page.waitForFunction(() => "host" in window);
    await this.settled();
    const names = await this.page.evaluate(() => Object.keys(host.saved.seats));
    this.seats.splice(0, Infinity, ...names.map((name) => this.#seat(name)));
  }

  async fitSeats(): Promise<void> {
    await this.page.setViewportSize(viewportFor(this.seats.length));
    await this.settled();
  }

  #plan(failure: Failure): Promise<void> {
    return this.page.evaluate((one) => void host.failures.push(one), failure);
  }

  #seat(name: string): Seat {
    const known = [...this.seats, this.gm, this.gm2, this.player, this.player2];
    return known.find((seat) => seat.name === name) ?? new Seat(this, name);
  }

  async #read<T>(read: () => T): Promise<T> {
    await this.settled();
    return this.page.evaluate(read);
  }
}

async function clear(page: Page): Promise<void> {
  for (const event of ["console", "pageerror", "dialog"]) page.removeAllListeners(event);
  await page.unrouteAll();
  await page.evaluate("document.body.replaceChildren()");
  await page.mouse.move(0, 0);
}

type Fixtures = { generation: Generation; open(options?: TableOptions): Promise<Table> };

export const test = base.extend<Fixtures, { warmPage: Page }>({
  generation: [13, { option: true }],

  // Starting a page costs more than all the rest, so a worker keeps one. Each table has its own origin and storage.
  warmPage: [
    async ({ browser }, use) => use(await (await browser.newContext()).newPage()),
    { scope: "worker" },
  ],

  open: async ({ warmPage, generation }, use) => {
    const opened: { table: Table; close(): void }[] = [];

    await use(async ({ settings, moduleFolder, beforeInit, ...options } = {}) => {
      const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
      const setup: Setup = { ...demoSetup(), generation, seed: 1, ...given };
      setup.world = { ...setup.world, settings: { ...setup.world.settings, ...settings } };
      setup.beforeInit = typeof beforeInit === "function" ? callTo(beforeInit) : beforeInit;

      const { url, close } = await serve(setup, { moduleFolder });
      const table = new Table(opened.length === 0 ? warmPage : await warmPage.context().newPage());
      opened.push({ table, close });
      await table.page.setViewportSize(viewportFor(setup.users.length));
      await table.load(url);
      return table;
    });

    try {
      for (const { table } of opened) await table.settled();
    } finally {
      const errors = opened.flatMap(({ table }) => table.unexpectedErrors);
      for (const { table, close } of opened) {
        await (table.page === warmPage ? clear(warmPage) : table.page.close());
        close();
      }
      expect(errors, "errors in the browser").toEqual([]);
    }
  },
});
