/** The demo dungeon as plain data, and a table that plays in it with the pure code and the real templates. */
import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import strings from "../../lang/en.json";
import { demoWorld } from "../../playground/world/demo.js";
import { drawingOf, repeatOf, withEdits } from "../../src/checks/card/actions.js";
import { Buttons } from "../../src/checks/card/buttons.js";
import { eventsCarriedOver } from "../../src/checks/card/carry-over.js";
import { cardContext } from "../../src/checks/card/context.js";
import { cardFormat, storedCard } from "../../src/checks/card/format.js";
import { isSameMessage, tell, toldAfter } from "../../src/checks/card/messages.js";
import { withSecretsAsTheyAre } from "../../src/checks/card/successes.js";
import { emptyHistory, entriesOf } from "../../src/checks/history/history.js";
import { applyWrite } from "../../src/checks/history/writes.js";
import { kindIds, kindOf } from "../../src/checks/kinds/catalogue.js";
import { hearingsOf } from "../../src/checks/kinds/listen/detail.js";
import { withHintsOf } from "../../src/checks/kinds/listen/kept-hints.js";
import { stepAction } from "../../src/checks/kinds/secret-actions.js";
import { withPending } from "../../src/checks/kinds/writes.js";
import { languageOf } from "../../src/checks/language.js";
import { runChecks } from "../../src/checks/run.js";
import { tokenOf } from "../../src/checks/scene/snapshot.js";
import { walkOf } from "../../src/checks/scene/walk.js";
import { outcomeOfChanges } from "../../src/checks/secrets/changes.js";
import { marksOf } from "../../src/checks/secrets/knowledge.js";
import { secretsIn } from "../../src/checks/secrets/secret.js";
import { summaryOf } from "../../src/checks/secrets/summary.js";
import { readStored } from "../../src/checks/storage/format.js";
import { hintsFormat } from "../../src/checks/storage/hints.js";
import { readHistory, readListens, storedHistory } from "../../src/checks/storage/history.js";
import { secretId, secretsFormat } from "../../src/checks/storage/secrets.js";
import { tellsOf } from "../../src/checks/storage/told.js";
import { distance } from "../../src/map/geometry.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape, lineShape } from "../../src/map/shape.js";
import { valueAt } from "../../src/rules/values.js";

/** The real English, which throws on a missing key or blank. */
export function localize(key, data = {}) {
  return valueAt(strings, key).replace(/{(\w+)}/g, (_, name) => data[name].toString());
}

export const english = languageOf(localize);

Handlebars.registerHelper({
  localize: (key, { hash }) => localize(key, hash),
  checked: (on) => (on ? "checked" : ""),
  disabled: (on) => (on ? "disabled" : ""),
});
for (const file of readdirSync("templates/parts")) {
  Handlebars.registerPartial(
    `keenEars_${file.replace(".hbs", "")}`,
    readFileSync(`templates/parts/${file}`, "utf8"),
  );
}
const cardTemplate = Handlebars.compile(readFileSync("templates/card.hbs", "utf8"));

/** The secrets that each of a table's cards is drawn with. */
const tables = new WeakMap();
const secretsFor = (card) => tables.get(card)?.secrets ?? new Map();

export const contextOf = (card, followedUp?, buttons?) =>
  cardContext(card, english, secretsFor(card), followedUp, buttons);

export const markupOf = (card) => cardTemplate(contextOf(card));

const entities = { "&#x27;": "'", "&#x3D;": "=", "&quot;": '"', "&amp;": "&" };

/** All that the GM can read on a card. */
export const textOf = (card) =>
  markupOf(card)
    .replace(/<[^>]*>/g, " ")
    .replace(/&[#\w]+;/g, (entity) => entities[entity] ?? entity)
    .replace(/\s+/g, " ");

/** The actions of a card's buttons. */
export const buttonsOf = (card) =>
  [...markupOf(card).matchAll(/data-do="(\w+)"/g)].map(([, action]) => action);

export const at = (x, y) => ({ centre: { x, y }, width: 1, height: 1 });

/** A walk along these lines, as its legs. */
export const legsAlong = (lines, more?) =>
  lines.flatMap(
    ([x0, y0, x1, y1]) =>
      walkOf(dungeonSnapshot().scale, {
        method: "dragging",
        origin: at(x0, y0),
        waypoints: [{ ...at(x1, y1), ...more }],
      }).legs,
  );

/** Foundry's ids are this long, which matters to the size of the flags. */
export const longId = (name) => String(name).padStart(16, "x");

export const hero = (id, x, y, { values, ...more } = {}) => ({
  id,
  key: id,
  actorUuid: `Actor.${id}`,
  name: id,
  position: at(x, y),
  party: true,
  values: { race: "human", level: 3, int: 12, wis: 14, keenEars: 0, ...values },
  conditions: [],
  history: {},
  listens: [],
  ...more,
});

export const creature = (name, x, y, more = {}) => ({
  id: `${name} ${x} ${y}`,
  name,
  actorUuid: `Actor.${name}`,
  position: at(x, y),
  party: false,
  values: {},
  conditions: [],
  ...more,
});

export const doorAt = (id, line, more = {}) => ({
  id,
  type: "Wall",
  shape: lineShape(line),
  levels: [],
  door: true,
  open: false,
  hidden: false,
  preparation: {},
  ...more,
});

export const trapAt = (id, x, y, preparation, more = {}) => ({
  ...doorAt(id, [0, 0, 0, 0], { type: "Tile", door: false, hidden: true, preparation, ...more }),
  shape: boxShape({ x, y }, 100, 100),
});

export const wallAt = (line) => ({
  line,
  solid: true,
  soundproof: true,
  bounds: true,
  secret: false,
  levels: [],
});

/** One character's best and worst dice. */
export function diceUnder(rules, kind = "listen") {
  if (rules === "palladium") return { good: [20], bad: [1] };
  if (rules.startsWith("gurps")) return { good: [1, 1, 1], bad: [6, 6, 6] };
  if (rules === "x-in-6") return { good: [1], bad: [6] };
  return { good: [1], bad: [kindOf(kind).task === "search" ? 100 : 20] };
}

export function dungeonSnapshot(more = {}) {
  const walls = demoWorld().scenes[0].walls;
  const orc = { creatureType: "humanoid", size: "medium" };
  return {
    rules: "adnd1e",
    passingDoors: "auto",
    searchPace: "books",
    roundSeconds: 60,
    turnSeconds: 600,
    earshotFeet: 60,
    worldTime: 0,
    date: 29_000_000,
    clockRuns: true,
    sceneId: longId("scene"),
    sceneName: "The Barrow Halls",
    scale: scaleOf({ size: 100, distance: 5, units: "ft" }),
    walls: walls.map(({ c }) => wallAt(c)),
    doorsAndTraps: [
      ...walls.filter(({ door }) => door).map(({ _id, c, door }) => doorAt(_id, c, { hidden: door === 2 })),
      trapAt("trap", 750, 850, { trap: "majorTrap" }),
    ],
    characters: [
      hero("elf", 350, 750, { name: "Sylvara", values: { race: "elf" } }),
      hero("halfling", 250, 650, { name: "Pip", values: { race: "halfling" } }),
      hero("human", 450, 650, { name: "Aldric" }),
      hero("dwarf", 450, 950, { name: "Borin", values: { race: "dwarf", helmet: true } }),
    ],
    creatures: [
      creature("Orc", 250, 350, orc),
      creature("Orc", 450, 250, orc),
      creature("Orc", 550, 450, orc),
      creature("Skeleton", 950, 250),
    ],
    secretEvents: new Map(),
    objects: [],
    ambientSounds: [],
    notes: [],
    otherHistories: [],
    faults: [],
    ...more,
  };
}

export const onePlayer = { playersOf: () => ["player"], isKnown: () => true };

const viaJson = (value) => JSON.parse(JSON.stringify(value));

export class PlainTable {
  /** In the order of the log. A card's id is its index. */
  cards = [];
  /** What players have been told: `{ card, users, lines }`. */
  messages = [];
  /** What the scene keeps of the GM's hints and bluffs. */
  hints = [];
  queued = [];
  /** The faces of every die so far. */
  rolled = [];
  variant = 0;
  listeners = onePlayer;

  constructor(more) {
    this.world = dungeonSnapshot(more);
  }

  get card() {
    return this.cards.at(-1);
  }
  /** The first check on the last card. */
  get last() {
    return this.card.checks[0];
  }
  get text() {
    return textOf(this.card);
  }
  /** The hint of the last card's first hearing. */
  get hint() {
    return english.say(this.last.detail.hearings[0].hint);
  }
  get secrets() {
    return secretsIn(this.world);
  }

  /** What the API says of a secret. */
  secret = (id = "trap-trap") => summaryOf(this.secrets.get(id));

  /** The marks on the map of whoever owns these characters. */
  marks = (...ids) =>
    marksOf(
      this.secrets,
      ids.map((id) => `Actor.${id}`),
    );

  get whispered() {
    return this.messages.flatMap(({ lines }) => lines.map(english.say));
  }

  /** Without the words for where it happened. */
  get said() {
    return this.messages.flatMap(({ lines }) =>
      lines.map((line) => english.say(line.data?.where ? line.data.sentence : line)),
    );
  }
  /** A die that was not queued shows 1. */
  get tools() {
    const roll = async (dice) =>
      dice.map((faces) => (this.rolled.push(faces), Math.min(faces, this.queued.shift() ?? 1)));
    const hearings = this.cards.flatMap(hearingsOf);
    return {
      roll,
      language: english,
      nextVariant: () => this.variant++,
      crowd: () => ({
        square: 100,
        tokens: new Map(
          this.world.characters.map(({ id, position, follows }) => [tokenOf(id), { ...position, follows }]),
        ),
      }),
      keptHint: (place) => this.hints.find((hint) => hint.place === place),
      earlierHearing: (place) => hearings.findLast((hearing) => hearing.place === place),
    };
  }

  who = (id) => this.world.characters.find((character) => character.id === id);
  thing = (id) => this.world.doorsAndTraps.find((thing) => thing.id === id);
  move = (id, x, y) => void (this.who(id).position = at(x, y));
  history = (id = "elf") => this.who(id).history.value;
  entries = (kind, id = "elf") => (this.history(id) ? entriesOf(this.history(id), kind) : []);
  tries = (id = "elf") =>
    kindIds.flatMap((kind) => this.entries(kind, id)).reduce((total, { tries }) => total + tries, 0);

  open(id) {
    const { line } = this.world.walls.find(
      (wall) => String(wall.line) === String(this.thing(id).shape.edges[0]),
    );
    this.thing(id).open = true;
    this.world.walls = this.world.walls.filter((wall) => wall.line !== line);
  }

  async run(specs, ...dice) {
    this.queued = dice;
    return this.#write(this.cards.length, await runChecks(this.world, specs, this.tools));
  }

  /** By default Sylvara makes it. */
  check(kind, { who = ["elf"], door, question, ...spec } = {}, ...dice) {
    const participants = who.map((character) => ({ character, door, question }));
    return this.run([{ kind, participants, inputs: {}, ...spec }], ...dice);
  }

  listen = (options, ...dice) => this.check("listen", { door: "orcDoor", ...options }, ...dice);
  again = (...dice) => this.run([repeatOf(this.last)], ...dice);

  /** What a button does, if it is pressed for a card's first check. */
  effectOf(action, card = this.card, chosen = {}) {
    const current = withSecretsAsTheyAre(card, this.secrets);
    const drawing = drawingOf(current, current.checks[0], english, this.secrets);
    return action.apply({ ...drawing, tools: this.tools, chosen: new Map(Object.entries(chosen)) });
  }

  /** Presses a button that changes a card, by default the last. */
  press(action, index = this.cards.length - 1) {
    return this.#write(
      index,
      toldAfter(this.effectOf(action, this.cards[index]), this.listeners, {
        secrets: this.secrets,
        language: english,
      }),
    );
  }

  /** The action of a button that the last card really has. */
  button(name, data = {}, card = this.card) {
    const buttons = new Buttons(english);
    contextOf(card, false, buttons);
    const offer = buttons.offerFor({ do: name, check: "0", ...data });
    if (!offer) throw new Error(`The card has no button for "${name}".`);
    return offer.action;
  }

  /** Presses a button on the last card that calls for another check. */
  follow = (name, chosen?, ...dice) =>
    this.run([this.effectOf(this.button(name), this.card, chosen).run(this.world)].flat(), ...dice);

  change = (revise, index = this.cards.length - 1) => this.#write(index, revise(this.cards[index]));
  type = (box, text) => this.change((card) => withEdits(card, new Map([[box, text]]), english));
  tell = (index?) => this.change((card) => tell(card, "each", onePlayer, localize), index);

  /** Everything goes by way of its stored form. */
  #write(index, card) {
    const { value, fault } = readStored(cardFormat, viaJson(storedCard(card)));
    if (fault) throw new Error(`The card does not read back: ${fault.fields}`);
    for (const write of value.pending.writes) {
      if (write.type === "advanceClock") this.world.worldTime += card.clock.seconds;
      if (write.type === "tell" || write.type === "untell") this.#send(index, write);
      if (write.type === "rewindClock") this.world.worldTime -= card.clock.seconds;
      if (write.type === "keepHints") this.#keepHints(index, value, write.places);
      if (write.type === "move") write.moves.forEach(this.#moveToken);
      if (write.secrets) this.changeSecrets(write.secrets, longId(index));
      if (write.type === "history")
        this.#record({ check: longId(index), serial: card.pending.serial, changes: write.changes });
    }
    this.cards[index] = withPending(value, { writes: [] });
    tables.set(value, this).set(this.cards[index], this);
    return value;
  }

  /** Takes in what the cards and histories of an earlier version knew. */
  carryOver(whispers = []) {
    const cards = this.cards.flatMap(({ remembered, undone }, index) =>
      undone ? [] : [{ id: longId(index), remembered }],
    );
    const histories = this.world.characters.flatMap(({ actorUuid: who, history }) =>
      history.value ? [{ who, history: history.value }] : [],
    );
    this.world.secretEvents = eventsCarriedOver(this.world, { cards, histories, whispers });
    for (const card of this.cards) tables.set(card, this);
  }

  /** By default on the GM's own word. */
  changeSecrets(changes, by = "") {
    const { events, onMap } = outcomeOfChanges(this.world, changes, by);
    for (const [{ thing }, { show, hide, armed }] of onMap) {
      if (show || hide) Object.assign(thing, { hidden: !show, unseen: hide ?? [] });
      if (armed !== undefined) for (const one of thing.switches ?? []) if (one.disarms) one.on = armed;
    }
    const stored = { events: Object.fromEntries([...this.world.secretEvents, ...events]) };
    this.world.secretEvents = readStored(secretsFormat, viaJson(stored)).value.events;
  }

  #moveToken = ({ token, from, to: { x, y } }) => {
    for (const character of this.world.characters.filter(({ id }) => tokenOf(id) === token))
      if (!from || distance(from, character.position.centre) < 1)
        character.position = { ...character.position, centre: { x, y } };
  };

  #keepHints(index, card, places) {
    const log = this.cards.map((one, at) => ({ id: longId(at), card: at === index ? card : one }));
    const hints = withHintsOf(this.hints, { id: longId(index), card }, places, log);
    this.hints = readStored(hintsFormat, viaJson({ scene: this.world.sceneId, hints })).value.hints;
  }

  #send(card, { type, messages = [], kept, finds }) {
    const goes = (old) =>
      type === "untell"
        ? !finds || finds.some((find) => tellsOf(old, find))
        : kept && !old.stays && !kept.some((one) => isSameMessage(old, one));
    const staying = this.messages.filter((old) => old.card !== card || !goes(old));
    this.messages = [...staying, ...messages.map((message) => ({ ...message, card }))];
  }

  #record(write) {
    for (const character of this.world.characters) {
      const changes = write.changes.filter(({ record }) => record.key === character.key);
      if (!changes.length) continue;
      const old = character.history.value ?? emptyHistory(this.world.sceneId, character.name);
      const stored = viaJson(storedHistory(applyWrite(old, { ...write, changes }, () => false)));
      character.history = readHistory(stored, this.world.sceneId);
      character.listens = readListens(stored, this.world.sceneId);
    }
  }
}

export const step = (name, secret) => stepAction({ name, secret });

export const reveal = (object, sort = "door") => step("reveal", secretId(object, sort));
