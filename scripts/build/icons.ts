import { createRequire } from "node:module";
import { find, readText, type Files } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";

const TONES = new Map([
  ["spirit", "#4fb3a6"],
  ["rune", "#d9a03f"],
  ["plain", "#b9ad94"],
  ["harm", "#d6705c"],
]);
const INK = "#1f1c19";

const SOURCES = ["system.json", "{packs,table/demo}/**/*.yaml", "src/**/*.{ts,json}", "templates/**/*.hbs"];
const ICON_PATH = new RegExp(`systems/${SYSTEM_ID}/icons/([\\w-]+)/([\\w-]+)\\.svg`, "g");

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
  icons: Record<string, { body: string }>;
};

/** The tile is what lets one image read in both themes. A token's texture needs the explicit size. */
function tile(body: string, colour: string): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
    `<rect width="512" height="512" rx="80" fill="${INK}"/>` +
    `<g transform="translate(51.2 51.2) scale(.8)">${body.replaceAll("currentColor", colour)}</g></svg>\n`
  );
}

/** Every icon whose path is written out in the sources. */
export function drawIcons(): Files {
  const files: Files = {};
  const faults = new Set<string>();
  for (const file of find(SOURCES)) {
    for (const [, tone = "", name = ""] of readText(file).matchAll(ICON_PATH)) {
      const colour = TONES.get(tone);
      const body = icons[name]?.body;
      if (!colour) faults.add(`${file}: "${tone}" is not an icon colour (${[...TONES.keys()].join(", ")}).`);
      else if (!body) faults.add(`${file}: game-icons has no icon "${name}".`);
      else files[`icons/${tone}/${name}.svg`] = tile(body, colour);
    }
  }
  if (faults.size) throw new Error([...faults].join("\n"));
  return files;
}
