import { describe, expect, test } from "vitest";
import { fieldsInForce, ruleSetIds, ruleSets, rulesFor, setsInForce } from "../../src/rules/catalogue.js";
import { derive, judge, dice } from "../../src/rules/index.js";
import { tasks } from "../../src/rules/rule-set.js";
import { nest } from "../../src/rules/values.js";

const paths = (fields) => fields.map(({ path }) => path);

test("the rule sets are listed in order of their ids", () => {
  expect(ruleSetIds).toEqual(["adnd1e", "adnd2e", "gurps", "palladium", "perception", "x-in-6"]);
});

test("only AD&D has a companion", () => {
  expect(setsInForce("adnd2e")).toEqual([ruleSets.adnd2e, ruleSets.perception]);
  expect(setsInForce("gurps")).toEqual([ruleSets.gurps]);
});

test("the editor offers a rule set's fields, its companion's and the lost senses, each once", () => {
  expect(paths(fieldsInForce("adnd2e"))).toEqual([
    ...["race", "hearNoise", "helmet"],
    ...["perceptionBase", "int", "wis", "perception", "findTraps"],
    ...["deaf", "blind", "noTasteSmell"],
  ]);
});

test("players may not change keen ears, nor so much as see hearing loss", () => {
  const guarded = ruleSetIds.flatMap(fieldsInForce).filter(({ access }) => access);
  expect(guarded.map(({ path, access }) => [path, access])).toEqual([
    ["keenEars", "gm"],
    ["hearingLoss", "secret"],
  ]);
});

test.each([
  ["adnd1e", "listen", ["noisy"]],
  ["adnd2e", "listen", ["noisy", "echoes", "clarity", "knownSound"]],
  ["gurps", "listen", ["opposingSkill"]],
  ["gurps", "search", ["darkness", "close"]],
  ["gurps", "notice", ["darkness", "close", "opposingSkill"]],
  ["palladium", "listen", ["difficulty", "skill", "opposingSkill"]],
  ["palladium", "search", ["difficulty", "skill"]],
])("under %s, the dialog for %s asks for %j", (id, task, inputs) => {
  expect(paths(rulesFor(id, task).inputs)).toEqual(inputs);
});

/** The results of each kind of check, on the lowest roll. */
function resultsOf(rules, entries) {
  const kinds = {
    listen: { task: "listen" },
    notice: { task: "notice" },
    doors: { task: "search", situation: { target: "secretDoor" } },
    traps: { task: "search", situation: { target: "minorTrap" } },
  };
  return Object.entries(kinds)
    .filter(([, { task }]) => ruleSets[rules].tasks[task])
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
