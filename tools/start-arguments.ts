import { parseArgs } from "node:util";
import manifest from "../module.json" with { type: "json" };

const USAGE = "Usage: npm start -- [--system <id>] [--language <code>] [--scene <name>] [file ...]";

/** What follows `npm start --`. Any system is accepted, since the module works under those that it does not know. */
export function readArguments(args: string[]): {
  files: string[];
  scene?: string;
  system?: string;
  language?: string;
} {
  const languages = manifest.languages.map(({ lang }) => lang);
  try {
    const options = {
      scene: { type: "string" },
      system: { type: "string" },
      language: { type: "string" },
    } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (values.language !== undefined && !languages.includes(values.language)) {
      throw new Error(`The module has no language "${values.language}". It has: ${languages.join(", ")}.`);
    }
    return { ...values, files: positionals };
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\n${USAGE}`, { cause });
  }
}

const HIGHEST_PORT = 65_535;

/** The value of `PORT`. A blank one gives 0, which asks for any free port. */
export function readPort(value = ""): number {
  const port = Number(value);
  if (Number.isInteger(port) && port >= 0 && port <= HIGHEST_PORT) return port;
  throw new Error(`PORT must be a whole number from 0 to ${HIGHEST_PORT}, but is "${value}".`);
}
