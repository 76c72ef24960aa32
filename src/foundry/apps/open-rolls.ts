import type { Phrase } from "../../checks/language.js";
import type { Field } from "../../rules/field.js";
import { sum } from "../../rules/roll-spec.js";
import { valueAt } from "../../rules/values.js";
import { roll } from "../dice.js";
import { announce, gamemasters } from "../storage/messages.js";
import { nextRollRound, overridesAtSource, writeRoll } from "../storage/overrides.js";
import { enqueue } from "../storage/queue.js";

export interface OpenRoll {
  actor: Actor;
  name: string;
  field: Field;
}

/**
 * Rolls values such as Perception's 2d6 for the table to see, though a monster's only for the GM. A value that
 * is already there stands, unless a GM asks for a reroll.
 */
export function rollInTheOpen(rolls: OpenRoll[], reroll = false): Promise<void> {
  return enqueue(async () => {
    const [open, secret]: [Phrase[], Phrase[]] = [[], []];
    try {
      for (const { actor, name, field } of rolls) {
        if (valueAt(overridesAtSource(actor).value, field.path) !== undefined && !(reroll && game.user.isGM))
          continue;
        const round = nextRollRound(actor);
        const dice = await roll(field.rolled ?? []);
        if (!(await writeRoll(actor, field, sum(dice), round))) continue;
        const data = {
          name,
          field: { key: `KEENEARS.Field.${field.path}` },
          dice: dice.join(" + "),
          total: String(sum(dice)),
        };
        (actor.hasPlayerOwner ? open : secret).push({ key: "KEENEARS.Editor.rolled", data });
      }
    } finally {
      if (open.length) await announce("everyone", open);
      if (secret.length) await announce(gamemasters(), secret);
    }
  });
}
