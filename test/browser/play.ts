/** What the module's browser tests do again and again, in a GM's words. */
import type { Locator } from "@playwright/test";
import { demoWorld, test as base, type Seat, type Table, type TableOptions } from "./table.js";

export * from "./table.js";

export const RULES = ["adnd1e", "adnd2e", "perception", "palladium", "gurps", "x-in-6"];

export const ours = (flags) => ({ "keen-ears": flags });
export const typed = (values) => ours({ character: { v: 1, ...values } });
export const prepared = (values) => ours({ prep: { v: 1, ...values } });
export const status = (id) => [{ _id: id, name: id, statuses: [id] }];

/** The demo world with keen ears already rolled, so that each listener rolls once. `edit` may change it. */
export function dungeon(edit?) {
  const world = demoWorld();
  const [scene] = world.scenes;
  for (const actor of world.actors) actor.flags = typed({ keenEars: 0 });
  const byId = (list) => (id) => list.find(({ _id }) => _id === id);
  edit?.({ world, scene, actor: byId(world.actors), token: byId(scene.tokens), wall: byId(scene.walls) });
  return world;
}

/** Opens a table past the welcome: by default `dungeon()`, under 1e, with only a GM, and with sidebars open. */
export const test = base.extend<{ sit(options?: TableOptions & { rules?: string }): Promise<Table> }>({
  sit: ({ open }, use) =>
    use(({ rules = "adnd1e", settings, ...options } = {}) =>
      open({
        world: dungeon(),
        users: ["gm"],
        sidebar: "expanded",
        ...options,
        settings: { "keen-ears.welcomed": true, "keen-ears.rules": rules, ...settings },
      }),
    ),
});

export const ELF = { tokens: ["elf"], door: "orcDoor" };

/** Marks a test whose course could differ in v14. The rest run only as v13. */
export const BOTH = { tag: "@v14" };

export const WITH_PLAYER = ["gm", "player"];

/** One character's best and worst dice. */
export function diceFor(rules, task = "listen") {
  if (rules === "palladium") return { good: [20], bad: [1] };
  if (rules === "gurps") return { good: [1, 1, 1], bad: [6, 6, 6] };
  if (rules === "x-in-6") return { good: [1], bad: [6] };
  return { good: [1], bad: [task === "search" ? 100 : 20] };
}

export const dialog = (seat: Seat) => seat.locator(".keen-ears-window").last();
export const cards = (seat: Seat) => seat.locator("#chat form.ke-card");
export const card = (seat: Seat) => cards(seat).last();
export const requests = (seat: Seat) => seat.locator("#chat .ke-request");
export const said = (seat: Seat) => seat.messages.locator(".message-content");
export const row = (within: Locator, name) => within.locator(".ke-row").filter({ hasText: name });
export const group = (within: Locator, name) => within.getByRole("group", { name, exact: true });
export const button = (within: Locator, name) => within.getByRole("button", { name, includeHidden: true });
export const box = (within: Locator, name) => within.getByRole("checkbox", { name });
export const text = (within: Locator, name) => within.getByRole("textbox", { name });
export const select = (within: Locator, name) => within.getByRole("combobox", { name });
export const hint = (within: Locator) => within.locator('textarea[name^="hint"]');
export const ticked = (seat: Seat) => dialog(seat).locator("label.ke-name:has([type=checkbox]:checked)");

/** Opens the fold that holds something, or that it holds. */
export async function unfold(part: Locator) {
  await part.evaluate((element) =>
    (element.closest("details") ?? element.querySelector("details"))?.setAttribute("open", ""),
  );
  return part;
}

export const openMore = (seat: Seat) => dialog(seat).locator("summary").click();

export async function press(seat: Seat, within: Locator, name) {
  await (await unfold(button(within, name))).click();
  await seat.table.settled();
}

export async function shiftClick(seat: Seat, door) {
  await seat.door(door).click({ modifiers: ["Shift"] });
  await seat.table.settled();
}

export async function enter(table: Table) {
  await table.page.keyboard.press("Enter");
  await table.settled();
}

export async function listenAt(table: Table, door, ...dice) {
  await table.dice(...dice);
  await shiftClick(table.gm, door);
  await enter(table);
  return card(table.gm);
}

export async function call(seat: Seat, name, options?) {
  const result = await seat.evaluate(
    ([name, options]) => game.modules.get("keen-ears").api[name](options),
    [name, options],
  );
  await seat.table.settled();
  return result;
}

export async function check(table: Table, task, options, ...dice) {
  await table.dice(...dice);
  return call(table.gm, task, options);
}

export const clock = async (table: Table) => (await table.world()).worldTime;

export const flagsOn = (document) => document.flags["keen-ears"];

export const stored = async (table: Table, list, id) => {
  const world = await table.world();
  return (world[list] ?? world.scenes[0][list]).find(({ _id }) => _id === id);
};

/** How many attempts the first scene's flags hold, by character. */
export async function attempts(table: Table) {
  const ledgers = flagsOn((await table.world()).scenes[0])?.ledgers ?? {};
  const counts = Object.entries(ledgers).map(([key, { places }]) => [
    key,
    places.flatMap(({ entries }) => entries).reduce((sum, { tries = 1 }) => sum + tries, 0),
  ]);
  return Object.fromEntries(counts.filter(([, count]) => count));
}

export const writesOf = async (table: Table, type, action = "update") =>
  (await table.writes()).filter((write) => write.type === type && write.action === action);

/** Opens Doors and traps, with its plain doors unfolded. */
export async function openDoors(seat: Seat) {
  await call(seat, "openPreparation");
  const window = seat.window("Doors and traps");
  await window.getByText("Plain doors").click();
  return window;
}
