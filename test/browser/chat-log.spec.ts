import { call, card, cards, check, ELF, expect, requests, test, WITH_PLAYER } from "./play.js";

test("the chat stays where the GM has scrolled it, and follows new messages from its bottom", async ({
  sit,
}) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  const isAtBottom = () => table.settled().then(() => gm.evaluate("ui.chat.isAtBottom"));
  await check(table, "listen", ELF);
  await gm.evaluate(() =>
    Promise.all(Array.from({ length: 100 }, () => ChatMessage.create({ content: "Talk" }))).then(() => 0),
  );
  await check(table, "notice", { tokens: ["elf"] });
  await gm.reload();
  await expect(cards(gm)).toHaveCount(1);
  expect(await isAtBottom()).toBe(true);

  await gm.locator("#chat").evaluate((log) => (log.scrollTop = 0));
  await expect(cards(gm)).toHaveCount(2);
  expect(await isAtBottom()).toBe(false);
  await call(player, "listen", ELF);
  expect(await isAtBottom()).toBe(false);

  await check(table, "notice", { tokens: ["human"] });
  expect(await isAtBottom()).toBe(true);
  await expect(card(gm)).toBeInViewport();
  await call(player, "search", { tokens: ["halfling"] });
  expect(await isAtBottom()).toBe(true);
  await expect(requests(gm).last()).toBeInViewport({ ratio: 1 });
});
