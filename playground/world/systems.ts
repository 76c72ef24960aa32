export type SheetStyle = { sheet: "v1" | "v2"; open: string; close: string };

const within = (sheet: "v1" | "v2", open: string, close = "</div>"): SheetStyle => ({ sheet, open, close });

/** Each game system's generation of sheet and the markup around its ability scores, as in its own templates. */
export const SYSTEMS: Record<string, SheetStyle> = {
  dnd5e: within("v2", '<div class="ability-scores">'),
  // Assumed: its source is not public.
  ars: within("v2", "<div>"),
  adnd2e: within("v2", '<aside class="pc-left">', "</aside>"),
  gurps: within("v1", '<div id="secondary-attributes">'),
  "palladium-universal": within(
    "v2",
    '<div data-tab="core"><table class="attribute-table"><tr><td>',
    "</td></tr></table></div>",
  ),
  ose: within("v1", '<ul class="attributes"><li class="ability-score" data-score="cha">', "</li></ul>"),
  basicfantasyrpg: within("v1", '<div class="abilities">'),
  "swords-wizardry": within("v1", '<div class="abilities">'),
};

export const UNKNOWN_SYSTEM = within("v1", "<div>");
