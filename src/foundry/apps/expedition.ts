import { resetHistories } from "../storage/history.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";

/** Asks, and then clears a scene's history. Its preparation stays. */
export const startExpedition = (scene: Scene): Promise<void> =>
  openApp({
    template: template<{ sceneName: string }>("expedition"),
    title: "KEENEARS.History.expedition",
    width: 380,
    context: () => ({ sceneName: scene.name }),
    submit: (button) => button !== "cancel" && resetHistories(scene),
    closeOnSubmit: true,
  });
