export { cellAt } from "./index.js";
