import { type ProbeResult, reportOf, tallyOf } from "../../checks/self-test/report.js";
import { classFor, openApp } from "../apps/application.js";
import { language, localize } from "../language.js";
import { safely } from "../report.js";
import { missingFor } from "../requirements.js";
import { refuseUnlessFree, runProbes } from "../self-test/index.js";
import { reasonOf } from "../self-test/reason.js";
import { reportApp } from "../self-test/report-app.js";
import { MODULE_ID } from "../storage/flags.js";
import { template } from "../templates.js";
import { installationReport } from "./installation.js";

export async function selfTest(): Promise<{ results: ProbeResult[]; text: string }> {
  const started = Date.now();
  const results = await runProbes();
  // It comes last, so that it is of the GM's own scene and party.
  const installation = await installationReport().catch(reasonOf);
  const text = reportOf(results, (Date.now() - started) / 1000, installation, language());
  console.info(text);
  const failed = results.some(({ status }) => status === "failed");
  if (!missingFor("windows").length)
    safely(() => openApp(reportApp(tallyOf(results, localize), text, failed)));
  return { results, text };
}

export function registerSelfTestMenu(): void {
  game.settings.registerMenu(MODULE_ID, "selfTest", {
    name: "KEENEARS.SelfTest.title",
    label: "KEENEARS.SelfTest.open",
    hint: "KEENEARS.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    restricted: true,
    type: classFor({
      template: template<object>("self-test"),
      title: "KEENEARS.SelfTest.name",
      width: 440,
      context: () => ({}),
      submit(button) {
        if (button === "cancel") return;
        // A refusal shows in the window, which otherwise closes while the test runs.
        refuseUnlessFree();
        safely(selfTest);
      },
      closeOnSubmit: true,
    }),
  });
}
