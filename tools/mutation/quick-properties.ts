import fc from "fast-check";

fc.configureGlobal({
  ...fc.readConfigureGlobal(),
  // Every survivor pays for every run. These are the first of the usual runs, so the score can only err low.
  numRuns: 10,
  // A mutant is dead at its first counterexample, and nobody reads the smallest.
  endOnFailure: true,
});
