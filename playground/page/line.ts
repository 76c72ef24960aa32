/** One direction of a user's connection. However it lags, nothing overtakes. */
export class Line {
  lagMs = 0;
  #underWay = 0;
  #last: Promise<unknown> = Promise.resolve();
  #resume?: () => void;

  get isClear(): boolean {
    return this.#underWay === 0;
  }

  /** Nothing that is sent from now on arrives until `resume`. */
  stall(): void {
    if (!this.#resume) this.#queue(new Promise<void>((resolve) => (this.#resume = resolve)));
  }

  resume(): void {
    this.#resume?.();
    this.#resume = undefined;
  }

  send(deliver: () => void): void {
    if (!this.lagMs && this.isClear) return deliver();
    this.#queue(new Promise((resolve) => setTimeout(resolve, this.lagMs)), deliver);
  }

  #queue(due: Promise<unknown>, deliver?: () => void): void {
    this.#underWay += 1;
    this.#last = Promise.all([this.#last, due]).then(() => {
      this.#underWay -= 1;
      deliver?.();
    });
  }
}
