import * as v from "valibot";
import { amount, text } from "./format.js";

/** How far from the scene's top left corner a map may reach, along either axis and in either direction. */
export const MAX_PIXELS = 1_000_000;

export const positionSchema = v.object({ x: v.number(), y: v.number(), level: text, elevation: amount });

/** Where someone stands, or something lies. */
export type Position = v.InferOutput<typeof positionSchema>;
