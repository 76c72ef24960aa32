// Each name is stored in cards and histories, so it stays for good.

export { listen } from "./listen/index.js";
export { notice } from "./notice/index.js";
export { overhear } from "./overhear/index.js";
export { passing } from "./passing/index.js";
export { doors, trapSearch as traps } from "./search/index.js";
