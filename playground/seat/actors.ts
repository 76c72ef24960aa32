import { newId } from "../world/ids.js";
import { gameSystem } from "../world/systems.js";
import { clone, expand, merge, valueAt } from "../world/merge.js";
import type { ActorData, Data, ItemData, TokenData } from "../world/types.js";
import { OWNERSHIP, ownershipOf } from "../world/writes.js";
import { Collection, documents } from "./collection.js";
import { BaseDocument, expose, send, type Address } from "./document.js";
import { withDerivedLevels } from "./gurps.js";
import { isV14, setup, world } from "./link.js";
import { sheetFor, type Sheet } from "./sheets.js";
import { strict } from "./strict.js";
import { me, User, users } from "./users.js";

const ADD = 2;

/** Types: Game#documentTypes, and CONST.BASE_DOCUMENT_TYPE. That every system has a "character" is assumed. */
export const actorTypes = ["base", "character", gameSystem(setup.system).monsterType];

/** v14 has a change's `type` where v13 has its `mode` (seen in Dungeon Crawl Classics #634). */
function changesOf({ disabled, changes = [], system }: ActorData["effects"][number]): typeof changes {
  const typed = (isV14 && system?.changes) || [];
  return disabled
    ? []
    : [...changes, ...typed.map(({ type, ...change }) => ({ ...change, mode: type === "add" ? ADD : 0 }))];
}

/** Effects alter the live value and not `_source`, and a value with no number to add to stays text (assumed). */
function withEffects(source: ActorData, field: "flags" | "system"): Data {
  const stored = (source as Partial<ActorData>)[field] ?? {};
  const changes = source.effects.flatMap(changesOf);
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
  /** Types: Actor.create, whose `type` must be one of the game system's. No system adds anything to it here. */
  static async create(given: Data): Promise<Actor | undefined> {
    if (!actorTypes.includes(String(given.type)))
      throw new Error(`"${given.type}" is not a valid type of Actor.`);
    const id = newId();
    const empty = { system: {}, items: [], effects: [], flags: {}, ownership: { default: OWNERSHIP.NONE } };
    const prototypeToken = { actorLink: false, disposition: -1 };
    await send({
      type: "Actor",
      action: "create",
      id,
      data: { ...empty, prototypeToken, ...expand(clone(given)), _id: id },
    });
    return actors.get(id);
  }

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
