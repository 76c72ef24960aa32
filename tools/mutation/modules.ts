import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import ts from "typescript";

type Evaluate = (exports: object, require: (specifier: string) => unknown) => void;

const requirePackage = createRequire(import.meta.url);

/** Loads our TypeScript so that it can be evaluated anew, which Node's own modules cannot, without compiling it twice. */
export class Modules {
  readonly #compiled = new Map<string, Evaluate>();
  readonly #evaluated = new Map<string, object>();
  readonly #importers = new Map<string, Set<string>>();

  /** @param packages What to give for these packages, in place of the installed ones. */
  constructor(private readonly packages: Record<string, unknown>) {}

  load(path: string): object {
    const known = this.#evaluated.get(path);
    if (known) return known;
    const exports = {};
    this.#compile(path)(exports, (specifier) => this.#import(specifier, path));
    this.#evaluated.set(path, exports);
    return exports;
  }

  /** The file, and all that import it however indirectly, will be evaluated anew. */
  forget(path: string): void {
    const stale = new Set([path]);
    for (const file of stale) {
      this.#evaluated.delete(file);
      for (const importer of this.#importers.get(file) ?? []) stale.add(importer);
    }
  }

  forgetAll(): void {
    this.#evaluated.clear();
  }

  #import(specifier: string, importer: string): unknown {
    if (!specifier.startsWith(".")) return (this.packages[specifier] ??= requirePackage(specifier));
    const path = resolve(dirname(importer), specifier.replace(/\.js$/, ".ts"));
    this.#importers.set(path, (this.#importers.get(path) ?? new Set<string>()).add(importer));
    return this.load(path);
  }

  #compile(path: string): Evaluate {
    const evaluate =
      this.#compiled.get(path) ??
      (compileFunction(asCommonJs(path), ["exports", "require"], { filename: path }) as Evaluate);
    this.#compiled.set(path, evaluate);
    return evaluate;
  }
}

function asCommonJs(path: string): string {
  const source = readFileSync(path, "utf8");
  if (path.endsWith(".json")) return `Object.assign(exports, JSON.parse(${JSON.stringify(source)}))`;
  const edited = source
    .replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path)))
    // Stryker's code goes on counting coverage after the dry run, which more than doubles the time of a tight loop.
    .replace("function cover() {", "$& if (!ns.isCounting) return;");
  return ts.transpile(edited, {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ES2022,
    esModuleInterop: true,
  });
}
