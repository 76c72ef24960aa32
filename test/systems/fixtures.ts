export const item = (type, name, system = {}, id = name) => ({ _id: id, type, name, system });

export const stored = (system, items = [], statuses = []) => ({
  name: "Tam",
  type: "character",
  system,
  items,
  statuses,
  live: false,
});

/** As Foundry's documents are: an instance whose members are getters on its prototype. */
function model(members) {
  const getters = Object.entries(members).map(([key, value]) => [key, { get: () => value }]);
  return Object.create(Object.defineProperties({}, Object.fromEntries(getters)));
}

export const live = (system, items = [], statuses = []) => ({
  ...stored(model(system), [], statuses),
  items: items.map(({ _id, system, ...rest }) => model({ ...rest, id: _id, system: model(system) })),
  live: true,
});

/** A GURPS list before 1.0. */
export const tree = (...entries) =>
  Object.fromEntries(entries.map((entry, index) => [String(index).padStart(5, "0"), entry]));

/** What a game's own rules give to every actor, whatever its sheet holds. */
export const givenBy = (id) => (id === "ose" ? { roomTrapsOnly: true } : {});

const abilities = { int: { value: 13 }, wis: { value: 9 } };

/** One well-filled actor for each shape of data, and all that must be read from it. */
export const samples = [
  {
    title: "an ARS thief",
    id: "ars",
    system: { abilities: { int: { value: "13" }, wis: { value: 9 } }, mods: { skill: { "hear-noise": 2 } } },
    items: [
      item("race", "Gnome, Rock", { attributes: { skillmods: [{ name: "Hear Noise", value: 10 }] } }),
      item("class", "Thief", { advancement: { 0: {}, 1: {}, 2: {} } }),
      item("class", "Fighter", { active: false, advancement: [{}, {}, {}, {}, {}] }),
      item("skill", "Hear Noise", {
        features: { target: "15", modifiers: { class: 5, other: "1", item: "" } },
      }),
      item("skill", "Find/Remove Traps", { features: { target: "30", modifiers: { armor: -10 } } }),
      item("armor", "Great Helm", { location: { state: "equipped" } }),
      item("item", "Ear Trumpet", {
        location: { state: "carried" },
        attributes: { skillmods: [{ name: "Hear Noise", value: 20 }] },
      }),
    ],
    reading: {
      character: { int: 13, wis: 9, race: "gnome", level: 3, hearNoise: 33, findTraps: 20, helmet: true },
    },
  },
  {
    title: "an AD&D 2e fighter/thief",
    id: "adnd2e",
    system: {
      abilities: { int: { score: 13 }, wis: { score: 9 }, dex: { score: 18 } },
      classes: [
        { chassisId: "fighter", level: 3 },
        { chassisId: "thief", level: 4 },
      ],
      thiefSkills: { allocations: [{ skill: "detect-noise", allocatedPoints: 30 }] },
    },
    items: [
      item("race", "Stout", { raceId: "halfling", size: "small", subrace: { thiefAdjustments: null } }),
      item("armor", "Studded Leather", { armorType: "studded-leather", equipped: true }),
      item("armor", "Plate", { armorType: "plate-mail", equipped: false }),
    ],
    reading: {
      character: { int: 13, wis: 9, race: "halfling", level: 4, hearNoise: 40, findTraps: 5 },
      size: "small",
    },
  },
  {
    title: "a GURPS 0.18 scout",
    id: "gurps",
    system: {
      attributes: {
        IQ: { import: 12, value: 12 },
        HT: { import: "11", value: 11 },
        PER: { import: 13, value: 13 },
      },
      hearing: 16,
      vision: 13,
      tastesmell: 0,
      traits: { techlevel: "3+1", race: "", sizemod: "+1" },
      ads: tree(
        { name: "Alertness +2" },
        { name: "Gifts", contains: tree({ name: "Big Ears - Acute Hearing 3", level: 3 }) },
        { name: "Flaws", collapsed: tree({ name: "No Sense of Smell/Taste" }) },
      ),
      skills: tree({ name: "Outdoors", contains: tree({ name: "Stealth", import: "14", level: 14 }) }),
      equipment: { carried: tree({ name: "Pot-Helm", equipped: true }) },
    },
    items: [],
    reading: {
      character: {
        iq: 12,
        ht: 11,
        per: 13,
        senses: { vision: 13, hearing: 16 },
        techLevel: 3,
        traits: { alertness: 2, acuteHearing: 3 },
        noTasteSmell: true,
        helmet: true,
      },
      size: "large",
      stealth: 14,
    },
  },
  {
    title: "a GURPS 1.0 scout",
    id: "gurps",
    system: {
      attributes: {
        IQ: { importedValue: 12, value: 12 },
        HT: { importedValue: 11, value: 11 },
        PER: { importedValue: 14, value: 14 },
      },
      hearing: 0,
      vision: 16,
      tastesmell: 14,
      profile: { techlevel: "8", sizemod: 0 },
    },
    items: [
      item("feature", "Acute Vision", { level: 2 }),
      item("feature", "Implants", { level: null, disabled: true }),
      item("feature", "Acute Hearing", { level: 4, containedBy: "Implants" }),
      item("skill", "Stealth", { importedLevel: 13, level: 13 }),
      item("equipment", "Helmet", { equipped: true, _carried: false }),
    ],
    reading: {
      character: {
        iq: 12,
        ht: 11,
        per: 14,
        senses: { vision: 16, tasteSmell: 14 },
        techLevel: 8,
        traits: { acuteVision: 2 },
      },
      size: "medium",
      stealth: 13,
    },
  },
  {
    title: "a Palladium mutant",
    id: "palladium-universal",
    system: { attributes: { iq: { value: 17, mod: 1 } }, identity: { level: 4, species: "Mutant Fox" } },
    items: [],
    reading: { character: { iq: 18, level: 4, race: "other" } },
  },
  {
    title: "a vagabond of the other Palladium system",
    id: "palladium-universal",
    system: {
      attributes: { iq: { value: 17, bonus: 2 } },
      identity: { level: 2, species: "Human" },
      derived: { perception: 0 },
    },
    items: [item("skill", "Prowl", { currentProficiency: 35 })],
    reading: { character: { iq: 19, level: 2, race: "human" }, stealth: 35 },
  },
  {
    title: "an OSE thief",
    id: "ose",
    system: {
      scores: abilities,
      details: { class: "Thief", level: 3 },
      exploration: { ld: 1, sd: 2, ft: 1 },
    },
    items: [
      item("ability", "Hear noise (HN)", { roll: "1d6", rollType: "below", rollTarget: 3 }),
      item("ability", "Find/remove treasure traps (TR)", {
        roll: "1d100",
        rollType: "below",
        rollTarget: 20,
      }),
    ],
    reading: {
      character: {
        int: 13,
        wis: 9,
        level: 3,
        findTraps: 20,
        roomTrapsOnly: true,
        inSix: { listen: 3, doors: 2, traps: 1 },
      },
    },
  },
  {
    title: "a 5e half-elf with two classes",
    id: "dnd5e",
    system: { abilities, details: { race: "aaaabbbbccccdddd" }, traits: { size: "med" } },
    items: [
      item("race", "Demi-elfe", { identifier: "half-elf", type: { value: "humanoid", subtype: "elf" } }),
      item("class", "Rogue", { levels: 3 }),
      item("class", "Bard", { levels: 2 }),
      item("equipment", "Helm of Echoes", { equipped: true }),
    ],
    reading: {
      character: { int: 13, wis: 9, race: "half-elf", level: 5, helmet: true },
      creatureType: "humanoid elf",
      size: "medium",
    },
  },
  {
    title: "a Basic Fantasy thief",
    id: "basicfantasyrpg",
    system: { abilities, race: { value: "Hobbit" }, level: { value: 2 } },
    items: [
      item("feature", "Listen", { formula: { value: "d100" }, targetNumber: { value: " 34% " } }),
      item("feature", "Remove Traps", { formula: { value: "d100" }, targetNumber: { value: "" } }),
    ],
    reading: { character: { int: 13, wis: 9, race: "halfling", level: 2, hearNoise: 34 } },
  },
  {
    title: "a Swords & Wizardry thief",
    id: "swords-wizardry",
    system: { abilities, ancestry: "Dwarf, Hill", level: { value: 1 } },
    items: [
      item("feature", "Hear Sounds", { formula: "d6", target: "3", targetType: "descending" }),
      item("feature", "Delicate Tasks and Traps", { formula: "1d100", target: "15" }),
    ],
    reading: { character: { int: 13, wis: 9, race: "dwarf", level: 1, findTraps: 15, inSix: { listen: 3 } } },
  },
  {
    title: "a Fantastic Depths thief",
    id: "fantastic-depths",
    system: {
      abilities: { int: { value: 13, total: 13 }, wis: { value: 9, total: 9 } },
      details: { species: "Human", level: "8", size: "M" },
    },
    items: [
      ["Listen Door", "1d6", "1"],
      ["Detect Secret Door", "1d6", "1"],
      ["Find Trap", "1d6", "1"],
      ["Hear Noise", "1d100", "62"],
      ["Find Traps", "1d100", "45"],
      ["Remove Traps", "1d100", "50"],
    ].map(([name, rollFormula, target]) =>
      item("specialAbility", name, { rollFormula, operator: "lte", target }),
    ),
    reading: {
      character: {
        int: 13,
        wis: 9,
        race: "human",
        level: 8,
        hearNoise: 62,
        findTraps: 45,
        removeTraps: 50,
        inSix: { listen: 1, doors: 1, traps: 1 },
      },
      size: "medium",
    },
  },
  {
    title: "a Dolmenwood grimalkin",
    id: "dolmenwood",
    system: {
      abilities: { intelligence: { score: 12 }, wisdom: { score: 9 } },
      adjustments: { abilities: { intelligence: { score: 1 } }, skills: { listen: 0, search: -1 } },
      kindred: "human",
      creatureType: "fairy",
      level: 2,
      skills: { listen: 5, search: 6 },
    },
    items: [
      item("Kindred", "Grimalkin", {
        kindredId: "grimalkin",
        traits: { passive: [{ adjustmentTargets: ["skills.listen"], adjustmentValue: 5 }] },
      }),
    ],
    reading: {
      character: { int: 13, wis: 9, race: "other", level: 2, inSix: { listen: 3, doors: 2, traps: 2 } },
      creatureType: "fairy",
    },
  },
  {
    title: "an ACKS nightblade",
    id: "acks",
    system: {
      scores: abilities,
      details: { class: "Elven Nightblade", level: 1 },
      adventuring: { listening: 18, searching: 17, trapbreaking: 10 },
    },
    items: [item("ability", "Hear Noise", { roll: "1d20", rollType: "above", rollTarget: 14 })],
    reading: {
      character: {
        int: 13,
        wis: 9,
        race: "elf",
        level: 1,
        onDie: {
          listen: { faces: 20, chance: 7 },
          doors: { faces: 20, chance: 4 },
          traps: { faces: 20, chance: 4 },
          disarm: { faces: 20, chance: 11 },
        },
      },
    },
  },
  {
    title: "a Hyperborean thief",
    id: "hyp3e",
    system: { attributes: abilities, details: { race: "Kelt", level: { value: 1 } } },
    items: [
      item("feature", "Discern Noise", { formula: "1d12", tn: "4" }),
      item("feature", "Manipulate Traps", { formula: "d12", tn: "3" }),
    ],
    reading: {
      character: {
        int: 13,
        wis: 9,
        race: "other",
        level: 1,
        onDie: {
          listen: { faces: 12, chance: 4 },
          traps: { faces: 12, chance: 3 },
          disarm: { faces: 12, chance: 3 },
        },
      },
    },
  },
  {
    title: "a Castles & Crusades rogue",
    id: "castles-and-crusades",
    system: { abilities, race: { value: "Gnome" }, level: { value: 3 } },
    items: [item("feature", "Listen", { formula: { value: "d20+@wis.bonus" } })],
    reading: { character: { int: 13, wis: 9, race: "gnome", level: 3 } },
  },
  {
    title: "a Shadowdark elf",
    id: "shadowdark",
    system: {
      abilities,
      ancestry: "Compendium.shadowdark.ancestries.Item.mpqXJtii4nj4ukKk",
      level: { value: 1 },
    },
    items: [],
    reading: { character: { int: 13, wis: 9, race: "elf", level: 1 } },
  },
];

export const systemIds = [...new Set(samples.map(({ id }) => id))];
