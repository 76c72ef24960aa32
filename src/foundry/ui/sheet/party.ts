import { assumedAmong } from "../../../checks/assumed.js";
import { fieldsInForce } from "../../../rules/catalogue.js";
import { actorByUuid, profileOf } from "../../actors.js";
import { castOf, isInParty, partyActors } from "../../cast.js";
import { rollInTheOpen, type OpenRoll } from "../../open-rolls.js";
import { FRIENDLY, sceneInView } from "../../scenes.js";
import { rulesInForce } from "../../settings.js";
import { labelOf } from "../controls.js";
import { openPanel } from "../panel.js";
import { openEditor } from "./editor.js";
import { figuresOf } from "./figures.js";

/** The world's party, with each unlinked henchman on the scene in place of the actor that they share. */
function roster(): { actor: Actor; name: string }[] {
  const scene = sceneInView();
  const placed = (scene ? castOf(scene) : []).filter(
    ({ actor, token }) => isInParty(actor) || token.disposition === FRIENDLY,
  );
  const ids = new Set(placed.map(({ actor }) => actor.id));
  const absent = partyActors().flatMap((actor) => (ids.has(actor.id) ? [] : [{ actor, name: actor.name }]));
  return [...new Map([...placed, ...absent].map((entry) => [entry.actor.uuid, entry])).values()];
}

function missingRolls(): OpenRoll[] {
  const rolled = fieldsInForce(rulesInForce()).filter((field) => field.rolled);
  return roster().flatMap(({ actor, name }) => {
    const { character, typed } = profileOf(actor);
    return typed.fault ? [] : assumedAmong(rolled, character).map((field) => ({ actor, name, field }));
  });
}

function viewOf(): object {
  const rules = rulesInForce();
  const members = roster().map(({ actor, name }) => {
    const { character, fault } = profileOf(actor);
    const assumed = assumedAmong(fieldsInForce(rules), character).map(labelOf).join(", ");
    return {
      ...figuresOf(character),
      uuid: actor.uuid,
      name,
      assumed,
      fault,
      hearingLoss: character.hearingLoss,
    };
  });
  return { rules, columns: figuresOf({}).figures, members, missing: missingRolls().length };
}

export const openParty = (): Promise<void> =>
  openPanel({
    name: "party",
    title: "KEENEARS.Party.title",
    width: 840,
    context: viewOf,
    actions: {
      rollMissing: () => rollInTheOpen(missingRolls()),
      edit({ uuid = "" }) {
        const actor = actorByUuid(uuid);
        return actor && openEditor(actor);
      },
    },
  });
