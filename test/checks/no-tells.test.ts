/** What a player is told, and how many dice and how much time it took, must not show why nothing came of a check. */
import { describe, expect, test } from "vitest";
import { askContext, requestsFor } from "../../src/checks/draft/request.js";
import { requestChoices, rulesOf } from "../../src/checks/kinds/catalogue.js";
import { present, unique } from "../../src/checks/lists.js";
import { ruleSetIds } from "../../src/rules/catalogue.js";
import { diceUnder, dungeonSnapshot, hero, localize, PlainTable } from "./support.js";

async function watch(rules, kind, edit, rolls) {
  const table = new PlainTable({ rules });
  edit(table);
  const seen = [];
  for (const [round, roll] of rolls.entries()) {
    // Both spots reach the secret door, and they are too far apart to be one place.
    if (kind !== "listen") table.move("elf", round ? 900 : 600, 1050);
    const asking = { ...table.world, characters: [table.who("elf")] };
    seen.push(askContext(asking, { kind, note: "" }, localize), requestsFor(asking, { kind, note: "" }));
    await table.check(
      kind,
      { door: kind === "listen" ? "orcDoor" : undefined },
      ...diceUnder(rules, kind)[roll],
    );
    table.tell();
  }
  return { seen, said: table.said, time: table.world.worldTime, dice: table.rolled };
}

const unchanged = () => undefined;

describe.each(ruleSetIds)("%s", (rules) => {
  test("a listen has no tells", async () => {
    // X-in-6 allows no second try.
    const rounds = (...rolls) => (rules === "x-in-6" ? rolls.slice(1) : rolls);
    const silent = (reason) => (table) => table.world.creatures.forEach((one) => Object.assign(one, reason));
    const failed = await watch(rules, "listen", unchanged, rounds("bad", "bad"));
    expect(unique(failed.said)).toEqual(["Sylvara hears nothing."]);
    for (const [edit, rolls] of present(
      [(table) => (table.world.creatures = []), rounds("good", "good")],
      [silent({ creatureType: "undead" }), rounds("good", "good")],
      [silent({ conditions: ["asleep"] }), rounds("good", "good")],
      rules === "adnd2e" && [unchanged, ["bad", "good"]],
      rules === "adnd1e" && [(table) => (table.who("elf").values.hearingLoss = true), ["good", "good"]],
    )) {
      expect(await watch(rules, "listen", edit, rolls)).toEqual(failed);
    }
  });

  test("a search has no tells", async () => {
    const failed = await watch(rules, "doors", unchanged, ["bad", "bad"]);
    expect(failed.said).toEqual(Array(2).fill("Sylvara finds nothing."));
    expect(
      await watch(rules, "doors", (table) => (table.world.doorsAndTraps = []), ["good", "good"]),
    ).toEqual(failed);
    if (rulesOf({ rules }, "doors").oneTry)
      expect(await watch(rules, "doors", unchanged, ["bad", "good"])).toEqual(failed);
  });

  test("a player's dialog is the same beside a secret door and a wall", () => {
    const beside = (more) => {
      const snapshot = dungeonSnapshot({ rules, characters: [hero("elf", 750, 1050)], ...more });
      expect(() => requestsFor(snapshot, { kind: "listen", door: "secretDoor", note: "" })).toThrow("tooFar");
      return requestChoices.map((kind) => [
        askContext(snapshot, { kind, note: "" }, localize),
        kind !== "disarm" && requestsFor(snapshot, { kind, note: "" }),
      ]);
    };
    expect(beside({})).toEqual(beside({ doorsAndTraps: [] }));
  });
});
