import { viewOf } from "../engine/card-view.ts";
import { CARD } from "../engine/card.ts";
import { read } from "../foundry/language.ts";
import { submit, type Options } from "../foundry/relay.ts";
import { snapshot } from "../foundry/source.ts";

export type Result = { ok: true; card: string; report: string[] } | { ok: false; refusal: string; code: string };

/** Runs any action with the same checks as a click, and gives back what this user may read of the result. */
async function act(action: string, input: Record<string, unknown> = {}, options?: Options): Promise<Result> {
  const reply = await submit({ action, input }, options);
  if (!reply.ok) return { ok: false, refusal: read(reply.reason), code: reply.reason.key };
  const world = snapshot();
  const card = world.find(CARD, reply.card);
  const lines = (card && viewOf(card.system, world.viewer)?.lines) ?? [];
  return { ok: true, card: reply.card, report: lines.map(({ text }) => read(text)) };
}

/** `game.system.api`. */
export const API = { act };
