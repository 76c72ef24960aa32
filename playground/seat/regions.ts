import { polygonsOf } from "../world/shapes.js";
import type { BehaviorData, Data, Movement, RegionData, TokenData, Write } from "../world/types.js";
import { documents } from "./collection.js";
import { BaseDocument, expose, exposeWithDefaults, fillIn, type Address } from "./document.js";
import { isV14, setup } from "./link.js";
import { strict } from "./strict.js";
import type { User } from "./users.js";

type FieldOptions = { initial?: unknown; choices?: Choices | (() => Choices); label?: string; hint?: string };
type Choices = Record<string, string> | string[];
type RegionEvent = {
  name: string;
  user: User | undefined;
  region: Region;
  data: { token: BaseDocument<TokenData>; movement: Movement | null };
};

export class DataField {
  constructor(readonly options: FieldOptions = {}) {}
}
export class StringField extends DataField {}
export class NumberField extends DataField {}

/** Types: foundry.data.regionBehaviors.RegionBehaviorType. */
export class RegionBehaviorType {
  static events: Record<string, (this: RegionBehaviorType, event: RegionEvent) => unknown> = {};
  static LOCALIZATION_PREFIXES: string[] = [];
  static defineSchema(): Record<string, DataField> {
    return {};
  }

  constructor(readonly behavior: RegionBehavior) {
    for (const [name, { options }] of Object.entries(new.target.defineSchema())) {
      Object.defineProperty(this, name, { get: () => behavior._source.system[name] ?? options.initial });
    }
    return strict("RegionBehaviorType", this);
  }

  get region(): BaseDocument | null {
    return this.behavior.parent;
  }
  get scene(): BaseDocument | null {
    return this.region?.parent ?? null;
  }
}

export const dataModels: Record<string, typeof RegionBehaviorType> = {};

export class RegionBehavior extends BaseDocument<BehaviorData> {
  #system?: RegionBehaviorType;

  constructor(source: BehaviorData, region: Region) {
    super("RegionBehavior", source, region);
    // Types: RegionBehavior.Schema.
    fillIn(source, { disabled: false });
    expose(this, "type", "disabled");
  }

  /** A type that no module has registered, as Foundry's own are here, is inert data. */
  get system(): RegionBehaviorType | Data {
    const Model = dataModels[this._source.type];
    return Model ? (this.#system ??= new Model(this)) : this._source.system;
  }

  protected override get address(): Address {
    return { ...super.address, regionId: this.parent?.id };
  }
}

/** Types: CONST.REGION_VISIBILITY. The last is v14's. */
export const VISIBILITY = { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2, LAYER_UNLOCKED: 4 };

export class Region extends BaseDocument<RegionData> {
  readonly behaviors = documents(
    "Region.behaviors",
    this.stored.behaviors,
    (source): RegionBehavior => new RegionBehavior(source, this),
  );

  constructor(source: RegionData, scene: BaseDocument) {
    super("Region", source, scene);
    // Types: RegionDocument.Schema, in each version.
    fillIn(source, { visibility: isV14 ? VISIBILITY.LAYER_UNLOCKED : VISIBILITY.LAYER });
    expose(this, "visibility");
    exposeWithDefaults(this, {
      elevation: { bottom: null, top: null, ...(isV14 && { topInclusive: false }) },
    });
    if (!isV14) return;
    // That nobody owns a new region is assumed.
    exposeWithDefaults(this, { hidden: false, ownership: { default: 0 } });
    Object.defineProperty(this, "levels", { get: () => new Set(source.levels) });
  }

  /** Types: RegionDocument#polygons, each a PIXI.Polygon. */
  get polygons(): { points: number[] }[] {
    return polygonsOf(this._source.shapes, setup.generation).map((points) => strict("Polygon", { points }));
  }

  /** Types: Document#updateEmbeddedDocuments. That an unknown id refuses them all is assumed. */
  async updateEmbeddedDocuments(
    type: string,
    updates: (Data & { _id: string })[],
  ): Promise<RegionBehavior[]> {
    if (type !== "RegionBehavior") throw new Error(`A region holds no ${type}.`);
    return BaseDocument.updateAll(
      updates.map((changes): [RegionBehavior, Data] => {
        const behavior = this.behaviors.get(changes._id);
        if (!behavior) throw new Error(`RegionBehavior "${changes._id}" does not exist!`);
        return [behavior, changes];
      }),
    );
  }

  protected override updateOf(data: Data): Write {
    if ("behaviors" in data) throw new Error("The playground updates behaviors only as embedded documents.");
    return super.updateOf(data);
  }
}
