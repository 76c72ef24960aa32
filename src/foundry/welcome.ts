import { gamemasters, paragraphs, post } from "./chat.js";
import { MODULE_ID } from "./flags.js";
import { words } from "./words.js";

const QUICK_START = `Compendium.${MODULE_ID}.gm-guide.JournalEntry.keenEarsGmGuide0`;

/** One whisper, the first time that a GM enters the world with the module on. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(MODULE_ID, "welcomed")) return;
  const link = `<p>@UUID[${QUICK_START}]{${words("KEENEARS.Welcome.link")}}</p>`;
  await post(gamemasters(), paragraphs([words("KEENEARS.Welcome.text")]) + link);
  await game.settings.set(MODULE_ID, "welcomed", true);
}
