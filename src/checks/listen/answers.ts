import type { Question } from "../../rules/rule-set.js";
import type { Site } from "../card/card.js";
import type { Words } from "../words.js";
import { audibleAt, speakersAmong } from "./hints.js";

/** The answer to a follow-up, where the map knows it. Only a clear sound gives an exact one. */
export function answerTo(question: Question, site: Site, unit: string, words: Words): string {
  const audible = audibleAt(site);
  const [nearest] = audible;
  if (!nearest) return "";
  const clear = site.clarity === "clear";
  const say = (key: string, data?: Record<string, string | number>): string =>
    words(`KEENEARS.Answer.${key}`, data);

  switch (question) {
    case "number":
      if (clear) return say("count", { count: audible.length });
      return say(audible.length <= 2 ? "few" : audible.length <= 7 ? "several" : "many");
    case "race":
      if (!clear) return say(`size.${nearest.size ?? "unknown"}`);
      return speakersAmong(audible, words) || say(`nature.${nearest.kind}`);
    case "nature":
      return say(`nature.${nearest.kind}`);
    case "direction":
      return say(clear ? "position" : "direction", {
        distance: nearest.distance,
        unit,
        direction: words(`KEENEARS.Compass.${nearest.direction}`),
      });
    default:
      return "";
  }
}
