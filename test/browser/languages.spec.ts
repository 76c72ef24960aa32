import { readFileSync } from "node:fs";
import { card, dialog, dungeon, enter, expect, hint, press, said, shiftClick, test, unfold } from "./play.js";

const stringsOf = (language) => JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).KEENEARS;
const [en, de, fr] = ["en", "de", "fr"].map(stringsOf);

const wordsOf = (strings) =>
  new Set(
    JSON.stringify(strings, (_, node) =>
      typeof node === "string" ? node.replace(/{\w+}/g, "") : Object.values(node),
    )
      .toLowerCase()
      .match(/\p{L}{3,}/gu),
  );

/** The text and labels of part of a page, and whether any of it is cut off at the side. */
const readingOf = (locator) =>
  locator.evaluate((root) => {
    const parts = [root, ...root.querySelectorAll("*")];
    const labels = parts.flatMap((part) =>
      ["aria-label", "placeholder", "data-tooltip-text"].map((name) => part.getAttribute(name) ?? ""),
    );
    return {
      text: [root.textContent, ...labels].join(" "),
      overflows: root.scrollWidth > root.clientWidth + 1,
    };
  });

test("a whole listen in German shows no English, and each user reads it in their own language", async ({
  sit,
}) => {
  const world = dungeon(({ scene, actor }) => {
    scene.name = "Grabhügel";
    scene.tokens = scene.tokens.filter(({ _id }) => /^(elf|halfling|dwarf|orc\d)$/.test(_id));
    for (const orc of scene.tokens.slice(3)) orc.name = "Ork";
    scene.tokens[1].name = "Fips";
    actor("elf").ownership.player2 = 3;
  });
  const table = await sit({
    world,
    rules: "adnd2e",
    users: ["gm", "player", "player2"],
    language: "de",
    languages: { player2: "fr" },
  });
  const { gm, player, player2 } = table;
  const german = wordsOf(de);
  const english = [...wordsOf(en)].filter((word) => !german.has(word));
  async function expectGerman(locator) {
    const { text, overflows } = await readingOf(locator);
    expect([english.filter((word) => wordsOf(text).has(word)), overflows]).toEqual([[], false]);
  }

  await shiftClick(gm, "orcDoor");
  await expectGerman(dialog(gm).locator("form"));
  await table.dice(1, 20);
  await enter(table);
  await expectGerman(await unfold(card(gm)));
  await press(gm, card(gm), de.Card.tellEach);
  await expectGerman(said(player).last());
  const read = await hint(card(gm)).inputValue();
  const number = Object.keys(de.Sound.guttural.group).find((key) =>
    read.startsWith(de.Sound.guttural.group[key]),
  );
  await expect(said(player).last()).toContainText(read);
  await expect(said(player2).last()).toContainText(fr.Sound.guttural.group[number]);

  await hint(card(gm)).fill("Würfel rollen.");
  await press(gm, card(gm), de.Card.tellEach);
  await expect(said(player2).last()).toContainText("Würfel rollen.");
  await (await gm.openSheet("elf")).locator(".ke-field button").first().click();
  await expectGerman(dialog(gm).locator("form"));
});
