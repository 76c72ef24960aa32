/** One direction of a user's connection. However it lags, nothing overtakes. */
export class Line {
  lagMs = 0;
  #underWay = 0;
  #last: Promise<unknown> = Promise.resolve();

  get isClear(): boolean {
    return this.#underWay === 0;
  }

  send(deliver: () => void): void {
    if (!this.lagMs && this.isClear) return deliver();
    const due = new Promise((resolve) => setTimeout(resolve, this.lagMs));
    this.#underWay += 1;
    this.#last = Promise.all([this.#last, due]).then(() => {
      this.#underWay -= 1;
      deliver();
    });
  }
}
