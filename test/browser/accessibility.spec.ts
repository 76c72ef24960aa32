import { createRequire } from "node:module";
import {
  box,
  button,
  call,
  card,
  check,
  dialog,
  dungeon,
  expect,
  monster,
  openMore,
  test,
  token,
  unfold,
  WITH_PLAYER,
} from "./play.js";
import { screens } from "./screens.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

const findingsIn = (locator) =>
  locator.evaluate(async (element) => {
    const { violations } = await axe.run(element, { resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });

// Between them, these rules show every kind of control.
for (const theme of ["light", "dark"]) {
  for (const rules of ["adnd2e", "gurps"]) {
    test(`every window and card passes axe: ${theme}, ${rules}`, async ({ sit }) => {
      const table = await sit({ theme, rules, users: WITH_PLAYER });
      for (const { frame } of table.seats) await frame.addScriptTag({ path: AXE });
      for await (const { name, locator } of screens(table, rules)) {
        await locator.scrollIntoViewIfNeeded();
        expect.soft(await findingsIn(locator), name).toEqual([]);
      }
    });
  }
}

test("a card with ten characters and long names fits a 300 px sidebar", async ({ sit }) => {
  const name = (index) =>
    index % 2 ? "Archduchess Wilhelmina of the Far Marches" : "Gruumshthrakkagorblattenfelderheimerson";
  const tokens = Array.from({ length: 10 }, (_, index) => `hero${index}`);
  const world = dungeon(({ scene, actor }) => {
    scene.tokens.push(
      ...tokens.map((id, index) => token(id, actor("henchman"), 300, 600, { name: name(index) })),
    );
    scene.tokens.push(token("beast", monster("orc"), 300, 400, { name: name(0) }));
  });
  const table = await sit({ world, rules: "gurps" });
  for (const task of ["listen", "search", "notice"]) {
    await check(table, task, { tokens, waive: true });
    await expect(card(table.gm).locator(".ke-row")).toHaveCount(10);
    const { width, overflowing } = await (
      await unfold(card(table.gm))
    ).evaluate((form) => ({
      width: form.clientWidth,
      overflowing: [...form.querySelectorAll("*")].filter(
        (part) => part.getBoundingClientRect().right > form.getBoundingClientRect().right + 1,
      ).length,
    }));
    expect([width < 300, overflowing]).toEqual([true, 0]);
  }
});

test("a dialog that is taller than the screen scrolls, and keeps its buttons in view", async ({ sit }) => {
  const table = await sit({ rules: "adnd2e" });
  await table.page.setViewportSize({ width: 1000, height: 300 });
  await call(table.gm, "listen", { door: "orcDoor", dialog: true });
  await openMore(table.gm);
  const [first, last] = [box(dialog(table.gm), "Sylvara"), dialog(table.gm).getByText("The Barrow Halls")];
  await first.hover();
  await expect(last).not.toBeInViewport();
  await table.page.mouse.wheel(0, 3000);
  await expect(last).toBeInViewport();
  await expect(button(dialog(table.gm), "Roll")).toBeInViewport();
});
