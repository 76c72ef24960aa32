import { clone, expand, merge, valueAt } from "../world/merge.js";
import type { ActorData, Data, ItemData, TokenData } from "../world/types.js";
import { OWNERSHIP, ownershipOf } from "../world/writes.js";
import { Collection, documents } from "./collection.js";
import { BaseDocument, expose, type Address } from "./document.js";
import { withDerivedLevels } from "./gurps.js";
import { setup, world } from "./link.js";
import { sheetFor, type Sheet } from "./sheets.js";
import { strict } from "./strict.js";
import { me, User, users } from "./users.js";

const ADD = 2;

/** Effects alter the live value and not `_source`, and a value with no number to add to stays text (assumed). */
function withEffects(source: ActorData, field: "flags" | "system"): Data {
  const stored = (source as Partial<ActorData>)[field] ?? {};
  const changes = source.effects.flatMap((effect) => (effect.disabled ? [] : (effect.changes ?? [])));
  if (changes.length === 0) return stored;
  const live = { [field]: clone(stored) };
  for (const { key, mode = ADD, value } of changes) {
    const old = valueAt(live, key);
    merge(live, expand({ [key]: mode === ADD && typeof old === "number" ? old + Number(value) : value }));
  }
  return live[field] as Data;
}

class Item {
  declare readonly id: string;
  declare readonly name: string;
  declare readonly system: Data;

  constructor({ _id, name, type, system }: ItemData) {
    Object.assign(this, { id: _id, name, type, system });
  }

  /** Types: Item#getRollData, before a game system adds to it. */
  getRollData(): Data {
    return this.system;
  }
}

export class Actor extends BaseDocument<ActorData> {
  declare readonly type: string;
  readonly items = new Collection("Actor.items", () => this._source.items.map((item) => new Item(item)));

  constructor(
    source: ActorData,
    readonly token: BaseDocument<TokenData> | null = null,
  ) {
    super("Actor", source, token);
    expose(this, "type");
  }

  /** An unlinked token's actor is the base actor, id and all, under the token's delta (Foundry #13504). */
  override get _source(): ActorData {
    if (!this.token) return this.stored;
    const { flags = {}, system = {} }: Partial<ActorData> = this.stored;
    return merge({ ...this.stored, flags: clone(flags), system: clone(system) }, this.token._source.delta);
  }
  override get flags(): Data {
    return withEffects(this._source, "flags");
  }
  get system(): Data {
    const system = withEffects(this._source, "system");
    return setup.system === "gurps" ? withDerivedLevels(system) : system;
  }
  get statuses(): Set<string> {
    return new Set(
      this._source.effects.flatMap((effect) => (effect.disabled ? [] : (effect.statuses ?? []))),
    );
  }
  get prototypeToken(): ActorData["prototypeToken"] {
    return strict("Actor.prototypeToken", this.stored.prototypeToken);
  }
  get isToken(): boolean {
    return this.token !== null;
  }
  get isOwner(): boolean {
    return this.testUserPermission(me, "OWNER");
  }
  get limited(): boolean {
    return ownershipOf(this.stored, me._source) === OWNERSHIP.LIMITED;
  }
  get hasPlayerOwner(): boolean {
    return users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get sheet(): Sheet {
    return sheetFor(this);
  }

  /** Types: Actor#getRollData, before a game system adds to it. */
  getRollData(): Data {
    return this.system;
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP): boolean {
    return ownershipOf(this.stored, user._source) >= OWNERSHIP[level];
  }

  /** Types: Actor#toggleStatusEffect. Here it is an update of the actor, where Foundry creates or deletes an effect. */
  async toggleStatusEffect(id: string, { active = !this.statuses.has(id) } = {}): Promise<void> {
    const others = this._source.effects.filter(({ statuses }) => String(statuses) !== id);
    await this.update({ effects: active ? [...others, { statuses: [id] }] : others });
  }

  protected override get address(): Address {
    return { ...super.address, id: this.token?.id ?? this.id };
  }
}

export const actors = documents("game.actors", world.actors, (source) => new Actor(source));

// Types: User#character. It is given here, since actors depend on users.
Object.defineProperty(User.prototype, "character", {
  get(this: User): Actor | null {
    return actors.get(this._source.character) ?? null;
  },
});
