import { MODULE_ID } from "./storage/flags.js";

const pathOf = (name: string): string => `modules/${MODULE_ID}/templates/${name}.hbs`;

const partials = [
  "button",
  "candidate",
  "control",
  "creature",
  "error",
  "facts",
  "fault",
  "figure",
  "face",
  "input",
  "kinds",
  "line",
  "row",
  "scope",
  "text",
  "thing",
];

const loading = new Map<string, Promise<unknown>>();

/** Foundry caches a template only once it has arrived, so a log of cards would fetch and compile it for each. */
function load(id: string, name: string): Promise<unknown> {
  const promise = loading.get(id) ?? foundry.applications.handlebars.loadTemplates({ [id]: pathOf(name) });
  loading.set(id, promise);
  return promise;
}

export interface Template<Context> {
  name: string;
  render(context: Context): Promise<string>;
}

/** A file in `templates/`, and the type of what it draws. */
export const template = <Context extends object>(name: string): Template<Context> => ({
  name,
  async render(context) {
    await Promise.all([
      load(pathOf(name), name),
      ...partials.map((partial) => load(`keenEars_${partial}`, `parts/${partial}`)),
    ]);
    return foundry.applications.handlebars.renderTemplate(
      pathOf(name),
      Object.fromEntries(Object.entries(context)),
    );
  },
});
