import { feetTo, withinReach } from "../map/reach.js";
import { rulesFor } from "../rules/catalogue.js";
import type { Situation } from "../rules/character.js";
import { term } from "../rules/roll-spec.js";
import type { RollInput, Surroundings, TaskRules } from "../rules/rule-set.js";
import { doorById, roomAt, sideAt } from "./doors.js";
import { emptyLedger, type Ledger, type Place, type Where } from "./ledger/ledger.js";
import { feetFromSpot, placeAt, spotOf } from "./ledger/places.js";
import { strainOf, type Strain } from "./ledger/strain.js";
import { taskOf, type Order, type Participant } from "./order.js";
import type { Feature, Member, Snapshot } from "./snapshot.js";
import { Refusal } from "./words.js";

/** How one participant comes to a check, before any die is rolled. */
export interface Approach {
  participant: Participant;
  member: Member;
  ledger: Ledger;
  door?: Feature;
  /** From the door. With none that players know of, any step away from the spot counts as a step closer to the sound. */
  feet: number;
  /** The same distance in the scene's unit, if the door is out of reach. */
  away?: number;
  where: Where;
  place?: Place;
  strain?: Strain;
  surroundings: Surroundings;
  attempt: RollInput;
  /** A translation key, if no attempt may be made. It depends on nothing that the player does not know. */
  bar?: string;
}

export const rulesOf = (
  { rules }: Pick<Snapshot, "rules">,
  { kind }: Pick<Order, "kind">,
): ReturnType<typeof rulesFor> => rulesFor(rules, taskOf(kind));

/** Making out a known sound has no door, takes no time and is not counted. */
export const isKnownSound = (order: Order): boolean => order.inputs.knownSound === true;

function doorOf(snapshot: Snapshot, order: Order, participant: Participant): Feature | undefined {
  if (!participant.door || isKnownSound(order)) return undefined;
  const door = doorById(snapshot, participant.door);
  if (!door) throw new Refusal("KEENEARS.Refusal.doorGone");
  return door;
}

function approachOf(snapshot: Snapshot, order: Order, participant: Participant, member: Member): Approach {
  const { scale, worldTime, roundSeconds } = snapshot;
  const { strain } = rulesOf(snapshot, order);
  const ledger = member.ledger.value ?? emptyLedger(snapshot.sceneId, member.name);
  const door = doorOf(snapshot, order, participant);
  // Players learn of attempts and crowding, so at a secret door these must be as at blank wall.
  const known = door?.hidden ? undefined : door;
  const where = order.region ?? known?.id ?? spotOf(ledger, order.kind, scale, member.stance);
  const place = placeAt(ledger, order.kind, where);
  const feet = known ? feetTo(scale, member.stance, known.shape) : -feetFromSpot(scale, where, member.stance);

  // Each notice check is about a new event, so only one that the GM repeats is a retry.
  const tries = order.kind === "notice" ? order.repeats : place?.tries;
  const retries = order.waive || isKnownSound(order) ? 0 : (tries ?? 0);
  const situation: Situation = { ...order.inputs, ...participant.inputs, retries, inTheOpen: !door };
  const modifiers = [
    term("modifier", Number(order.inputs.modifier ?? 0)),
    term("personal", Number(participant.inputs?.modifier ?? 0)),
  ];
  const helmet = participant.helmet ?? member.character.helmet ?? false;
  return {
    participant,
    member,
    ledger,
    door,
    feet,
    away: withinReach(feet) ? undefined : Math.round(feet / scale.feetPerUnit),
    where,
    place,
    strain:
      strain && strainOf(member.listens, order.rest ? Infinity : worldTime, strain.restRounds * roundSeconds),
    surroundings: { ...order.inputs, helmet, shutDoor: door?.open === false },
    attempt: { task: taskOf(order.kind), character: member.character, situation, modifiers },
  };
}

function barOf(rules: TaskRules, order: Order, approach: Approach): string | undefined {
  const { member, strain, place, surroundings } = approach;
  const hears = order.kind === "listen" || order.inputs.sense === "hearing";
  const condition = member.conditions.find((name) => hears || name !== "silenced");
  if (condition) return `KEENEARS.Bar.${condition}`;
  if (order.region && place) return "KEENEARS.Bar.passed";
  if (rules.oneTry && place) return `KEENEARS.Bar.${order.kind === "listen" ? "listened" : "searched"}`;
  const strained = rules.strain && strain && strain.used >= rules.strain.attempts;
  return rules.blockedReason?.(surroundings) ?? (strained ? STRAINED : undefined);
}

export const STRAINED = "KEENEARS.Bar.strained";

/** One approach per character: two tokens of one linked actor are one character, and a lost token is none. */
export function approachesOf(snapshot: Snapshot, order: Order): Approach[] {
  const rules = rulesOf(snapshot, order);
  const members = new Map(snapshot.members.map((member) => [member.id, member]));
  const approaches = new Map<string, Approach>();
  const crowds = new Map<string, number>();

  function takeRoom({ door, member }: Approach): string | undefined {
    if (!door || door.hidden) return undefined;
    const side = `${door.id} ${sideAt(door, member)}`;
    const crowd = (crowds.get(side) ?? 0) + 1;
    crowds.set(side, crowd);
    return crowd > roomAt(snapshot, door) ? "KEENEARS.Bar.noRoom" : undefined;
  }

  for (const participant of order.participants) {
    const member = members.get(participant.member);
    if (!member || approaches.has(member.key)) continue;
    const approach = approachOf(snapshot, order, participant, member);
    const bar = order.waive ? undefined : (barOf(rules, order, approach) ?? takeRoom(approach));
    approaches.set(member.key, { ...approach, bar });
  }
  return [...approaches.values()];
}
