import { label } from "./i18n.js";
import { session } from "./link.js";
import { me } from "./users.js";

type Keybinding = {
  name: string;
  hint?: string;
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?(context: { event: KeyboardEvent; key: string; repeat: boolean }): unknown;
};

const registered: Keybinding[] = [];

export const keybindings = {
  register(_namespace: string, _action: string, binding: Keybinding): void {
    // Assumed.
    if (session.isReady) throw new Error("Keybindings must be registered during init.");
    registered.push(binding);
  },
};

export const describeKeybindings = (): string[] =>
  registered.map(({ name, editable = [] }) => {
    const keys = editable.map(({ key, modifiers = [] }) => [...modifiers, key.replace(/^Key/, "")].join("+"));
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
  return registered.some((binding) => {
    const isPressed = binding.editable?.some(
      ({ key, modifiers = [] }) =>
        key === event.code &&
        Object.entries(held).every(([name, isDown]) => modifiers.includes(name) === isDown),
    );
    if (!isPressed || (binding.restricted && !me.isGM)) return false;
    return binding.onDown?.({ event, key: event.code, repeat: event.repeat }) === true;
  });
}
