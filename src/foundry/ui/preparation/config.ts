import { FORMAT } from "../../../checks/stored.js";
import type { Value } from "../../../rules/field.js";
import { valueAt } from "../../../rules/values.js";
import { MODULE_ID } from "../../flags.js";
import { nameOf, PREPARATION_FLAG, preparationOf, type Placeable } from "../../preparation.js";
import { isPalette } from "../../v14.js";
import { controlFor } from "../controls.js";
import { inject } from "../dom.js";
import { render } from "../templates.js";
import { doorField, hidingFields } from "./fields.js";

const PREFIX = `flags.${MODULE_ID}.${PREPARATION_FLAG}.`;

const HOMES = [
  '.tab[data-tab="identity"]',
  '.tab[data-tab="position"]',
  '[data-application-part="body"]',
  ".window-content",
];

interface ConfigSheet {
  document: Placeable;
  setPosition(): unknown;
}

/** Adds our inputs to a wall's, token's or tile's configuration. Foundry's own form saves them. */
export async function extendConfig(sheet: ConfigSheet, root: HTMLElement): Promise<void> {
  // In v13 a wall's form is saved to every selected wall, which would give them all this one's preparation.
  const forSeveral = isPalette(root) || canvas.walls?.controlled[1];
  // Inputs that outlast a partial render may hold what the GM has not saved yet.
  if (!game.user.isGM || forSeveral || root.querySelector(".keen-ears")) return;
  const { document } = sheet;
  const { value = {}, fault } = preparationOf(document);
  const inputs = [...(document.documentName === "Wall" ? [] : [doorField]), ...hidingFields()];
  const controls = inputs.map((field) => ({
    ...controlFor(field, {
      name: PREFIX + field.path,
      value: valueAt(value, field.path) as Value | undefined,
    }),
    // Foundry saves what is typed as it stands, so here the browser has to check it.
    range: field.range,
  }));
  const html = await render("config", {
    controls,
    fault,
    name: nameOf(document),
    version: { name: `${PREFIX}v`, value: FORMAT },
  });
  const home = HOMES.map((selector) => root.querySelector(selector)).find(Boolean) ?? root;
  inject(root, html, (fieldset) => home.append(fieldset));
  sheet.setPosition();
}
