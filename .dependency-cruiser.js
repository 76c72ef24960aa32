/** What each pure folder of `src` may import. `foundry` may import them all. */
const pure = {
  rules: [],
  map: [],
  bestiary: [],
  systems: ["rules"],
  checks: ["rules", "map", "bestiary"],
};

/** From the bottom up. Nothing imports what comes after it, and whatever is not listed comes first. */
const layers = {
  checks: [
    "storage",
    "characters",
    "scene",
    "history",
    "secrets",
    "parts",
    "attempt",
    "plan",
    "kinds",
    "card",
    "draft",
    "moves",
    "run",
    "self-test",
  ],
  foundry: [
    "storage",
    "dice",
    "templates",
    "snapshot",
    "perform",
    "requests",
    "canvas",
    "apps",
    "chat",
    "hooks",
    "self-test",
    "api",
  ],
};

const anyOf = (names) => `(${names.join("|")})[/.]`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const betweenFolders = Object.entries(pure).map(([folder, allowed]) =>
  forbid(
    "folders-import-one-way",
    { path: `^src/${folder}/` },
    { pathNot: `^src/${anyOf([folder, ...allowed])}` },
  ),
);

const withinFolders = Object.entries(layers).flatMap(([folder, order]) =>
  order.map((layer, index) =>
    forbid(
      "layers-import-downwards",
      { path: `^src/${folder}/`, pathNot: [`^src/${folder}/${anyOf(order.slice(index))}`, "\\.d\\.ts$"] },
      { path: `^src/${folder}/${anyOf([layer])}` },
    ),
  ),
);

export default {
  forbidden: [
    forbid("no-circle", {}, { circular: true }),
    { ...forbid("no-circle-of-folders", {}, { circular: true }), scope: "folder" },
    ...betweenFolders,
    ...withinFolders,
    forbid("the-module-knows-no-playground", { path: "^src/" }, { path: "^(playground|tools)/" }),
    forbid("the-playground-knows-only-the-built-module", { path: "^playground/" }, { path: "^src/" }),
    forbid(
      "only-formats-know-upgrades",
      { pathNot: "^src/checks/(storage/|card/format|draft/request)" },
      { path: "/upgrades/" },
    ),
  ],
  options: { tsPreCompilationDeps: true, includeOnly: "^(src|playground|tools)/" },
};
