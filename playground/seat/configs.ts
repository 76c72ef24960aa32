import { find, parse } from "../dom.js";
import type { Data } from "../world/types.js";
import { ApplicationV2, type RenderOptions } from "./application.js";
import { BaseDocument } from "./document.js";
import { FOOTER, formGroup, onSubmit, type Field } from "./forms.js";
import { callAll } from "./hooks.js";
import { has, label, localize } from "./i18n.js";
import { isV14 } from "./link.js";
import { dataModels, Region, RegionBehavior } from "./regions.js";
import { wallsLayer } from "./scenes.js";

const LABELS: Record<string, Record<string, string>> = {
  Wall: { door: "Door Type", ds: "Door State", sound: "Sound Restriction" },
  Token: { name: "Token Name", disposition: "Disposition", hidden: "Hidden" },
  AmbientSound: { x: "X", y: "Y", hidden: "Hidden" },
  Tile: { ...(isV14 && { name: "Name" }), x: "X", y: "Y", hidden: "Hidden" },
  Region: { name: "Name", visibility: "Visibility" },
};
const CHOICES: Record<string, Field["choices"]> = {
  door: { 0: "None", 1: "Door", 2: "Secret Door" },
  ds: { 0: "Closed", 1: "Open", 2: "Locked" },
  sound: { 0: "None", 10: "Limited", 20: "Normal", 30: "Proximity", 40: "Reverse Proximity" },
  disposition: { "-2": "Secret", "-1": "Hostile", 0: "Neutral", 1: "Friendly" },
  visibility: {
    0: "Only on Region Layer",
    1: "Always for Gamemaster",
    2: "Always for Anyone",
    ...(isV14 && { 3: "Always for Observers", 4: "On Region Layer if Unlocked" }),
  },
};
/** The first tab of each (types: TokenConfig, TileConfig, RegionConfig). A wall's form has parts `body` and `footer`, and no tabs (types: WallConfig). */
const TABS: Record<string, string> = { Token: "identity", Tile: "position", Region: "identity" };

/** Generated from the schema (assumed), with labels found by prefix (types: Localization.localizeDataModel). */
function behaviorFields(behavior: RegionBehavior): Field[] {
  const Model = dataModels[behavior._source.type];
  return Object.entries(Model?.defineSchema() ?? {}).map(([name, { options }]) => {
    const key = `${Model?.LOCALIZATION_PREFIXES[0]}.FIELDS.${name}`;
    const given = typeof options.choices === "function" ? options.choices() : options.choices;
    const pairs = Object.entries(given ?? {}).map(([id, text]) => [
      Array.isArray(given) ? text : id,
      label(text),
    ]);
    return {
      name: `system.${name}`,
      label: localize(options.label ?? `${key}.label`),
      hint: has(`${key}.hint`) ? localize(`${key}.hint`) : undefined,
      value: (behavior.system as Data)[name],
      choices: given && (Object.fromEntries(pairs) as Field["choices"]),
    };
  });
}

function fieldsOf(document: BaseDocument): Field[] {
  if (document instanceof RegionBehavior) return behaviorFields(document);
  return Object.entries(LABELS[document.documentName] ?? {}).map(([name, text]) => {
    return { name, label: text, value: (document._source as Data)[name], choices: CHOICES[name] };
  });
}

/** Stands for the tab in which Foundry lists them. */
function behaviorButtons({ behaviors }: Region): HTMLElement[] {
  return behaviors.map((behavior) => {
    const button = parse('<button type="button" class="region-behavior"></button>');
    button.textContent = `Behavior: ${behavior.name || behavior._source.type}`;
    button.addEventListener("click", () => openConfig(behavior));
    return button;
  });
}

class DocumentConfig extends ApplicationV2 {
  constructor(
    readonly document: BaseDocument,
    classes: string[],
  ) {
    const type = document.documentName;
    const title =
      document instanceof RegionBehavior ? `TYPES.${type}.${document._source.type}` : `${type} Configuration`;
    super({
      id: `${type}Config-${document.id}`,
      tag: "form",
      classes,
      window: { title },
      position: { width: 480 },
    });
  }

  protected _renderHTML(): string {
    const tab = TABS[this.document.documentName];
    const part = tab
      ? `class="tab active standard-form" data-group="sheet" data-tab="${tab}"`
      : 'class="standard-form"';
    const groups = fieldsOf(this.document).map(formGroup).join("");
    return `<div ${part} data-application-part="${tab ?? "body"}">${groups}</div>${FOOTER}`;
  }

  protected _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
    if (this.document instanceof Region)
      find(content, ".form-footer").before(...behaviorButtons(this.document));
  }

  /** v13 saves a wall's form to every selected wall, and v14 to that wall alone (Foundry #12394, #14180). */
  async #save(data: Data): Promise<void> {
    const selected = !isV14 && this.document.documentName === "Wall" ? wallsLayer.controlled : [];
    for (const document of [this.document, ...selected.map((wall) => wall.document)])
      await document.update(data);
    await this.close();
  }

  protected override _onRender(context: object, options: RenderOptions): void {
    const form = this.element as HTMLElement;
    if (options.isFirstRender) onSubmit(form, ["submit"], (data) => this.#save(data));
    callAll(`render${this.document.documentName}Config`, this, form, context, options);
  }
}

export const openConfig = (document: BaseDocument): Promise<unknown> =>
  new DocumentConfig(document, ["sheet"]).render({ force: true });

const sheets = new WeakMap<BaseDocument, DocumentConfig>();

// Types: ClientDocument#sheet. It is given here, since configurations depend on documents.
Object.defineProperty(BaseDocument.prototype, "sheet", {
  get(this: BaseDocument): DocumentConfig {
    const sheet = sheets.get(this) ?? new DocumentConfig(this, ["sheet"]);
    sheets.set(this, sheet);
    return sheet;
  },
});

/** v14's palettes extend the configurations, and so fire their hooks (types, v14 branch; seen in Lock & Key). */
export function openPalette(document: BaseDocument): Promise<unknown> {
  if (!isV14) throw new Error("Only v14 has palettes.");
  return new DocumentConfig(document, ["sheet", "placeable-palette"]).render({ force: true });
}
