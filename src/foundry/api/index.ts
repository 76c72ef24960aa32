import type { Summary } from "../../checks/card/summary.js";
import { specsForCall } from "../../checks/draft/call.js";
import { dialogOf, firstKinds } from "../../checks/kinds/catalogue.js";
import { UserError } from "../../checks/user-error.js";
import { chance, derive, dice, judge } from "../../rules/index.js";
import { refreshApps } from "../apps/application.js";
import { openCounters } from "../apps/counters.js";
import { openParty } from "../apps/party.js";
import { openPreparation } from "../apps/preparation/index.js";
import { start } from "../apps/start.js";
import { refreshSheetFields } from "../hooks/sheet.js";
import { localize } from "../language.js";
import { perform } from "../perform/index.js";
import { safely } from "../report.js";
import { sendRequests } from "../requests/ask.js";
import { snapshotOf } from "../snapshot/index.js";
import { refuseBeyondLimits } from "../snapshot/limits.js";
import { withObjects } from "../snapshot/objects.js";
import { placedOn } from "../snapshot/placed.js";
import { registerReader } from "../snapshot/readers.js";
import { checkInstallation } from "./installation.js";
import { optionsOf, readOptions, sceneOption } from "./options.js";
import { rest } from "./rest.js";
import { secretsApi } from "./secrets.js";
import { selfTest } from "./self-test.js";

/** A GM gets a summary and a player the ids of their requests. A dialog gives nothing back. */
type Answer = Summary | { requestIds: string[] } | undefined;

async function check(first: string, given: unknown): Promise<Answer> {
  const options = readOptions(first, given);
  const { scene, kind, placed, door, named, around, scope } = options;
  if (options.dialog)
    return void safely(() => start({ scene, kind, selected: placed, door, named, around, scope }));
  if (!game.user.isGM) return { requestIds: await sendRequests(scene, placed, options) };
  const anyone = !placed.length && !named;
  refuseBeyondLimits(scene, placed);
  const snapshot = snapshotOf(scene, anyone ? placedOn(scene) : placed);
  const specs = specsForCall(scope?.object ? withObjects(scene, snapshot) : snapshot, { ...options, anyone });
  const [summary] = await perform(scene, specs, { tell: options.tell });
  return summary;
}

/** A macro's author reads an error's message, so a refusal's key is translated. */
function offered<T>(action: (options: unknown) => Promise<T>): (options?: unknown) => Promise<T> {
  return async (options) => {
    try {
      return await action(options);
    } catch (error) {
      throw error instanceof UserError ? new Error(localize(error.key, error.data)) : error;
    }
  };
}

const forGM = <T>(action: (options: unknown) => Promise<T>): ((options?: unknown) => Promise<T>) =>
  offered((options) => {
    if (!game.user.isGM) throw new UserError("KEENEARS.UserError.gmOnly");
    return action(options);
  });

/** For a function whose only option is the scene. */
const withScene = <T>(
  name: string,
  action: (scene: () => Scene) => Promise<T>,
): ((options?: unknown) => Promise<T>) =>
  forGM((options) => {
    const { scene } = optionsOf(name, ["scene"], options);
    return action(() => sceneOption(scene));
  });

/** Whatever is here is promised for good. */
export const api = {
  ...Object.fromEntries(
    firstKinds.map((kind) => [dialogOf(kind).verb, offered((options) => check(kind, options))]),
  ),
  rules: { dice, judge, chance, derive },
  registerReader(systemId: unknown, read: unknown): void {
    registerReader(systemId, read);
    refreshSheetFields();
    refreshApps();
  },
  secrets: forGM(secretsApi.secrets),
  addSecret: forGM(secretsApi.addSecret),
  updateSecret: forGM(secretsApi.updateSecret),
  removeSecret: forGM(secretsApi.removeSecret),
  rest: withScene("rest", (scene) => rest(scene())),
  openCounters: withScene("openCounters", (scene) => openCounters(scene())),
  openPreparation: withScene("openPreparation", (scene) => openPreparation(scene())),
  openParty: withScene("openParty", openParty),
  checkInstallation: withScene("checkInstallation", checkInstallation),
  selfTest: withScene("selfTest", selfTest),
};

export type Api = typeof api;
