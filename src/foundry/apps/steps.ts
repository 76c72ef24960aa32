import { type Secret, switchesOf } from "../../checks/secrets/secret.js";
import type { Step } from "../../checks/secrets/steps.js";
import { shortened } from "../../checks/storage/text.js";
import { contains } from "../../map/shape.js";
import { centreOfToken, idOf } from "../documents.js";
import { language, localize } from "../language.js";
import { guessAgain } from "../perform/secret-edits.js";
import { takeStep } from "../perform/secret-steps.js";
import { requireSecret } from "../perform/secrets.js";
import { snapshotOf } from "../snapshot/index.js";
import { takeTurn } from "../storage/turns.js";
import { confirmFirst } from "./confirm.js";
import { startDisarming } from "./start.js";

/** Enabling a behavior fires it for whoever stands inside. */
function standingIn(scene: Scene, { thing }: Secret): string[] {
  if (!switchesOf(thing).length) return [];
  return scene.tokens
    .filter((token) => idOf(token) !== thing.id && contains(thing.shape, centreOfToken(token)))
    .map(({ name }) => shortened(name));
}

/** Does what a secret's button says, on a card or in the window. */
export function pressStep(scene: Scene, step: Step): unknown {
  if (step.name === "restore") return takeTurn(() => guessAgain(scene, step.secret));
  const secret = requireSecret(snapshotOf(scene), step.secret);
  const take = (): Promise<unknown> => takeTurn(() => takeStep(scene, step));
  if (step.name === "disarm") return startDisarming(scene, secret.id);
  if (step.name === "sheet") return scene.tokens.get(secret.on)?.actor?.sheet?.render(true);

  const names = step.name === "arm" ? language().list(standingIn(scene, secret)) : "";
  if (!names) return take();
  const question = localize("KEENEARS.Secret.inside", { names });
  return confirmFirst(
    "KEENEARS.Step.arm",
    { question, icon: "rotate-left", yes: localize("KEENEARS.Step.arm") },
    take,
  );
}
