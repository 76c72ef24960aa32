import { localize } from "../language.js";
import { MODULE_ID } from "../storage/flags.js";
import { gamemasters, paragraphs, post } from "../storage/messages.js";

const QUICK_START = `Compendium.${MODULE_ID}.gm-guide.JournalEntry.keenEarsGmGuide0`;

/** One whisper, the first time that a GM enters the world with the module on. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(MODULE_ID, "welcomed")) return;
  const link = `<p>@UUID[${QUICK_START}]{${localize("KEENEARS.Welcome.link")}}</p>`;
  await post(gamemasters(), paragraphs([localize("KEENEARS.Welcome.text")]) + link);
  await game.settings.set(MODULE_ID, "welcomed", true);
}
