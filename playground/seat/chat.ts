import { escapeHTML, find, parse } from "../dom.js";
import { clone, expand } from "../world/merge.js";
import type { Data, MessageData } from "../world/types.js";
import { documents } from "./collection.js";
import { newTimestamp } from "./clock.js";
import { BaseDocument, expose, send } from "./document.js";
import { linkFormulas } from "./gurps.js";
import { callAll } from "./hooks.js";
import { setup, world } from "./link.js";
import { putEntry, removeEntry, startLog } from "./sidebar.js";
import { me, users, type User } from "./users.js";

const ENRICHED = /(\[\[.*?\]\]|@UUID\[[^\]]+\](?:{[^}]*})?)/;

/** The sounds that Foundry would have played to this user. */
export const sounds: string[] = [];

export class ChatMessage extends BaseDocument<MessageData> {
  static async create(given: Data): Promise<ChatMessage | undefined> {
    const id = `0${crypto.randomUUID().replaceAll("-", "").slice(0, 15)}`;
    const empty = { content: "", whisper: [], rolls: [], speaker: {}, sound: null, flags: {} };
    const data = { ...empty, author: me.id, timestamp: newTimestamp(), ...expand(clone(given)), _id: id };
    if (setup.system === "gurps") data.content = linkFormulas(data.content);
    await send({ type: "ChatMessage", action: "create", id, data });
    return messages.get(id);
  }

  constructor(source: MessageData) {
    super("ChatMessage", source);
    expose(this, "content", "whisper", "timestamp", "rolls", "speaker", "sound");
  }

  get author(): User | null {
    return users.get(this._source.author) ?? null;
  }
  /** An empty whisper is public (types); authors see their own (monks-active-tiles #173), other GMs do not. */
  get isContentVisible(): boolean {
    const { whisper, author } = this._source;
    return whisper.length === 0 || whisper.includes(me.id) || author === me.id;
  }
  /** A whisper with rolls shows everybody else a placeholder (Foundry #7909). */
  get visible(): boolean {
    return this.isContentVisible || this._source.rolls.length > 0;
  }
}

/** Every client holds every message, and merely hides some (seen in Hide GM Rolls). */
export const messages = documents("game.messages", world.messages, (source) => new ChatMessage(source));

/** Turns inline rolls and links into anchors, one text node at a time (types: TextEditor.enrichHTML). */
function enrich(root: Element): void {
  const texts = [root, ...root.querySelectorAll("*")].flatMap((element) => [...element.childNodes]);
  for (const text of texts.filter((node) => node instanceof Text)) {
    const pieces = text.data.split(ENRICHED).map((piece, index) => {
      if (index % 2 === 0) return piece;
      if (piece.startsWith("[["))
        return parse(`<a class="inline-roll">${escapeHTML(piece.slice(2, -2))}</a>`);
      const [, uuid, name = uuid] = /\[([^\]]+)\](?:{(.*)})?/.exec(piece) ?? [];
      return parse(`<a class="content-link" data-uuid="${escapeHTML(uuid)}">${escapeHTML(name)}</a>`);
    });
    if (pieces.length > 1) text.replaceWith(...pieces);
  }
}

function render(message: ChatMessage): HTMLElement {
  const { content, whisper, speaker, timestamp } = message._source;
  const author = message.author?.name ?? "";
  const recipients = whisper.map((id) => users.get(id)?.name).join(", ");
  const element =
    parse(`<li class="chat-message message ${recipients && "whisper"}" data-message-id="${message.id}">
    <header class="message-header">
      <h4 class="message-sender">${escapeHTML(speaker.alias ?? author)}</h4>
      <time>${new Date(timestamp).toLocaleTimeString([], { timeStyle: "short" })}</time>
      ${recipients && `<span class="whisper-to">To: ${escapeHTML(recipients)}</span>`}
    </header>
    <div class="message-content"></div></li>`);
  const body = find(element, ".message-content");
  body.innerHTML = message.isContentVisible ? content : `${escapeHTML(author)} privately rolled some dice`;
  enrich(body);
  // Before the element is in the page (types: renderChatMessageHTML).
  callAll("renderChatMessageHTML", message, element);
  return element;
}

export function showLatestMessages(): void {
  const visible = messages.filter((message) => message.visible);
  startLog(visible.map((message) => [message.id, () => render(message)]));
}

/** Adds, redraws or removes a message's card, to match the world. */
export function showMessage(id: string): void {
  const message = messages.get(id);
  if (message?.visible) putEntry(id, () => render(message));
  else removeEntry(id);
}

export function playSounds(message: ChatMessage): void {
  const { sound, rolls, content } = message._source;
  // Assumed: a message's sound plays only where it is visible.
  if (sound && message.visible) sounds.push(sound);
  // Dice So Nice can show everybody the dice of a whisper, inline rolls included.
  const body = parse(`<div>${content}</div>`);
  enrich(body);
  if (rolls.length > 0 || body.querySelector(".inline-roll")) sounds.push("dice");
}
