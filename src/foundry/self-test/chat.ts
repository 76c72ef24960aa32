import { entriesOf } from "../../checks/history/history.js";
import { hearingsOf } from "../../checks/kinds/listen/detail.js";
import type { SeenMessage } from "../../checks/self-test/chat.js";
import { idFor } from "../../checks/self-test/layout.js";
import { Skipped } from "../../checks/self-test/report.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { showChat } from "../perform/sidebar.js";
import { cardOf, isUnderWay } from "../storage/cards.js";
import { flagOf, MODULE_ID } from "../storage/flags.js";
import { historyOf } from "../storage/history.js";
import { gamemasters, paragraphs, post, trustedFlag } from "../storage/messages.js";
import { markFlag } from "../storage/self-test.js";
import { check } from "./checks.js";
import { type Observers, requirePlayer, shared, type Stage } from "./stage.js";
import { currentView } from "./view.js";
import { heardDuring, until } from "./waiting.js";

const seenOf = ({ author, whisper, rolls, sound, visible }: ChatMessage): SeenMessage => ({
  author: author?.id ?? undefined,
  whisper: whisper.map(String),
  rolls: rolls.length,
  sound: Boolean(sound),
  visible,
});

/** Its card. The player, if there is one, is told at once. */
const listen = shared(async ({ scene }): Promise<ChatMessage> => {
  const summary = await check(scene, { kind: "listen", door: idFor("door") }, "each");
  const message = game.messages.get(summary?.messageId ?? "");
  if (!message) throw new Error(localize("KEENEARS.Error.notWritten"));
  return message;
});

const toldBy = (card: ChatMessage): ChatMessage[] =>
  game.messages.filter((message) => flagOf(message, "told.check") === card.id);

const inLog = (message: ChatMessage, selector = ""): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`[data-message-id="${message.id}"] .message-content ${selector}`),
];

const undoButtonOf = (card: ChatMessage): Promise<HTMLElement | undefined> =>
  until(() => inLog(card, '[data-do="undo"]')[0]);

const say = ({ run }: Stage, text: string): Promise<ChatMessage> =>
  post([game.user], paragraphs([text]), markFlag({ run }));

export const chatObservers: Observers<
  | "sidebar"
  | "card"
  | "cardDrawn"
  | "earshot"
  | "whisper"
  | "undo"
  | "othersWhisper"
  | "escaping"
  | "messageOrder"
> = {
  async sidebar() {
    if (ui.chat?.popout?.rendered) throw new Skipped("popout");
    ui.sidebar?.collapse();
    showChat();
    await until(() => ui.sidebar?.expanded);
    const { sidebarExpanded, sidebarTab } = currentView();
    return { expanded: sidebarExpanded, tab: sidebarTab };
  },

  async card(stage) {
    const message = await listen(stage);
    return {
      message: seenOf(message),
      user: idOf(game.user),
      gamemasters: gamemasters().map(idOf),
      writesOwed: cardOf(message).value?.pending.writes.length,
    };
  },

  async cardDrawn(stage) {
    const message = await listen(stage);
    await undoButtonOf(message);
    return { buttons: inLog(message, "[data-do]").map(({ dataset }) => dataset.do ?? "") };
  },

  async earshot(stage) {
    const card = cardOf(await listen(stage)).value;
    return { nearby: card ? hearingsOf(card).flatMap(({ nearby }) => nearby) : [] };
  },

  async whisper(stage) {
    const player = idOf(requirePlayer(stage));
    return { told: toldBy(await listen(stage)).map(seenOf), user: idOf(game.user), player };
  },

  async undo(stage) {
    const message = await listen(stage);
    const tries = (): number => {
      const history = historyOf(stage.scene, idOf(stage.character)).value;
      return history ? entriesOf(history, "listen").length : 0;
    };
    const isUndone = (): boolean => cardOf(message).value?.undone === true && !isUnderWay(message);
    const [triesBefore, button] = [tries(), await undoButtonOf(message)];
    if (!button) throw new Skipped("earlier");
    button.click();
    return { undone: await until(isUndone), triesBefore, triesAfter: tries(), told: toldBy(message).length };
  },

  async othersWhisper(stage) {
    const player = idOf(requirePlayer(stage));
    const message = await ChatMessage.create({
      author: player,
      whisper: [player],
      content: paragraphs([stage.scene.name]),
      flags: { [MODULE_ID]: markFlag({ run: stage.run }) },
    });
    if (!message) throw new Error(localize("KEENEARS.Error.notWritten"));
    const { author, visible } = seenOf(message);
    return { author, player, visible, trusted: trustedFlag(message, "selfTest") !== undefined };
  },

  async escaping(stage) {
    const written = `<b>x</b> [[1d20]] @UUID[${stage.character.uuid}]`;
    const message = await say(stage, written);
    const content = await until(() => inLog(message)[0]);
    return {
      written,
      shown: content?.textContent?.trim(),
      markup: content?.querySelectorAll("a, b").length ?? 0,
    };
  },

  async messageOrder(stage) {
    let sent: ChatMessage[] = [];
    const heard = await heardDuring({ createChatMessage: (message: ChatMessage) => [message] }, async () => {
      sent = await Promise.all([say(stage, "1"), say(stage, "2")]);
    });
    const orderIn = (messages: ChatMessage[]): string =>
      messages
        .filter((one) => sent.includes(one))
        .map(idOf)
        .join();
    return {
      bothHeard: sent.every((message) => heard.includes(message)),
      loggedAsHeard: orderIn(game.messages.contents) === orderIn(heard),
    };
  },
};
