import type { ControlContext } from "../../checks/controls.js";
import type { MapFigure } from "../../checks/figures.js";
import { shadedKinds, shadingOf, type ShadedKind } from "../../checks/history/shading.js";
import { hideLayer, refreshLayer, showLayer } from "../canvas/layers.js";
import { sceneInView } from "../canvas/view.js";
import { localize } from "../language.js";
import { safely } from "../report.js";
import { snapshotOf } from "../snapshot/index.js";
import { historiesOf } from "../storage/history.js";
import { template } from "../templates.js";
import { levelInView } from "../v14.js";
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

function figuresOn(scene: Scene): MapFigure[] {
  const histories = historiesOf(scene).flatMap(([key, { value }]) =>
    value && (!filter.who || key === filter.who) ? [value] : [],
  );
  return shadingOf(snapshotOf(scene), histories, filter.kinds, levelInView());
}

function shadingContext(): ShadingContext {
  const scene = sceneInView();
  const searchers = (scene ? historiesOf(scene) : []).flatMap(([value, history]) =>
    history.value?.places.length ? [{ value, label: history.value.name }] : [],
  );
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
  stopFollowing = on
    ? followWorld(() => safely(() => refreshLayer("shading")), ["Scene", "Wall", "Tile", "Token"])
    : undefined;
  if (!on) {
    hideLayer("shading");
    return closeApp(shadingTemplate);
  }
  showLayer("shading", figuresOn);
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
