import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import type { Setup } from "../playground/world/types.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

let bundled: Promise<Map<string, string>> | undefined;

/** The playground's scripts by URL, built in memory. */
async function bundle(): Promise<Map<string, string>> {
  const input = { page: join(ROOT, "playground/page/main.ts"), seat: join(ROOT, "playground/seat/main.ts") };
  const rolldownOptions = { input, output: { entryFileNames: "[name].js" } };
  const result = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { write: false, minify: false, modulePreload: false, target: "es2022", rolldownOptions },
  });
  const files = "output" in result ? result.output : [];
  return new Map(files.flatMap((file) => (file.type === "chunk" ? [[`/${file.fileName}`, file.code]] : [])));
}

function fileFor(path: string, moduleFolder: string): string {
  // Keeps out both ".." and a checkout's hidden files.
  if (/[/\\]\./.test(path)) throw new Error("Not served.");
  const folders = {
    "/modules/keen-ears/": resolve(moduleFolder),
    "/fontawesome/": join(ROOT, "node_modules/@fortawesome/fontawesome-free"),
    "/handlebars/": join(ROOT, "node_modules/handlebars/dist"),
    "/pixi/": join(ROOT, "node_modules/pixi.js/dist"),
  };
  const [prefix, folder] = Object.entries(folders).find(([start]) => path.startsWith(start)) ?? [];
  return join(folder ?? join(ROOT, "playground"), path.slice(prefix?.length));
}

/** Serves the playground on loopback, on a free port unless one is given. */
export async function serve(
  setup: Setup,
  { moduleFolder = ROOT, port = 0 }: { moduleFolder?: string; port?: number } = {},
): Promise<{ url: string; close(): void }> {
  const generated = new Map(await (bundled ??= bundle()));
  generated.set("/setup.json", JSON.stringify({ setup, storageKey: randomUUID() }));

  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
      // Refuses a web page that has pointed its own name at this address.
      if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
        throw new Error("Not served.");
      const path = pathname === "/" ? "/index.html" : decodeURIComponent(pathname);
      const body = generated.get(path) ?? (await readFile(fileFor(path, moduleFolder)));
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is taken: set PORT to another, or leave it unset to get a free one.`, {
      cause,
    });
  }
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, close: () => server.close().closeAllConnections() };
}
