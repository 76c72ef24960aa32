import { localize } from "../language.js";
import { resetHistories } from "../storage/history.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";

interface Question {
  question: string;
  icon: string;
  yes: string;
}

/** `title` is a translation key. */
export const confirmFirst = (title: string, question: Question, action: () => unknown): Promise<void> =>
  openApp({
    template: template<Question>("confirm"),
    title,
    width: 380,
    context: () => question,
    submit: (button) => button !== "cancel" && action(),
    closeOnSubmit: true,
  });

/** Asks, and then clears a scene's history. Its preparation and its secrets stay. */
export const startExpedition = (scene: Scene): Promise<void> =>
  confirmFirst(
    "KEENEARS.History.expedition",
    {
      question: localize("KEENEARS.History.confirm", { scene: scene.name }),
      icon: "eraser",
      yes: localize("KEENEARS.History.yes"),
    },
    () => resetHistories(scene),
  );
