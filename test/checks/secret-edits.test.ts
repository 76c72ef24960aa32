import fc from "fast-check";
import { expect, test } from "vitest";
import { seenFrom } from "../../src/checks/scene/doors.js";
import { added, particularsEdited, removed } from "../../src/checks/secrets/edits.js";
import { secretsOn } from "../../src/checks/secrets/secret.js";
import { readStored } from "../../src/checks/storage/format.js";
import { preparationFormat } from "../../src/checks/storage/preparation.js";
import { secretKinds, sortOf } from "../../src/checks/storage/secrets.js";
import { isRecord, nest } from "../../src/rules/values.js";
import { doorAt, hero, trapAt } from "./support.js";

/** Flags merge, and are read back as any stored value is. */
function written(thing, changes) {
  const paths = (data, at = "") =>
    Object.entries(data).flatMap(([key, value]) =>
      isRecord(value) ? paths(value, `${at}${key}.`) : [[at + key, value]],
    );
  const { value: preparation, fault } = readStored(
    preparationFormat,
    nest([...paths(thing.preparation), ...changes]),
  );
  expect(fault).toBeUndefined();
  return {
    ...thing,
    preparation,
    door: thing.type === "Wall" || preparation.door === true,
    guess: preparation.notSecret ? undefined : thing.guess,
  };
}

const secretsOf = (thing) => secretsOn(thing, new Map());
const held = (thing) => secretsOf(thing).map(({ sort }) => sort);
const add = (thing, kind, edit = {}) => written(thing, added(thing, held(thing), kind, edit));
const remove = (thing, sort) =>
  written(
    thing,
    removed(
      secretsOf(thing).find((one) => one.sort === sort),
      held(thing),
    ),
  );

test("a lone secret is written in the documented fields", () => {
  const trap = add(trapAt("a", 0, 0, {}), "minorTrap", { name: "Needle", modifier: 2, springs: 3 });
  expect(trap.preparation).toEqual({ trap: "minorTrap", name: "Needle", modifier: 2, springs: 3 });
  expect(add(trap, "majorTrap", { name: null }).preparation).toEqual({
    trap: "majorTrap",
    modifier: 2,
    springs: 3,
  });
  expect(remove(trap, "trap").preparation).toEqual({});
  expect(add(trapAt("a", 0, 0, { note: "Kept" }), "concealedDoor").preparation).toEqual({
    door: true,
    concealed: true,
    note: "Kept",
  });
  expect(remove(trapAt("a", 0, 0, { clue: true, opens: "b" }), "clue").preparation).toEqual({});
});

test("a second secret has its own modifier, and leaves the default alone", () => {
  const both = add(trapAt("a", 0, 0, { cache: true, modifier: 1 }), "minorTrap", { modifier: -2 });
  expect(secretsOf(both).map(({ modifier }) => modifier)).toEqual([-2, 1]);
  expect(remove(both, "trap").preparation).toEqual({ cache: true, modifier: 1 });
});

test("a plain door keeps its name when it is trapped, and a revealed one stays a door", () => {
  const door = add(doorAt("a", [0, 0, 100, 0], { preparation: { name: "Vault" } }), "minorTrap", {
    name: "Needle",
  });
  expect([seenFrom(hero("elf", 50, 50), door).name, secretsOf(door)[0].name]).toEqual(["Vault", "Needle"]);
  const hatch = trapAt("a", 0, 0, { door: true, revealed: true }, { door: true, hidden: false });
  expect(remove(hatch, "door").preparation).toEqual({ door: true });
});

test("a guess that is removed is not guessed again, and removing another secret leaves it", () => {
  const guessed = trapAt("a", 0, 0, { cache: true }, { guess: "majorTrap" });
  expect([held(remove(guessed, "trap")), held(remove(guessed, "cache"))]).toEqual([["cache"], ["trap"]]);
  expect(secretsOf(add(guessed, "majorTrap"))[0].assumed).toBe(false);
});

test("however secrets are added, edited and removed, words never change owner", () => {
  const move = fc.tuple(
    fc.constantFrom(...secretKinds),
    fc.constantFrom("add", "edit", "remove"),
    fc.option(fc.constantFrom("a", "b", "c")),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      let thing = trapAt("a", 0, 0, {});
      const model = new Map();
      for (const [kind, action, words] of moves) {
        const sort = sortOf(kind);
        if (action === "add" && !model.has(sort)) thing = add(thing, kind, words ? { words } : {});
        else if (action === "edit" && model.has(sort))
          thing = written(thing, particularsEdited(thing, held(thing), sort, { words }));
        else if (action === "remove" && model.has(sort)) thing = remove(thing, sort);
        else continue;
        if (action === "remove") model.delete(sort);
        else model.set(sort, words ?? undefined);
        expect(new Map(secretsOf(thing).map((one) => [one.sort, one.words]))).toEqual(model);
      }
    }),
  );
});

test("a damaged field of one secret costs only itself", () => {
  expect(
    readStored(preparationFormat, {
      springs: "2 in 6",
      own: { trap: { modifier: "x", name: "A" }, cache: 3 },
    }),
  ).toEqual({
    value: { springs: 2, own: { trap: { name: "A" } } },
    fault: { reason: "damaged", fields: ["own.cache", "own.trap.modifier"] },
  });
});
