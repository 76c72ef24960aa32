import { rulesOf } from "../../../checks/approach.js";
import type { Inputs, Kind, Order, Participant } from "../../../checks/order.js";
import { withinLimit } from "../../../checks/preparation.js";
import { Refusal } from "../../../checks/words.js";
import type { Field } from "../../../rules/field.js";
import { fields } from "../../../rules/fields.js";
import { idOf } from "../../scenes.js";
import { rulesInForce } from "../../settings.js";
import { readTypedValue } from "../controls.js";

/** Someone whom the dialog offers. */
export interface Candidate extends Participant {
  name: string;
  ticked: boolean;
  /** Not of the party, so listed apart. */
  stranger: boolean;
  note?: string;
  stealth?: number;
}

/** A check that the GM is still setting up. */
export interface Draft {
  scene: Scene;
  kind: Kind;
  candidates: Candidate[];
  /** By control name, whatever the GM has changed. */
  typed: Map<string, string | boolean>;
}

export function inputsOf({ kind }: Draft): { shared: Field[]; personal: Field[] } {
  const { inputs = [] } = rulesOf({ rules: rulesInForce() }, { kind });
  return {
    shared: [
      ...(kind === "notice" ? [fields.sense] : []),
      ...inputs.filter(({ personal }) => !personal),
      fields.modifier,
    ],
    personal: [fields.modifier, ...inputs.filter(({ personal }) => personal)],
  };
}

export const isTicked = ({ typed }: Draft, { ticked }: Candidate, index: number): boolean =>
  (typed.get(`${index}.ticked`) ?? ticked) === true;

type Read = typeof readTypedValue;

function valuesOf({ typed }: Draft, inputs: Field[], prefix: string, read: Read): Inputs {
  const values = inputs.map((field) => [field.path, read(field, typed.get(prefix + field.path))] as const);
  return Object.fromEntries(values.flatMap(([path, value]) => (value === undefined ? [] : [[path, value]])));
}

/** For the odds shown while a number is only half typed. */
const readLeniently: Read = (field, typed) => field.read(typed);

const opponentOf = ({ typed, candidates }: Draft): Candidate | undefined =>
  candidates.find(({ member }) => member === typed.get("opponent"));

function orderWith(
  draft: Draft,
  chosen: (candidate: Candidate, index: number) => boolean,
  read: Read,
): Order {
  const { scene, kind, candidates, typed } = draft;
  const { shared, personal } = inputsOf(draft);
  const inputs = valuesOf(draft, shared, "", read);
  const opponent = opponentOf(draft);
  if (opponent?.stealth !== undefined) inputs.opposingSkill ??= opponent.stealth;

  const participants = candidates.flatMap((candidate, index): Participant[] => {
    if (!chosen(candidate, index)) return [];
    const { member, door, question, request } = candidate;
    const helmet = typed.get(`${index}.helmet`);
    const own = valuesOf(draft, personal, `${index}.`, read);
    return [
      {
        member,
        door,
        question,
        request,
        inputs: own,
        helmet: helmet === undefined ? undefined : helmet === true,
      },
    ];
  });
  const text = typed.get("text")?.toString();
  return {
    kind,
    scene: idOf(scene),
    participants,
    inputs,
    waive: typed.get("waive") === true,
    opponent: opponent?.name,
    text,
  };
}

const isChosen = (draft: Draft, candidate: Candidate, index: number): boolean =>
  isTicked(draft, candidate, index) && candidate !== opponentOf(draft);

/** The order as it stands or, given a candidate, as it would be for that one alone. */
export const previewOf = (draft: Draft, alone?: Candidate): Order =>
  orderWith(
    draft,
    (candidate, index) => (alone ? candidate === alone : isChosen(draft, candidate, index)),
    readLeniently,
  );

export function orderOf(draft: Draft): Order {
  const order = orderWith(draft, (candidate, index) => isChosen(draft, candidate, index), readTypedValue);
  withinLimit(order.text ?? "");
  if (order.opponent !== undefined && order.inputs.opposingSkill === undefined) {
    throw new Refusal("KEENEARS.Refusal.noSkill", { name: order.opponent });
  }
  return order;
}
