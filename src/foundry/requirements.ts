import { localize } from "./language.js";
import { notify } from "./report.js";

/** The parts of Foundry that each of our features relies on. */
export const requirements = {
  doors: ["_onMouseDown", "_onMouseOver", "_onMouseOut"].map(
    (name) => `CONFIG.Canvas.doorControlClass.prototype.${name}`,
  ),
  keys: ["game.keybindings.register"],
  regions: [
    "foundry.data.regionBehaviors.RegionBehaviorType",
    "foundry.data.fields.StringField",
    "foundry.data.fields.NumberField",
    "CONFIG.RegionBehavior.dataModels",
    "CONFIG.RegionBehavior.typeIcons",
    "CONFIG.Token.movement.actions",
  ],
  windows: ["foundry.applications.api.ApplicationV2", "game.settings.registerMenu"],
  templates: [
    "foundry.applications.handlebars.renderTemplate",
    "foundry.applications.handlebars.loadTemplates",
  ],
  chat: ["ChatMessage.create", "game.messages", "foundry.utils.escapeHTML", "fromUuidSync"],
  sidebar: ["ui.sidebar.expand", "ui.chat.activate", "ui.chat.scrollBottom"],
  drawing: ["PIXI.Graphics"],
  movement: ["CONFIG.Token.movement.actions"],
  dice: ["Roll.prototype.evaluate", "Roll.prototype.evaluateSync", "Roll.replaceFormulaData"],
  clock: ["game.time.advance", "game.time.worldTime", "game.combats"],
  gamemasters: ["game.users.activeGM", "game.user.isActiveGM"],
};

export type Capability = keyof typeof requirements;

export function exists(path: string, root: unknown = globalThis): boolean {
  let node = root;
  for (const key of path.split(".")) {
    if (node === null || node === undefined || !(key in Object(node))) return false;
    node = Reflect.get(Object(node), key);
  }
  return node !== undefined;
}

export const missingFor = (capability: Capability): string[] =>
  requirements[capability].filter((path) => !exists(path));

/** Sets up one feature if Foundry has what it needs. A failure here must not stop the others. */
export function ifSupported(capability: Capability, setUp: () => void): void {
  try {
    if (!missingFor(capability).length) setUp();
  } catch (error) {
    console.error(error);
    broken.add(capability);
  }
}

const broken = new Set<Capability>();

/** One line for each feature that cannot work here. */
export function shortfalls(): string[] {
  return (Object.keys(requirements) as Capability[]).flatMap((capability) => {
    const missing = missingFor(capability).join(", ");
    const feature = localize(`KEENEARS.Capability.${capability}`);
    if (missing) return [localize("KEENEARS.Installation.missing", { feature, missing })];
    return broken.has(capability) ? [localize("KEENEARS.Installation.broken", { feature })] : [];
  });
}

export function warnOfShortfalls(): void {
  if (game.user.isGM) for (const line of shortfalls()) notify("warn", line);
}
