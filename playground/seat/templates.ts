import type { Data } from "../world/types.js";
import { fetchText } from "./activity.js";
import { concat } from "./gurps.js";
import { format } from "./i18n.js";
import { setup } from "./link.js";

const compiled = new Map<string, Handlebars.TemplateDelegate>();

// Types: the helpers of foundry.applications.handlebars. Handlebars passes its options as the last argument.
Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Handlebars.HelperOptions) => format(String(key), hash as Data),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
if (setup.system === "gurps") Handlebars.registerHelper({ concat });

/** A template is cached, and becomes a partial under `name` (types: getTemplate). */
async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  const template = compiled.get(path) ?? Handlebars.compile(await fetchText(`/${path.replace(/^\//, "")}`));
  compiled.set(path, template);
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  const named = Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, Array.isArray(paths) ? path : name)));
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  return (await getTemplate(path))(data, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}
