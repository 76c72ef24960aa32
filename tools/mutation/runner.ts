/** A test runner for Stryker, which keeps the tests loaded from one mutant to the next. */
import type { MutantCoverage, StrykerOptions } from "@stryker-mutator/api/core";
import { commonTokens, declareClassPlugin, PluginKind, tokens } from "@stryker-mutator/api/plugin";
import {
  type DryRunResult,
  DryRunStatus,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestResult,
  type TestRunner,
  type TestRunnerCapabilities,
  TestStatus,
} from "@stryker-mutator/api/test-runner";
import { Suite, type Test } from "./suite.js";

/** What instrumented code reads to learn which mutant is on, and where it counts what it reaches. */
class Switches {
  activeMutant?: string;
  currentTestId?: string;
  mutantCoverage?: MutantCoverage;
  isCounting = true;
  hitCount = 0;
  mostHits = Infinity;
  deadline = Infinity;

  /** Many hits alone do not show an endless loop: a mutant that turns a cache off has them too. */
  get isHung(): boolean {
    return this.hitCount > this.mostHits && performance.now() > this.deadline;
  }

  /** Past this the mutant throws, which is much quicker than to have Stryker start a new process. */
  get hitLimit(): number {
    return this.isHung ? 0 : Infinity;
  }
}

const switches = new Switches();
Object.assign(globalThis, { __stryker__: switches });

// A mutant may drop a promise that then rejects. That fails no test, and must not end the process.
process.on("unhandledRejection", () => undefined);

function hitsByMutant({ perTest }: MutantCoverage): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [mutant, hits] of Object.values(perTest).flatMap(Object.entries<number>))
    totals.set(mutant, (totals.get(mutant) ?? 0) + hits);
  return totals;
}

class InProcessRunner implements TestRunner {
  static readonly inject = tokens(commonTokens.options);

  readonly #suite: Suite;
  readonly #milliseconds = new Map<Test, number>();
  /** Neighbouring mutants tend to die by the same tests. The latest is first. */
  #killers: Test[] = [];

  constructor(options: StrykerOptions) {
    this.#suite = new Suite(String(options.testFolder));
  }

  capabilities(): TestRunnerCapabilities {
    return { reloadEnvironment: true };
  }

  /** The second pass runs backwards, to show that no test needs another, and finds what is cached. */
  async dryRun(): Promise<DryRunResult> {
    const first = await this.#cover(this.#suite.tests);
    const second = await this.#cover(this.#suite.tests.toReversed());
    const again = hitsByMutant(second.coverage);
    for (const [mutant, hits] of hitsByMutant(first.coverage)) {
      // A cache would hide such a mutant, so it needs its file loaded anew, as a static one does.
      if ((again.get(mutant) ?? 0) < hits) first.coverage.static[mutant] = hits;
    }
    const failed = first.results.some(({ status }) => status === TestStatus.Failed);
    return {
      status: DryRunStatus.Complete,
      tests: failed ? first.results : second.results,
      mutantCoverage: first.coverage,
    };
  }

  async mutantRun(options: MutantRunOptions): Promise<MutantRunResult> {
    const { modules } = this.#suite;
    switches.isCounting = false;
    // A mutant in a table or a pattern acts as its file loads, and stays until that loads again.
    const quick = await this.#judge(options, () => {
      if (options.mutantActivation === "static") modules.forget(options.sandboxFileName);
    });
    if (!quick.inDoubt) return quick.result;
    const { result, inDoubt } = await this.#judge(options, () => modules.forgetAll());
    return inDoubt && result.status !== MutantRunStatus.Survived
      ? { status: MutantRunStatus.Error, errorMessage: "Its test also fails without it." }
      : result;
  }

  /** A cache may hide a mutant from a test that should reach it, or be spoilt and fail a test without it. */
  async #judge(
    options: MutantRunOptions,
    reload: () => void,
  ): Promise<{ result: MutantRunResult; inDoubt: boolean }> {
    reload();
    const { result, killer, wasHidden = false } = await this.#runAgainst(options);
    reload();
    return { result, inDoubt: killer ? Boolean(await this.#suite.failureOf(killer)) : wasHidden };
  }

  async #cover(tests: Test[]): Promise<{ results: TestResult[]; coverage: MutantCoverage }> {
    const results: TestResult[] = [];
    for (const test of tests) {
      switches.currentTestId = test.id;
      const failureMessage = await this.#run(test);
      const { id, name, file } = test;
      const result = { id, name, fileName: file, timeSpentMs: this.#milliseconds.get(test) ?? 0 };
      results.push(
        failureMessage
          ? { ...result, status: TestStatus.Failed, failureMessage }
          : { ...result, status: TestStatus.Success },
      );
    }
    const coverage = structuredClone(switches.mutantCoverage ?? { static: {}, perTest: {} });
    if (switches.mutantCoverage) switches.mutantCoverage.perTest = {};
    switches.currentTestId = undefined;
    return { results, coverage };
  }

  /** Runs the tests that reach the mutant, until one fails. */
  async #runAgainst(
    options: MutantRunOptions,
  ): Promise<{ result: MutantRunResult; killer?: Test; wasHidden?: boolean }> {
    switches.activeMutant = options.activeMutant.id;
    switches.mostHits = options.hitLimit ?? Infinity;
    let nrOfTests = 0;
    let wasHidden = false;
    try {
      for (const test of this.#likeliestFirst(options.testFilter)) {
        nrOfTests++;
        const failureMessage = await this.#run(test);
        if (options.testFilter && switches.hitCount === 0) wasHidden = true;
        if (!failureMessage) continue;
        this.#killers = [...new Set([test, ...this.#killers])].slice(0, 10);
        const result: MutantRunResult =
          switches.isHung || failureMessage.includes("Script execution timed out")
            ? { status: MutantRunStatus.Timeout, reason: failureMessage }
            : { status: MutantRunStatus.Killed, killedBy: [test.id], failureMessage, nrOfTests };
        return { result, killer: test };
      }
      return { result: { status: MutantRunStatus.Survived, nrOfTests }, wasHidden };
    } finally {
      switches.activeMutant = undefined;
    }
  }

  #likeliestFirst(ids?: string[]): Set<Test> {
    const wanted = ids && new Set(ids);
    const cost = (test: Test): number => this.#milliseconds.get(test) ?? 0;
    const quickestFirst = this.#suite.tests.toSorted((a, b) => cost(a) - cost(b));
    return new Set([...this.#killers, ...quickestFirst].filter(({ id }) => !wanted || wanted.has(id)));
  }

  async #run(test: Test): Promise<string | undefined> {
    const started = performance.now();
    switches.hitCount = 0;
    const usual = this.#milliseconds.get(test);
    switches.deadline = started + 1000 + 10 * (usual ?? 0);
    // A mutant may also set off an endless loop that it is no part of, where only time can tell.
    const limit = switches.activeMutant && usual !== undefined ? Math.ceil(3000 + 10 * usual) : undefined;
    const failure = await this.#suite.failureOf(test, limit);
    if (!failure) this.#milliseconds.set(test, performance.now() - started);
    return failure;
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, "in-process", InProcessRunner)];
