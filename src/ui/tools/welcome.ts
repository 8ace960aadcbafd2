import { say } from "../../engine/words.ts";
import { isWriter } from "../../foundry/election.ts";
import { currentGame } from "../../foundry/games.ts";
import { t } from "../../foundry/language.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { hooks, live, settings } from "../../foundry/v14.ts";
import { valueAt } from "../../engine/paths.ts";
import { around } from "../applications.ts";
import { draw } from "../handlebars.ts";
import { redraw } from "../redraw.ts";
import { showActiveMagic, showSelfCheck } from "./buttons.ts";

/** The card that greets a new world, with a tour that each reader steps through for themselves. */

const WELCOMED = "welcomed";

interface Stop {
  id: string;
  gmOnly?: boolean;
  show?(): Promise<unknown>;
}

async function showReference(): Promise<void> {
  const [journal] = (await game.packs.get(`${SYSTEM}.reference`)?.getDocuments()) ?? [];
  if (journal) await live(journal).sheet?.render({ force: true });
}

const TOUR: Stop[] = [
  { id: "start", gmOnly: true },
  { id: "cast" },
  { id: "card" },
  { id: "time", show: showActiveMagic },
  { id: "reference", show: showReference },
  { id: "check", gmOnly: true, show: showSelfCheck },
];

async function drawWelcome(content: HTMLElement): Promise<void> {
  const stops = TOUR.filter(({ gmOnly }) => game.user.isGM || !gmOnly);
  let at = 0;
  const markup = (): Promise<string> => {
    const stop = stops[at];
    return draw("welcome", {
      game: say(`choices.game.${currentGame().id}`),
      place: say("tools.welcome.place", { at: at + 1, of: stops.length }),
      title: say(`tools.tour.${stop?.id ?? ""}.title`),
      text: say(`tools.tour.${stop?.id ?? ""}.text`),
      shows: stop?.show !== undefined,
      isLast: at === stops.length - 1,
    });
  };
  content.innerHTML = await markup();
  content.addEventListener("click", (event) => {
    if (around(event, "[data-show-me]")) void stops[at]?.show?.();
    if (!around(event, "[data-next]")) return;
    at = (at + 1) % stops.length;
    void markup().then((fresh) => {
      redraw(content, fresh);
    });
  });
}

async function greet(): Promise<void> {
  if (settings().get(SYSTEM, WELCOMED) || !(await isWriter())) return;
  await settings().set(SYSTEM, WELCOMED, true);
  const data = { content: t("tools.welcome.title"), flags: { [SYSTEM]: { welcome: true } } };
  await ChatMessage.implementation.create(data as ChatMessage.CreateData);
}

export function registerWelcome(): void {
  settings().register(SYSTEM, WELCOMED, { scope: "world", config: false, type: Boolean, default: false });
  hooks().on("renderChatMessageHTML", (message: object, element: HTMLElement) => {
    const content = valueAt(message, `flags.${SYSTEM}.welcome`) && element.querySelector(".message-content");
    if (content) void drawWelcome(content as HTMLElement);
  });
  // After the system's own `ready`, by when the GM's tabs have begun to choose their writer.
  Hooks.once("ready", () => void greet());
}
