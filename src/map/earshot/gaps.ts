export { HAIRLINE } from "./index.js";
