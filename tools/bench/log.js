/** How long the playground takes to draw a log of cards, and one of as many plain messages. */
import { chromium } from "@playwright/test";
import { demoSetup } from "../../playground/world/demo.js";
import { findBrowser } from "../browser.js";
import { serve } from "../serve.js";

const MESSAGES = 500;
const RUNS = 3;

/** Foundry draws only the latest messages, until the log is scrolled up. */
const FIRST_BATCH = 100;

const PATIENCE_MS = 60_000;

/** From just before the log is filled until its first batch has been drawn and laid out. */
const beforeInit = `
  Hooks.once("setup", () => (window.started = performance.now()));
  window.drawn = new Promise((resolve, reject) => Hooks.once("ready", function wait() {
    if (performance.now() - window.started > ${PATIENCE_MS}) return reject(new Error("The cards were never drawn."));
    const cards = Math.min(${FIRST_BATCH}, game.messages.filter(({ flags }) => flags["keen-ears"]).length);
    if (document.querySelectorAll("#chat .ke-card").length < cards) return setTimeout(wait);
    document.querySelector("#chat").scrollHeight;
    resolve(performance.now() - window.started);
  }));`;

async function inPlayground(browser, messages, act) {
  const setup = { ...demoSetup(), users: ["gm"], sidebar: "expanded", seed: 1, beforeInit };
  Object.assign(setup.world, { messages, settings: { "keen-ears.welcomed": true } });
  const [{ url, close }, page] = [await serve(setup), await browser.newPage()];
  await page.goto(url);
  await page.waitForFunction("frames.gm?.playground");
  const result = await page.frame("gm").evaluate(act);
  await page.close();
  close();
  return result;
}

export async function timeLogs() {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const card = await inPlayground(
    browser,
    [],
    `game.modules.get("keen-ears").api.listen({ door: "orcDoor" }).then(() => game.messages.contents[0].toJSON())`,
  );
  const kinds = { plain: { ...card, flags: {}, content: "<p>We go on down the hall.</p>" }, cards: card };
  const times = { plain: [], cards: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const [kind, message] of Object.entries(kinds)) {
      const messages = Array.from({ length: MESSAGES }, (_, index) => ({
        ...message,
        _id: `message${index}`,
      }));
      times[kind].push(await inPlayground(browser, messages, "drawn"));
    }
  }
  await browser.close();
  const [plain, cards] = Object.values(times).map((all) => all.sort((a, b) => a - b)[Math.floor(RUNS / 2)]);
  return {
    "plain, ms": Math.round(plain),
    "cards, ms": Math.round(cards),
    ratio: (cards / plain).toFixed(1),
  };
}
