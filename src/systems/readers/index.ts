// Each export's name is the game system's id.
// Stryker disable StringLiteral: it takes a quoted export name for a value, and crashes.
export { acks } from "./acks.js";
export { adnd2e } from "./adnd2e.js";
export { ars } from "./ars.js";
export { basicFantasy as basicfantasyrpg } from "./basicfantasyrpg.js";
export { castlesAndCrusades as "castles-and-crusades" } from "./castles-and-crusades.js";
export { dnd5e } from "./dnd5e.js";
export { dolmenwood } from "./dolmenwood.js";
export { fantasticDepths as "fantastic-depths" } from "./fantastic-depths.js";
export { gurps } from "./gurps/index.js";
export { hyperborea as hyp3e } from "./hyp3e.js";
export { ose } from "./ose.js";
export { palladium as "palladium-universal" } from "./palladium-universal.js";
export { shadowdark } from "./shadowdark.js";
export { swordsWizardry as "swords-wizardry" } from "./swords-wizardry.js";
