import * as v from "valibot";
import type { Moment, Settings } from "../scene/snapshot.js";
import { type Format, whole } from "../storage/format.js";

const markSchema = v.object({
  /** The same on all that one run has made. */
  run: v.string(),
  /** On the scene, while the clock may be a second ahead: the time before it was moved. */
  clock: v.nullish(v.number()),
});

/** Is on every scene, actor and message that the self-test makes. */
export type Mark = v.InferOutput<typeof markSchema>;

export const markFormat: Format<Mark> = { upgrades: [], read: whole(markSchema) };

/** In force on the self-test's scene, whatever the world's are. No check there moves the clock. */
export const testSettings: Partial<Settings & Moment> = {
  rules: "x-in-6",
  searchRules: undefined,
  passingDoors: "all",
  searchPace: "books",
  earshotFeet: 60,
  clockRuns: false,
};

/** Some calendars keep fractions of a second, which do not add up exactly. */
export const isOneSecond = (seconds: number): boolean => Math.abs(seconds - 1) < 0.001;
