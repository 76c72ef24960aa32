export const MODULE_FOLDER = "/modules/keen-ears";

/** What the playground reads of module.json. */
export type Manifest = {
  id: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; name?: string; path: string }[];
};
