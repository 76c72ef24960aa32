// Each export's name is the game system's id.
export { dnd5e } from "./dnd5e.js";
