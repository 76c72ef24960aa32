import { perceived } from "../../card/outcomes.js";
import { postName } from "../../doors.js";
import { present } from "../../lists.js";
import type { RolledCheck } from "../../storage/card.js";
import type { Description, Drawing } from "../kind.js";
import { doorCaption, doorNames, whatIsThere } from "../listen/glance.js";

export const unalertedIn = ({ posts }: RolledCheck): string[] =>
  posts.flatMap(({ nearby }) => nearby.flatMap(({ id, silent }) => (silent ? [] : [id])));

export function describeOverhear({ card, check, language }: Drawing): Description {
  const { localize } = language;
  const [post] = check.posts;
  const heard = check.rows.some(perceived);
  const result = localize(heard ? "KEENEARS.Overhear.heard" : "KEENEARS.Overhear.unheard");
  const anyoneAwake = post?.nearby.some(({ silent }) => !silent || silent === "alerted");
  const offered = heard && !check.alerted && unalertedIn(check).length > 0;
  return {
    glance: {
      verdict: anyoneAwake ? result : localize("KEENEARS.Overhear.nobody"),
      good: false,
      doors: doorNames(check, localize),
      texts: [],
      notes: present(
        post && doorCaption(post),
        (post && whatIsThere(post, card.unit, language)) || localize("KEENEARS.Card.quiet"),
        check.alerted && !card.undone && localize("KEENEARS.Overhear.alerted"),
      ).map((text) => ({ text })),
      failed: [],
    },
    next: offered
      ? { action: "alert", icon: "triangle-exclamation", label: localize("KEENEARS.Overhear.alert") }
      : undefined,
    groups: [{ heading: postName(post?.door, localize), rows: check.rows }],
  };
}
