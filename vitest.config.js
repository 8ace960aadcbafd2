import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: ".cache/vitest",
  // The rules keep no state between tests, so files share one reading of the sources and the packs.
  test: { include: ["test/**/*.test.js"], testTimeout: 60_000, isolate: false },
});
