import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: ".cache/vitest",
  test: { include: ["test/**/*.test.js"], testTimeout: 60_000 },
});
