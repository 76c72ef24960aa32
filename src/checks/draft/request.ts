import { choice, toggle, type Value } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { questions } from "../../rules/rule-set.js";
import { attemptsOf, standingAt, wearsHelmet } from "../attempt.js";
import { controlFor, type ControlContext } from "../controls.js";
import { doorById, reaches } from "../doors.js";
import { movedFrom, storedSpot } from "../history/places.js";
import { kindOf, requestChoices, rulesOf, setupOf, specsFor, type Choice } from "../kinds/index.js";
import type { Localize } from "../language.js";
import { isOnMap } from "../limits.js";
import { groupBy } from "../lists.js";
import { canTouch } from "../objects.js";
import type { SceneCharacter, Snapshot } from "../snapshot.js";
import type { CheckRequest } from "../storage/request.js";
import { MAX_TEXT } from "../text.js";
import { UserError } from "../user-error.js";
import { kindChoices, type KindChoice } from "./context.js";
import { doorUsed } from "./participants.js";
import { scopeContext, scopeIn, typedScope, type ScopeContext } from "./scope.js";

/** What a player is about to ask for. */
export type RequestDraft = Pick<CheckRequest, "kind" | "door" | "question" | "note" | "scope" | "helmet"> & {
  around?: boolean;
};

const helmetOff = toggle("helmetOff");

function isHamperedByHelmet(snapshot: Snapshot, choice: Choice, character: SceneCharacter): boolean {
  const minds = kindOf(choice).task === "listen" && rulesOf(snapshot, choice).fields.includes(fields.helmet);
  return minds && wearsHelmet(snapshot, character);
}

/** A door or object that a player names must be one that they can see and reach. */
function mayAsk(
  snapshot: Snapshot,
  { kind, door: doorId, scope }: Pick<CheckRequest, "kind" | "door" | "scope">,
  character: SceneCharacter,
): boolean {
  const { usesEarshot, sought } = kindOf(kind);
  if (sought && scope?.object)
    return snapshot.objects.some(
      (object) => object.id === scope.object && canTouch(snapshot, character, object),
    );
  const door = doorId === undefined ? undefined : doorById(snapshot, doorId);
  return (
    !usesEarshot || !doorId || (door !== undefined && !door.hidden && reaches(snapshot, character, door))
  );
}

const askerIn = ({ characters }: Snapshot, { member }: CheckRequest): SceneCharacter | undefined =>
  characters.find(({ id }) => id === member);

/** Whether a character could ask for the same from where they stand now. */
export function isInReachNow(snapshot: Snapshot, request: CheckRequest): boolean {
  const character = askerIn(snapshot, request);
  return character !== undefined && mayAsk(snapshot, request, character);
}

/** Why the interface could not have made a request, or the map no longer allows it, as a translation key. */
export function problemWith(
  snapshot: Snapshot,
  request: CheckRequest,
  scene: { width: number; height: number },
): string | undefined {
  const { kind, door, scope, spot } = request;
  const { usesEarshot, sought } = kindOf(kind);
  const character = askerIn(snapshot, request);
  if (!character) return "KEENEARS.UserError.request.tokenGone";
  if ((door && !usesEarshot) || (scope && !sought)) return "KEENEARS.UserError.request.malformed";
  if (door && doorById(snapshot, door)?.hidden !== false) return "KEENEARS.UserError.request.doorGone";
  if (scope?.object && !snapshot.objects.some(({ id }) => id === scope.object))
    return "KEENEARS.UserError.objectGone";
  if (spot && movedFrom(snapshot.scale, spot, character.position)) {
    const isInside = spot.x >= 0 && spot.y >= 0 && spot.x <= scene.width && spot.y <= scene.height;
    if (!isInside || !isOnMap(spot)) return "KEENEARS.UserError.request.outside";
  }
  return mayAsk(snapshot, request, standingAt(character, spot))
    ? undefined
    : "KEENEARS.UserError.request.outOfReach";
}

/** What each character asks for. */
export function requestsFor(snapshot: Snapshot, draft: RequestDraft): CheckRequest[] {
  const { kind, door, question, note, around, scope, helmet } = draft;
  const { sought } = kindOf(kind);
  const asking = snapshot.characters.filter((character) => mayAsk(snapshot, draft, character));
  if (!snapshot.characters.length) throw new UserError("KEENEARS.UserError.noCharacter");
  if (!asking.length)
    throw new UserError(sought ? "KEENEARS.UserError.objectTooFar" : "KEENEARS.UserError.tooFar");
  return groupBy(asking, ({ key }) => key).map(([character]) => ({
    kind,
    scene: snapshot.sceneId,
    member: character.id,
    name: character.name,
    door: around ? undefined : doorUsed(snapshot, kind, character, door),
    spot: { ...storedSpot(snapshot.scale, character.position), elevation: character.position.elevation },
    scope: sought ? scope : undefined,
    question: rulesOf(snapshot, kind).followUps ? question : undefined,
    helmet: isHamperedByHelmet(snapshot, kind, character) ? helmet : undefined,
    note,
    state: "open",
  }));
}

/** What the `ask` template draws. */
export interface AskContext {
  kinds: KindChoice[];
  scope?: ScopeContext;
  characters: { name: string; where: string; warning?: string }[];
  around?: ControlContext;
  helmet?: ControlContext;
  question?: ControlContext;
  note: string;
  limit: number;
}

/** What a player's controls ask for. */
export function requestDraftOf(
  kind: Choice,
  door: string | undefined,
  typed: ReadonlyMap<string, Value>,
): RequestDraft {
  const question = questions.find((one) => one === typed.get("question"));
  return {
    kind,
    door,
    question,
    note: String(typed.get("note") ?? ""),
    around: typed.get("around") === true,
    helmet: typed.get(helmetOff.path) === true ? false : undefined,
    scope: scopeIn(typed),
  };
}

/** Nothing here may depend on a roll, on what is hidden nearby, or on how far a room goes. */
export function askContext(
  snapshot: Snapshot,
  draft: RequestDraft,
  localize: Localize,
  typed: ReadonlyMap<string, Value> = new Map(typedScope(draft.scope)),
): AskContext {
  const { kind, question, note, around, scope, helmet } = draft;
  const participants = snapshot.characters.map((character) => ({
    character: character.id,
    door: doorUsed(snapshot, kind, character, draft.door),
    helmet,
  }));
  const unseen =
    kindOf(kind).sought &&
    (scope?.area === "room" || (scope?.object && !snapshot.objects.some(({ id }) => id === scope.object)));
  const specs = specsFor(kind, {
    participants,
    around,
    inputs: {},
    ...(unseen ? { waive: true } : { scope }),
  });
  const attempts = specs.flatMap((spec) => attemptsOf(setupOf(snapshot, spec)));
  return {
    kinds: kindChoices(requestChoices, kind, localize),
    scope: kindOf(kind).sought && scopeContext(snapshot, snapshot.characters, typed, localize),
    characters: groupBy(attempts, ({ character }) => character.key).map(
      ([{ character, door, blockedReason }, ...others]) => ({
        name: character.name,
        where: localize(door ? "KEENEARS.Ask.atDoor" : "KEENEARS.Ask.here"),
        warning:
          blockedReason && others.every((other) => other.blockedReason) ? localize(blockedReason) : undefined,
      }),
    ),
    around: participants.some(({ door }) => door)
      ? controlFor(toggle("around"), { value: around }, localize)
      : undefined,
    helmet: snapshot.characters.some((character) => isHamperedByHelmet(snapshot, kind, character))
      ? controlFor(helmetOff, { value: helmet === false }, localize)
      : undefined,
    question: rulesOf(snapshot, kind).followUps
      ? controlFor(choice("question", questions), { value: question }, localize)
      : undefined,
    note,
    limit: MAX_TEXT,
  };
}
