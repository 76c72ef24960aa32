import { natureOf } from "../../bestiary/index.js";
import { NAMES, PACKS } from "../../checks/self-test/world.js";
import { localize } from "../language.js";
import { shortfalls } from "../requirements.js";
import { MODULE_ID } from "../storage/flags.js";
import type { Observers } from "./stage.js";

export const installedObservers: Observers<"requirements" | "strings" | "vocabulary" | "packs"> = {
  requirements: () => ({ shortfalls: shortfalls() }),

  strings: ({ run }) => ({ text: localize("KEENEARS.SelfTest.stopped", { message: run }), filling: run }),

  vocabulary: () => ({
    sounds: Object.fromEntries(Object.keys(NAMES).map((name) => [name, natureOf({ name }).sound])),
  }),

  async packs() {
    const packs = [];
    for (const name of PACKS) {
      const pack = game.packs.get(`${MODULE_ID}.${name}`);
      if (pack)
        packs.push({
          name,
          indexed: (await pack.getIndex()).size,
          loaded: (await pack.getDocuments()).length,
        });
    }
    return { packs };
  },
};
