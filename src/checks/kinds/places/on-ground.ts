import { wholeNumber } from "../../../rules/field.js";
import { standingAt } from "../../attempt.js";
import { controlFor } from "../../controls.js";
import { movedFrom } from "../../history/places.js";
import type { Language } from "../../language.js";
import { present, unique } from "../../lists.js";
import type { Draft, PlaceContext } from "../../parts/dialog.js";
import type { Need, PlaceInDialog, PlaceInRequest, PlacePart, Plan, SearchedRoom } from "../../parts/kind.js";
import { secondsTaken } from "../../plan.js";
import { whereAt } from "../../scene/doors.js";
import { outlineOf } from "../../scene/figures.js";
import { canTouch } from "../../scene/objects.js";
import { isTickedByDefault, mainParty, partyWith } from "../../scene/party.js";
import type { SceneCharacter, Snapshot } from "../../scene/snapshot.js";
import type { CheckRequest } from "../../storage/request.js";
import type { Scope } from "../../storage/scope.js";
import { gameTime } from "../game-words.js";
import { here, MALFORMED, selectedIn } from "./here.js";
import { cutNotice, scopeContext, scopeIn, typedScope } from "./scope.js";

export const minutesField = wholeNumber("minutes", 0, 1440);

const WHOLE = "all";

/** Who searches when nobody has been picked: the party in its room, or those of it beside the object. */
function likelySearchers(snapshot: Snapshot, { area, object }: Scope = {}): SceneCharacter[] {
  const picked = snapshot.objects.find(({ id }) => id === object);
  if (picked)
    return snapshot.characters.filter(
      (character) => isTickedByDefault(character) && canTouch(snapshot, character, picked),
    );
  return area === "room" ? mainParty(snapshot) : [];
}

const roomsIn = (plans: Plan[]): SearchedRoom[] =>
  plans.flatMap(({ free }) => free.flatMap(({ share }) => share?.room ?? []));

/** A room that takes longer than a turn may be searched for one, or whole. */
function timeOf(
  plans: Plan[],
  snapshot: Snapshot,
  { typed }: Draft,
  language: Language,
): PlaceContext["time"] {
  const { localize, duration } = language;
  const [rooms, given] = [roomsIn(plans), plans[0]?.setup.spec.seconds];
  const usual = secondsTaken(
    plans.map((plan) => ({
      ...plan,
      setup: { ...plan.setup, spec: { ...plan.setup.spec, seconds: undefined } },
      seconds: plan.setup.kind.seconds(plan.setup, plan.free),
    })),
  );
  const control = controlFor(
    minutesField,
    { value: typed.get(minutesField.path), fallback: Math.round(usual / 60) },
    localize,
  );
  const whole = Math.max(0, ...rooms.map(({ turnsSpent, turnsLeft }) => turnsSpent + turnsLeft));
  const isWhole = rooms.every(({ turnsLeft }) => !turnsLeft);
  const wholeKey = rooms.some(({ isResumed }) => isResumed)
    ? "KEENEARS.Scope.restOfRoom"
    : "KEENEARS.Scope.wholeRoom";
  const choices = [
    {
      value: "1",
      label: localize("KEENEARS.Scope.oneTurn", { time: duration(snapshot.turnSeconds) }),
      checked: !isWhole,
    },
    {
      value: WHOLE,
      label: localize(wholeKey, { time: gameTime(whole * snapshot.turnSeconds, snapshot, language) }),
      checked: isWhole,
    },
  ];
  const isStated = given !== undefined || (usual > 0 && whole <= 1);
  const text = isStated
    ? localize("KEENEARS.Scope.takes", { time: gameTime(given ?? usual, snapshot, language) })
    : "";
  return { text, choices: whole > 1 ? choices : [], control };
}

const dialog: PlaceInDialog = {
  ...here.dialog,
  likely({ snapshot }, draft) {
    const [picked, scope] = [selectedIn(snapshot, draft), scopeIn(draft.typed)];
    const [first, second] = picked;
    if (!first) return likelySearchers(snapshot, scope);
    // Opening a token's HUD selects it alone, but a room is searched by all who are in it.
    if (scope.area !== "room" || !first.party || second || draft.named) return picked;
    return partyWith(snapshot, first).filter((other) => other === first || isTickedByDefault(other));
  },
  anyone: ({ snapshot, spec }) => likelySearchers(snapshot, spec.scope),
  read(typed, readField) {
    const minutes = readField(minutesField);
    const [scope, chosen] = [scopeIn(typed), typed.get("turns")];
    const turns = scope.area !== "room" || chosen === WHOLE ? undefined : Number(chosen) || "usual";
    return { scope, turns, seconds: minutes === undefined ? undefined : Number(minutes) * 60 };
  },
  context(plans, draft, language) {
    const [first] = plans;
    if (!first) return {};
    const { snapshot } = first.setup;
    const searchers = unique(
      plans.flatMap(({ attempts }) => attempts.map(({ character }) => character.id)),
    ).flatMap((id) => snapshot.characters.find((one) => one.id === id) ?? []);
    const rooms = roomsIn(plans);
    const ground = new Set(
      plans.flatMap(({ free }) => free.flatMap(({ share }) => [...(share?.ground ?? [])])),
    );
    return {
      scope: scopeContext(snapshot, searchers, draft.typed, language.localize),
      heading: unique(rooms.flatMap(({ name }) => name ?? [])).join(" · "),
      time: timeOf(plans, snapshot, draft, language),
      caution: cutNotice(rooms, snapshot.scale, language),
      figures: outlineOf(snapshot.scale, ground),
    };
  },
  listsWholeParty({ typed }) {
    const { area, object } = scopeIn(typed);
    return area !== "room" && !object;
  },
};

/** A thorough search does for a plain one, but not the reverse. */
function covers(done: Scope, asked: Scope = {}): boolean {
  const extent = ({ sides = [], ...scope }: Scope): string =>
    JSON.stringify(typedScope({ ...scope, sides: sides.toSorted(), thorough: false }));
  return extent(done) === extent(asked) && (done.thorough === true || !asked.thorough);
}

/** Whether a search from where they stand now covers the ground that they asked to search. */
function isOnSameGround(
  snapshot: Snapshot,
  character: SceneCharacter,
  { scope, position }: CheckRequest,
): boolean {
  if (!position || scope?.object || !movedFrom(snapshot.scale, position, character.position)) return true;
  const asking = standingAt(character, position);
  return (
    scope?.area === "room" &&
    !scope.within &&
    partyWith({ ...snapshot, characters: [{ ...character, party: true }] }, asking).length > 0
  );
}

const request: PlaceInRequest = {
  refusal(snapshot, character, { door, scope }) {
    if (door || scope?.secret) return MALFORMED;
    if (!scope?.object) return undefined;
    const [object, player] = [
      snapshot.objects.find(({ id }) => id === scope.object),
      "KEENEARS.UserError.objectTooFar",
    ];
    if (!object) return { player, gm: "KEENEARS.UserError.objectGone" };
    return canTouch(snapshot, character, object)
      ? undefined
      : { player, gm: "KEENEARS.UserError.request.outOfReach" };
  },
  scopeOf: (scope) => scope,
  madeAt: ({ position }) => position,
  isAnswered: (snapshot, { typed, answering }, character, asked) =>
    covers(scopeIn(typed), asked.scope) && (answering === true || isOnSameGround(snapshot, character, asked)),
  context(snapshot, typed, localize) {
    const scope = scopeIn(typed);
    // How far a room goes, and so whether it has been searched, may be more than the player has seen.
    const unseen =
      scope.area === "room" || (scope.object && !snapshot.objects.some(({ id }) => id === scope.object));
    return {
      scope: scopeContext(snapshot, snapshot.characters, typed, localize),
      spec: unseen ? { waive: true } : { scope },
    };
  },
};

/** What is in reach, a room or one object. The kind says how that is shared out. */
export const onGround = (assign: PlacePart["assign"]): PlacePart => ({
  ...here,
  options: ["area", "sides", "within", "thorough", "turns", "object"],
  needs: ({ scope }) => present<Need>(scope?.object && "objects", scope?.area === "room" && "rooms"),
  toldAs({ snapshot, spec: { scope = {} } }, { character }) {
    const object = snapshot.objects.find(({ id }) => id === scope.object);
    if (object) return whereAt(object.type === "Wall" ? "door" : "thing", character, object);
    return { key: scope.area === "room" ? "KEENEARS.Where.room" : "KEENEARS.Where.reach" };
  },
  assign,
  dialog,
  request,
});
