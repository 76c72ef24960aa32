import { faultContext, type FaultContext } from "../../checks/card/faults.js";
import { type ControlContext, controlFor } from "../../checks/controls.js";
import { present } from "../../checks/lists.js";
import { thingById } from "../../checks/scene/doors.js";
import { kindsOn } from "../../checks/secrets/secret.js";
import { isLocked, versionOf } from "../../checks/storage/format.js";
import { captions, preparationFormat, type Sort, sorts } from "../../checks/storage/preparation.js";
import { sortOf } from "../../checks/storage/secrets.js";
import type { Value } from "../../rules/field.js";
import { valueAt } from "../../rules/values.js";
import { type Control, inject, valueOf } from "../apps/dom.js";
import { markingFields } from "../apps/preparation/fields.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { snapshotOf } from "../snapshot/index.js";
import { MODULE_ID } from "../storage/flags.js";
import { nameOf, type Placeable, PREPARATION_FLAG, preparationOf } from "../storage/preparation.js";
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

/** The captions are the first secret's. If the form is about to make another the first, they are saved as its own. */
function keepOwner(fieldset: HTMLElement, owner: Sort): void {
  const control = (path: string): Control | null => fieldset.querySelector(`[name="${PREFIX}${path}"]`);
  const boxes = captions.flatMap((name) => present(control(name) ?? undefined).map((box) => ({ name, box })));
  const blanks = boxes.map(({ box }) =>
    Object.assign(fieldset.ownerDocument.createElement("input"), { type: "hidden", name: box.name }),
  );
  const marks = sorts.slice(0, sorts.indexOf(owner) + 1).flatMap((sort) => control(sort) ?? []);
  const before = marks.map(valueOf).map(Boolean);
  fieldset.addEventListener("change", () => {
    const isMoved = marks.some((mark, index) => Boolean(valueOf(mark)) !== before[index]);
    for (const { name, box } of boxes) box.name = PREFIX + (isMoved ? `own.${owner}.${name}` : name);
    if (isMoved) fieldset.append(...blanks);
    else for (const blank of blanks) blank.remove();
  });
}

/** Adds our inputs to the configuration of a wall, token, tile or region. Foundry's own form saves them. */
export async function extendConfig(sheet: ConfigSheet, root: HTMLElement): Promise<void> {
  const { document } = sheet;
  // A form that is saved to several would give them all this one's preparation.
  const forSeveral = isPalette(root) || (document.documentName === "Wall" && savesToOtherWalls());
  // Inputs that outlast a partial render may hold what the GM has not saved yet.
  if (!game.user.isGM || forSeveral || root.querySelector(".keen-ears")) return;
  const stored = preparationOf(document);
  const inputs = markingFields(document.documentName);
  const controls = inputs.map((field) => ({
    ...controlFor(
      field,
      { name: PREFIX + field.path, value: valueAt(stored.value, field.path) as Value | undefined },
      localize,
    ),
    // Foundry saves what is typed as it stands, so here the browser has to check it.
    range: field.range,
  }));
  const snapshot = document.parent && snapshotOf(document.parent);
  const thing = snapshot && thingById(snapshot, idOf(document));
  const [first] = snapshot && thing ? kindsOn(thing, snapshot.secretEvents).map(sortOf) : [];
  const texts = captions.map((name) => ({
    name: PREFIX + name,
    label: localize(`KEENEARS.Preparation.${name}`),
    value: stored.value?.[name] ?? (first && stored.value?.own?.[first]?.[name]) ?? "",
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
  const added = inject(root, html, (fieldset) => home.append(fieldset));
  if (first) keepOwner(added, first);
  sheet.setPosition();
}
