// Each export's name is the rule set's id.
// Stryker disable StringLiteral: it takes a quoted export name for a value, and crashes.
export { adnd1e } from "./adnd1e.js";
export { adnd2e } from "./adnd2e.js";
export { gurps } from "./gurps/index.js";
export { gurps4e } from "./gurps/fourth-edition.js";
export { palladium } from "./palladium.js";
export { perception } from "./perception/index.js";
export { xIn6 as "x-in-6" } from "./x-in-6.js";
