/** Each button that a card draws stands for one action, and has a label and an icon of Foundry's. */
import { expect, test } from "vitest";
import { Buttons } from "../../src/checks/card/buttons.js";
import { decoy } from "../../src/checks/kinds/listen/hint-actions.js";
import { unique } from "../../src/checks/lists.js";
import { contextOf, creature, english, PlainTable } from "./support.js";

async function tablesWithEveryButton() {
  const played = async (rules, play, more?) => {
    const table = new PlainTable({ rules, ...more });
    await play(table);
    return table;
  };
  const ambientSounds = [{ id: "drip", name: "dripping water", centre: { x: 350, y: 450 }, levels: [] }];
  return Promise.all([
    played("adnd1e", (table) => table.listen(), { ambientSounds }),
    played("adnd1e", (table) => table.listen({ who: ["elf", "dwarf"] }, 20)),
    played("adnd1e", (table) => table.listen().then(() => table.press(decoy(0))), { creatures: [] }),
    played("adnd1e", async (table) => {
      for (let round = 0; round < 3; round++) await table.listen({}, 20);
    }),
    played("adnd1e", (table) => table.listen().then(() => table.follow("overhear"))),
    played("adnd2e", (table) => table.listen()),
    played("adnd2e", (table) => table.listen({}, 20).then(() => table.again(1))),
    played("palladium", (table) => table.listen({}, 20), { creatures: [creature("Thief", 350, 450)] }),
    played("adnd1e", (table) => (table.move("elf", 750, 950), table.check("doors"))),
    played("adnd1e", (table) => table.check("notice")),
  ]);
}

function buttonsOn(card) {
  const [buttons, drawn] = [new Buttons(english), []];
  JSON.stringify(contextOf(card, false, buttons), (_, value) => (value?.action && drawn.push(value), value));
  return { buttons, drawn };
}

const asAttributes = ({ action, data }) => ({
  do: action,
  ...Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])),
});

test("every button leads back to its own action", async () => {
  for (const { card } of await tablesWithEveryButton()) {
    const { buttons, drawn } = buttonsOn(card);
    const offers = drawn.map((button) => buttons.offerFor(asAttributes(button)));
    expect(offers.map(({ action }) => english.say(action.label))).toEqual(drawn.map(({ label }) => label));
    expect(new Set(offers).size).toBe(drawn.length);
    expect(buttons.names.toSorted()).toEqual(unique(drawn.map(({ action }) => action)).toSorted());
    expect(buttons.offerFor({ do: "undo", check: "7" })).toBeUndefined();
  }
});

test("buttons keep their names, labels and icons", async () => {
  const drawn = (await tablesWithEveryButton()).flatMap(({ card }) => buttonsOn(card).drawn);
  const described = drawn.map(({ action, icon, label, tooltip }) => `${action} ${icon}: ${tooltip ?? label}`);
  expect(unique(described).toSorted()).toEqual([
    "again rotate-right: Listen again",
    "again rotate-right: Roll again",
    "alert triangle-exclamation: Mark them alerted",
    "another shuffle: Another hint",
    "contest user-ninja: It is sneaking: make it the opponent",
    "decoy shuffle: Offer a decoy",
    "dropBluff eraser: Drop the bluff",
    "followUp circle-question: Follow up",
    "helmetOff helmet-safety: Helmet off, then listen",
    "improve lock-open: Conditions improved",
    "overhear volume-high: Do they hear us?",
    "overrule gavel: Overrule",
    "rest hourglass-half: Rest, then listen",
    "reveal eye: Reveal it on the map",
    "tellEach comment: Tell each player",
    "tellFinder user-secret: Tell the finder alone",
    "tellParty users: Tell the party",
    "undo rotate-left: Undo",
  ]);
});
