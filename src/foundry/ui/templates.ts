import { MODULE_ID } from "../flags.js";

const pathOf = (name: string): string => `modules/${MODULE_ID}/templates/${name}.hbs`;

const partials = ["button", "candidate", "control", "creature", "error", "input", "row", "site"];

let loading: Promise<unknown> | undefined;

export async function render(template: string, context: object): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  loading ??= loadTemplates(
    Object.fromEntries(partials.map((name) => [`keenEars_${name}`, pathOf(`parts/${name}`)])),
  );
  await loading;
  return renderTemplate(pathOf(template), { ...context });
}
