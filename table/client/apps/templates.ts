import Handlebars from "handlebars";
import { CORE_TEMPLATES } from "./core-templates.ts";
import { helpers } from "./helpers.ts";

export { Handlebars };

type Template = Handlebars.TemplateDelegate;

const sources = new Map<string, Promise<Template>>();

Handlebars.registerHelper(helpers);

async function compile(path: string): Promise<Template> {
  if (path in CORE_TEMPLATES) return Handlebars.compile(CORE_TEMPLATES[path]);
  if (!/^systems\/.+\.(hbs|html)$/.test(path)) throw new Error(`The template ${path} is not on the practice table.`);
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loads a template once. It becomes a partial under its id, or under its path if it has none. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = sources.get(path) ?? compile(path);
  sources.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
