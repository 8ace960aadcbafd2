import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.js",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: chromiumPath() },
  },
});
