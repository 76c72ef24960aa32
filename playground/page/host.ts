import { sanitise } from "../sanitise.js";
import { clone } from "../world/merge.js";
import { migrate } from "../world/migration.js";
import type { Answer, HeldTimer, News, Question, ToPage, Welcome } from "../world/protocol.js";
import type { LoggedWrite, Setup, World, Write } from "../world/types.js";
import { applyWrite, byId, isAllowed } from "../world/writes.js";
import { rollDie, type DiceState } from "./dice.js";
import { Line } from "./line.js";

/** Picks the next write that matches, after letting `skip` of them pass. */
export type NextWrite = Partial<Pick<Write, "type" | "action">> & { skip?: number };
/** A write that is refused or, if `held`, never answered. A held one may be `applied` behind its writer's back. */
export type Failure = NextWrite & { held?: boolean; applied?: boolean };
export type Direction = "writes" | "news";
type Seat = { userId: string; frame: HTMLIFrameElement; serial: number; up: Line; down: Line };
type Remote = { isIdle(serial: number): boolean; heldTimers(): HeldTimer[]; setClock(ms: number): void };
type Saved = { writes: LoggedWrite[]; dice: DiceState; seats: Record<string, string>; skippedMs: number };

const PATIENCE_MS = 15_000;

const remoteOf = ({ frame }: Seat): Remote | undefined =>
  (frame.contentWindow as (Window & { playground?: Remote }) | null)?.playground;

/** Plays Foundry's server: holds the world, vets each write and tells every user of it. */
export class Host {
  /** What outlives a reload. Only the writes are kept, since a real map could fill the browser's storage. */
  readonly saved: Saved;
  readonly failures: Failure[] = [];
  readonly world: World;
  readonly #seats = new Map<string, Seat>();
  #serial = 0;

  constructor(
    readonly setup: Setup,
    readonly storageKey: string,
  ) {
    const saved = sessionStorage.getItem(storageKey);
    const dice = { queue: [], log: [], seed: setup.seed ?? Math.floor(Math.random() * 2 ** 32) };
    this.saved = saved ? (JSON.parse(saved) as Saved) : { writes: [], dice, seats: {}, skippedMs: 0 };
    this.world = setup.world;
    migrate(this.world, setup.generation);
    for (const write of this.saved.writes) applyWrite(this.world, write);

    addEventListener("message", (event) => this.#receive(event));
    if (saved) for (const [name, userId] of Object.entries(this.saved.seats)) this.join(userId, name);
    else for (const userId of setup.users) this.join(userId);
  }

  /** Opens a frame, and returns its name: the user's id, with a "+" for each further login. */
  join(userId: string, name = userId): string {
    const user = byId(this.world.users, userId);
    if (!user) throw new Error(`The world has no user "${userId}".`);
    if (this.#seats.has(name)) return this.join(userId, `${name}+`);

    const frame = Object.assign(document.createElement("iframe"), {
      name,
      title: user.name,
      src: "/seat.html",
    });
    this.#seats.set(name, { userId, frame, serial: 0, up: new Line(), down: new Line() });
    this.saved.seats[name] = userId;
    document.querySelector("main")?.append(frame);
    this.#broadcast({ kind: "presence", online: this.#online });
    return name;
  }

  /** What the user has already sent arrives before the news that they have left. */
  leave(name: string): void {
    const seat = this.#seats.get(name);
    seat?.frame.remove();
    seat?.up.send(() => {
      this.#seats.delete(name);
      Reflect.deleteProperty(this.saved.seats, name);
      this.#broadcast({ kind: "presence", online: this.#online });
    });
  }

  /** From now on a seat's writes take so long to arrive, and so does its news. */
  lag(name: string, writesMs: number, newsMs: number): void {
    this.line(name, "writes").lagMs = writesMs;
    this.line(name, "news").lagMs = newsMs;
  }

  line(name: string, direction: Direction): Line {
    const seat = this.#seats.get(name);
    if (!seat) throw new Error(`"${name}" is not at the table.`);
    return direction === "writes" ? seat.up : seat.down;
  }

  save(): void {
    sessionStorage.setItem(this.storageKey, JSON.stringify(this.saved));
  }

  /** Resolves once the table is idle and no pause is left to end. A manual clock is moved to the end of each. */
  async settled(): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    await this.#idle(deadline);
    while (this.#heldTimers.some(({ isPause }) => isPause)) {
      this.#setClock(this.#nextDue);
      await this.#idle(deadline);
    }
  }

  /** Moves a manual clock on. The table is idle before each timer fires, and at the end. */
  async advance(ms: number): Promise<void> {
    if (this.setup.clock !== "manual") throw new Error('Only a table with clock: "manual" can advance.');
    await this.#idle();
    const end = this.saved.skippedMs + ms;
    while (this.saved.skippedMs < end) {
      this.#setClock(Math.min(end, this.#nextDue));
      await this.#idle();
    }
  }

  /** Moves a manual clock on in the midst of whatever is happening. */
  tick(ms: number): void {
    if (this.setup.clock === "manual") this.#setClock(this.saved.skippedMs + ms);
  }

  /** Resolves once every frame is ready, has heard all that was sent to it, and awaits nothing but the clock. */
  async #idle(deadline = Date.now() + PATIENCE_MS): Promise<void> {
    const isIdle = (seat: Seat): boolean => seat.up.isClear && (remoteOf(seat)?.isIdle(seat.serial) ?? false);
    for (let quiet = 0; quiet < 3; quiet = [...this.#seats.values()].every(isIdle) ? quiet + 1 : 0) {
      if (Date.now() > deadline)
        throw new Error("The table did not settle: a frame is busy, or failed to start.");
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
  }

  get #heldTimers(): HeldTimer[] {
    return [...this.#seats.values()].flatMap((seat) => remoteOf(seat)?.heldTimers() ?? []);
  }

  get #nextDue(): number {
    return Math.min(...this.#heldTimers.map(({ due }) => due));
  }

  /** It never goes back, though a frame that was loading may have missed a move. */
  #setClock(ms: number): void {
    this.saved.skippedMs = Math.max(ms, this.saved.skippedMs);
    for (const seat of this.#seats.values()) remoteOf(seat)?.setClock(this.saved.skippedMs);
  }

  get #online(): string[] {
    return [...this.#seats.values()].map((seat) => seat.userId);
  }

  #receive({ source, data }: MessageEvent<string>): void {
    const seat = [...this.#seats.values()].find(({ frame }) => frame.contentWindow === source);
    seat?.up.send(() => this.#reply(seat, JSON.parse(data) as ToPage));
  }

  #reply(seat: Seat, { ticket, ...question }: ToPage): void {
    try {
      this.#send(seat, { kind: "answer", ticket, ...this.#answer(seat, question) });
    } catch (error) {
      this.#send(seat, { kind: "answer", ticket, error: (error as Error).message });
    }
  }

  #answer(seat: Seat, question: Question): Pick<Answer, "value" | "held"> {
    const { userId } = seat;
    if (question.kind === "roll") return { value: rollDie(this.saved.dice, question.faces) };
    if (question.kind === "join") {
      const { setup, storageKey } = this;
      const { skippedMs } = this.saved;
      return { value: { setup, userId, online: this.#online, storageKey, skippedMs } satisfies Welcome };
    }
    const writes = question.writes.map((write) => ({ ...write, user: userId }));
    for (const write of writes) this.#vet(write);
    const [write] = writes;
    const failure = write && this.#takeFailure(write);
    if (!failure) {
      this.#apply(writes);
      return { value: null };
    }
    if (!failure.held) throw new Error(`The server refused to ${write.action} ${write.type}.`);
    if (failure.applied) this.#apply(writes, seat);
    return { held: true };
  }

  #vet(write: LoggedWrite): void {
    const user = byId(this.world.users, write.user);
    if (!user || !isAllowed(this.world, user, write)) {
      throw new Error(`User ${user?.name} lacks permission to ${write.action} ${write.type} [${write.id}]`);
    }
  }

  #apply(writes: LoggedWrite[], untold?: Seat): void {
    for (const write of writes) {
      if (write.type === "ChatMessage" && typeof write.data.content === "string") {
        write.data.content = sanitise(write.data.content);
      }
      applyWrite(this.world, write);
      this.saved.writes.push(clone(write));
    }
    this.#broadcast({ kind: "change", writes }, untold);
  }

  #takeFailure({ type, action }: Write): Failure | undefined {
    const failure = this.failures.find(
      (one) => (one.type ?? type) === type && (one.action ?? action) === action,
    );
    if (!failure) return undefined;
    if (!failure.skip) return this.failures.splice(this.failures.indexOf(failure), 1)[0];
    failure.skip -= 1;
    return undefined;
  }

  #broadcast(news: News, untold?: Seat): void {
    for (const seat of this.#seats.values()) if (seat.serial > 0 && seat !== untold) this.#send(seat, news);
  }

  #send(seat: Seat, news: News): void {
    seat.serial = ++this.#serial;
    const text = JSON.stringify({ ...news, serial: seat.serial });
    seat.down.send(() => seat.frame.contentWindow?.postMessage(text, location.origin));
  }
}
