import { historiesOf, resetHistories } from "../storage/history.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";

/** Whatever is damaged is cleared too, but never what a newer version stored. */
const resettable = (scene: Scene): string[] =>
  historiesOf(scene).flatMap(([key, { fault }]) => (fault?.reason === "newer" ? [] : [key]));

/** Asks, and then clears a scene's history. Its preparation stays. */
export const startExpedition = (scene: Scene): Promise<void> =>
  openApp({
    template: template<{ sceneName: string }>("expedition"),
    title: "KEENEARS.History.expedition",
    width: 380,
    context: () => ({ sceneName: scene.name }),
    submit: (button) => button !== "cancel" && resetHistories(scene, resettable(scene)),
    closeOnSubmit: true,
  });
