export { bestiaryOf } from "./bestiary.js";
export { peoples, soundKinds } from "./nature.js";
export type { Description, Nature, People, Size, SoundKind } from "./nature.js";
export { vocabularySchema, type Vocabulary } from "./vocabulary.js";
