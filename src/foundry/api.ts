import { rulesOf } from "../checks/approach.js";
import { doorById, likelyListeners, nearestDoor } from "../checks/doors.js";
import type { Kind, Order, Participant } from "../checks/order.js";
import { Refusal } from "../checks/words.js";
import { fields } from "../rules/fields.js";
import { chance, derive, dice, judge } from "../rules/index.js";
import type { Task } from "../rules/rule-set.js";
import { optionsOf, readOptions, sceneOption, type Options } from "./api-options.js";
import { castOf } from "./cast.js";
import { installationReport } from "./installation.js";
import { perform } from "./perform.js";
import { safely } from "./report.js";
import { sendRequests } from "./requests.js";
import { missingFor } from "./requirements.js";
import { rest } from "./rest.js";
import { idOf } from "./scenes.js";
import { snapshotOf } from "./snapshot/index.js";
import type { Summary } from "./summary.js";
import { wishesOf } from "./ui/ask.js";
import { openCounters } from "./ui/counters.js";
import { openPanel } from "./ui/panel.js";
import { openPreparation } from "./ui/preparation/window.js";
import { openParty } from "./ui/sheet/party.js";
import { start } from "./ui/start.js";
import { words } from "./words.js";

/** A GM gets a summary and a player the ids of their requests. A dialog gives nothing back. */
type Answer = Summary | { requestIds: string[] } | undefined;

function orderFrom(kind: Kind, options: Options): Order {
  const { scene, parts, question, waive, rest, text } = options;
  const snapshot = snapshotOf(scene, parts.length ? parts : castOf(scene));
  const door = options.door === undefined ? undefined : doorById(snapshot, options.door);

  const members = parts.length
    ? snapshot.members
    : door && !options.named
      ? likelyListeners(snapshot, door)
      : [];
  const participants = members.map((member): Participant => ({
    member: member.id,
    question,
    door: kind === "listen" ? (door ?? nearestDoor(snapshot, member))?.id : undefined,
  }));
  // One macro should serve under any rules, so what these rules do not ask for is dropped.
  const asked = [fields.modifier, fields.sense, ...(rulesOf(snapshot, { kind }).inputs ?? [])].map(
    ({ path }) => path,
  );
  const inputs = Object.fromEntries(Object.entries(options.inputs).filter(([path]) => asked.includes(path)));
  return { kind, scene: idOf(scene), participants, inputs, waive, rest, text: text || undefined };
}

async function check(task: Task, given: unknown): Promise<Answer> {
  const options = readOptions(task, given);
  const { scene, parts, door } = options;
  const kind = task === "search" ? options.aim : task;
  if (options.dialog) {
    return void safely(() => start({ scene, kind, selected: parts, door, named: options.named }));
  }
  if (game.user.isGM) return perform(orderFrom(kind, options), options.tell);
  if (kind === "notice") throw new Refusal("KEENEARS.Refusal.gmOnly");
  return { requestIds: await sendRequests(scene, wishesOf({ ...options, kind })) };
}

/** A macro's author reads an error's message, so a refusal's key is translated. */
function offered<T>(action: (options: unknown) => Promise<T>): (options?: unknown) => Promise<T> {
  return async (options) => {
    try {
      return await action(options);
    } catch (error) {
      throw error instanceof Refusal ? new Error(words(error.key, error.data)) : error;
    }
  };
}

function forGM<T>(
  name: string,
  action: (scene: () => Scene) => Promise<T>,
): (options?: unknown) => Promise<T> {
  return offered((options) => {
    if (!game.user.isGM) throw new Refusal("KEENEARS.Refusal.gmOnly");
    const { scene } = optionsOf(name, ["scene"], options);
    return action(() => sceneOption(scene));
  });
}

async function checkInstallation(): Promise<string> {
  const report = await installationReport();
  console.info(report);
  if (!missingFor("windows").length) {
    safely(() =>
      openPanel({
        name: "report",
        title: "KEENEARS.Installation.title",
        width: 640,
        context: () => ({ report }),
      }),
    );
  }
  return report;
}

/** Whatever is here is promised for good. */
export const api = {
  listen: offered((options) => check("listen", options)),
  search: offered((options) => check("search", options)),
  notice: offered((options) => check("notice", options)),
  rules: { dice, judge, chance, derive },
  rest: forGM("rest", (scene) => rest(scene())),
  openCounters: forGM("openCounters", (scene) => openCounters(scene())),
  openPreparation: forGM("openPreparation", (scene) => openPreparation(scene())),
  openParty: forGM("openParty", openParty),
  checkInstallation: forGM("checkInstallation", checkInstallation),
};

export type Api = typeof api;
