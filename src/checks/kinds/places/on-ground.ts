import { wholeNumber } from "../../../rules/field.js";
import { standingAt } from "../../attempt.js";
import { controlFor } from "../../controls.js";
import { movedFrom } from "../../history/places.js";
import type { Language } from "../../language.js";
import { present } from "../../lists.js";
import type { Draft, PlaceContext } from "../../parts/dialog.js";
import type { PlaceInDialog, PlaceInRequest, PlacePart, Plan } from "../../parts/kind.js";
import { planOf, secondsTaken } from "../../plan.js";
import { groundFigure } from "../../scene/figures.js";
import { canTouch } from "../../scene/objects.js";
import { isTickedByDefault, mainParty, partyWith } from "../../scene/party.js";
import type { SceneCharacter, Snapshot } from "../../scene/snapshot.js";
import type { CheckRequest } from "../../storage/request.js";
import type { Scope } from "../../storage/scope.js";
import { here, MALFORMED, selectedIn } from "./here.js";
import { scopeContext, scopeIn, typedScope } from "./scope.js";

export const minutesField = wholeNumber("minutes", 0, 1440);

/** Who searches when nobody has been picked: the party in its room, or those of it beside the object. */
function likelySearchers(snapshot: Snapshot, { area, object }: Scope = {}): SceneCharacter[] {
  const picked = snapshot.objects.find(({ id }) => id === object);
  if (picked)
    return snapshot.characters.filter(
      (character) => isTickedByDefault(character) && canTouch(snapshot, character, picked),
    );
  return area === "room" ? mainParty(snapshot) : [];
}

function timeOf(plans: Plan[], { typed }: Draft, { localize, duration }: Language): PlaceContext["time"] {
  const secondsIf = (thorough: boolean): number =>
    secondsTaken(
      plans.map(({ setup }) => {
        const scope = { ...setup.spec.scope, thorough };
        return planOf({ ...setup, spec: { ...setup.spec, seconds: undefined, instant: false, scope } });
      }),
    );
  const [shared, thorough] = [secondsIf(false), secondsIf(true)];
  const { seconds: given, scope } = plans[0]?.setup.spec ?? {};
  const usual = scope?.thorough ? thorough : shared;
  const control = controlFor(
    minutesField,
    { value: typed.get(minutesField.path), fallback: Math.round(usual / 60) },
    localize,
  );
  if (given === undefined && !usual) return { text: "", control };
  const text =
    given === undefined && shared && shared !== thorough
      ? localize("KEENEARS.Scope.takesEither", { shared: duration(shared), thorough: duration(thorough) })
      : localize("KEENEARS.Scope.takes", { time: duration(given ?? usual) });
  return { text, control };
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
    return { scope: scopeIn(typed), seconds: minutes === undefined ? undefined : Number(minutes) * 60 };
  },
  context(plans, draft, language) {
    const [first] = plans;
    if (!first) return {};
    const { snapshot } = first.setup;
    const searchers = first.attempts.map(({ character }) => character);
    const ground = new Set(
      plans.flatMap(({ free }) => free.flatMap(({ share }) => [...(share?.ground ?? [])])),
    );
    return {
      scope: scopeContext(snapshot, searchers, draft.typed, language.localize),
      time: timeOf(plans, draft, language),
      figures: present(groundFigure(snapshot.scale, ground, "outline")),
    };
  },
  // To one side, so that the outline shows.
  window: { left: 110 },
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
  options: ["area", "sides", "within", "thorough", "object"],
  needs: ({ scope }) => (scope?.object ? ["objects"] : []),
  assign,
  dialog,
  request,
});
