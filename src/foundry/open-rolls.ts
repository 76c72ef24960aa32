import type { Field } from "../rules/field.js";
import { sum } from "../rules/roll-spec.js";
import { typedAtSource, writeTyped } from "./actors.js";
import { gamemasters, paragraphs, post } from "./chat.js";
import { roll } from "./dice.js";
import { enqueue } from "./queue.js";
import { words } from "./words.js";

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
    const [open, secret]: [string[], string[]] = [[], []];
    try {
      for (const { actor, name, field } of rolls) {
        if (typedAtSource(actor).accepted.has(field.path) && !(reroll && game.user.isGM)) continue;
        const dice = await roll(field.rolled ?? []);
        await writeTyped(actor, field.path, sum(dice));
        const data = {
          name,
          field: words(`KEENEARS.Field.${field.path}`),
          dice: dice.join(" + "),
          total: sum(dice),
        };
        (actor.hasPlayerOwner ? open : secret).push(words("KEENEARS.Editor.rolled", data));
      }
    } finally {
      if (open.length) await post("everyone", paragraphs(open));
      if (secret.length) await post(gamemasters(), paragraphs(secret));
    }
  });
}
