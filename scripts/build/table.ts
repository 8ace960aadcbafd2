import { join } from "node:path";
import type { Plugin } from "vite";
import { parse } from "yaml";
import { blaming, mirror } from "../files.ts";
import { resolveLinks } from "../packs/read.ts";
import { CACHE, ROOT, TABLE_CLIENT } from "../paths.ts";
import { bundle } from "./bundle.ts";

/** Turns each demo scene into a module, with its `uuid:` links resolved. */
const demoScenes: Plugin = {
  name: "demo-scenes",
  transform(text, file) {
    if (!file.endsWith(".yaml")) return null;
    return `export default ${JSON.stringify(blaming(file, () => resolveLinks<unknown>(parse(text))))};`;
  },
};

/** Writes the practice table's page. It is not minified, so that its errors can be read. */
export async function buildTable(): Promise<void> {
  const files = await bundle({
    root: join(ROOT, "table"),
    cacheDir: join(CACHE, "vite"),
    plugins: [demoScenes],
    build: {
      target: "es2023",
      minify: false,
      license: { fileName: "LIBRARIES.md" },
      chunkSizeWarningLimit: Infinity,
      // Documents import dialogs late to break a cycle, and not to split the bundle.
      rolldownOptions: { checks: { ineffectiveDynamicImport: false }, output: { keepNames: true } },
    },
  });
  mirror(TABLE_CLIENT, files);
}
