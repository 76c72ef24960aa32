import { choice, toggle } from "../../rules/field.js";
import { questions, type Question } from "../../rules/rule-set.js";
import { attemptsOf } from "../attempt.js";
import { controlFor, type ControlContext } from "../controls.js";
import { doorById, reaches } from "../doors.js";
import { spotAt } from "../history/places.js";
import { kinds, requestKinds, rulesOf, setupOf } from "../kinds/index.js";
import type { Localize } from "../language.js";
import type { Snapshot } from "../snapshot.js";
import type { CheckRequest } from "../storage/request.js";
import { MAX_TEXT } from "../text.js";
import { UserError } from "../user-error.js";
import { kindChoices, type KindChoice } from "./context.js";
import { doorUsed } from "./participants.js";

/** What a player is about to ask for. */
export type RequestDraft = Pick<CheckRequest, "kind" | "door" | "question" | "note"> & { around?: boolean };

/** What each character asks for. A door that a player names must be one that they can see and reach. */
export function requestsFor(
  snapshot: Snapshot,
  { kind, door: doorId, question, note, around }: RequestDraft,
): CheckRequest[] {
  const { usesEarshot, keepsSpot } = kinds[kind];
  const door = doorId === undefined ? undefined : doorById(snapshot, doorId);
  const asking = snapshot.characters.filter(
    (character) => !usesEarshot || !doorId || (door && !door.hidden && reaches(snapshot, character, door)),
  );
  if (!asking.length)
    throw new UserError(`KEENEARS.UserError.${snapshot.characters.length ? "tooFar" : "noCharacter"}`);
  return [...new Map(asking.map((character) => [character.key, character])).values()].map((character) => ({
    kind,
    scene: snapshot.sceneId,
    member: character.id,
    name: character.name,
    door: around ? undefined : doorUsed(snapshot, kind, character, doorId),
    spot: keepsSpot ? spotAt(character.position) : undefined,
    question: rulesOf(snapshot.rules, kind).followUps ? question : undefined,
    note,
    state: "open",
  }));
}

/** What the `ask` template draws. */
export interface AskContext {
  kinds: KindChoice[];
  characters: { name: string; where: string; warning?: string }[];
  around?: ControlContext;
  question?: ControlContext;
  note: string;
  limit: number;
}

const questionControl = (chosen: Question | undefined, localize: Localize): ControlContext =>
  controlFor(choice("question", questions), { value: chosen }, localize);

/** Nothing here may depend on a roll, or on what is hidden nearby. */
export function askContext(snapshot: Snapshot, draft: RequestDraft, localize: Localize): AskContext {
  const { kind, question, note, around } = draft;
  const participants = snapshot.characters.map((character) => ({
    character: character.id,
    door: doorUsed(snapshot, kind, character, draft.door),
  }));
  const setup = setupOf(snapshot, { kind, participants, around, inputs: {} });
  return {
    kinds: kindChoices(requestKinds, kind, localize),
    characters: attemptsOf(setup).map(({ character, door, blockedReason }) => ({
      name: character.name,
      where: localize(door ? "KEENEARS.Ask.atDoor" : "KEENEARS.Ask.here"),
      warning: blockedReason && localize(blockedReason),
    })),
    around: participants.some(({ door }) => door)
      ? controlFor(toggle("around"), { value: around }, localize)
      : undefined,
    question: setup.rules.followUps ? questionControl(question, localize) : undefined,
    note,
    limit: MAX_TEXT,
  };
}
