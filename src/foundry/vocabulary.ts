import { natureOf } from "../bestiary/index.js";
import type { Bestiary } from "../checks/rolling.js";

export const bestiary = (): Promise<Bestiary> => Promise.resolve(natureOf);
