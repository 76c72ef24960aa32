import { ifSupported } from "../requirements.js";

/** The types leave out the chat log's own members. */
interface ChatLog {
  isAtBottom?: boolean;
  scrollBottom(): unknown;
}

/** The sidebar's log, and the pop-out while it is open. */
const openLogs = (): ChatLog[] =>
  (ui.chat?.popout?.rendered ? [ui.chat, ui.chat.popout] : [ui.chat]) as unknown as ChatLog[];

/** The logs that go to their end once the messages that are being drawn have their full height. */
const following = new Set<ChatLog>();

let unfinished = 0;

function scrollWhenFinished(): void {
  // Foundry may put a message into the page only after it has been drawn.
  setTimeout(() => {
    if (unfinished) return;
    ifSupported("sidebar", () => following.forEach((log) => log.scrollBottom()));
    following.clear();
  });
}

/** Foundry scrolls to a new message before we have filled it in. A log that its user has scrolled up stays put. */
export async function keepAtBottom(drawing: Promise<void>): Promise<void> {
  ifSupported("sidebar", () => {
    for (const log of openLogs()) if (log.isAtBottom !== false) following.add(log);
  });
  unfinished += 1;
  try {
    await drawing;
  } finally {
    unfinished -= 1;
    scrollWhenFinished();
  }
}

/** Foundry starts with the sidebar collapsed, and then shows a new card for five seconds at most. */
export function showChat(): void {
  ifSupported("sidebar", () => {
    for (const log of openLogs()) following.add(log);
    scrollWhenFinished();
    if (ui.chat?.popout?.rendered) return;
    ui.chat?.activate();
    // Expanding an open sidebar would fire other modules' hooks for nothing.
    if (!ui.sidebar?.expanded) ui.sidebar?.expand();
  });
}
