import { at, firstAt, itemsOf, listOf, nameOf, textOf } from "../../data.js";
import type { ActorData } from "../../reader.js";

type Children = (entry: unknown) => unknown[];

/** Far more than any sheet holds. A getter can make up new children for ever. */
const MOST_ENTRIES = 10_000;

/** Up to 0.18 the lists are trees inside the actor. From 1.0 they are items that name their container. */
export const keepsItems = ({ system }: ActorData): boolean =>
  firstAt(system, "profile", "allAdsV2", "attributes.IQ.importedValue") !== undefined;

const branches: Children = (entry) => [...listOf(at(entry, "contains")), ...listOf(at(entry, "collapsed"))];

/** A Set visits what is added while it is being read, and each entry once, so a cycle does no harm. */
function flatten(roots: unknown[], childrenOf: Children): unknown[] {
  const entries = new Set(roots);
  for (const entry of entries) {
    if (entries.size < MOST_ENTRIES) for (const child of childrenOf(entry)) entries.add(child);
  }
  return [...entries];
}

export const treeAt = ({ system }: ActorData, path: string): unknown[] =>
  flatten(listOf(at(system, path)), branches);

/** An imported alternate form is a container like any other: only its name gives it away. */
function otherForms(traits: unknown[]): unknown[] {
  const shapes = traits
    .filter((trait) => /^alternate form/i.test(nameOf(trait)))
    .map((trait) => `${nameOf(trait)} ${textOf(firstAt(trait, "notes", "system.notes"))}`)
    .join();
  const isForm = (name: string): boolean => /\bform\b|^were/i.test(name) || shapes.includes(name);
  return shapes ? traits.filter((trait) => nameOf(trait) && isForm(nameOf(trait))) : [];
}

/** The advantages and disadvantages, less those that are disabled or belong to another form. */
export function traitsInPlay(actor: ActorData): unknown[] {
  const flat = keepsItems(actor);
  const traits = flat ? itemsOf(actor, "feature") : treeAt(actor, "ads");
  const contents: Children = (container) => {
    const id = firstAt(container, "id", "_id");
    return id ? traits.filter((trait) => at(trait, "system.containedBy") === id) : [];
  };
  const disabled = traits.filter((trait) => at(trait, "system.disabled"));
  const dormant = new Set(flatten([...disabled, ...otherForms(traits)], flat ? contents : branches));
  return traits.filter((trait) => !dormant.has(trait));
}
