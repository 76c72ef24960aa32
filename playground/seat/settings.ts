import { clone } from "../world/merge.js";
import { send } from "./document.js";
import { session, world } from "./link.js";

export type Setting = {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  onChange?(value: unknown): void;
};
export type Menu = {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => { render(options: { force: boolean }): unknown };
};

export const registered = new Map<string, Setting>();
export const menus = new Map<string, Menu>();

const localKey = (id: string): string => `${session.storageKey}/${session.userId}/${id}`;

function lookUp(id: string): Setting {
  const setting = registered.get(id);
  // Assumed.
  if (!setting) throw new Error(`"${id}" is not a registered game setting`);
  return setting;
}

export function getSetting(id: string): unknown {
  const setting = lookUp(id);
  const local = sessionStorage.getItem(localKey(id));
  return local === null ? clone(world.settings[id] ?? setting.default ?? null) : JSON.parse(local);
}

export async function setSetting(id: string, value: unknown): Promise<unknown> {
  const setting = lookUp(id);
  if (setting.scope === "world") {
    // Community wiki: settings.
    if (!session.isReady) throw new Error("A world setting cannot be set before the game is ready.");
    await send({ type: "Setting", action: "update", id, data: { value } });
  } else {
    sessionStorage.setItem(localKey(id), JSON.stringify(value));
    setting.onChange?.(value);
  }
  return value;
}

export const settings = {
  settings: registered,
  register: (namespace: string, key: string, setting: Setting) =>
    void registered.set(`${namespace}.${key}`, setting),
  registerMenu: (namespace: string, key: string, menu: Menu) => void menus.set(`${namespace}.${key}`, menu),
  get: (namespace: string, key: string) => getSetting(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown) => setSetting(`${namespace}.${key}`, value),
};
