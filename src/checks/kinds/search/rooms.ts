import { isOnLevel } from "../../../map/floor-plan.js";
import { inFeet } from "../../../map/ground/cells.js";
import { shareOut } from "../../../map/ground/shares.js";
import { isFarAbove } from "../../../map/reach.js";
import { cellFor, nearTo, sideInRoom } from "../../../map/room/contents.js";
import type { Room } from "../../../map/room/measure.js";
import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { sum } from "../../../rules/roll-spec.js";
import { unique } from "../../lists.js";
import type { Attempt, SearchedRoom, Setup, Share } from "../../parts/kind.js";
import { byRoom } from "../../scene/ground.js";
import { nameOfRoom } from "../../scene/room-names.js";
import type { DoorOrTrap, Snapshot } from "../../scene/snapshot.js";
import { needsNoRoll } from "../../secrets/knowledge.js";
import { type Secret, secretsOn } from "../../secrets/secret.js";
import type { Part } from "../../storage/history.js";
import { extentOf, lastSearchIn, type Progress, progressIn, turnsIn } from "./progress.js";
import { NO_GROUND, SEARCHED, secretsWhere, withGround } from "./shares.js";
import { searches, type SearchKind } from "./sought.js";
import { searchTargetOf } from "./targets.js";
import { type Crew, crewsFor, groundFor } from "./work.js";

// Who searches what in a room, in the turns that are spent on it.

/** Enter takes the whole of a room that needs no more. */
const USUAL_TURNS = 3;

/** Nobody walks up to a wall before they have looked at the floor. */
const IN_ORDER: SearchKind[] = ["traps", "doors"];

/** What there is to do in one room, for one kind of search. */
interface Work {
  kind: SearchKind;
  progress?: Progress;
  crews: Crew[];
  turns: number;
}

interface RoomSearch {
  room: Room;
  attempts: [Attempt, ...Attempt[]];
  works: Work[];
  turns: number;
  /** Searches that were never ended, and have nothing left in them. */
  stale: number[];
}

/** At the quick pace, doors and traps are searched for together. */
const totalOf = ({ snapshot }: Setup, turns: number[]): number =>
  snapshot.searchPace === "quick" ? Math.max(0, ...turns) : sum(turns);

function searchOf(
  setup: Setup,
  room: Room,
  attempts: RoomSearch["attempts"],
  progressOf: (kind: SearchKind) => Progress | undefined,
): RoomSearch {
  const works = IN_ORDER.filter((kind) => setup.spec.partOf || kind === setup.spec.kind).map((kind) => {
    const progress = progressOf(kind);
    const crews = crewsFor(setup, kind, room, attempts, progress);
    return { kind, progress, crews, turns: Math.max(...crews.map(({ turns }) => turns)) };
  });
  const turns = totalOf(
    setup,
    works.map((work) => work.turns),
  );
  const begun = works.flatMap(({ progress }) => progress?.search ?? []);
  if (turns || !begun.length) return { room, attempts, works, turns, stale: [] };
  return { ...searchOf(setup, room, attempts, () => undefined), stale: begun };
}

/** The turns that each kind gets of those that may be spent. */
function spending({ snapshot }: Setup, works: Work[], most: number): number[] {
  const before = (index: number): number =>
    snapshot.searchPace === "quick" ? 0 : sum(works.slice(0, index).map(({ turns }) => turns));
  return works.map(({ turns }, index) => Math.max(0, Math.min(turns, most - before(index))));
}

function earlierSecrets({ doorsAndTraps, secretEvents }: Snapshot, works: Work[]): Secret[] {
  return works.flatMap(({ kind, progress }) =>
    doorsAndTraps
      .filter(({ id }) => progress?.rolledFor.includes(id))
      .flatMap((thing) => secretsOn(thing, secretEvents))
      .filter(({ sort }) => searches[kind].sorts.includes(sort)),
  );
}

/** A minor trap, and whatever its holder has no chance of finding, goes to the searcher with the best chance. */
function rollerFor(setup: Setup, secret: Secret, holder: Attempt, crew: Attempt[]): Attempt | undefined {
  const reaching = unique([holder, ...crew]).filter(
    ({ character }) => !isFarAbove(setup.snapshot.scale, character.position, secret.thing),
  );
  function chance(attempt: Attempt): number {
    const { input, outcome } = searchTargetOf(setup, attempt, secret);
    return outcome.voided || needsNoRoll(secret, attempt.character)
      ? 0
      : chanceOf(rollSpecOf(setup.rules, input));
  }
  const keepsIt =
    needsNoRoll(secret, holder.character) || (secret.kind !== "minorTrap" && chance(holder) > 0);
  return keepsIt && reaching.includes(holder)
    ? holder
    : reaching.toSorted((a, b) => chance(b) - chance(a))[0];
}

function sharesOf(
  setup: Setup,
  { room, attempts }: RoomSearch,
  { kind }: Work,
  crew: Crew,
  spent: number,
  more: Pick<Share, "room"> & { part?: Part },
): Attempt[] {
  const { scale } = setup.snapshot;
  const ground = groundFor(
    crew,
    spent,
    attempts.map(({ character }) => inFeet(scale, character.position.centre)),
  );
  const offers = crew.searchers.map(({ attempt, open }) => ({
    centre: attempt.character.position.centre,
    open,
  }));
  const grounds = offers.length > 1 ? shareOut(scale, ground, crew.effort, offers) : [ground];
  const sideOf: Share["sideOf"] = ({ shape }) => sideInRoom(room, shape.edges[0]);
  const shared = crew.searchers.map(({ attempt, searched }, index): Attempt => {
    const own = grounds[index];
    if (own?.size)
      return withGround(
        setup,
        attempt,
        searched,
        { ground: own, secrets: [], sideOf, room: more.room },
        more.part,
      );
    const isDone = room.ground.size > 0 && [...room.ground].every((cell) => searched.has(cell));
    return { ...attempt, barredReason: isDone ? SEARCHED : NO_GROUND };
  });

  const searching = shared.filter(({ share }) => share);
  const isNear = nearTo(room);
  const mayBeHere = (thing: DoorOrTrap): boolean =>
    isOnLevel(thing, attempts[0].character.position) && isNear(thing.shape);
  for (const secret of secretsWhere(searches[kind], setup, mayBeHere)) {
    const cell = cellFor(room, secret.thing.shape);
    const holder = searching.find(({ share }) => cell !== undefined && share?.ground?.has(cell));
    if (holder) rollerFor(setup, secret, holder, searching)?.share?.secrets.push(secret);
  }
  return shared;
}

const isBegun = ({ works }: RoomSearch): boolean => works.some(({ progress }) => progress);

const idle = (attempts: Attempt[]): Attempt[] => attempts.map((attempt) => ({ ...attempt, idle: true }));

/** `last` is the highest number that any search has, so that a new one gets its own. */
function inRoom(setup: Setup, search: RoomSearch, most: number, last: number): Attempt[] {
  const { snapshot, spec } = setup;
  const { room, attempts, works, turns, stale } = search;
  const isResumed = isBegun(search);
  // They have left the room that the others search on in.
  if (spec.resumes && !isResumed) return idle(attempts);

  const spent = spending(setup, works, most);
  const numbers = works.map(({ progress }, index) => progress?.search ?? last + 1 + index);
  const turnsSpent = totalOf(setup, spent);
  const searched: SearchedRoom = {
    name: nameOfRoom(snapshot, room, attempts[0].character.position),
    cutAt: room.cutAt,
    turnsSpent,
    turnsLeft: turns - turnsSpent,
    isResumed,
    searches:
      isResumed || turns > turnsSpent
        ? numbers.filter((_, index) => works[index]?.progress || spent[index])
        : [],
    earlier: earlierSecrets(snapshot, works),
  };

  const index = works.findIndex(({ kind }) => kind === spec.kind);
  const [work, own = 0] = [works[index], spent[index]];
  if (!work || (!own && (work.turns > 0 || isResumed))) return idle(attempts);
  const ends = [...stale, ...(searched.turnsLeft ? [] : numbers)];
  const isPart = searched.searches.length > 0 || stale.length > 0;
  const part = isPart
    ? { search: numbers[index] ?? 0, extent: extentOf(spec.scope), ends: ends.length ? ends : undefined }
    : undefined;
  const seconds =
    (totalOf(setup, spent.slice(index)) - totalOf(setup, spent.slice(index + 1))) * snapshot.turnSeconds;
  return work.crews
    .flatMap((crew) => sharesOf(setup, search, work, crew, own, { room: searched, part }))
    .map((attempt) => ({ ...attempt, seconds }));
}

/** Searchers in different rooms each search their own, at the same time. */
export function inRooms(setup: Setup, attempts: Attempt[]): Attempt[] {
  const { snapshot, spec } = setup;
  const turns = turnsIn(snapshot);
  const all = byRoom(snapshot, attempts, ({ character }) => character.position, spec.scope).map(
    ({ room, searchers }) =>
      searchOf(setup, room, searchers, (kind) =>
        progressIn(setup, turns, kind, room, searchers[0].character.position.level),
      ),
  );
  if (spec.resumes && !all.some(isBegun))
    return attempts.map((attempt) => ({ ...attempt, barredReason: "KEENEARS.Barred.notSearching" }));
  const isShort = all.every((search) => search.turns <= USUAL_TURNS);
  const most = spec.turns === "usual" ? (isShort ? USUAL_TURNS : 1) : (spec.turns ?? Infinity);
  const last = lastSearchIn(turns);
  return all.flatMap((search, index) => inRoom(setup, search, most, last + index * IN_ORDER.length));
}
