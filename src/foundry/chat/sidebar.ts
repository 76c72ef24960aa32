import { ifSupported } from "../requirements.js";

/** The types leave out the chat log's own methods. */
interface ChatLog {
  scrollBottom(options: { popout: boolean }): unknown;
}

/** Goes to the newest message, in the sidebar and in the pop-out. */
export function scrollChat(): void {
  ifSupported("sidebar", () => (ui.chat as unknown as ChatLog).scrollBottom({ popout: true }));
}

/** Foundry starts with the sidebar collapsed, and then shows a new card for five seconds at most. */
export function showChat(): void {
  ifSupported("sidebar", () => {
    if (ui.chat?.popout?.rendered) return;
    ui.chat?.activate();
    // Expanding an open sidebar would fire other modules' hooks for nothing.
    if (!ui.sidebar?.expanded) ui.sidebar?.expand();
  });
  scrollChat();
}
