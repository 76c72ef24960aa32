import type { ControlContext } from "../../checks/controls.js";
import { type ShadedKind, shadedKinds } from "../../checks/kinds/search/shading.js";
import { hideLayer, refreshLayer, showLayer } from "../canvas/layers.js";
import { Shading } from "../canvas/shading.js";
import { sceneInView } from "../canvas/view.js";
import { localize } from "../language.js";
import { safely } from "../report.js";
import type { Placeable } from "../storage/preparation.js";
import { template } from "../templates.js";
import { closeApp, openApp } from "./application.js";
import { valueOf } from "./dom.js";
import { followWorld } from "./follow.js";

interface ShadingContext {
  controls: ControlContext[];
}

/** It is kept while the page is. An empty `who` is everyone. */
const filter = { kinds: [...shadedKinds] as ShadedKind[], who: "" };

let stopFollowing: (() => void) | undefined;

export const isShading = (): boolean => stopFollowing !== undefined;

/** The window is drawn again at every change to the world, so it too reads from this. */
let latest: Shading | undefined;

function forget(): void {
  latest = undefined;
}

function shadingOn(scene: Scene): Shading {
  if (latest?.scene.id !== scene.id || latest.isOfAnotherLevel()) latest = new Shading(scene);
  if (!latest.histories.has(filter.who)) filter.who = "";
  return latest;
}

function follow(): () => void {
  const refresh = (): void => safely(() => refreshLayer("shading"));
  const stop = followWorld(
    refresh,
    ["Scene", "Wall", "Tile", "Token", "Region"],
    (document: Scene | Placeable, changes) => {
      if (latest?.isAlteredBy(document, changes)) forget();
      return !latest;
    },
  );
  // Selecting one token releases another first, so the two are waited for.
  const selecting = Hooks.on("controlToken", () => {
    window.setTimeout(refresh);
  });
  // A change of padding moves the walls, and may tell of it only by drawing the canvas again.
  const redrawing = Hooks.on("canvasTearDown", forget);
  return () => {
    stop();
    Hooks.off("controlToken", selecting);
    Hooks.off("canvasTearDown", redrawing);
  };
}

function shadingContext(): ShadingContext {
  const scene = sceneInView();
  const searchers = [...(scene ? shadingOn(scene).histories : [])].map(([value, { name }]) => ({
    value,
    label: name,
  }));
  const options = [{ value: "", label: localize("KEENEARS.Shading.party") }, ...searchers];
  return {
    controls: [
      ...shadedKinds.map((name) => ({
        name,
        label: localize(`KEENEARS.Kind.${name}.count`),
        checkbox: { checked: filter.kinds.includes(name) },
      })),
      {
        name: "who",
        label: localize("KEENEARS.Shading.who"),
        choices: options.map((option) => ({ ...option, selected: option.value === filter.who })),
      },
    ],
  };
}

const shadingTemplate = template<ShadingContext>("shading");

/** The window holds the choices and the legend. The shading stays when it is closed. */
export async function toggleShading(on: boolean): Promise<void> {
  stopFollowing?.();
  forget();
  stopFollowing = on ? follow() : undefined;
  if (!on) {
    hideLayer("shading");
    return closeApp(shadingTemplate);
  }
  showLayer("shading", (scene) => shadingOn(scene).figures(filter.kinds, filter.who));
  await openApp({
    template: shadingTemplate,
    title: "KEENEARS.Shading.title",
    width: 260,
    position: () => ({ top: 60, left: 110 }),
    context: shadingContext,
    input(control) {
      if (control.name === "who") filter.who = control.value;
      else
        filter.kinds = shadedKinds.filter((kind) =>
          kind === control.name ? valueOf(control) : filter.kinds.includes(kind),
        );
      refreshLayer("shading");
    },
  });
}
