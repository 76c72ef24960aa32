import { clone, difference, expand, isData } from "../world/merge.js";
import type { Data, Source, Write } from "../world/types.js";
import { ask } from "./link.js";
import { strict } from "./strict.js";

/** Several writes make one operation, as those of `updateEmbeddedDocuments` do. */
export const send = (writes: Write | Write[]): Promise<null> =>
  ask({ kind: "write", writes: [writes].flat() });

export type Address = Pick<Write, "type" | "id" | "sceneId" | "regionId">;

/** Gives `target` getters that read these fields from its stored data. */
export function expose<S extends Source>(target: BaseDocument<S>, ...fields: (keyof S)[]): void {
  for (const field of fields) Object.defineProperty(target, field, { get: () => target._source[field] });
}

/** As `expose`, for fields that stored data may lack in whole or in part. */
export function exposeWithDefaults<S extends Source>(target: BaseDocument<S>, defaults: Partial<S>): void {
  for (const [field, fallback] of Object.entries(defaults)) {
    const get = (): unknown => {
      const stored = (target._source as Data)[field];
      return isData(fallback) ? { ...fallback, ...(stored as Data) } : (stored ?? fallback);
    };
    Object.defineProperty(target, field, { get });
  }
}

/** Foundry's `_source` has every field of the schema, so this frame's copy of stored data gets those that it lacks. */
export function fillIn<S extends Source>(source: S, defaults: Partial<S>): void {
  Object.assign(source, { ...defaults, ...source });
}

export class BaseDocument<S extends Source = Source> {
  declare readonly name: string | undefined;

  constructor(
    readonly documentName: string,
    protected readonly stored: S,
    readonly parent: BaseDocument | null = null,
  ) {
    // It is on the instance, so that a document with no such field can drop it.
    Object.defineProperty(this, "name", { get: () => this._source.name, configurable: true });
    return strict(documentName, this);
  }

  get _source(): S {
    return this.stored;
  }
  get id(): string {
    return this.stored._id;
  }
  get uuid(): string {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }
  get flags(): Data {
    return (this._source as Partial<Source>).flags ?? {};
  }

  /** Assumed: an update that changes nothing is not sent, fires no hook and resolves to undefined. */
  async update(changes: Data): Promise<this | undefined> {
    const [updated] = await BaseDocument.updateAll([[this, changes]]);
    return updated;
  }

  /** Updates several in one operation, and resolves to those that changed. */
  protected static async updateAll<D extends BaseDocument>(updates: [D, Data][]): Promise<D[]> {
    const changed = updates
      .map(([document, changes]) => ({
        document,
        data: difference(document._source, expand(clone(changes))),
      }))
      .filter(({ data }) => Object.keys(data).length > 0);
    if (changed.length > 0) await send(changed.map(({ document, data }) => document.updateOf(data)));
    return changed.map(({ document }) => document);
  }

  async delete(): Promise<this> {
    await send({ ...this.address, action: "delete", data: {} });
    return this;
  }

  toJSON(): S {
    return clone(this._source);
  }

  protected updateOf(data: Data): Write {
    return { ...this.address, action: "update", data };
  }

  protected get address(): Address {
    return {
      type: this.documentName as Write["type"],
      id: this.id,
      sceneId: this.parent?.uuid.split(".")[1],
    };
  }
}
