import type { ButtonContext } from "../../checks/controls.js";
import type { Told } from "../../checks/storage/told.js";
import { onAction, parse } from "../apps/dom.js";
import { language, localize } from "../language.js";
import { template } from "../templates.js";
import { showParty } from "../requests/showing.js";

const toldTemplate = template<{ lines: string[]; buttons: ButtonContext[] }>("told");

/** Each reader gets the words in their own language, and a finder gets a button for each find that is still hidden. */
export async function drawTold({ check, lines, marks = [] }: Told, content: HTMLElement): Promise<void> {
  const hidden = marks.filter((mark) => mark.hidden);
  const buttons = hidden.map(({ find, direction }) => ({
    action: "showParty",
    icon: "eye",
    label:
      hidden.length > 1
        ? localize("KEENEARS.Card.showPartyThat", { direction: localize(`KEENEARS.Compass.${direction}`) })
        : localize("KEENEARS.Card.showParty"),
    data: { find },
  }));
  const root = parse(
    await toldTemplate.render({ lines: lines.map(language().say), buttons }),
    content.ownerDocument,
  );
  content.replaceChildren(root);
  onAction(root, { showParty: ({ find = "" }) => showParty({ card: check, find }) });
}
