import fc from "fast-check";

/** For a property that wants more or fewer runs than the usual number, which mutation testing lowers. */
export const timesUsualRuns = (factor) => ({
  numRuns: Math.ceil(factor * (fc.readConfigureGlobal().numRuns ?? 100)),
});
