/** A list of chat messages that scrolls: the sidebar's, or the pop-out's. */

/** Draws a message afresh, since each place has its own element. */
export type Draw = () => HTMLElement;

/** Types: CONFIG.ChatMessage.batchSize. */
const BATCH_SIZE = 100;

/** How near to an end of the log counts as there, in pixels (assumed). */
const MARGIN = 8;

export const entryIn = (list: Element, id: string): Element | null =>
  list.querySelector(`[data-message-id="${id}"]`);

export class ChatLog {
  /** The ids of the older messages, which are not drawn yet. */
  #undrawn: string[] = [];

  /** `scroller` holds `list`. `messages` has all that this user may see, oldest first. */
  constructor(
    private readonly list: Element,
    private readonly scroller: Element,
    private readonly messages: ReadonlyMap<string, Draw>,
  ) {
    scroller.addEventListener("scroll", () => scroller.scrollTop < MARGIN && this.#renderBatch());
  }

  /** Types, v14 branch. Assumed, as the harder case: a message that grows takes the log off its bottom. */
  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    return scrollHeight - scrollTop - clientHeight < MARGIN;
  }

  scrollBottom(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  start(): void {
    this.#undrawn = [...this.messages.keys()];
    this.#renderBatch();
    this.scrollBottom();
  }

  /** Assumed: a new message scrolls the log only if that is at its bottom. */
  put(id: string, draw: Draw): void {
    if (this.#undrawn.includes(id)) return;
    const old = entryIn(this.list, id);
    if (old) return old.replaceWith(draw());
    const { isAtBottom } = this;
    this.list.append(draw());
    if (isAtBottom) this.scrollBottom();
  }

  remove(id: string): void {
    entryIn(this.list, id)?.remove();
  }

  /** Older messages go in at the top (types: ChatLog#renderBatch; Foundry #11744). That the view stays put is assumed. */
  #renderBatch(): void {
    const { scrollHeight, scrollTop } = this.scroller;
    const batch = this.#undrawn.splice(-BATCH_SIZE).flatMap((id) => this.messages.get(id)?.() ?? []);
    if (batch.length === 0) return;
    this.list.prepend(...batch);
    this.scroller.scrollTop = scrollTop + this.scroller.scrollHeight - scrollHeight;
  }
}
