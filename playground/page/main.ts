import { find } from "../dom.js";
import { SYSTEMS } from "../world/systems.js";
import type { Setup } from "../world/types.js";
import { Host } from "./host.js";

const { setup, storageKey } = (await (await fetch("/setup.json")).json()) as {
  setup: Setup;
  storageKey: string;
};

const choices = new URLSearchParams(location.search);
if (choices.has("generation")) setup.generation = choices.get("generation") === "14" ? 14 : 13;
if (choices.has("theme")) setup.theme = choices.get("theme") === "light" ? "light" : "dark";
const systems = new Set([...Object.keys(SYSTEMS), setup.system, "homebrew"]);
setup.system = choices.get("system") ?? setup.system;

const switches = find(document, "form");
find(switches, "[name=system]").append(...[...systems].map((id) => new Option(id)));
for (const name of ["generation", "theme", "system"] as const) {
  const select = find<HTMLSelectElement>(switches, `[name=${name}]`);
  select.value = String(setup[name]);
  select.addEventListener("change", () => {
    choices.set(name, select.value);
    location.search = String(choices);
  });
}

const host = new Host(setup, storageKey);
const save = (): void => host.save();
addEventListener("pagehide", save);
find(switches, "button").addEventListener("click", () => {
  removeEventListener("pagehide", save);
  sessionStorage.clear();
  location.reload();
});
Object.assign(window, { host });
