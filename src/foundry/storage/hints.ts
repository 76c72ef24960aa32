import { withHintsOf } from "../../checks/kinds/listen/kept-hints.js";
import type { Card } from "../../checks/storage/card.js";
import { readStored, stamped, type Stored } from "../../checks/storage/format.js";
import { hintsFormat, type KeptHint } from "../../checks/storage/hints.js";
import { idOf } from "../documents.js";
import { allCards } from "./cards.js";
import { flagOf, refuseIfLocked, writeFlags } from "./flags.js";

const FLAG = "hints";

const storedOn = (scene: Scene): Stored<{ scene: string; hints: KeptHint[] }> =>
  readStored(hintsFormat, flagOf(scene, FLAG));

/** A duplicated scene carries a copy of the original's flags. Nobody has been told anything there. */
export function hintsOn(scene: Scene): KeptHint[] {
  const { value } = storedOn(scene);
  return value?.scene === scene.id ? value.hints : [];
}

export async function keepHints(
  scene: Scene,
  message: ChatMessage,
  card: Card,
  places: string[],
): Promise<void> {
  const log = (card.undone ? allCards() : []).flatMap((posted) =>
    posted.card.scene === scene.id ? [{ id: idOf(posted.message), card: posted.card }] : [],
  );
  const kept = hintsOn(scene);
  const hints = withHintsOf(kept, { id: idOf(message), card }, places, log);
  if (JSON.stringify(hints) === JSON.stringify(kept)) return;
  refuseIfLocked(storedOn(scene), scene.name);
  await writeFlags(scene, { [FLAG]: stamped(hintsFormat, { scene: idOf(scene), hints }) });
}
