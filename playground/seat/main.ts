/** Starts one user's frame in the order that Foundry starts a client (types: Game#initialize, #setupGame). */
import { MODULE_FOLDER, type Manifest } from "../manifest.js";
import type { Data } from "../world/types.js";
import { fetchText, trackFetches, trackTimers } from "./activity.js";
import { viewScene } from "./canvas.js";
import { applyChanges } from "./changes.js";
import { closeIn } from "./camera.js";
import { showLatestMessages } from "./chat.js";
import { installClock } from "./clock.js";
import { showControls } from "./controls.js";
import { listenForGestures } from "./gestures.js";
import { installGlobals, withoutDocuments } from "./globals.js";
import { callAll } from "./hooks.js";
import { addTranslations, FALLBACK_LANGUAGE, lang } from "./i18n.js";
import { registerOtherModulesKeys } from "./keybindings.js";
import { listen, session, setup, world } from "./link.js";
import { remote } from "./remote.js";
import { scenes } from "./scenes.js";
import { registered } from "./settings.js";
import { sidebar } from "./sidebar.js";
import { removeMember } from "./strict.js";
import { me, notePresence } from "./users.js";

const fetchJson = async <T>(path: string): Promise<T> =>
  JSON.parse(await fetchText(`${MODULE_FOLDER}/${path}`)) as T;

/** A module's styles go in a layer above Foundry's own (community wiki: CSS cascade layers). */
function loadStyle(entry: string | { src: string }): Promise<unknown> {
  const style = document.createElement("style");
  style.textContent = `@import url("${MODULE_FOLDER}/${typeof entry === "string" ? entry : entry.src}") layer(modules);`;
  document.head.append(style);
  return new Promise((resolve) => (style.onload = style.onerror = resolve));
}

document.body.className = `theme-${setup.theme}`;
const manifest = await fetchJson<Manifest>("module.json");
const languages = (manifest.languages ?? []).filter((one) => [lang, FALLBACK_LANGUAGE].includes(one.lang));
const [strings] = await Promise.all([
  Promise.all(languages.map(async (one) => [one.lang, await fetchJson<Data>(one.path)] as const)),
  ...(manifest.styles ?? []).map(loadStyle),
]);

if (setup.sidebar === "expanded") sidebar.expand();
installGlobals(manifest);
trackTimers();
installClock();
trackFetches();
// Settings of other packages count as registered by them.
for (const id of Object.keys(world.settings)) {
  if (!id.startsWith(`${manifest.id}.`)) registered.set(id, { scope: "world" });
}
registerOtherModulesKeys();
setup.without.forEach(removeMember);
if (setup.beforeInit) await new Function(`return (async () => { ${setup.beforeInit} })()`)();
for (const path of manifest.esmodules ?? [])
  await import(/* @vite-ignore */ `${MODULE_FOLDER}/${path}`).catch(reportError);

withoutDocuments(() => {
  callAll("init");
  for (const [language, texts] of strings) addTranslations(language, texts);
  callAll("i18nInit");
});
callAll("setup");

showControls();
viewScene(scenes.contents[0] ?? null);
if (me.isGM) remote.select(...setup.selected);
const leader = scenes.contents[0]?.tokens.get(setup.selected[0]);
if (leader) closeIn(leader.getCenterPoint(), 16 * leader.parent.grid.size);
showLatestMessages();
listenForGestures();

session.isReady = true;
listen((news) => (news.kind === "change" ? applyChanges(news.writes) : notePresence(news.online)));
callAll("ready");
Object.assign(window, { playground: remote });
