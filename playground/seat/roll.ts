import { valueAt } from "../world/merge.js";
import { ask } from "./link.js";
import { strict } from "./strict.js";

const DIE = /(?<![a-z])d[\d(f%]/i;
const ARITHMETIC = /^(?:[\d\s.,+\-*/%()]|abs|ceil|floor|max|min|round)+$/;

/** Types: Roll. It rolls one kind of die, or works out arithmetic with none. */
export class Roll {
  /** What `data` lacks stays as it is written. */
  static replaceFormulaData(formula: string, data: object): string {
    return formula.replace(/@([\w.-]+)/g, (written, path: string) =>
      String(valueAt(data, path) ?? written).trim(),
    );
  }

  total: number | undefined = undefined;

  constructor(readonly formula: string) {
    return strict("Roll", this);
  }

  get isDeterministic(): boolean {
    return !DIE.test(this.formula);
  }

  evaluateSync(): this {
    if (!ARITHMETIC.test(this.formula))
      throw new Error(`"${this.formula}" cannot be evaluated synchronously.`);
    this.total = Number(new Function(`return ${this.formula.replace(/[a-z]+/g, "Math.$&").trim()}`)());
    return this;
  }

  async evaluate(options: { allowInteractive?: boolean } = {}): Promise<this> {
    // By default Foundry may stop to ask for dice rolled by hand (types: Roll.Options).
    if (options.allowInteractive !== false)
      throw new Error("This roll could stall: pass allowInteractive: false.");
    // Assumed.
    if (this.total !== undefined) throw new Error("This roll has already been evaluated.");
    const [, count, faces] = /^(\d*)d(\d+)$/.exec(this.formula) ?? [];
    if (!faces) throw new Error(`The playground rolls only formulas such as 2d6, not "${this.formula}".`);

    let total = 0;
    for (let left = Number(count || 1); left > 0; left--) {
      total += await ask<number>({ kind: "roll", faces: Number(faces) });
    }
    this.total = total;
    return this;
  }
}
