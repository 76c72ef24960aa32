/** Nothing moves under the GM's hands. */
import {
  attempts,
  BOTH,
  button,
  call,
  card,
  cards,
  check,
  dialog,
  ELF,
  enter,
  expect,
  hint,
  listenAt,
  press,
  requests,
  said,
  shiftClick,
  test,
  WITH_PLAYER,
} from "./play.js";

async function centreOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const focusedButtons = (seat) => seat.locator("button:focus, summary:focus");

test("typing outlasts another GM's clicks, an answered listen and an undo", BOTH, async ({ sit }) => {
  const table = await sit({
    rules: "palladium",
    users: ["gm", "gm2", "player"],
    settings: { "keen-ears.answerListens": true },
    clock: "manual",
  });
  const { gm, gm2, player } = table;
  const { keyboard } = table.page;
  const box = hint(cards(gm).first());
  // A real click in the other frame would take the focus with it.
  const otherGM = (name) => button(cards(gm2).first(), name).dispatchEvent("click");
  await check(table, "listen", ELF, 20);
  await box.fill("a  door");
  for (let presses = 0; presses < " door".length; presses++) await keyboard.press("ArrowLeft");

  await Promise.all([keyboard.type("creaking oak", { delay: 15 }), otherGM("Tell each player")]);
  await table.settled();
  await call(player, "listen", { tokens: ["halfling"] });
  await expect(cards(gm2).first().locator("summary")).toContainText("Sylvara hears something");
  await keyboard.type(" back");
  await expect(box).toHaveValue("a creaking oak back door");
  await expect(cards(gm).first().locator("summary")).toContainText("Details");

  await box.blur();
  await expect(hint(cards(gm2).first())).toHaveValue("a creaking oak back door");
  await box.focus();
  await otherGM("Undo");
  await table.settled();
  await keyboard.type("k ");
  await expect(box).toBeFocused();
  await expect(gm.windows).toHaveCount(0);
});

test("a click is no order if its button has just been clicked, or has just landed there", async ({ sit }) => {
  const table = await sit({ rules: "palladium", users: WITH_PLAYER });
  const { gm, player } = table;
  const { mouse } = table.page;
  // The pause after which a button works again never ends here, so no machine is too slow for the test.
  await gm.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames) {
      return animate.call(this, frames, 1e9);
    };
  });
  const waitItOut = () => gm.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
  const clickAt = (point) => mouse.click(...point).then(table.settled);

  await listenAt(table, "orcDoor", 20, 20, 20);
  await button(card(gm), "Tell each player").click();
  await expect(said(player)).toHaveCount(1);

  // In a full log, each new message ends where the last one did.
  for (let round = 0; round < 6; round++) await check(table, "notice", { tokens: ["human"] });
  await check(table, "listen", ELF, 1);
  const again = await centreOf(button(card(gm), "Listen again"));
  await clickAt(again);
  await expect(button(card(gm), "Listen again")).toBeDisabled();
  await clickAt(again);
  expect(await attempts(table)).toMatchObject({ elf: 3 });
  await waitItOut();
  await expect(button(card(gm), "Listen again")).toBeEnabled();
  await clickAt(again);
  expect(await attempts(table)).toMatchObject({ elf: 4 });

  await call(player, "search", { tokens: ["elf"] });
  const decline = await centreOf(button(requests(gm), "Decline"));
  await mouse.move(...decline);
  await call(player, "search", { tokens: ["dwarf"] });
  await expect(button(requests(gm).last(), "Decline")).toBeDisabled();
  await clickAt(decline);
  await expect(requests(player)).toContainText([/Waiting/, /Waiting/]);
});

test("a clicked button keeps no focus, so the space does nothing and our keys work", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  await listenAt(table, "orcDoor");
  await card(gm).locator("summary").click();
  await expect(focusedButtons(gm)).toHaveCount(0);
  await press(gm, card(gm), "Do they hear us?");
  await table.page.keyboard.press("Space");
  await table.settled();
  await expect(cards(gm)).toHaveCount(2);
  await table.page.keyboard.press("k");
  await expect(gm.window("Search")).toBeVisible();
  await table.page.keyboard.press("Escape");

  await call(player, "search", { tokens: ["elf"] });
  await press(gm, requests(gm), "Show where Sylvara asked");
  await expect(focusedButtons(gm)).toHaveCount(0);
  await press(gm, await gm.openHud("orc1"), /resting/i);
  await expect(focusedButtons(gm)).toHaveCount(0);

  const tell = button(cards(gm).first(), "Tell each player");
  await tell.press("Enter");
  await table.settled();
  await expect(tell).toBeFocused();
});

test("on a short screen, a refusal leaves the dialog's buttons in view", async ({ sit }) => {
  const table = await sit();
  const { gm } = table;
  await table.page.setViewportSize({ width: 1366, height: 680 });
  for (let round = 0; round < 3; round++) await listenAt(table, "orcDoor");
  await shiftClick(gm, "orcDoor");
  await enter(table);
  for (const part of [dialog(gm).getByRole("alert"), button(dialog(gm), "Rest, then listen")])
    await expect(part).toBeInViewport({ ratio: 1 });
});
