/** Starts one user's frame in the order that Foundry starts a client (types: Game#initialize, #setupGame). */
import type { Data } from "../world/types.js";
import { fetchText, trackTimers } from "./activity.js";
import { viewScene } from "./canvas.js";
import { applyChange } from "./changes.js";
import { closeIn } from "./camera.js";
import { messages, showMessage } from "./chat.js";
import { showControls } from "./controls.js";
import { listenForGestures } from "./gestures.js";
import { installGlobals, withoutDocuments } from "./globals.js";
import { callAll } from "./hooks.js";
import { addTranslations } from "./i18n.js";
import { listen, session, setup, world } from "./link.js";
import { remote } from "./remote.js";
import { scenes } from "./scenes.js";
import { registered } from "./settings.js";
import { sidebar } from "./sidebar.js";
import { removeMember } from "./strict.js";
import { me } from "./users.js";

type Manifest = {
  id: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
};

const FOLDER = "/modules/keen-ears";
const fetchJson = async <T>(path: string): Promise<T> =>
  JSON.parse(await fetchText(`${FOLDER}/${path}`)) as T;

/** A module's styles go in a layer above Foundry's own (community wiki: CSS cascade layers). */
function loadStyle(entry: string | { src: string }): Promise<unknown> {
  const style = document.createElement("style");
  style.textContent = `@import url("${FOLDER}/${typeof entry === "string" ? entry : entry.src}") layer(modules);`;
  document.head.append(style);
  return new Promise((resolve) => (style.onload = style.onerror = resolve));
}

document.body.className = `theme-${setup.theme}`;
const manifest = await fetchJson<Manifest>("module.json");
const english = (manifest.languages ?? []).filter(({ lang }) => lang === "en");
const [strings] = await Promise.all([
  Promise.all(english.map(({ path }) => fetchJson<Data>(path))),
  ...(manifest.styles ?? []).map(loadStyle),
]);

if (setup.sidebar === "expanded") sidebar.expand();
installGlobals(manifest);
trackTimers();
// Settings of other packages count as registered by them.
for (const id of Object.keys(world.settings)) {
  if (!id.startsWith(`${manifest.id}.`)) registered.set(id, { scope: "world" });
}
setup.without.forEach(removeMember);
if (setup.beforeInit) await new Function(`return (async () => { ${setup.beforeInit} })()`)();
for (const path of manifest.esmodules ?? [])
  await import(/* @vite-ignore */ `${FOLDER}/${path}`).catch(reportError);

withoutDocuments(() => {
  callAll("init");
  strings.forEach(addTranslations);
  callAll("i18nInit");
});
callAll("setup");

showControls();
viewScene(scenes.contents[0] ?? null);
if (me.isGM) remote.select(...setup.selected);
const leader = scenes.contents[0]?.tokens.get(setup.selected[0]);
if (leader) closeIn(leader.getCenterPoint(), 16 * leader.parent.grid.size);
for (const { id } of messages) showMessage(id);
listenForGestures();

session.isReady = true;
listen((news) => (news.kind === "change" ? applyChange(news.write) : (session.online = news.online)));
callAll("ready");
Object.assign(window, { playground: remote });
