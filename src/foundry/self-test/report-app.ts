import type { App } from "../apps/application.js";
import { template } from "../templates.js";

interface ReportContext {
  tally: string;
  report: string;
  failed: boolean;
}

export const reportApp = (tally: string, report: string, failed = false): App<ReportContext> => ({
  template: template<ReportContext>("self-test-report"),
  title: "KEENEARS.SelfTest.name",
  width: 720,
  context: () => ({ tally, report, failed }),
});
