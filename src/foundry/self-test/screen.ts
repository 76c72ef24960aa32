import { NOTE } from "../../checks/self-test/layout.js";
import type { Observation } from "../../checks/self-test/probes.js";
import { Skipped } from "../../checks/self-test/report.js";
import { classFor } from "../apps/application.js";
import { hideLayer, showOn } from "../canvas/layers.js";
import { MODULE_ID } from "../storage/flags.js";
import { type Placeable, PREPARATION_FLAG, preparationOf } from "../storage/preparation.js";
import { answerTo } from "../storage/queue.js";
import { reportApp } from "./report-app.js";
import { named, type Observers, placeableOf, requireInView } from "./stage.js";
import { viewScene, whenLoaded } from "./view.js";
import { heardDuring, until } from "./waiting.js";

/** What both generations of sheet have. The first gives its element inside a jQuery object. */
interface Sheet {
  rendered: boolean;
  element: HTMLElement | { jquery: string; 0?: HTMLElement } | null;
  render(force: boolean): unknown;
  close(): Promise<unknown>;
}

/** The types have only a stub of it. Foundry's API documentation and many modules have `bind`. */
interface TokenHud {
  element: HTMLElement | null;
  bind(token: object): unknown;
  close(): Promise<unknown>;
}

const rootOf = ({ element }: Sheet): HTMLElement | null | undefined =>
  element && "jquery" in element ? element[0] : element;

const within = (root: HTMLElement | null | undefined, selector: string): HTMLElement[] => [
  ...(root?.querySelectorAll<HTMLElement>(selector) ?? []),
];

/** `look` gets a function that finds elements in the sheet, as it then is. */
async function withSheet<T>(
  document: { sheet: unknown },
  look: (find: (selector: string) => HTMLElement[], sheet: Sheet) => Promise<T>,
): Promise<T> {
  const sheet = document.sheet as Sheet;
  try {
    await sheet.render(true);
    await until(() => sheet.rendered);
    return await look((selector) => within(rootOf(sheet), selector), sheet);
  } finally {
    await answerTo(sheet.close());
  }
}

/** All four forms must be tried within the time of one probe. */
const FORM_MS = 2000;

const FIELD = '[data-keen-ears="field"]';
const FIELDSET = '[data-keen-ears="config"]';

const configFormOf = (
  document: Placeable,
  text: string,
): Promise<Observation<"configForms">["forms"][number]> =>
  withSheet(document, async (find) => {
    await until(() => find(FIELDSET).length, FORM_MS);
    const fieldsets = find(FIELDSET).length;
    const [box] = find(`[name="flags.${MODULE_ID}.${PREPARATION_FLAG}.note"]`) as HTMLInputElement[];
    if (box) Object.assign(box, { value: text }).form?.requestSubmit();
    const saved =
      box !== undefined && (await until(() => preparationOf(document).value?.note === text, FORM_MS));
    return { type: document.documentName, fieldsets, saved };
  });

export const screenObservers: Observers<
  "view" | "drawing" | "doorControl" | "tools" | "hud" | "sheet" | "configForms" | "window"
> = {
  async view({ scene }) {
    if (!canvas.initialized) throw new Skipped("noCanvas");
    await whenLoaded();
    if (canvas.scene?.id === scene.id) throw new Skipped("inView");
    const isPlaced = (): boolean => Boolean(named(scene.tokens, "listener").object);
    const [wasReady, wasPlaced] = [canvas.ready, isPlaced()];
    let readyInHook = false;
    function canvasReady(): string[] {
      readyInHook = canvas.ready;
      return ["canvasReady"];
    }
    const hooks = await heardDuring({ canvasTearDown: () => ["canvasTearDown"], canvasReady }, () =>
      viewScene(scene),
    );
    return { wasReady, hooks, readyInHook, placeable: [wasPlaced, isPlaced()] };
  },

  drawing({ scene }) {
    requireInView(scene);
    const before = [...(canvas.interface?.children ?? [])];
    const added = (): PIXI.DisplayObject[] =>
      canvas.interface?.children.filter((one) => !before.includes(one)) ?? [];
    let seen: Omit<Observation<"drawing">, "left">;
    try {
      showOn(scene, "selfTest", [{ style: "pointer", ...NOTE }]);
      const bounds = added()[0]?.getLocalBounds();
      const centre = bounds && { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
      seen = { added: added().length, centre };
    } finally {
      hideLayer("selfTest");
    }
    return { ...seen, left: added().length };
  },

  doorControl({ scene }) {
    const { doorControl } = placeableOf(named(scene.walls, "door"));
    return {
      exists: Boolean(doorControl),
      isOfConfiguredClass: doorControl instanceof CONFIG.Canvas.doorControlClass,
    };
  },

  tools({ scene }) {
    requireInView(scene);
    return { names: Object.keys(ui.controls?.controls.tokens?.tools ?? {}) };
  },

  async hud({ scene }) {
    const token = placeableOf(named(scene.tokens, "listener"));
    const hud = canvas.hud?.token as unknown as TokenHud;
    const count = (column: string): number => within(hud.element, `.col.${column} > [data-keen-ears]`).length;
    try {
      await hud.bind(token);
      await until(() => count("left") && count("right"));
      return { left: count("left"), right: count("right") };
    } finally {
      await answerTo(hud.close());
    }
  },

  sheet: ({ character }) =>
    withSheet(character, async (find, sheet) => {
      const first = await until(() => find(FIELD)[0]);
      const fields = find(FIELD).length;
      await sheet.render(false);
      const redrawn =
        first !== undefined && (await until(() => find(FIELD).some((field) => field !== first)));
      return {
        fields,
        redrawn,
        fieldsAfter: find(FIELD).length,
        namedControls: find(`${FIELD} [name]`).length,
      };
    }),

  async configForms({ scene }) {
    // A token's form shows a preview of it on the canvas.
    requireInView(scene);
    const documents = [
      named(scene.walls, "door"),
      named(scene.tokens, "large"),
      named(scene.tiles, "turnedTile"),
      named(scene.regions, "holedRegion"),
    ];
    const forms = [];
    for (const document of documents) forms.push(await configFormOf(document, scene.name));
    return { forms };
  },

  async window() {
    const app = new (classFor(reportApp("", "")))();
    let whileOpen: Omit<Observation<"window">, "closes" | "staysClosed">;
    try {
      const { element } = await app.render({ force: true });
      const [form] = within(element, "form");
      whileOpen = {
        opens: app.rendered && element.isConnected,
        isStyled: form !== undefined && getComputedStyle(form).display === "flex",
        hasCloseButton: within(element, '[data-action="close"]').length > 0,
        takesFocus: await until(() => element.contains(document.activeElement)),
      };
    } finally {
      await answerTo(app.close());
    }
    const closes = !app.rendered;
    await app.render();
    return { ...whileOpen, closes, staysClosed: !app.rendered };
  },
};
