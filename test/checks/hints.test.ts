import fc from "fast-check";
import { describe, expect, test } from "vitest";
import strings from "../../lang/en.json";
import { withAnotherHint } from "../../src/checks/kinds/listen/hints.js";
import { peopleSorter } from "../../src/checks/kinds/listen/peoples.js";
import { soundKinds, soundSorter, twinOf } from "../../src/checks/kinds/listen/sounds.js";
import { timesUsualRuns } from "../runs.js";
import { creature, localize, PlainTable } from "./support.js";

const { Sound, Clue } = strings.KEENEARS;

const behindDoor = (name, index = 0, more = {}) => creature(name, 350 + index * 10, 400, more);

async function postWith(creatures, { rules = "adnd1e", variant = 0, ...spec } = {}) {
  const table = Object.assign(new PlainTable({ rules, creatures }), { variant });
  return (await table.listen(spec)).checks[0].posts[0];
}

test("no automatic 1e or muffled hint contains the name of a creature behind the door", () => {
  // The hardest names are the phrases' own words.
  const vocabulary = JSON.stringify([Sound, Clue]).match(/[a-z]{3,}/g);
  const name = fc
    .array(fc.constantFrom(...vocabulary), { minLength: 1, maxLength: 2 })
    .map((parts) => parts.join(" "));
  const creatures = fc.array(fc.tuple(name, fc.constantFrom("", " 2"), fc.boolean()), {
    minLength: 1,
    maxLength: 8,
  });
  return fc.assert(
    fc.asyncProperty(
      creatures,
      fc.constantFrom("adnd1e", "adnd2e"),
      fc.nat(999),
      async (list, rules, variant) => {
        const behind = list.map(([name, number, silent], index) =>
          behindDoor(name.toUpperCase() + number, index, { silent: index && silent ? "asleep" : undefined }),
        );
        const post = await postWith(behind, { rules, variant });
        for (const { hint } of [post, withAnotherHint(post, localize)]) {
          expect(hint).not.toBe("");
          for (const [name] of list) expect(hint.toLowerCase()).not.toContain(name);
        }
      },
    ),
    timesUsualRuns(3),
  );
});

describe("a creature's kind of sound", () => {
  const kindOf = soundSorter(localize);
  test.each([
    [{ name: "Giant Rats" }, "skittering"],
    [{ name: "Orc Guard 2", creatureType: "humanoid" }, "guttural"],
    [{ name: "LIZARDMEN" }, "hissing"],
    [{ name: "Raven", creatureType: "humanoid" }, "voices"],
    [{ name: "Bat, Giant" }, "wings"],
    [{ name: "Brigand", size: "small" }, "chatter"],
    [{ name: "Fido", creatureType: "beast" }, "beasts"],
    [{ name: "Snake", size: "huge" }, "huge"],
    [{ name: "Combatant Xvart" }, "unknown"],
  ])("%j", (given, kind) => expect(kindOf(given)).toBe(kind));
});

test("each kind has six different phrases, and a twin that is not itself", () => {
  for (const stock of [...soundKinds, "crowd", "decoy"])
    expect(new Set(Object.values(Sound[stock])).size).toBe(6);
  for (const kind of soundKinds) expect([twinOf(kind) === kind, twinOf(twinOf(kind))]).toEqual([false, kind]);
});

test("a crowd and a second kind are heard, and the silent are not", async () => {
  const names = ["Orc", "Orc", "Orc", "Wolf"];
  const behind = [
    behindDoor("Bat", 0, { silent: "dead" }),
    ...names.map((name, index) => behindDoor(name, index + 1)),
  ];
  expect((await postWith(behind)).hint).toBe(
    `${Sound.guttural[1]}, along with ${Sound.beasts[1]}, from several places at once`,
  );
});

test.each([
  ["number", "3 of them", "several of them"],
  ["race", "orcs, speaking Orcish", "something about the size of a person"],
  ["direction", "it from about 10 ft to the north", "it from somewhere to the north"],
  ["conversation", "", ""],
])("the answer about %s is exact only when the sound is clear", async (question, clear, muffled) => {
  const creatures = [0, 1, 2].map((index) => behindDoor(`Orc ${index}`, index, { size: "medium" }));
  const table = new PlainTable({ rules: "adnd2e", creatures });
  await table.listen();
  for (const [clarity, answer] of Object.entries({ clear, muffled })) {
    await table.listen({ question, inputs: { clarity } });
    expect(table.last.rows[0].answer).toBe(answer);
  }
});

describe("a creature's people", () => {
  const peopleOf = peopleSorter(localize);
  test.each([
    [{ name: "Grishnak (traitor)", actorName: "Orc" }, "orcs"],
    [{ name: "Hobgoblin Captain 2" }, "hobgoblins"],
    [{ name: "Half-orc Guard" }, "orcs"],
    [{ name: "Old Tom", race: "dwarf" }, "dwarves"],
    [{ name: "Ogre", creatureType: "giant" }, "ogres"],
    [{ name: "Guard", actorName: "Doppelganger" }, undefined],
    [{ name: "Wererat Bandit" }, undefined],
    [{ name: "Goblin Dog" }, undefined],
    [{ name: "Xvart" }, undefined],
  ])("%j", (given, people) => expect(peopleOf(given)).toBe(people));
});

test("a clear sound gives a people and a tongue, and never the GM's label", async () => {
  const behind = [
    behindDoor("Grishnak (traitor)", 0, { actorName: "Orc" }),
    behindDoor("Zzyzx the Mimic", 1),
  ];
  const { hint } = await postWith(behind, { rules: "adnd2e", inputs: { clarity: "clear" } });
  expect(hint).toContain("(orcs, speaking Orcish)");
  expect(hint).not.toMatch(/grishnak|traitor|zzyzx|mimic/i);
});
