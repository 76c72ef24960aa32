import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type Manifest from "../module.json";

export interface Addresses {
  /** Where Foundry looks for updates, so it must stay the same. */
  manifest?: string;
  /** This version's zip. */
  download?: string;
}

/** LevelDB's lock and diary, which it makes again by itself. */
const DISPOSABLE = /\/(LOCK|LOG(\.old)?)$/;

function filesAt(root: string, path: string): string[] {
  if (!existsSync(join(root, path))) throw new Error(`The module needs ${path}, which is missing.`);
  if (!statSync(join(root, path)).isDirectory()) return DISPOSABLE.test(path) ? [] : [path];
  return readdirSync(join(root, path)).flatMap((name) => filesAt(root, `${path}/${name}`));
}

function checkAddresses({ manifest, download }: Addresses): void {
  if ((manifest === undefined) !== (download === undefined))
    throw new Error("Give both --manifest and --download, or neither.");
  for (const [flag, url] of Object.entries({ manifest, download })) {
    if (url !== undefined && !(/^https?:\/\//.test(url) && URL.canParse(url)))
      throw new Error(`--${flag} must be a web address, not "${url}".`);
  }
}

function checkVersions(root: string, version: string, { download }: Addresses): void {
  const others = {
    "package.json": JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version,
    "--download": download && /\/v?(\d+\.\d+[^/]*)\//.exec(new URL(download).pathname)?.[1],
  };
  for (const [source, other] of Object.entries(others)) {
    if (other && other !== version)
      throw new Error(`The versions disagree: module.json has ${version}, and ${source} has ${other}.`);
  }
}

/** The manifest and zip of a release, made from a built checkout. */
export function release(root: string, addresses: Addresses = {}): { manifest: string; zip: Uint8Array } {
  const source: typeof Manifest = JSON.parse(readFileSync(join(root, "module.json"), "utf8"));
  checkAddresses(addresses);
  checkVersions(root, source.version, addresses);

  const { esmodules, styles, languages, packs, license, readme, changelog } = source;
  const paths = [
    ...esmodules,
    ...styles,
    ...[...languages, ...packs].map(({ path }) => path),
    license,
    readme,
    changelog,
    "templates",
  ];
  const files = paths
    .flatMap((path) => filesAt(root, path))
    .map((path) => [path, readFileSync(join(root, path))]);
  // Foundry links to the changelog on the web, so it is published beside the manifest.
  const published = addresses.manifest && {
    ...addresses,
    changelog: new URL(changelog, addresses.manifest).href,
  };
  const manifest = `${JSON.stringify({ ...source, ...published }, null, 2)}\n`;
  return { manifest, zip: zipSync({ "module.json": Buffer.from(manifest), ...Object.fromEntries(files) }) };
}
