import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { createContext, Script } from "node:vm";
import fc from "fast-check";
import { expect } from "vitest";
import { Modules } from "./modules.js";

/** A test is known by its place, since names repeat and a mutant may change them. */
export interface Test {
  id: string;
  name: string;
  file: string;
  index: number;
}

type Body = (...values: unknown[]) => unknown;
type Declare = (name: string, body: Body) => void;

// Node can stop a script that never yields, and with it whatever the script has called.
const caller = createContext();
const callBody = new Script("body?.()");

/** Adds Vitest's `each` and `skipIf` to its `test` or `describe`. */
function withVariants(declare: Declare): Declare {
  return Object.assign(declare, {
    each: (rows: unknown[]) => (name: string, body: Body) => {
      const spread = rows.every(Array.isArray);
      for (const row of rows) declare(name, () => (spread ? body(...(row as unknown[])) : body(row)));
    },
    skipIf: (skip: unknown) => withVariants(skip ? () => undefined : declare),
  });
}

/**
 * A folder's Vitest files, loaded once and run one test at a time. Vitest's own runner loads a file anew for each run,
 * which costs far more than most mutants' tests do. `expect` is the real one; hooks and `vi` are not offered.
 */
export class Suite {
  readonly modules: Modules;
  readonly tests: Test[];
  readonly #declared = new Map<string, { name: string; body: Body }[]>();
  #declaring: { name: string; body: Body }[] = [];

  constructor(folder: string) {
    const test = withVariants((name, body) => this.#declaring.push({ name, body }));
    const describe = withVariants((_, body) => body());
    this.modules = new Modules({ vitest: { describe, expect, it: test, test }, "fast-check": fc });

    // Some matchers read this, and would ask Vitest's runner for it.
    expect.setState({ testPath: folder });
    this.modules.load(resolve("test/seed.ts"));
    fc.configureGlobal({
      ...fc.readConfigureGlobal(),
      // Every survivor pays for every run. These are the first of the usual runs, so the score can only err low.
      numRuns: 10,
      // A mutant is dead at its first counterexample, and nobody reads the smallest.
      endOnFailure: true,
    });

    this.tests = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".test.ts"))
      .map((name) => join(folder, name))
      .flatMap((file) =>
        this.#load(file).map(({ name }, index) => ({ id: `${file}#${index}`, name, file, index })),
      );
  }

  /** Resolves to the reason if the test fails, takes over `timeout` ms before it first awaits, or cannot be loaded. */
  async failureOf({ file, index }: Test, timeout?: number): Promise<string | undefined> {
    try {
      caller.body = this.#load(file)[index]?.body;
      await callBody.runInContext(caller, { timeout });
      return undefined;
    } catch (error) {
      return String(error).slice(0, 300);
    }
  }

  #load(file: string): { name: string; body: Body }[] {
    this.#declaring = [];
    this.modules.load(resolve(file));
    // A file that is already loaded declares nothing.
    if (this.#declaring.length) this.#declared.set(file, this.#declaring);
    return this.#declared.get(file) ?? [];
  }
}
