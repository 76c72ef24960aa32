import DOMPurify from "dompurify";

/** Drops scripts, style elements, SVG and inline handlers (types: ALLOWED_HTML_TAGS; Foundry #8374). */
export const sanitise = (html: string): string =>
  DOMPurify.sanitize(html, { USE_PROFILES: { html: true }, FORBID_TAGS: ["style"] });
