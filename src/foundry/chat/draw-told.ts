import type { ButtonContext } from "../../checks/controls.js";
import { groupBy, present } from "../../checks/lists.js";
import { isToldTo, seemsArmed } from "../../checks/secrets/knowledge.js";
import { sorts } from "../../checks/storage/preparation.js";
import { secretId } from "../../checks/storage/secrets.js";
import type { Find, Told } from "../../checks/storage/told.js";
import { holdFocus, onAction, parse } from "../apps/dom.js";
import { ownDisarmers, startDisarming } from "../apps/start.js";
import { sceneById } from "../documents.js";
import { language, localize } from "../language.js";
import { mayShow, showParty } from "../requests/showing.js";
import { toldAmong } from "../snapshot/characters.js";
import { knownSecrets } from "../snapshot/secrets.js";
import { secretEventsOn } from "../storage/secrets.js";
import { template } from "../templates.js";
import { keepCurrent } from "./keep-current.js";

const toldTemplate = template<{ lines: string[]; buttons: ButtonContext[] }>("told");

/** A button for each thing that this user may do about a find. They go by what the scene says has been told. */
function buttonsFor(finds: Find[]): ButtonContext[] {
  const offers = finds.flatMap(({ scene: sceneId, object, secret: id, direction }) => {
    const scene = game.scenes.get(sceneId);
    if (!scene || !direction) return [];
    const told = toldAmong(secretEventsOn(scene), [game.user]);
    return (id ? [id] : sorts.map((sort) => secretId(object, sort)))
      .flatMap((one) => knownSecrets(sceneId).get(one) ?? [])
      .flatMap((secret) =>
        present(
          mayShow(game.user, secret) && ({ action: "showParty", icon: "eye" } as const),
          isToldTo(secret, told) &&
            seemsArmed(secret) &&
            ownDisarmers(scene).length &&
            ({ action: "disarm", icon: "screwdriver-wrench" } as const),
        ).map((button) => ({ ...button, direction, data: { scene: sceneId, secret: secret.id } })),
      );
  });
  const once = groupBy(offers, ({ action, data }) => `${action} ${data.secret}`).map(([offer]) => offer);
  return once.map((offer) => {
    const { direction, ...button } = offer;
    const label = localize(button.action === "disarm" ? "KEENEARS.Step.disarm" : "KEENEARS.Card.showParty");
    const twins = once.filter(({ action }) => action === button.action);
    if (twins.length === 1) return { ...button, label };
    // Finds in one direction go by their order, since even their kind may be more than the finder was told.
    const which = twins.some((twin) => twin !== offer && twin.direction === direction)
      ? twins.indexOf(offer) + 1
      : localize(`KEENEARS.Compass.${direction}`);
    return { ...button, label: `${label} (${which})` };
  });
}

/** Each reader gets the words in their own language. */
export async function drawTold(message: ChatMessage, told: Told, content: HTMLElement): Promise<void> {
  const { check: card, lines, finds = [] } = told;
  keepCurrent(message, content, finds, () => drawTold(message, told, content));
  const html = await toldTemplate.render({ lines: lines.map(language().say), buttons: buttonsFor(finds) });
  const root = parse(html, content.ownerDocument);
  const restoreFocus = holdFocus(content);
  content.replaceChildren(root);
  restoreFocus(root);
  onAction(root, {
    showParty: ({ scene, secret = "" }) => showParty({ card, scene, find: secret }),
    disarm: ({ scene = "", secret = "" }) => startDisarming(sceneById(scene), secret),
  });
}
