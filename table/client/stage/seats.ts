import { USERS } from "../../common/protocol.ts";
import { Hooks } from "../core/index.ts";
import { fill, h } from "./dom.ts";
import { me, world } from "./world.ts";

/** Who is at the table. Each name opens that user's seat in a new tab. */
export function seats(): HTMLElement {
  const element = h("nav", { id: "players", "aria-label": "Users" });
  const draw = (): void => {
    const links = Object.entries(USERS).map(([key, { _id: id }]) => {
      const user = world.users.get(id);
      const state = { "data-user": key, "data-online": user?.active, "aria-current": id === me().id && "true" };
      const title = `${user?.active ? "Online" : "Offline"}. Opens this seat in a new tab.`;
      return user && h("a", { href: `?user=${key}`, target: "_blank", title, ...state }, user.name);
    });
    fill(element, ...links);
  };
  Hooks.on("userConnected", draw);
  draw();
  return element;
}
