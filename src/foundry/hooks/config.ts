import { controlFor, type ControlContext } from "../../checks/controls.js";
import { faultContext, type FaultContext } from "../../checks/card/faults.js";
import { isLocked, versionOf } from "../../checks/storage/format.js";
import { captions, preparationFormat } from "../../checks/storage/preparation.js";
import type { Value } from "../../rules/field.js";
import { valueAt } from "../../rules/values.js";
import { inject } from "../apps/dom.js";
import { doorField, hidingFields } from "../apps/preparation/fields.js";
import { localize } from "../language.js";
import { MODULE_ID } from "../storage/flags.js";
import { nameOf, PREPARATION_FLAG, preparationOf, type Placeable } from "../storage/preparation.js";
import { template } from "../templates.js";
import { isPalette, savesToOtherWalls } from "../v14.js";

const PREFIX = `flags.${MODULE_ID}.${PREPARATION_FLAG}.`;

const HOMES = [
  '.tab[data-tab="identity"]',
  '.tab[data-tab="position"]',
  '[data-application-part="body"]',
  ".window-content",
];

interface ConfigContext {
  fault?: FaultContext;
  form?: { controls: ControlContext[]; versionName: string; version: number };
}

const configTemplate = template<ConfigContext>("config");

interface ConfigSheet {
  document: Placeable;
  setPosition(): unknown;
}

/** Adds our inputs to a wall's, token's or tile's configuration. Foundry's own form saves them. */
export async function extendConfig(sheet: ConfigSheet, root: HTMLElement): Promise<void> {
  const { document } = sheet;
  // A form that is saved to several would give them all this one's preparation.
  const forSeveral = isPalette(root) || (document.documentName === "Wall" && savesToOtherWalls());
  // Inputs that outlast a partial render may hold what the GM has not saved yet.
  if (!game.user.isGM || forSeveral || root.querySelector(".keen-ears")) return;
  const stored = preparationOf(document);
  const inputs = [...(document.documentName === "Wall" ? [] : [doorField]), ...hidingFields()];
  const controls = inputs.map((field) => ({
    ...controlFor(
      field,
      { name: PREFIX + field.path, value: valueAt(stored.value, field.path) as Value | undefined },
      localize,
    ),
    // Foundry saves what is typed as it stands, so here the browser has to check it.
    range: field.range,
  }));
  const texts = captions.map((name) => ({
    name: PREFIX + name,
    label: localize(`KEENEARS.Preparation.${name}`),
    value: stored.value?.[name] ?? "",
  }));
  const html = await configTemplate.render({
    fault: stored.fault && faultContext({ ...stored.fault, name: nameOf(document) }, localize),
    form: isLocked(stored)
      ? undefined
      : {
          controls: [...controls, ...texts],
          versionName: `${PREFIX}v`,
          version: versionOf(preparationFormat),
        },
  });
  const home = HOMES.map((selector) => root.querySelector(selector)).find(Boolean) ?? root;
  inject(root, html, (fieldset) => home.append(fieldset));
  sheet.setPosition();
}
