import viteConfig from "../../vite.config.ts";
import { find, mirror, readText, toJson } from "../files.ts";
import { compilePacks } from "../packs/compile.ts";
import { DIST, SYSTEM_ID } from "../paths.ts";
import { bundle } from "./bundle.ts";
import { drawIcons } from "./icons.ts";
import { readEnglish } from "./language.ts";
import { readManifest } from "./manifest.ts";

const COPIED = ["templates/**/*.hbs", "LICENSE", "CREDITS.md"];

/** Writes dist/, the folder that Foundry installs. */
export async function buildSystem(): Promise<void> {
  const manifest = readManifest();
  const files = {
    "system.json": toJson(manifest),
    "lang/en.json": toJson(readEnglish()),
    [`${SYSTEM_ID}.css`]: find("styles/**/*.css").map(readText).join("\n"),
    ...Object.fromEntries(find(COPIED).map((file) => [file, readText(file)])),
    ...drawIcons(),
    ...(await bundle(viteConfig)),
  };
  const packFiles = manifest.packs.map(({ name }) => `packs/${name}/**`);
  mirror(DIST, files, packFiles);
  await compilePacks();
}
