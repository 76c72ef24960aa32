import { find, parse } from "../dom.js";
import { sanitise } from "../sanitise.js";
import { localize } from "./i18n.js";

type Notify = (message: string, options?: { localize?: boolean; permanent?: boolean }) => void;

/** That a message is shown as sanitised HTML is assumed. It fades but stays in the page, for tests to read. */
const notifier =
  (level: string): Notify =>
  (message, options = {}) => {
    const item = parse(`<li class="notification ${level} ${options.permanent ? "permanent" : ""}"></li>`);
    item.innerHTML = sanitise(options.localize ? localize(message) : message);
    item.addEventListener("click", () => item.remove());
    find(document, "#notifications").append(item);
  };

export const notifications = { info: notifier("info"), warn: notifier("warning"), error: notifier("error") };
