import type { Field, Value } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { readTyped } from "../controls.js";
import { dialogOf, kindOf, rulesOf, specsFor } from "../kinds/catalogue.js";
import { refuseBadDistance, typedScope } from "../kinds/places/scope.js";
import type { Localize } from "../language.js";
import type { Draft, WaitingRequest } from "../parts/dialog.js";
import type { Snapshot } from "../scene/snapshot.js";
import type { CheckSpec, Inputs, Participant } from "../storage/spec.js";
import { withinLimit } from "../storage/text.js";
import { UserError } from "../user-error.js";
import { type Candidate, candidatesOf } from "./candidates.js";
import { participantFor } from "./waiting.js";

export function inputsOf(snapshot: Snapshot, { kind }: Draft): { shared: Field[]; personal: Field[] } {
  const inputs = [...dialogOf(kind).inputs, ...(rulesOf(snapshot, kind).inputs ?? [])];
  return {
    shared: [...inputs.filter(({ personal }) => !personal), fields.modifier],
    personal: [fields.modifier, ...inputs.filter(({ personal }) => personal)],
  };
}

const switches = ["waive", "around", "instant"] as const;

type Read = (field: Field, typed: unknown) => Value | undefined;

function valuesOf({ typed }: Draft, inputs: Field[], prefix: string, read: Read): Inputs {
  const values = inputs.map((field) => [field.path, read(field, typed.get(prefix + field.path))] as const);
  return Object.fromEntries(values.flatMap(([path, value]) => (value === undefined ? [] : [[path, value]])));
}

function specsWith(snapshot: Snapshot, draft: Draft, chosen: Candidate[], read: Read): CheckSpec[] {
  const { kind, typed, repeated } = draft;
  const { shared, personal } = inputsOf(snapshot, draft);
  const inputs = valuesOf(draft, shared, "", read);
  const opponent = snapshot.characters.find(({ id }) => id === typed.get("opponent"));
  if (opponent?.stealth !== undefined) inputs.opposingSkill ??= opponent.stealth;

  const participants = chosen.map(({ character: { id }, door, waiting }): Participant => {
    const helmet = typed.get(`${id}.helmet`) ?? waiting?.request.helmet;
    return {
      question: repeated?.participants[0]?.question,
      ...(waiting && participantFor(waiting)),
      character: id,
      door,
      inputs: valuesOf(draft, personal, `${id}.`, read),
      helmet: helmet === undefined ? undefined : helmet === true,
    };
  });
  const [waive, around, instant] = switches.map((name) => typed.get(name) === true);
  const text = typed.get("text")?.toString() ?? repeated?.text;
  return specsFor(kind, {
    ...repeated,
    resumes: undefined,
    participants,
    inputs,
    waive,
    around,
    instant,
    opponent: opponent?.name,
    text,
    ...kindOf(kind).place.dialog.read(typed, (field) => read(field, typed.get(field.path))),
  });
}

/** What the dialog would have held for a check. */
export const typedFor = (spec: CheckSpec): Draft["typed"] =>
  new Map([
    ...switches.map((name): [string, Value] => [name, spec[name] === true]),
    ...Object.entries(spec.inputs),
    ...typedScope(spec.scope),
    ...spec.participants.flatMap(({ character, inputs = {} }) =>
      Object.entries(inputs).map(([path, value]): [string, Value] => [`${character}.${path}`, value]),
    ),
  ]);

/** Takes in the requests that wait now. Whoever no longer asks for this check is unticked, and their requests are given. */
export function followRequests(snapshot: Snapshot, draft: Draft, waiting: WaitingRequest[]): string[] {
  const isOver = ({ id }: WaitingRequest): boolean => !waiting.some((other) => other.id === id);
  const over = draft.requests.some(isOver)
    ? candidatesOf(snapshot, draft).flatMap((one) =>
        one.waiting && isOver(one.waiting) ? [one.waiting] : [],
      )
    : [];
  for (const { request } of over) draft.typed.set(`${request.character}.ticked`, false);
  draft.requests = waiting;
  return over.map(({ id }) => id);
}

export const chosenAmong = (candidates: Candidate[], { typed }: Draft): Candidate[] =>
  candidates.filter(({ character, ticked }) => ticked && character.id !== typed.get("opponent"));

/** The check as it would be for these candidates. A number that is only half typed is passed over. */
export const previewOf = (snapshot: Snapshot, draft: Draft, chosen: Candidate[]): CheckSpec[] =>
  specsWith(snapshot, draft, chosen, (field, typed) => field.read(typed));

export function specsOf(snapshot: Snapshot, draft: Draft, localize: Localize): CheckSpec[] {
  const chosen = chosenAmong(candidatesOf(snapshot, draft), draft);
  const specs = specsWith(snapshot, draft, chosen, (field, typed) => readTyped(field, typed, localize));
  withinLimit(String(draft.typed.get("text") ?? ""));
  refuseBadDistance(draft.typed);
  for (const { opponent, inputs } of specs) {
    if (opponent !== undefined && inputs.opposingSkill === undefined)
      throw new UserError("KEENEARS.UserError.noSkill", { name: opponent });
  }
  return specs;
}
