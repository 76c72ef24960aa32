import { type Observation, type ProbeId, probeIds } from "../../checks/self-test/probes.js";
import { judged, type ProbeResult, Skipped, skipped, stopped } from "../../checks/self-test/report.js";
import type { SeenWorld } from "../../checks/self-test/world.js";
import { UserError } from "../../checks/user-error.js";
import { checkArrivals } from "../hooks/arrivals.js";
import { language, localize } from "../language.js";
import { notify } from "../report.js";
import { keyFor } from "../storage/claims.js";
import { MODULE_ID } from "../storage/flags.js";
import { answerTo } from "../storage/queue.js";
import { build } from "./build.js";
import { chatObservers } from "./chat.js";
import { clearUp } from "./clear-up.js";
import { documentObservers } from "./documents.js";
import { installedObservers } from "./installed.js";
import { mapObservers } from "./map.js";
import { moveObservers } from "./moves.js";
import { reasonOf } from "./reason.js";
import { screenObservers } from "./screen.js";
import type { Observers, Stage } from "./stage.js";
import { currentView, whenLoaded } from "./view.js";

/** No probe starts later than this. The last may take ten seconds more, and clearing up has the rest of the minute. */
const LAST_START_MS = 42_000;

/** The other two make the stage and take it away. */
type Staged = Exclude<ProbeId, "scene" | "clearedUp">;

const observers: Observers<Staged> = {
  ...installedObservers,
  ...documentObservers,
  ...chatObservers,
  ...mapObservers,
  ...moveObservers,
  ...screenObservers,
};

const isStaged = (id: ProbeId): id is Staged => id in observers;

let isRunning = false;

const othersConnected = (): User[] => game.users.filter((user) => user.active && user.id !== game.user.id);

export function refuseUnlessFree(): void {
  if (isRunning) throw new UserError("KEENEARS.SelfTest.running");
  const names = othersConnected().map(({ name }) => name);
  if (names.length) throw new UserError("KEENEARS.SelfTest.notAlone", { names: language().series(names) });
}

const worldNow = (): SeenWorld => ({
  documents: [game.scenes, game.actors, game.messages].flatMap(({ contents }) =>
    contents.map(({ uuid }) => uuid),
  ),
  activeScene: game.scenes.active?.id,
  view: currentView(),
});

/** It never rejects. */
async function probe<Id extends ProbeId>(
  id: Id,
  observe: () => Promise<Observation<Id>>,
): Promise<ProbeResult> {
  try {
    return judged(id, await observe(), localize);
  } catch (error) {
    return error instanceof Skipped
      ? skipped(id, error.reason, localize)
      : stopped(id, reasonOf(error), localize);
  }
}

async function observe<Id extends Staged>(id: Id, stage: Stage): Promise<Observation<Id>> {
  return observers[id](stage);
}

async function tryAll(run: string, started: number): Promise<ProbeResult[]> {
  let stage: Stage | undefined;
  const results = [
    await probe("scene", async () => {
      const built = await build(run);
      stage = built.stage;
      // Foundry shows a new scene at once if no other is active.
      await whenLoaded();
      return built.observe();
    }),
  ];
  for (const id of probeIds.filter(isStaged)) {
    const result = await probe(id, () => {
      if (!stage) throw new Skipped("noScene");
      if (othersConnected().length) throw new Skipped("joined");
      if (Date.now() - started > LAST_START_MS) throw new Skipped("late");
      return answerTo(observe(id, stage));
    });
    results.push(result);
  }
  return results;
}

async function runAndClearUp(): Promise<ProbeResult[]> {
  const [run, started] = [keyFor(0), Date.now()];
  // The world's own checks are over first, so that none is taken for a leftover.
  await checkArrivals();
  await whenLoaded();
  const [before, arrivals] = [worldNow(), game.settings.get(MODULE_ID, "arrivals")];
  notify("info", localize("KEENEARS.SelfTest.started"));
  const results = await tryAll(run, started);
  const cleared = await probe("clearedUp", async () => {
    const errors = await clearUp(run, before.view);
    await checkArrivals();
    await game.settings.set(MODULE_ID, "arrivals", arrivals);
    return { before, after: worldNow(), errors };
  });
  return [...results, cleared];
}

/** Makes a scene and actors, tries every probe on them, and puts the world back. */
export async function runProbes(): Promise<ProbeResult[]> {
  refuseUnlessFree();
  isRunning = true;
  try {
    return await runAndClearUp();
  } finally {
    isRunning = false;
  }
}
