import fc from "fast-check";
import { describe, expect, test } from "vitest";
import strings from "../../lang/en.json";
import { soundKinds } from "../../src/bestiary/nature.js";
import { summariesOf } from "../../src/checks/card/summary.js";
import { mistakenFor } from "../../src/checks/kinds/listen/bluffs.js";
import { anotherHint, decoy, dropBluff, mislead } from "../../src/checks/kinds/listen/hint-actions.js";
import { questions } from "../../src/rules/rule-set.js";
import { timesUsualRuns } from "../runs.js";
import { at, creature, english, PlainTable } from "./support.js";

const { Sound, Hint, Answer, Ambience } = strings.KEENEARS;

const behindDoor = (name, index = 0, more = {}) => creature(name, 350 + index * 10, 400, more);
const tableWith = (names, more = {}) =>
  new PlainTable({ creatures: names.map((name, index) => behindDoor(name, index)), ...more });
const sentencesIn = (text) => text.split(/(?<=[.!?]) (?=\p{Lu})/u);
const all = (set) => Object.values(set).flatMap((one) => (typeof one === "string" ? one : all(one)));

async function heard(table, spec = {}) {
  await table.listen({ waive: true, ...spec });
  return sentencesIn(table.hint);
}

test("no automatic 1e or muffled hint contains the name of a creature behind the door", () => {
  // The hardest names are the sentences' own words.
  const word = fc.constantFrom(
    ...all({ Sound, Hint })
      .join(" ")
      .toLowerCase()
      .match(/[a-z]{3,}/g),
  );
  const name = fc.array(word, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(" "));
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
        const behind = list.map(([name, number, asleep], index) =>
          behindDoor(name.toUpperCase() + number, index, { conditions: index && asleep ? ["asleep"] : [] }),
        );
        const table = Object.assign(new PlainTable({ rules, creatures: behind }), { variant });
        await table.listen();
        const first = table.hint;
        table.press(anotherHint(0));
        for (const hint of [first, table.hint]) {
          expect(hint).not.toBe("");
          for (const [name] of list) expect(hint.toLowerCase()).not.toContain(name);
        }
      },
    ),
    timesUsualRuns(2),
  );
});

test("every set sentence is whole, is there once, and gives no count", () => {
  const sentences = all({ Sound, Ambience, ...Hint, subjects: {} });
  expect(new Set(sentences).size).toBe(sentences.length);
  for (const sentence of sentences) {
    expect(sentence).toMatch(/^[A-Z][^.]*\.$/);
    expect(sentence).not.toMatch(/\d|\b(one|two|three|four|five|six|several|pair|dozen)\b/i);
  }
  for (const kind of soundKinds) expect(mistakenFor[kind]).not.toBe(kind);
});

test.each([[["Orc", "Orc", "Orc", "Orc", "Wolf"]], [["Orc", "Orc"]], [["Prisoner"]]])(
  "twenty listens at %j give twenty hints of two sentences",
  async (names) => {
    const table = Object.assign(tableWith(names), { variant: 313 });
    const hints = [];
    for (let listen = 0; listen < 20; listen++) hints.push(await heard(table));
    expect([new Set(hints.map(String)).size, new Set(hints.map(({ length }) => length))]).toEqual([
      20,
      new Set([2]),
    ]);
  },
);

test.each([
  [
    "the loudest comes first, though it is not the nearest",
    ["Wolf", "Orc", "Orc"],
    Sound.guttural.group,
    Sound.beasts.alone,
  ],
  ["one prisoner holds no conversation", ["Prisoner"], Sound.voices.alone, Hint.near],
  ["a crowd", Array(6).fill("Kobold"), Sound.chatter.group, Hint.crowd],
  ["a swarm is a crowd", ["Swarm of Snakes"], Sound.slithering.group, Hint.crowd],
  ["something larger than its kind", ["Ogre"], Sound.guttural.alone, Hint.large],
  ["a big ooze", ["Gelatinous Cube"], Sound.oozing.alone, Hint.large],
  ["a small ooze", ["Piercer"], Sound.oozing.alone, Hint.small],
  ["the silent are left out", ["Skeleton", "Warhorse"], Sound.hooves.alone, Hint.near],
])("%s", async (_, names, first, second) => {
  expect(await heard(tableWith(names))).toEqual([
    expect.toBeOneOf(all(first)),
    expect.toBeOneOf(all(second)),
  ]);
});

test.each([
  ["light feet are not said to be big", "Goblin", "large", Sound.chatter.alone],
  ["a heavy tread is not said to be small", "Orc", "small", Sound.guttural.alone],
])("%s", async (_, name, size, first) => {
  const table = new PlainTable({ creatures: [behindDoor(name, 0, { size })] });
  expect(await heard(table)).toEqual([expect.toBeOneOf(all(first)), expect.toBeOneOf(all(Hint.near))]);
});

test("a remark says nothing of pitch, weight or rhythm, which some first sentence would gainsay", () => {
  const quality = /\b(note|thin|high|deep|heavy|light|slight|weight|floor|stops|fades|goes on|lets up)\b/i;
  expect(all(Hint).filter((sentence) => quality.test(sentence))).toEqual([]);
});

test("a people is named after its own sound, and before that of anything else", async () => {
  const table = tableWith([...Array(8).fill("Bear"), "Elf"], { rules: "adnd2e" });
  expect(await heard(table, { inputs: { clarity: "clear" } })).toEqual([
    "It is an elf, muttering in Elvish.",
    expect.toBeOneOf(all(Sound.beasts.group)),
  ]);
});

test("what is far off sounds so", async () => {
  const table = new PlainTable({ walls: [], creatures: [creature("Ogre", 350, -400)] });
  expect(await heard(table)).toEqual([
    expect.toBeOneOf(all(Sound.guttural.far)),
    expect.toBeOneOf(all(Hint.faint)),
  ]);
});

test("a clear sound gives a people and a tongue, and never the GM's label", async () => {
  const creatures = [
    behindDoor("Grishnak (traitor)", 0, { actorName: "Orc" }),
    behindDoor("Zzyzx the Mimic", 1),
  ];
  expect(
    await heard(new PlainTable({ rules: "adnd2e", creatures }), { inputs: { clarity: "clear" } }),
  ).toEqual([expect.toBeOneOf(all(Sound.guttural.alone)), "It is an orc, muttering in Orcish."]);
});

describe("2e questions", () => {
  async function answer(table, question, clarity) {
    await table.listen({ question, inputs: { clarity } });
    return english.say(table.last.rows[0].detail.answer);
  }
  async function afterSuccess(names) {
    const table = tableWith(names, { rules: "adnd2e" });
    await table.listen({ inputs: { clarity: "distorted" } });
    return table;
  }

  test.each([
    ["number", "There are 3 of them.", Answer.several],
    ["race", "They are orcs, speaking Orcish.", Answer.size.medium],
    ["nature", Answer.doing.guttural, Answer.busy],
    ["direction", "It comes from about 10 ft to the north.", "It comes from somewhere to the north."],
    ["movement", Answer.moving.staying, Answer.seeming.staying],
    ["conversation", expect.toBeOneOf(all(Answer.words.group)), expect.toBeOneOf(all(Answer.words.muffled))],
  ])("the answer about %s is exact only when the sound is clear", async (question, clear, muffled) => {
    const table = await afterSuccess(["Orc 1", "Orc 2", "Orc 3"]);
    expect([await answer(table, question, "clear"), await answer(table, question, "muffled")]).toEqual([
      clear,
      muffled,
    ]);
  });

  test.each([
    [["Orc", "Orc", "Orc", "Wolf", "Wolf"], "clear", ["They are orcs, speaking Orcish.", Answer.also.beasts]],
    [["Orc", "Orc", "Orc", "Wolf", "Wolf"], "muffled", [Answer.size.medium, Answer.also.unknown]],
    [["Horse", "Wolf", "Bat"], "clear", [Answer.kind.hooves, Answer.also.beasts, Answer.also.wings]],
  ])("the answer about race leaves out none of %j when %s", async (names, clarity, sentences) => {
    expect(sentencesIn(await answer(await afterSuccess(names), "race", clarity))).toEqual(sentences);
  });

  test("coming and going are told from the last listen, and an animal has no words", async () => {
    const table = await afterSuccess(["Wolf"]);
    const answers = [];
    for (const y of [150, 550]) {
      table.world.creatures[0].position = at(350, y);
      answers.push(await answer(table, "movement", "clear"));
    }
    expect([
      ...answers,
      await answer(table, "conversation", "clear"),
      await answer(table, "race", "clear"),
    ]).toEqual([Answer.moving.going, Answer.moving.coming, Answer.noWords, Answer.kind.beasts]);
  });

  test("a misleading hint holds up under every question, until something else is there", async () => {
    const [bluffed, truly] = [await afterSuccess(["Orc", "Orc"]), await afterSuccess(["Wolf", "Wolf"])];
    bluffed.press(mislead(0));
    truly.press(anotherHint(0));
    expect([bluffed.hint, bluffed.text]).toEqual([
      truly.hint,
      expect.stringContaining("The hint is a bluff."),
    ]);
    for (const clarity of ["distorted", "clear"]) {
      for (const question of questions)
        expect(await answer(bluffed, question, clarity)).toBe(await answer(truly, question, clarity));
    }
    bluffed.world.creatures.push(behindDoor("Orc", 5));
    expect(await answer(bluffed, "race", "clear")).toBe("They are orcs, speaking Orcish.");
  });

  test("a decoy reads like a true hint, answers as one, and can be dropped", async () => {
    const table = await afterSuccess([]);
    expect(await answer(table, "nature", "clear")).toBe("");
    table.press(decoy(0));
    const [{ kind }] = table.last.detail.hearings[0].bluff;
    expect([sentencesIn(table.hint)[0], english.say(table.last.rows[0].detail.answer)]).toEqual([
      expect.toBeOneOf(all(Sound[kind])),
      Answer.doing[kind],
    ]);
    for (const question of questions)
      expect(await answer(table, question, "muffled")).toBeOneOf([
        ...all(Answer),
        "It comes from somewhere to the north.",
      ]);
    table.press(dropBluff(0));
    table.tell();
    expect(table.said).toEqual(["Sylvara hears nothing."]);
  });

  test("a prepared sound with nothing behind it has an answer too", async () => {
    const table = await afterSuccess([]);
    table.thing("orcDoor").preparation = { front: { text: "a harp" }, back: { text: "a harp" } };
    for (const question of questions)
      expect(await answer(table, question, "clear")).toBe(Answer.unsure[question]);
  });
});

test("an ambient sound shows to the GM, and reaches a player only as its kind", async () => {
  const sound = (id, name, x, y, more) => ({
    id,
    name,
    centre: { x, y },
    levels: [],
    ignoresWalls: false,
    ...more,
  });
  const ambientSounds = [
    sound("near", "Zq_CaveDrip02", 350, 400),
    sound("walled", "organ", 950, 250),
    sound("through", "Zqhum", 950, 250, { ignoresWalls: true }),
  ];
  const table = tableWith(["Orc"], { ambientSounds });
  await table.listen();
  expect(table.text).toMatch(/Playing: Zq_CaveDrip02, 10 ft.*Playing: Zqhum/);
  expect(table.text + table.hint).not.toMatch(/organ|dripping/);
  table.press(table.button("ambient", { hearing: "0", id: "near" }));
  await table.again();
  table.tell();
  expect(sentencesIn(table.said[0])).toEqual([
    "Sylvara hears something.",
    expect.toBeOneOf(all(Sound.guttural)),
    Ambience.drip,
  ]);
  expect(JSON.stringify(table.messages)).not.toContain("Zq");
});

test("the summary has who is audible, whatever the roll", async () => {
  const table = tableWith(["Bat", "Zombie"]);
  table.world.creatures.push(
    behindDoor("window", 3, { actorUuid: undefined }),
    behindDoor("Rat", 4, { actorUuid: undefined }),
  );
  expect(summariesOf("", await table.listen({}, 20))[0].results).toMatchObject([
    {
      success: false,
      audible: [
        { id: "Bat 350 400", sound: "wings" },
        { id: "Rat 390 400", sound: "skittering" },
      ],
    },
  ]);
  expect(summariesOf("", await table.check("doors"))[0].results[0]).not.toHaveProperty("audible");
});
