import { describe, expect, test } from "vitest";
import {
  characterFields,
  fieldsInForce,
  ruleSetIds,
  ruleSets,
  rulesFor,
  setsInForce,
} from "../../src/rules/catalogue.js";
import { derive, judge, dice } from "../../src/rules/index.js";
import { DEFAULT_PACE, tasks } from "../../src/rules/rule-set.js";
import { nest } from "../../src/rules/values.js";

const common = ["passing", "deaf", "blind", "noTasteSmell"];

const paths = (fields) => fields.map(({ path }) => path);

test("the rule sets are listed in order of their ids", () => {
  expect(ruleSetIds).toEqual(ruleSetIds.toSorted());
  expect(ruleSetIds).toEqual(
    expect.arrayContaining(["adnd1e", "adnd2e", "gurps", "gurps4e", "palladium", "perception", "x-in-6"]),
  );
});

test("only AD&D has a companion", () => {
  expect(setsInForce("adnd2e")).toEqual([ruleSets.adnd2e, ruleSets.perception]);
  expect(setsInForce("gurps")).toEqual([ruleSets.gurps]);
});

test("the editor offers a rule set's fields, its companion's and the common ones, each once", () => {
  expect(paths(fieldsInForce("adnd2e"))).toEqual([
    ...["race", "hearNoise", "helmet"],
    ...["perceptionBase", "int", "wis", "perception", "findTraps"],
    ...["removeTraps", "onDie.disarm.chance", "onDie.disarm.faces"],
    ...common,
  ]);
});

describe.each(ruleSetIds)("with %s chosen for searching", (searchRules) => {
  test.each(ruleSetIds)("under %s, it plays searching and disarming, and nothing else", (id) => {
    const search = rulesFor(id, "search", searchRules);
    expect(search).toMatchObject(ruleSets[searchRules].tasks.search);
    expect(rulesFor(id, "disarm", searchRules)).toEqual(ruleSets[searchRules].tasks.disarm);
    for (const task of ["listen", "notice"])
      expect(rulesFor(id, task, searchRules)).toEqual(rulesFor(id, task));
    expect(setsInForce(id, searchRules)).toEqual([...new Set([...setsInForce(id), ruleSets[searchRules]])]);
    expect(paths(fieldsInForce(id, searchRules)).sort()).toEqual(
      [
        ...new Set([...paths(tasks.flatMap((task) => rulesFor(id, task, searchRules).fields)), ...common]),
      ].sort(),
    );
  });
});

test("the books' search asks for race and Find Traps, which Hear Noise does not replace", () => {
  const { fields } = rulesFor("gurps", "search", "adnd1e");
  expect(fields.map(({ path, replacedBy }) => [path, replacedBy])).toEqual([
    ["race", undefined],
    ["findTraps", undefined],
  ]);
});

test("only x-in-6 searches at a pace of its own", () => {
  expect(DEFAULT_PACE).toEqual({ wallFeet: 20, floorSquareFeet: 400, objectTakes: "round" });
  expect(ruleSetIds.filter((id) => rulesFor(id, "search", id).pace)).toEqual(["x-in-6"]);
  expect(rulesFor("x-in-6", "search").pace).toEqual({
    wallFeet: 10,
    floorSquareFeet: 100,
    objectTakes: "turn",
  });
});

test("players may not change keen ears or passing, nor so much as see hearing loss", () => {
  const guarded = characterFields.filter(({ access }) => access);
  expect(guarded.map(({ path, access }) => [path, access])).toEqual([
    ["keenEars", "gm"],
    ["hearingLoss", "secret"],
    ["passing", "gm"],
  ]);
});

test.each([
  ["adnd1e", "listen", ["noisy"]],
  ["adnd2e", "listen", ["noisy", "echoes", "clarity", "knownSound"]],
  ["gurps", "listen", ["opposingSkill"]],
  ["gurps", "search", ["darkness", "close"]],
  ["gurps", "notice", ["darkness", "close", "opposingSkill"]],
  ["gurps4e", "listen", ["opposingSkill"]],
  ["gurps4e", "search", ["darkness"]],
  ["gurps4e", "notice", ["darkness", "opposingSkill"]],
  ["palladium", "listen", ["difficulty", "skill", "opposingSkill"]],
  ["palladium", "search", ["difficulty", "skill"]],
])("under %s, the dialog for %s asks for %j", (id, task, inputs) => {
  expect(paths(rulesFor(id, task).inputs)).toEqual(inputs);
});

/** The results of each kind of check that uses the rule set's own fields, on the lowest roll. */
function resultsOf(rules, entries) {
  const kinds = {
    listen: { task: "listen" },
    notice: { task: "notice" },
    doors: { task: "search", situation: { target: "secretDoor" } },
    traps: { task: "search", situation: { target: "minorTrap" } },
  };
  const { tasks, fields } = ruleSets[rules];
  return Object.entries(kinds)
    .filter(
      ([, { task }]) => tasks[task] && (tasks[task].fields ?? []).every((field) => fields.includes(field)),
    )
    .map(([kind, rest]) => {
      const check = { rules, character: nest(entries), ...rest };
      return [
        kind,
        judge(
          check,
          dice(check).map(() => 1),
        ),
      ];
    });
}

const otherValue = ({ range, assumed }) => (range ? Math.min(range.max, assumed + 12) : "halfling");

describe.each(ruleSetIds)("what %s declares", (id) => {
  const { fields, figures } = ruleSets[id];
  const assumable = fields.filter(({ assumed }) => assumed !== undefined);

  test("every task can be played", () => {
    for (const task of tasks) expect(rulesFor(id, task).rollSpec).toBeTypeOf("function");
  });

  test("every figure is one that it derives", () => {
    expect(Object.keys(derive(id, {}))).toEqual(expect.arrayContaining(figures.map(({ key }) => key)));
  });

  test.each(assumable)("a missing $path plays as $assumed", ({ path, assumed }) => {
    expect(resultsOf(id, [[path, assumed]])).toEqual(resultsOf(id, []));
  });

  test.each(assumable)("$path matters to the checks that it says", (field) => {
    const plain = resultsOf(id, []);
    const changed = resultsOf(id, [[field.path, otherValue(field)]])
      .filter((result, index) => JSON.stringify(result) !== JSON.stringify(plain[index]))
      .map(([kind]) => kind);
    expect(changed).toEqual(field.usedBy ?? plain.map(([kind]) => kind));
  });

  test.each(assumable.filter(({ replacedBy }) => replacedBy !== undefined))(
    "$replacedBy leaves $path unused",
    (field) => {
      const given = [field.replacedBy, 12];
      expect(resultsOf(id, [given, [field.path, otherValue(field)]])).toEqual(resultsOf(id, [given]));
    },
  );
});
