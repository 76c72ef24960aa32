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
  "glance",
  "input",
  "text",
  "kinds",
  "row",
];

let loading: Promise<unknown> | undefined;

export interface Template<Context> {
  name: string;
  render(context: Context): Promise<string>;
}

/** A file in `templates/`, and the type of what it draws. */
export const template = <Context extends object>(name: string): Template<Context> => ({
  name,
  async render(context) {
    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    loading ??= loadTemplates(
      Object.fromEntries(partials.map((partial) => [`keenEars_${partial}`, pathOf(`parts/${partial}`)])),
    );
    await loading;
    return renderTemplate(pathOf(name), Object.fromEntries(Object.entries(context)));
  },
});
