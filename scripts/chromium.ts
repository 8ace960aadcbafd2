import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function usualPlaces(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((top) => (top ? [join(top, "Google/Chrome/Application/chrome.exe")] : [])),
    chromium.executablePath(),
  ];
}

/** The browser for the tests: the one that CHROMIUM names, an installed one, or Playwright's own download. */
export function chromiumPath(): string {
  const chosen = process.env.CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM is set to ${chosen}, but there is no such file.`);
  const installed = chosen ?? usualPlaces().find((place) => existsSync(place));
  if (installed) return installed;

  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  spawnSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], { stdio: "inherit" });
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error(
    "The browser tests need Chromium or Chrome. None is installed, and downloading one failed. " +
      "Install one (on Debian: apt-get install chromium), or set CHROMIUM to the full path of its program.",
  );
}
