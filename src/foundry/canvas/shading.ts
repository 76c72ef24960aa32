import { type ShadedKind, shadingOf } from "../../checks/kinds/search/shading.js";
import type { MapFigure } from "../../checks/scene/figures.js";
import type { History } from "../../checks/storage/history.js";
import { valueAt } from "../../rules/values.js";
import { idOf } from "../documents.js";
import { type Heights, heightsOn } from "../snapshot/heights.js";
import { snapshotOf } from "../snapshot/index.js";
import { mayBeSecret } from "../snapshot/markers.js";
import { MODULE_ID } from "../storage/flags.js";
import { historiesOf } from "../storage/history.js";
import type { Placeable } from "../storage/preparation.js";
import { levelInView } from "../v14.js";
import { selectedTokens } from "./view.js";

/** All that changes when a door is opened, shut or locked. */
const DOOR_STATE = ["_id", "_stats", "ds"];

export const isDoorState = (changes?: object): boolean =>
  changes !== undefined && Object.keys(changes).every((key) => DOOR_STATE.includes(key));

/** The shading of searched ground on one scene. It is costly, so it knows which changes cannot alter it. */
export class Shading {
  readonly histories: Map<string, History>;
  readonly #heights: Heights;
  readonly #level?: string;
  readonly #figures = new Map<string, MapFigure[]>();
  #markers = new Set<string>();

  constructor(readonly scene: Scene) {
    this.histories = new Map(
      historiesOf(scene).flatMap(([key, { value }]) => (value?.places.length ? [[key, value]] : [])),
    );
    this.#heights = heightsOn(scene);
    this.#level = this.#levelNow();
  }

  /** For one character, by their key, or else for everyone. */
  figures(kinds: readonly ShadedKind[], who: string): MapFigure[] {
    const key = JSON.stringify([kinds, who]);
    const figures = this.#figures.get(key) ?? this.#workOut(kinds, who);
    this.#figures.set(key, figures);
    return figures;
  }

  #workOut(kinds: readonly ShadedKind[], who: string): MapFigure[] {
    const snapshot = snapshotOf(this.scene, [], this.#heights);
    this.#markers = new Set(snapshot.doorsAndTraps.map(({ id }) => id));
    const own = this.histories.get(who);
    return shadingOf(snapshot, own ? [own] : [...this.histories.values()], kinds, this.#level);
  }

  isOfAnotherLevel(): boolean {
    return this.#level !== this.#levelNow();
  }

  /** `changes` are those of an update. */
  isAlteredBy(document: Scene | Placeable, changes?: object): boolean {
    if (document.documentName === "Scene")
      return (
        document.id === this.scene.id &&
        ["grid", "walls", `flags.${MODULE_ID}`].some((path) => valueAt(changes, path))
      );
    if (document.parent?.id !== this.scene.id) return false;
    if (document.documentName === "Wall") return !isDoorState(changes);
    return this.#markers.has(idOf(document)) || mayBeSecret(document) || this.isOfAnotherLevel();
  }

  /** With Wall Height's floors no one level is in view, so it is that of the selected token. */
  #levelNow(): string | undefined {
    const [token] = selectedTokens();
    return levelInView() ?? (token && this.#heights.at(token._source).level);
  }
}
