export { natureOf } from "./languages.js";
export { peoples, soundKinds } from "./nature.js";
export type { People, Size, SoundKind } from "./nature.js";
export { namesATrap, picturesATrap } from "./traps.js";
