import { announceActions } from "../api.ts";
import { offerButtons } from "./buttons.ts";
import { offerCardMenus } from "./card-menu.ts";
import { watchDrags } from "./drags.ts";
import { registerLinks } from "./links.ts";
import { promptAtTurns } from "./prompts.ts";
import { registerWelcome } from "./welcome.ts";

/** Fits the system in with Foundry's own interface. For the `init` hook. */
export function registerTools(): void {
  watchDrags();
  registerLinks();
  offerCardMenus();
  offerButtons();
  promptAtTurns();
  announceActions();
  registerWelcome();
}
