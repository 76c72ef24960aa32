import { unique } from "../../checks/lists.js";
import type { View } from "../../checks/self-test/world.js";
import { confirmFirst } from "../apps/confirm.js";
import { language, localize } from "../language.js";
import { answerTo, enqueue } from "../storage/queue.js";
import { markOf } from "../storage/self-test.js";
import { putClockBack } from "./clock.js";
import { reasonOf } from "./reason.js";
import { currentView, restoreScene, restoreSidebar, whenLoaded } from "./view.js";

interface Made {
  messages: ChatMessage[];
  scenes: Scene[];
  actors: Actor[];
}

/** By one run, or else by any. */
function madeBy(run?: string): Made {
  const isMade = (document: ChatMessage | Scene | Actor): boolean => {
    const mark = markOf(document);
    return mark !== undefined && (run === undefined || mark.run === run);
  };
  return {
    messages: game.messages.filter(isMade),
    scenes: game.scenes.filter(isMade),
    actors: game.actors.filter(isMade),
  };
}

/** Takes every step, whichever fail, and resolves to what went wrong. */
async function clear(find: () => Made, view: View): Promise<string[]> {
  const errors: string[] = [];
  async function attempt(step: () => unknown): Promise<boolean> {
    try {
      await step();
      return true;
    } catch (error) {
      errors.push(reasonOf(error));
      return false;
    }
  }
  const remove = (document: { delete(): Promise<unknown> }): Promise<boolean> =>
    attempt(() => answerTo(document.delete()));

  await attempt(() => restoreScene(view));
  // A check that is under way finishes first, and one that comes later finds no scene.
  await enqueue(async () => {
    const { messages, scenes, actors } = find();
    for (const message of messages) await remove(message);
    // A scene that still knows of a second on the clock stays, for another try.
    for (const scene of scenes) if (await attempt(() => putClockBack(scene))) await remove(scene);
    for (const actor of actors) await remove(actor);
  });
  await attempt(whenLoaded);
  await attempt(() => restoreSidebar(view));
  return errors;
}

/** Every step is safe to repeat, so what fails gets a second try. */
export async function clearUp(run: string, view: View): Promise<string[]> {
  const clearRun = (): Promise<string[]> => clear(() => madeBy(run), view);
  return (await clearRun()).length ? clearRun() : [];
}

/** It deletes only what the GM was shown, and of that only what is still there. */
async function clearLeftovers(shown: Made): Promise<void> {
  const remaining = (): Made => {
    const { messages, scenes, actors } = madeBy();
    return {
      messages,
      scenes: scenes.filter((scene) => shown.scenes.includes(scene)),
      actors: actors.filter((actor) => shown.actors.includes(actor)),
    };
  };
  const isOnTestScene = markOf(canvas.scene ?? undefined) !== undefined;
  const elsewhere = { scene: game.scenes.active?.id, level: undefined, selected: [] };
  const [error] = await clear(remaining, { ...currentView(), ...(isOnTestScene && elsewhere) });
  if (error) throw new Error(error);
}

/** A player can mark an actor of their own, so the question names what would be deleted. */
export async function offerToClearUp(): Promise<void> {
  if (!game.user.isActiveGM) return;
  const left = madeBy();
  const names = unique([...left.scenes, ...left.actors].map(({ name }) => name));
  if (!names.length && !left.messages.length) return;
  const question = localize("KEENEARS.SelfTest.leftovers", {
    scenes: left.scenes.length,
    actors: left.actors.length,
    messages: left.messages.length,
  });
  const naming = names.length
    ? localize("KEENEARS.SelfTest.leftoverNames", { names: language().series(names) })
    : "";
  await confirmFirst(
    "KEENEARS.SelfTest.name",
    { question: `${question} ${naming}`.trim(), icon: "broom", yes: localize("KEENEARS.SelfTest.clearUp") },
    () => clearLeftovers(left),
  );
}
