import * as v from "valibot";
import { choice, toggle, type Value } from "../../rules/field.js";
import { questions } from "../../rules/rule-set.js";
import { attemptsOf, standingAt, wearsHelmet } from "../attempt.js";
import { type ControlContext, controlFor, type FoldContext, foldOf } from "../controls.js";
import { movedFrom, storedPosition } from "../history/places.js";
import {
  dialogOf,
  kindOf,
  mindsHelmet,
  requestChoices,
  rulesOf,
  setupOf,
  specsFor,
} from "../kinds/catalogue.js";
import { scopeIn, typedScope } from "../kinds/places/scope.js";
import type { Localize } from "../language.js";
import { groupBy, present } from "../lists.js";
import type { ScopeContext } from "../parts/dialog.js";
import { isOnMap } from "../scene/limits.js";
import type { SceneCharacter, Snapshot } from "../scene/snapshot.js";
import { type Format, whole } from "../storage/format.js";
import { type CheckRequest, requestSchema } from "../storage/request.js";
import { MAX_TEXT } from "../storage/text.js";
import { requestFromV1 } from "../storage/upgrades/request-v1.js";
import { UserError } from "../user-error.js";
import { type KindChoice, kindChoices } from "./context.js";

/** What a player is about to ask for. */
export type RequestDraft = Pick<CheckRequest, "kind" | "door" | "question" | "note" | "scope" | "helmet"> & {
  around?: boolean;
};

export const requestFormat: Format<CheckRequest> = {
  upgrades: [requestFromV1],
  read: whole(v.object({ ...requestSchema.entries, kind: v.picklist(requestChoices) })),
};

const helmetOff = toggle("helmetOff");

const isHamperedByHelmet = (snapshot: Snapshot, choice: string, character: SceneCharacter): boolean =>
  mindsHelmet({ kind: kindOf(choice), rules: rulesOf(snapshot, choice) }) && wearsHelmet(snapshot, character);

const askerIn = ({ characters }: Snapshot, request: CheckRequest): SceneCharacter | undefined =>
  characters.find(({ id }) => id === request.character);

/** Whether a character could ask for the same from where they stand now. */
export function isInReachNow(snapshot: Snapshot, request: CheckRequest): boolean {
  const character = askerIn(snapshot, request);
  return character !== undefined && !kindOf(request.kind).place.request.refusal(snapshot, character, request);
}

/** Why the interface could not have made a request, or the map no longer allows it, as a translation key. */
export function problemWith(
  snapshot: Snapshot,
  request: CheckRequest,
  scene: { width: number; height: number },
): string | undefined {
  const { kind, position } = request;
  const character = askerIn(snapshot, request);
  if (!character) return "KEENEARS.UserError.request.tokenGone";
  if (position && movedFrom(snapshot.scale, position, character.position)) {
    const { x, y } = position;
    const isInside = x >= 0 && y >= 0 && x <= scene.width && y <= scene.height;
    if (!isInside || !isOnMap(position)) return "KEENEARS.UserError.request.outside";
  }
  return kindOf(kind).place.request.refusal(snapshot, standingAt(character, position), request)?.gm;
}

/** What each character asks for. Those who are out of reach of it are left out. */
export function requestsFor(snapshot: Snapshot, draft: RequestDraft): CheckRequest[] {
  const { kind, question, note, around, helmet } = draft;
  const { place } = kindOf(kind);
  const scope = place.request.scopeOf(draft.scope);
  const all = snapshot.characters.map((character) => {
    const door = place.doorUsed(snapshot, character, draft.door);
    return { character, door, refusal: place.request.refusal(snapshot, character, { door, scope }) };
  });
  const asking = all.filter(({ refusal }) => !refusal);
  if (!asking.length) throw new UserError(all[0]?.refusal?.player ?? "KEENEARS.UserError.noCharacter");
  return groupBy(asking, ({ character }) => character.key).map(([{ character, door }]) => ({
    kind,
    scene: snapshot.sceneId,
    character: character.id,
    name: character.name,
    door: around ? undefined : door,
    position: {
      ...storedPosition(snapshot.scale, character.position),
      elevation: character.position.elevation,
    },
    scope,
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
  more: FoldContext;
  helmet?: ControlContext;
  question?: ControlContext;
  note: string;
  limit: number;
}

/** What a player's controls ask for. */
export function requestDraftOf(
  kind: string,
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

/** A kind that cannot be made just anywhere is offered only where it has something to choose from. */
const canBeAsked = (snapshot: Snapshot, choice: string, localize: Localize): boolean =>
  Boolean(
    dialogOf(choice).icon ??
    kindOf(choice).place.request.context(snapshot, new Map(), localize).scope?.choices.length,
  );

/** Nothing here may depend on a roll, on what is hidden nearby, or on how far a room goes. */
export function askContext(
  snapshot: Snapshot,
  draft: RequestDraft,
  localize: Localize,
  typed: ReadonlyMap<string, Value> = new Map(typedScope(draft.scope)),
): AskContext {
  const { kind, question, note, around, helmet } = draft;
  const { place } = kindOf(kind);
  const participants = snapshot.characters.map((character) => ({
    character: character.id,
    door: place.doorUsed(snapshot, character, draft.door),
    helmet,
  }));
  const { scope, spec: known } = place.request.context(snapshot, typed, localize);
  const specs = specsFor(kind, { participants, around, inputs: {}, ...known });
  const attempts = specs.flatMap((spec) => attemptsOf(setupOf(snapshot, spec)));
  return {
    kinds: kindChoices(
      requestChoices.filter((choice) => choice === kind || canBeAsked(snapshot, choice, localize)),
      kind,
      localize,
    ),
    scope,
    characters: groupBy(attempts, ({ character }) => character.key).map(
      ([{ character, door, barredReason }, ...others]) => ({
        name: character.name,
        where: localize(door ? "KEENEARS.Ask.atDoor" : "KEENEARS.Ask.here"),
        warning:
          barredReason && others.every((other) => other.barredReason) ? localize(barredReason) : undefined,
      }),
    ),
    more: foldOf(
      present(
        ...(scope?.controls ?? []),
        participants.some(({ door }) => door) && controlFor(toggle("around"), { value: around }, localize),
      ),
      localize,
    ),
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
