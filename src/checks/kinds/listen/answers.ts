import type { Question } from "../../../rules/rule-set.js";
import type { Localize } from "../../language.js";
import type { ListeningPost } from "../../storage/card.js";
import { audibleAt, speakersAmong } from "./hints.js";

/** The answer to a follow-up, where the map knows it. Only a clear sound gives an exact one. */
export function answerFor(question: Question, post: ListeningPost, unit: string, localize: Localize): string {
  const audible = audibleAt(post);
  const [nearest] = audible;
  if (!nearest) return "";
  const clear = post.clarity === "clear";

  switch (question) {
    case "number":
      if (clear) return localize("KEENEARS.Answer.count", { count: audible.length });
      return localize(
        `KEENEARS.Answer.${audible.length <= 2 ? "few" : audible.length <= 7 ? "several" : "many"}`,
      );
    case "race":
      if (!clear) return localize(`KEENEARS.Answer.size.${nearest.size ?? "unknown"}`);
      return speakersAmong(audible, localize) || localize(`KEENEARS.Answer.nature.${nearest.kind}`);
    case "nature":
      return localize(`KEENEARS.Answer.nature.${nearest.kind}`);
    case "direction":
      return localize(clear ? "KEENEARS.Answer.position" : "KEENEARS.Answer.direction", {
        distance: nearest.distance,
        unit,
        direction: localize(`KEENEARS.Compass.${nearest.direction}`),
      });
    default:
      return "";
  }
}
