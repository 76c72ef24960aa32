import { isFocusLost, isTextArea, resumeAt } from "./dom.js";

// Foundry replaces a message's whole element at every change, whoever made it. What the GM was doing must outlast that.

interface CardState {
  folded: boolean;
  /** It was being typed in when a later card followed it up. */
  staysUnfolded: boolean;
  detailsOpen: boolean;
  choices: string[];
  /** By name, the boxes that last had the focus, in whichever drawing. They hold any text that is not saved. */
  boxes: Map<string, HTMLTextAreaElement>;
}

/** By the id of the message. */
const states = new Map<string, CardState>();

function stateOf(id: string): CardState {
  const state = states.get(id) ?? {
    folded: false,
    staysUnfolded: false,
    detailsOpen: false,
    choices: [],
    boxes: new Map(),
  };
  states.set(id, state);
  return state;
}

/** Whether to draw a card as one line. Ask before its old drawing has gone. */
export function showsFolded(id: string, followedUp: boolean): boolean {
  const state = stateOf(id);
  const typing = [...state.boxes.values()].some((box) => box === box.ownerDocument.activeElement);
  state.staysUnfolded ||= followedUp && typing && !state.folded;
  return followedUp && !state.staysUnfolded;
}

let watcher: MutationObserver | undefined;

/**
 * Hands the focus on to each new drawing of the card in the same log, until the user takes it elsewhere. An observer
 * does so before the next key can arrive, which a timer would not.
 */
function followFocus(id: string, holder: HTMLElement, wanted = holder): void {
  watcher?.disconnect();
  const log = holder.closest("[data-message-id]")?.parentElement;
  if (!log) return;
  const observer = new MutationObserver(() => {
    const root = log.querySelector<HTMLElement>(`[data-message-id="${id}"] .ke-card`);
    if (holder.isConnected || !root) return;
    observer.disconnect();
    if (!isFocusLost(log.ownerDocument)) return;
    resumeAt(wanted, root);
    // A card has no buttons while it finishes its writes, so one may be back only in a later drawing.
    if (root === root.ownerDocument.activeElement) followFocus(id, root, wanted);
  });
  observer.observe(log, { childList: true, subtree: true });
  watcher = observer;
  holder.addEventListener("blur", () =>
    // Being taken off the page blurs it too, and so does a switch to another program.
    queueMicrotask(() => {
      if (holder.isConnected && holder !== holder.ownerDocument.activeElement) observer.disconnect();
    }),
  );
}

/** Unsaved text stays until the card's own words for that box change, as they do when it is saved. */
function restoreText({ boxes }: CardState, root: HTMLElement): void {
  for (const box of root.querySelectorAll("textarea")) {
    const old = boxes.get(box.name);
    if (old?.defaultValue === box.defaultValue) box.value = old.value;
    else boxes.delete(box.name);
  }
}

/** Gives a new drawing of a card what was unfolded, chosen, typed and focused in the last. */
export function keepAsLeft(id: string, root: HTMLElement, folded: boolean): void {
  const state = stateOf(id);
  if (folded && !state.folded) state.detailsOpen = false;
  state.folded = folded;

  const details = root.querySelector("details");
  details?.toggleAttribute("open", state.detailsOpen);
  details?.addEventListener("toggle", () => (state.detailsOpen = details.open));

  const lists = [...root.querySelectorAll("select")];
  for (const [index, list] of lists.entries()) list.value = state.choices[index] ?? list.value;
  root.addEventListener("change", () => (state.choices = lists.map(({ value }) => value)));

  restoreText(state, root);
  root.addEventListener("focusin", ({ target }) => {
    const control = target as HTMLElement;
    if (isTextArea(control)) state.boxes.set(control.name, control);
    // A button that the mouse is pressing is about to give the focus up.
    if (control !== root && !control.matches(":is(button, summary):active")) followFocus(id, control);
  });
}
