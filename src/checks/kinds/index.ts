// Each name is stored in cards and histories, so it stays for good.

export { disarm } from "./disarm/index.js";
export { listen } from "./listen/index.js";
export { notice } from "./notice/index.js";
export { overhear } from "./overhear/index.js";
export { passing } from "./passing/index.js";
export { doors, trapSearch as traps } from "./search/index.js";
export { spring } from "./spring/index.js";
