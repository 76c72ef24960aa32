import { language } from "../language.js";
import { notify } from "../report.js";
import { formerRules, hasBeenPlayed, systemRules } from "../storage/rules-upgrade.js";
import { MODULE_ID } from "../storage/flags.js";
import { announce, gamemasters } from "../storage/messages.js";

/** Fixes the rules of a world that was played with a former default, and tells its GMs once of the new one. */
export async function settleRules(): Promise<void> {
  const former = formerRules();
  if (!former || !game.user.isActiveGM) return;
  if (game.settings.get(MODULE_ID, "rules") === "auto") {
    const data = {
      former: { key: `KEENEARS.Rules.${former}` },
      rules: { key: `KEENEARS.Rules.${systemRules()}` },
    };
    if (hasBeenPlayed()) {
      await announce(gamemasters(), [{ key: "KEENEARS.NewRules.kept", data }]);
      await game.settings.set(MODULE_ID, "rules", former);
    } else if (game.settings.get(MODULE_ID, "welcomed")) {
      notify("info", language().say({ key: "KEENEARS.NewRules.taken", data }));
    }
  }
  await game.settings.set(MODULE_ID, "rulesSettled", true);
}
