import { ask } from "./link.js";
import { strict } from "./strict.js";

export class Roll {
  total: number | undefined = undefined;

  constructor(readonly formula: string) {
    return strict("Roll", this);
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
