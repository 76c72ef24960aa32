import * as v from "valibot";

/** How long a replaced value of the clock is remembered: as long as a write of ours may take. */
const REMEMBERED_MS = 10_000;

/** A tick that was worked out from an old time arrives within about one round trip of that time's being replaced. */
const STALE_MS = 1000;

/** No running calendar adds more than this in one tick. */
const TICK_SECONDS = 10;

const MOST_WRITES = 20;

/** One value that the world clock has had. */
interface Version {
  time: number;
  /** The ids of the lapses of time that this value includes, the latest last. */
  lapses: readonly string[];
}

export const stampSchema = v.object({ id: v.string(), seconds: v.number(), after: v.optional(v.string()) });

/** Goes with a write of ours: which lapse it adds, and the latest that its writer knew of. */
export type Stamp = v.InferOutput<typeof stampSchema>;

/** Moves the world clock, and has every client's `observe` called with the stamp. */
export type Advance = (stamp: Stamp) => Promise<unknown>;

/**
 * Adds each lapse of time to the world clock exactly once. Foundry advances the clock by writing a total, so two
 * writers in the same instant overwrite each other. This keeps track of which lapses each total includes.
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
    this.#current = { time, lapses: [] };
  }

  includes(id: string): boolean {
    return this.#current.lapses.includes(id);
  }

  /** For a lapse whose write this client could not see. */
  assumeAdded(id: string): void {
    this.#current = { ...this.#current, lapses: [...this.#current.lapses, id] };
  }

  /** Notes a change of the clock at a real time. True if it overwrote a lapse. */
  observe(time: number, now: number, stamp?: Stamp): boolean {
    const previous = this.#current;
    this.#recent = [...this.#recent, { ...previous, replacedAt: now }].filter(
      ({ replacedAt }) => now - replacedAt <= REMEMBERED_MS,
    );
    const base = (stamp ? this.#baseOfWrite(time, stamp) : this.#baseOfTick(time, now)) ?? previous;
    this.#current = { time, lapses: stamp ? [...base.lapses, stamp.id] : base.lapses };
    if (stamp) this.#writesSeen.set(stamp.id, (this.#writesSeen.get(stamp.id) ?? 0) + 1);
    return base.lapses !== previous.lapses;
  }

  /** Safe to repeat: it writes only if the clock lacks the lapse. */
  async add(id: string, seconds: number): Promise<void> {
    for (let writes = 0; writes < MOST_WRITES && !this.includes(id); writes++) {
      const seen = this.#writesSeen.get(id);
      await this.advance({ id, seconds, after: this.#current.lapses.at(-1) });
      // With no word of what the write did, another could only add the time twice.
      if (seen === this.#writesSeen.get(id)) this.assumeAdded(id);
    }
    this.#own.set(id, seconds);
  }

  /** Adds again whatever another writer has overwritten. */
  async mend(): Promise<void> {
    for (const [id, seconds] of this.#own) await this.add(id, seconds);
  }

  /** Some calendars keep fractions of a second, which do not add up exactly. */
  #baseOfWrite(time: number, { seconds, after }: Stamp): Version | undefined {
    const candidates = this.#recent.filter((version) => Math.abs(version.time + seconds - time) < 0.001);
    return candidates.findLast(({ lapses }) => lapses.at(-1) === after) ?? candidates.at(-1);
  }

  #baseOfTick(time: number, now: number): Version | undefined {
    return this.#recent.findLast(
      (version) =>
        now - version.replacedAt <= STALE_MS && time > version.time && time - version.time <= TICK_SECONDS,
    );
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
