import * as v from "valibot";

/** How long a replaced value of the clock is remembered: as long as a write of ours may take. */
const REMEMBERED_MS = 10_000;

/** A tick that was worked out from an old time arrives within about one round trip of that time's being replaced. */
const STALE_MS = 1000;

const MOST_WRITES = 20;

/** One value that the world clock has had. */
interface Version {
  time: number;
  /** The ids of the lapses of time that this value includes. */
  lapses: readonly string[];
  /** The latest write of ours that it was built on. */
  write?: string;
}

interface Replaced extends Version {
  replacedAt: number;
  /** The length of the lapse of ours that replaced it, if one did. */
  span: number;
}

export const stampSchema = v.object({
  id: v.string(),
  seconds: v.number(),
  write: v.string(),
  after: v.optional(v.string()),
});

/** Goes with a write of ours: which lapse it adds, its own name, and that of the latest write that its writer knew of. */
export type Stamp = v.InferOutput<typeof stampSchema>;

/** Moves the world clock, and has every client's `observe` called with the stamp. */
export type Advance = (stamp: Stamp) => Promise<unknown>;

/**
 * Adds each lapse of time to the world clock exactly once. Foundry advances the clock by writing a total, so two
 * writers in the same instant overwrite each other. This keeps track of which lapses each total includes.
 */
export class Timekeeper {
  #current: Version;
  #recent: Replaced[] = [];
  /** The seconds of each lapse that has been written. Whoever wrote it may leave, so every GM answers for all. */
  readonly #written = new Map<string, number>();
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

  /** Notes a change of the clock at a real time. True if it overwrote a lapse. */
  observe(time: number, now: number, stamp?: Stamp): boolean {
    const previous = this.#current;
    const span = Math.abs(stamp?.seconds ?? 0);
    this.#recent = [...this.#recent, { ...previous, replacedAt: now, span }].filter(
      ({ replacedAt }) => now - replacedAt <= REMEMBERED_MS,
    );
    const base = (stamp ? this.#baseOfWrite(time, stamp) : this.#baseOfTick(time, now)) ?? previous;
    this.#current = stamp
      ? { time, lapses: [...base.lapses, stamp.id], write: stamp.write }
      : { time, lapses: base.lapses, write: base.write };
    if (stamp) {
      this.#written.set(stamp.id, stamp.seconds);
      this.#writesSeen.set(stamp.id, (this.#writesSeen.get(stamp.id) ?? 0) + 1);
    }
    return base.lapses !== previous.lapses;
  }

  /** Safe to repeat: it writes only if the clock lacks the lapse. */
  async add(id: string, seconds: number): Promise<void> {
    for (let writes = 0; writes < MOST_WRITES && !this.includes(id); writes++) {
      const seen = this.#writesSeen.get(id);
      await this.advance({ id, seconds, write: Math.random().toString(36), after: this.#current.write });
      // With no word of what the write did, another could only add the time twice.
      if (seen === this.#writesSeen.get(id))
        this.#current = { ...this.#current, lapses: [...this.#current.lapses, id] };
    }
  }

  /** Adds again whatever another writer has overwritten. */
  async mend(): Promise<void> {
    for (const [id, seconds] of this.#written) await this.add(id, seconds);
  }

  /** Some calendars keep fractions of a second, which do not add up exactly. */
  #baseOfWrite(time: number, { seconds, after }: Stamp): Version | undefined {
    const candidates = this.#recent.filter((version) => Math.abs(version.time + seconds - time) < 0.001);
    return candidates.findLast(({ write }) => write === after) ?? candidates.at(-1);
  }

  /**
   * A calendar's tick may be of any length, so it is taken to start from the nearest time before it. One that is as
   * long as our lapse cannot be told from a tick that came after it.
   */
  #baseOfTick(time: number, now: number): Version | undefined {
    const stale = this.#recent.filter(
      (version) => now - version.replacedAt <= STALE_MS && time - version.time < version.span,
    );
    return [this.#current, ...stale.toReversed()]
      .filter((version) => version.time < time)
      .sort((a, b) => b.time - a.time)[0];
  }
}
