/** A write that was worked out from an old time arrives within about one round trip of that time's being replaced. */
const STALE_MS = 1000;

/** No running calendar adds more than this in one tick. */
const TICK_SECONDS = 10;

const MOST_WRITES = 20;

/** One value that the world clock has had. */
interface Version {
  time: number;
  /** By the id of a lapse of time, how many of its seconds this value includes. */
  added: ReadonlyMap<string, number>;
}

/** Moves the world clock, and has every client's `observe` called with the id. */
export type Advance = (seconds: number, id: string) => Promise<unknown>;

/**
 * Adds each lapse of time to the world clock exactly once. Foundry advances the clock by writing a total, so two
 * writers in the same instant overwrite each other. This keeps count of what each write of ours really added.
 */
export class Timekeeper {
  #current: Version;
  #recent: (Version & { replacedAt: number })[] = [];
  /** The lapses that this client has added, and so answers for. */
  readonly #own = new Map<string, number>();
  readonly #writesSeen = new Map<string, number>();

  constructor(
    time: number,
    private readonly advance: Advance,
  ) {
    this.#current = { time, added: new Map() };
  }

  addedFor(id: string): number {
    return this.#current.added.get(id) ?? 0;
  }

  /** For a lapse whose write this client could not see. */
  assumeAdded(id: string, seconds: number): void {
    this.#current = { ...this.#current, added: new Map(this.#current.added).set(id, seconds) };
  }

  /** Notes a change of the clock at a real time. True if it is a tick that overwrote a later value. */
  observe(time: number, now: number, id?: string): boolean {
    const previous = this.#current;
    this.#recent = [...this.#recent, { ...previous, replacedAt: now }].filter(
      ({ replacedAt }) => now - replacedAt <= STALE_MS,
    );
    if (id !== undefined) {
      this.#current = { ...previous, time };
      this.assumeAdded(id, this.addedFor(id) + time - previous.time);
      this.#writesSeen.set(id, (this.#writesSeen.get(id) ?? 0) + 1);
      return false;
    }
    const { added } =
      this.#recent.findLast((version) => time > version.time && time - version.time <= TICK_SECONDS) ??
      previous;
    this.#current = { time, added };
    return added !== previous.added;
  }

  /** Safe to repeat: it writes only what the clock still lacks. */
  async add(id: string, seconds: number): Promise<void> {
    for (let writes = 0; writes < MOST_WRITES && this.#lacks(id, seconds); writes++) {
      const seen = this.#writesSeen.get(id);
      await this.advance(seconds - this.addedFor(id), id);
      // With no word of what the write did, another could only add the time twice.
      if (seen === this.#writesSeen.get(id)) this.assumeAdded(id, seconds);
    }
    this.#own.set(id, seconds);
  }

  /** Adds again whatever a stale tick has overwritten. */
  async mend(): Promise<void> {
    for (const [id, seconds] of this.#own) await this.add(id, seconds);
  }

  /** Some calendars keep fractions of a second, which do not add up exactly. */
  #lacks(id: string, seconds: number): boolean {
    return Math.abs(seconds - this.addedFor(id)) > 0.001;
  }
}

/** So many seconds of world time, from a given one. */
export interface Lapse {
  from: number;
  seconds: number;
}

/** Whether a write that nobody saw answered went through: the clock has moved further than other checks explain. */
export function wasAdded({ from, seconds }: Lapse, others: readonly Lapse[], worldTime: number): boolean {
  const since = others.filter((other) => other.from + other.seconds > from && other.from < worldTime);
  return worldTime - from - since.reduce((total, other) => total + other.seconds, 0) >= seconds;
}
