import { find } from "../dom.js";
import { MODULE_FOLDER, type Manifest } from "../manifest.js";
import { SYSTEMS } from "../world/systems.js";
import type { Setup } from "../world/types.js";
import { Host } from "./host.js";

const fetchJson = async <T>(path: string): Promise<T> => (await fetch(path)).json() as Promise<T>;

const [{ setup, storageKey }, manifest] = await Promise.all([
  fetchJson<{ setup: Setup; storageKey: string }>("/setup.json"),
  fetchJson<Manifest>(`${MODULE_FOLDER}/module.json`),
]);

const choices = new URLSearchParams(location.search);
if (choices.has("generation")) setup.generation = choices.get("generation") === "14" ? 14 : 13;
if (choices.has("theme")) setup.theme = choices.get("theme") === "light" ? "light" : "dark";
const systems = new Set([...Object.keys(SYSTEMS), setup.system, "homebrew"]);
setup.system = choices.get("system") ?? setup.system;
setup.language = choices.get("language") ?? setup.language ?? "en";
const languages = new Map([
  ["en", "English"],
  [setup.language, setup.language],
]);
for (const { lang, name } of manifest.languages ?? []) languages.set(lang, name ?? lang);

const switches = find(document, "form");
find(switches, "[name=system]").append(...[...systems].map((id) => new Option(id)));
find(switches, "[name=language]").append(...[...languages].map(([lang, name]) => new Option(name, lang)));
for (const name of ["generation", "theme", "system", "language"] as const) {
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
