import { choice, toggle, type Value } from "../../rules/field.js";
import { questions } from "../../rules/rule-set.js";
import { attemptsOf } from "../attempt.js";
import { controlFor, type ControlContext } from "../controls.js";
import { doorById, reaches } from "../doors.js";
import { spotAt } from "../history/places.js";
import { kindOf, requestChoices, rulesOf, setupOf, specsFor, type Choice } from "../kinds/index.js";
import type { Localize } from "../language.js";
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
export type RequestDraft = Pick<CheckRequest, "kind" | "door" | "question" | "note" | "scope"> & {
  around?: boolean;
};

/** A door or object that a player names must be one that they can see and reach. */
function mayAsk(
  snapshot: Snapshot,
  { kind, door: doorId, scope }: RequestDraft,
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

/** What each character asks for. */
export function requestsFor(snapshot: Snapshot, draft: RequestDraft): CheckRequest[] {
  const { kind, door, question, note, around, scope } = draft;
  const { keepsSpot, sought } = kindOf(kind);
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
    spot: keepsSpot ? { ...spotAt(character.position), elevation: character.position.elevation } : undefined,
    scope: sought ? scope : undefined,
    question: rulesOf(snapshot, kind).followUps ? question : undefined,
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
  const { kind, question, note, around, scope } = draft;
  const participants = snapshot.characters.map((character) => ({
    character: character.id,
    door: doorUsed(snapshot, kind, character, draft.door),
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
    question: rulesOf(snapshot, kind).followUps
      ? controlFor(choice("question", questions), { value: question }, localize)
      : undefined,
    note,
    limit: MAX_TEXT,
  };
}
