const FOLDER = /^src\/[^/]+/;

/** As Stryker scores: a mutant that no test reaches is missed, and one that cannot run does not count. */
function rowFor(mutants) {
  const count = (status) => mutants.filter((mutant) => mutant.status === status).length;
  const caught = count("Killed") + count("Timeout");
  const missed = count("Survived") + count("NoCoverage");
  return {
    "score, %": Number(((100 * caught) / (caught + missed)).toFixed(1)),
    killed: count("Killed"),
    "timed out": count("Timeout"),
    survived: count("Survived"),
    "not covered": count("NoCoverage"),
  };
}

function printScores({ files }) {
  const byFolder = new Map();
  for (const [path, { mutants }] of Object.entries(files)) {
    const [folder] = FOLDER.exec(path);
    byFolder.set(folder, [...(byFolder.get(folder) ?? []), ...mutants]);
  }
  byFolder.set("all", [...byFolder.values()].flat());
  console.table(Object.fromEntries([...byFolder].map(([folder, mutants]) => [folder, rowFor(mutants)])));
}

/** Stryker's own text report lists every file and every survivor. */
export const strykerPlugins = [
  { kind: "Reporter", name: "score-by-folder", value: { onMutationTestReportReady: printScores } },
];
