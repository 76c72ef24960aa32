import type { Card, Step } from "../checks/card/card.js";
import { applyChange, type Change } from "../checks/ledger/changes.js";
import { emptyLedger, type Ledger } from "../checks/ledger/ledger.js";
import { traps } from "../checks/preparation.js";
import { FORMAT } from "../checks/stored.js";
import { Refusal } from "../checks/words.js";
import { valueAt } from "../rules/values.js";
import { actorByUuid, playersOf, typedAtSource, writeTyped } from "./actors.js";
import { passTime, takeTimeBack } from "./card-clock.js";
import { cardOf } from "./cards.js";
import { paragraphs, post, trustedFlag } from "./chat.js";
import { ledgerOf, writeLedgers } from "./ledgers.js";
import { placeableOf, preparationOf } from "./preparation.js";
import { answerTo } from "./queue.js";
import { closeRequest } from "./requests.js";
import { idOf, OPEN, ORDINARY_DOOR, SECRET_DOOR, SHUT } from "./scenes.js";
import { words } from "./words.js";

// Each step looks at the world before it writes, so that repeating it does nothing twice. What has been deleted
// in the meantime needs no write.

/** Names a card's current job. */
const jobId = (check: string, { job }: Card): string => `${check} ${job.serial}`;

function isUnfinished(job: string): boolean {
  const [check = ""] = job.split(" ");
  const message = game.messages.get(check);
  const card = message && cardOf(message).value;
  return card !== undefined && card.job.steps.length > 0 && jobId(check, card) === job;
}

async function count(check: string, card: Card, changes: Change[]): Promise<void> {
  const scene = game.scenes.get(card.order.scene);
  if (!scene) return;
  const job = jobId(check, card);
  const ledgers = changes.flatMap((change): [string, Ledger][] => {
    const { key, name } = change.entry;
    const { value: ledger = emptyLedger(card.order.scene, name), fault } = ledgerOf(scene, key);
    if (fault) throw new Refusal(`KEENEARS.Refusal.ledger.${fault}`, { name });
    if (ledger.jobs.includes(job)) return [];
    return [
      [key, { ...applyChange(ledger, change, check), jobs: [...ledger.jobs.filter(isUnfinished), job] }],
    ];
  });
  if (!(await writeLedgers(scene, ledgers))) throw new Error(words("KEENEARS.Error.notWritten"));
}

async function storeDiscoveries({ rows }: Card, keep: boolean): Promise<void> {
  for (const { actorUuid, discovery } of rows) {
    const actor = discovery && actorByUuid(actorUuid);
    if (!actor) continue;
    const { accepted, fault } = typedAtSource(actor);
    // A value that the GM has set in the meantime stands.
    if (fault || accepted.get(discovery.path) !== (keep ? undefined : discovery.value)) continue;
    await writeTyped(actor, discovery.path, keep ? discovery.value : null);
  }
}

async function show({ order, finds }: Card, id: string, shown: boolean): Promise<void> {
  const scene = game.scenes.get(order.scene);
  const find = finds.find((candidate) => candidate.id === id);
  const document = scene && find && placeableOf(scene, find);
  if (!document) return;
  const isTrap = traps.some((trap) => trap === find.target);
  if (document.documentName !== "Wall") {
    // A hidden door that is trapped would show along with its trap.
    if (!isTrap || !preparationOf(document).value?.door) await answerTo(document.update({ hidden: !shown }));
  } else if (document.door && !isTrap) {
    const door = (shown ? ORDINARY_DOOR : SECRET_DOOR) as CONST.WALL_DOOR_TYPES;
    // Players see and walk through a secret door that stands open.
    const ds = !shown && document.ds === OPEN ? (SHUT as CONST.WALL_DOOR_STATES) : document.ds;
    await answerTo(document.update({ door, ds }));
  }
}

const toldBy = (check: string): ChatMessage[] =>
  game.messages.filter((message) => valueAt(trustedFlag(message, "told"), "check") === check);

async function tell(
  check: string,
  card: Card,
  tellings: Extract<Step, { type: "tell" }>["tellings"],
): Promise<void> {
  const sent = toldBy(check).map((message) => valueAt(trustedFlag(message, "told"), "part"));
  for (const [index, { actorUuid, lines }] of tellings.entries()) {
    const part = `${card.job.serial} ${index}`;
    const audience = actorUuid ? playersOf(actorByUuid(actorUuid)) : "everyone";
    if (sent.includes(part) || !audience.length) continue;
    await post(audience, paragraphs(lines), { told: { v: FORMAT, check, part } });
  }
}

async function write(message: ChatMessage, card: Card, step: Step): Promise<void> {
  const check = idOf(message);
  switch (step.type) {
    case "counters":
      return count(check, card, step.changes);
    case "discoveries":
    case "undiscoveries":
      return storeDiscoveries(card, step.type === "discoveries");
    case "unclock":
      return takeTimeBack(message, card);
    case "reveal":
      return show(card, step.find, step.shown);
    case "tell":
      return tell(check, card, step.tellings);
    case "untell":
      for (const told of toldBy(check)) await answerTo(told.delete());
      return;
    case "requests":
      for (const { request } of card.order.participants) if (request) await closeRequest(request, "answered");
  }
}

/** Resolves to the card as it now is. */
export async function takeStep(message: ChatMessage, card: Card, step: Step): Promise<Card> {
  if (step.type === "clock") return passTime(message, card);
  await write(message, card, step);
  return card;
}
