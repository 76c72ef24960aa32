import { present } from "../../lists.js";
import type { Description, Drawing } from "../../parts/card.js";
import { placeName } from "../../scene/doors.js";
import { perceived } from "../../storage/outcomes.js";
import { doorCaption, doorNames, whatIsThere } from "../listen/face.js";
import type { OverhearDetail } from "./detail.js";

export function describeOverhear({ card, check, language }: Drawing<OverhearDetail>): Description {
  const { localize } = language;
  const { hearings, alerted } = check.detail;
  const [hearing] = hearings;
  const heard = check.rows.some(perceived);
  const result = localize(heard ? "KEENEARS.Overhear.heard" : "KEENEARS.Overhear.unheard");
  const anyoneAwake = hearing?.nearby.some(({ silent }) => !silent || silent === "alerted");
  return {
    face: {
      verdict: anyoneAwake ? result : localize("KEENEARS.Overhear.nobody"),
      good: false,
      places: doorNames(hearings, localize),
      texts: [],
      notes: present(
        hearing && doorCaption(hearing),
        (hearing && whatIsThere(hearing, card.unit, language)) || localize("KEENEARS.Card.quiet"),
        alerted && !card.undone && localize("KEENEARS.Overhear.alerted"),
      ).map((text) => ({ text })),
      failed: [],
    },
    groups: [{ heading: placeName(hearing?.door, localize), rows: check.rows }],
  };
}
