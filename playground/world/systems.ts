type GameSystem = {
  /** The type of actor that a monster is. */
  monsterType: string;
  sheet: "v1" | "v2";
  /** The markup around a sheet's ability scores. */
  open: string;
  close: string;
};

function system(
  monsterType: string,
  sheet: GameSystem["sheet"],
  open = "<div>",
  close = "</div>",
): GameSystem {
  return { monsterType, sheet, open, close };
}

/** As in each system's own manifest and templates. Where no markup is given, the sheet's is not imitated. */
export const SYSTEMS: Record<string, GameSystem> = {
  dnd5e: system("npc", "v2", '<div class="ability-scores">'),
  // Assumed: its source is not public.
  ars: system("npc", "v2"),
  adnd2e: system("creature", "v2", '<aside class="pc-left">', "</aside>"),
  gurps: system("enemy", "v1", '<div id="secondary-attributes">'),
  "palladium-universal": system(
    "npc",
    "v2",
    '<div data-tab="core"><table class="attribute-table"><tr><td>',
    "</td></tr></table></div>",
  ),
  ose: system(
    "monster",
    "v1",
    '<ul class="attributes"><li class="ability-score" data-score="cha">',
    "</li></ul>",
  ),
  basicfantasyrpg: system("monster", "v1", '<div class="abilities">'),
  "swords-wizardry": system("npc", "v1", '<div class="abilities">'),
  "fantastic-depths": system("monster", "v2"),
  dolmenwood: system("Creature", "v2"),
  acks: system("monster", "v2", '<div class="sheet-attributes"><div class="panel">', "</div></div>"),
  hyp3e: system("npc", "v1", '<div class="abilities flexcol">'),
  "castles-and-crusades": system("monster", "v2", '<div><div class="abilitybox">', "</div></div>"),
  shadowdark: system("NPC", "v1"),
};

export const gameSystem = (id: string): GameSystem =>
  (Object.hasOwn(SYSTEMS, id) ? SYSTEMS[id] : undefined) ?? system("npc", "v1");
