import config from "../../playwright.config.js";

export default {
  ...config,
  testDir: ".",
  testMatch: "*.bench.js",
  workers: 1,
  timeout: 900_000,
  use: { ...config.use, actionTimeout: 120_000 },
};
