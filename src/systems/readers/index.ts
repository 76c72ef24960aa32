// Each export's name is the game system's id.
// Stryker disable StringLiteral: it takes a quoted export name for a value, and crashes.
export { adnd2e } from "./adnd2e.js";
export { ars } from "./ars.js";
export { basicFantasy as basicfantasyrpg } from "./basicfantasyrpg.js";
export { dnd5e } from "./dnd5e.js";
export { gurps } from "./gurps/index.js";
export { ose } from "./ose.js";
export { palladium as "palladium-universal" } from "./palladium-universal.js";
export { swordsWizardry as "swords-wizardry" } from "./swords-wizardry.js";
