/** Sixteen letters and digits, like the ids of Foundry's documents (types: foundry.utils.randomID). */
export const newId = (): string => crypto.randomUUID().replaceAll("-", "").slice(0, 16);
