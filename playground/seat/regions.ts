import type { BehaviorData, Data, Movement, RegionData, TokenData } from "../world/types.js";
import { documents } from "./collection.js";
import { BaseDocument, expose } from "./document.js";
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
    expose(this, "type", "disabled");
  }

  get system(): RegionBehaviorType | Data {
    const Model = dataModels[this._source.type];
    return Model ? (this.#system ??= new Model(this)) : this._source.system;
  }
}

export class Region extends BaseDocument<RegionData> {
  readonly behaviors = documents(
    "Region.behaviors",
    this.stored.behaviors,
    (source): RegionBehavior => new RegionBehavior(source, this),
  );
}
