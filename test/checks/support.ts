import strings from "../../lang/en.json";
import { applyChange } from "../../src/checks/ledger/changes.js";
import { emptyLedger, readLedger, storedLedger } from "../../src/checks/ledger/ledger.js";
import { runCheck } from "../../src/checks/run-check.js";
import { scaleOf } from "../../src/map/scale.js";
import { lineShape } from "../../src/map/shape.js";
import { valueAt } from "../../src/rules/values.js";

/** The real English, which throws on a missing key. */
export const words = (key, data = {}) => valueAt(strings, key).replace(/{(\w+)}/g, (_, name) => data[name]);

export const stance = (x, y) => ({ centre: { x, y }, width: 1, height: 1 });

/** Foundry's ids are this long, which matters to the size of the flags. */
export const longId = (name) => String(name).padStart(16, "x");

export const member = (id, x = 50, y = 50) => ({
  id,
  key: id,
  actorUuid: `Actor.${id}`,
  name: id,
  stance: stance(x, y),
  party: true,
  character: { keenEars: 0 },
  conditions: [],
  ledger: {},
  listens: [],
});

export const door = (id, x = 0, more = {}) => ({
  id,
  type: "Wall",
  shape: lineShape([x, 0, x + 100, 0]),
  levels: [],
  door: true,
  open: false,
  hidden: false,
  preparation: {},
  ...more,
});

export const snapshot = (more) => ({
  rules: "adnd1e",
  roundSeconds: 60,
  turnSeconds: 600,
  earshotFeet: 60,
  worldTime: 0,
  date: 29_000_000,
  clockRuns: true,
  sceneId: longId("scene"),
  sceneName: "Scene",
  scale: scaleOf({ size: 100, distance: 5, units: "ft" }),
  walls: [],
  features: [door("door")],
  members: [member("elf")],
  creatures: [],
  faults: [],
  ...more,
});

/** Everyone in the snapshot makes the check, and every die shows `die`, or its highest face. */
export function play(world, { die = 1, variant = 0, door, ...order } = {}) {
  const participants = world.members.map(({ id }) => ({ member: id, door }));
  const roll = async (dice) => dice.map((faces) => Math.min(die, faces));
  return runCheck(
    world,
    { kind: "listen", scene: world.sceneId, participants, inputs: {}, ...order },
    { roll, words, variant },
  );
}

/** Applies a card's changes to the members' ledgers, by way of their stored form. */
export function count(world, card, check) {
  for (const change of card.job.steps.flatMap(({ changes = [] }) => changes)) {
    const counted = world.members.find(({ key }) => key === change.entry.key);
    const ledger = applyChange(
      counted.ledger.value ?? emptyLedger(world.sceneId, counted.name),
      change,
      check,
    );
    counted.ledger = readLedger(JSON.parse(JSON.stringify(storedLedger(ledger))), world.sceneId);
    counted.listens = ledger.listens;
  }
}
