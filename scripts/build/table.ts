import { join } from "node:path";
import { mirror } from "../files.ts";
import { CACHE, ROOT, TABLE_CLIENT } from "../paths.ts";
import { bundle } from "./bundle.ts";

/** Writes the practice table's page. It is not minified, so that its errors can be read. */
export async function buildTable(): Promise<void> {
  const files = await bundle({
    root: join(ROOT, "table"),
    cacheDir: join(CACHE, "vite"),
    build: {
      target: "es2023",
      minify: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  mirror(TABLE_CLIENT, files);
}
