/** The module's compendiums. The compiled ones are LevelDB folders, so these have only the ids and names of their sources. */
import index from "../../packs/_source/index.json" with { type: "json" };
import { Collection } from "./collection.js";
import { strict } from "./strict.js";

/** Types: Game#packs, CompendiumCollection#getIndex and #getDocuments. */
const all = Object.entries(index).map(([pack, entries]) => {
  const listed = entries.map(({ id, name }) => strict("Document", { id, name }));
  return strict("CompendiumCollection", {
    id: `keen-ears.${pack}`,
    getIndex: async () => new Collection("CompendiumCollection.index", () => listed),
    getDocuments: async () => [...listed],
  });
});

export const packs = new Collection("game.packs", () => all);
