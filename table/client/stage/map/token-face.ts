import { clamp } from "es-toolkit";
import { CONST } from "../../core/index.ts";
import { type Child, h, picture } from "../dom.ts";
import { type Effect, me, type TokenDocument } from "../world.ts";

export interface Attention {
  controlled: boolean;
  hover: boolean;
}

/** Whether a name or the bars show to this user now, under the token's display mode. */
function shows(mode: number, token: TokenDocument, { controlled, hover }: Attention): boolean {
  const { ALWAYS, CONTROL, HOVER, OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  if (mode === ALWAYS) return true;
  if (mode === CONTROL) return controlled;
  if (mode === HOVER) return hover;
  return token.isOwner && (mode === OWNER || (mode === OWNER_HOVER && hover));
}

function bar(token: TokenDocument, name: string): Child {
  const { value = 0, max = 0 } = token.getBarAttribute(name) ?? {};
  const style = `--filled: ${clamp(value / max, 0, 1)}`;
  return max > 0 && h("span", { "data-bar": name, "data-value": value, "data-max": max, style });
}

function hasIcon({ showIcon, isTemporary }: Effect): boolean {
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return showIcon === ALWAYS || (showIcon === CONDITIONAL && isTemporary);
}

/** The name that this user may read on a token, if any. */
export function readableName(token: TokenDocument, attention: Attention): string | undefined {
  const known = token.isOwner || token.actor?.testUserPermission(me(), "LIMITED");
  return known || shows(token.displayName, token, attention) ? token.name : undefined;
}

/** As in Foundry, everyone who sees a token sees its effect icons. */
export function tokenFace(token: TokenDocument, attention: Attention): Child[] {
  const effects = token.actor?.appliedEffects.filter(hasIcon) ?? [];
  const icons = effects.map(
    ({ id, img }) => img && h("img", { src: img, alt: "", draggable: "false", "data-effect-icon": id }),
  );
  const name = readableName(token, attention);
  return [
    picture(token.texture.src),
    h("span", { class: "token-effects" }, ...icons),
    shows(token.displayBars, token, attention) &&
      h("span", { class: "token-bars" }, bar(token, "bar1"), bar(token, "bar2")),
    name && h("span", { class: "token-name" }, name),
  ];
}
