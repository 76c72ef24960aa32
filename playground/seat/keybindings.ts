import { label } from "./i18n.js";
import { session, setup } from "./link.js";
import { notifications } from "./notifications.js";
import { me } from "./users.js";

type Binding = { key: string; modifiers: string[] };
type GivenBinding = { key: string; modifiers?: string[] };

type Keybinding = {
  name: string;
  hint?: string;
  editable?: GivenBinding[];
  restricted?: boolean;
  onDown?(context: { event: KeyboardEvent; key: string; repeat: boolean }): unknown;
};

/** Both are by "namespace.action". */
const registered = new Map<string, Keybinding>();
const chosen = new Map<string, GivenBinding[]>();

const bindingsOf = (id: string): Binding[] =>
  (chosen.get(id) ?? registered.get(id)?.editable ?? []).map(({ key, modifiers = [] }) => ({
    key,
    modifiers,
  }));

/** Types: ClientKeybindings. */
export const keybindings = {
  register(namespace: string, action: string, binding: Keybinding): void {
    // Assumed.
    if (session.isReady) throw new Error("Keybindings must be registered during init.");
    registered.set(`${namespace}.${action}`, binding);
  },
  get bindings(): Map<string, Binding[]> | undefined {
    return session.isReady ? new Map([...registered.keys()].map((id) => [id, bindingsOf(id)])) : undefined;
  },
  /** A user's own bindings replace the defaults. Here they last until the frame is reloaded. */
  async set(namespace: string, action: string, bindings: GivenBinding[]): Promise<void> {
    chosen.set(`${namespace}.${action}`, bindings);
  },
};

/** Some default keys of popular modules, by module and action (seen in their settings; the actions' ids are ours). */
const MODULES_KEYS: Record<string, Record<string, string>> = {
  LocknKey: { breakLock: "KeyL", useKey: "KeyK" },
  "multi-token-edit": { link: "KeyL", mirror: "KeyH" },
  Rideable: { grapple: "KeyH" },
};

/** They come first and consume no key, as Lock & Key's do. Here each only says that it has acted. */
export function registerOtherModulesKeys(): void {
  for (const [id, actions] of Object.entries(MODULES_KEYS).filter(([id]) => setup.modules?.[id])) {
    for (const [action, key] of Object.entries(actions)) {
      const name = `${id}: ${action}`;
      keybindings.register(id, action, { name, editable: [{ key }], onDown: () => notifications.info(name) });
    }
  }
}

export const describeKeybindings = (): string[] =>
  [...registered].map(([id, { name }]) => {
    const keys = bindingsOf(id).map(({ key, modifiers }) =>
      [...modifiers, key.replace(/^Key/, "")].join("+"),
    );
    return `${label(name)}: ${keys.join(", ") || "no key"}`;
  });

/** Types: KeyboardManager#hasFocus. While it is true, Foundry acts on no key, not even Escape (pf2e #2434). */
export function hasFocus(page: Document): boolean {
  const element = page.activeElement as HTMLElement | null;
  const declared = element?.dataset.keyboardFocus;
  if (!element || declared === "false") return false;
  if (declared === "" || declared === "true") return true;
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

/** A binding that returns true consumes the key; a restricted one is for GMs (types: ClientKeybindings). */
export function dispatchKey(event: KeyboardEvent): boolean {
  const held = { Shift: event.shiftKey, Alt: event.altKey, Control: event.ctrlKey || event.metaKey };
  return [...registered].some(([id, binding]) => {
    const isPressed = bindingsOf(id).some(
      ({ key, modifiers }) =>
        key === event.code &&
        Object.entries(held).every(([name, isDown]) => modifiers.includes(name) === isDown),
    );
    if (!isPressed || (binding.restricted && !me.isGM)) return false;
    return binding.onDown?.({ event, key: event.code, repeat: event.repeat }) === true;
  });
}
