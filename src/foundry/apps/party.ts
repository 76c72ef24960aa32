import { assumedAmong } from "../../checks/characters/assumed.js";
import { labelOf } from "../../checks/controls.js";
import { faultText } from "../../checks/card/faults.js";
import { present } from "../../checks/lists.js";
import { isLocked } from "../../checks/storage/format.js";
import { sceneInView } from "../canvas/view.js";
import { rollInTheOpen, type OpenRoll } from "./open-rolls.js";
import { actorByUuid, FRIENDLY } from "../documents.js";
import { language, localize } from "../language.js";
import { partyActors } from "../snapshot/party.js";
import { placedOn } from "../snapshot/placed.js";
import { profileOf } from "../snapshot/sheet.js";
import { currentFields, rulesInForce } from "../storage/settings.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";
import { openEditor } from "./editor/index.js";
import { figuresOf, type ShownFigure } from "./figures.js";

/** The world's party, with each unlinked henchman on the scene in place of the actor that they share. */
function roster(): { actor: Actor; name: string }[] {
  const scene = sceneInView();
  const all = scene ? placedOn(scene) : [];
  // An ally that nobody owns can be ticked for a check, and so has figures worth seeing.
  const placed = all.filter(({ party, token }) => party || (token.disposition === FRIENDLY && !token.hidden));
  const ids = new Set(all.map(({ actor }) => actor.id));
  const absent = partyActors().flatMap((actor) => (ids.has(actor.id) ? [] : [{ actor, name: actor.name }]));
  return [...new Map([...placed, ...absent].map((entry) => [entry.actor.uuid, entry])).values()];
}

function missingRolls(): OpenRoll[] {
  const rolled = currentFields().filter((field) => field.rolled);
  return roster().flatMap(({ actor, name }) => {
    const { character, overrides } = profileOf(actor);
    return isLocked(overrides)
      ? []
      : assumedAmong(rolled, character).map((field) => ({ actor, name, field }));
  });
}

interface PartyContext {
  rules: string;
  columns: string[];
  members: {
    uuid: string;
    name: string;
    figures: ShownFigure[];
    remarks?: { facts: string[]; warnings: string[] };
  }[];
  missing: number;
}

const hasColumn = ({ minor }: ShownFigure): boolean => !minor;

const usualFigures = (): ShownFigure[] => figuresOf({ character: {} }).figures;

/** Room for the names, each column and a line of remarks in the longest language, within a laptop's screen. */
const widthFor = (columns: number): number => Math.min(960, Math.max(660, 280 + 75 * columns));

function partyContext(): PartyContext {
  const rules = rulesInForce();
  const usual = usualFigures();
  const members = roster().map(({ actor, name }) => {
    const profile = profileOf(actor);
    const {
      character,
      overrides: { fault },
    } = profile;
    const { figures, extras, problems } = figuresOf(profile);
    const unusual = figures.filter(({ minor, value }, index) => minor && value !== usual[index]?.value);
    const names = language().series(
      assumedAmong(currentFields(), character).map((field) => labelOf(field, localize)),
    );
    const facts = present(
      ...[...unusual, ...extras].map(({ label, value }) => `${label} ${value}`),
      names && localize("KEENEARS.Card.assumed", { names }),
      character.hearingLoss && localize("KEENEARS.Field.hearingLoss"),
    );
    const warnings = present(...problems, fault && faultText(name, fault, localize));
    return {
      uuid: actor.uuid,
      name,
      figures: figures.filter(hasColumn),
      remarks: facts.length + warnings.length ? { facts, warnings } : undefined,
    };
  });
  return {
    rules: localize(`KEENEARS.Rules.${rules}`),
    columns: usual.filter(hasColumn).map(({ label }) => label),
    members,
    missing: missingRolls().length,
  };
}

export const openParty = (): Promise<void> =>
  openApp({
    template: template<PartyContext>("party"),
    title: "KEENEARS.Party.title",
    width: widthFor(usualFigures().filter(hasColumn).length),
    context: partyContext,
    actions: {
      rollMissing: () => rollInTheOpen(missingRolls()),
      edit({ uuid = "" }) {
        const actor = actorByUuid(uuid);
        return actor && openEditor(actor);
      },
    },
  });
