import { defineAction, MOST_TARGETS, runOrder } from "./action.ts";
import { Refusal } from "./refusal.ts";
import { json, list, ref, text } from "./shape.ts";
import { GM_ONLY, say } from "./words.ts";

/** One order for many actors, on one card and in one batch. Those who cannot obey are named, and the rest go on. */
export const crowd = defineAction({
  id: "crowd",
  input: { actors: list(ref(), MOST_TARGETS), action: text(), input: json<object>() },
  by: "gm",
  async run(play, { actors, action, input }) {
    const refusals: Refusal[] = [];
    for (const actor of new Set(actors)) {
      const refusal = await play.attempt(() => {
        play.line({ text: play.name(actor), tone: "plain", audience: [actor] });
        return runOrder(play, { action, input: { ...input, actor } });
      });
      if (!refusal) continue;
      refusals.push(refusal);
      play.line({ text: say("crowd.refused", { name: play.name(actor) }), detail: refusal.reason, audience: GM_ONLY });
    }
    if (refusals.length >= new Set(actors).size) throw refusals[0] ?? new Refusal(say("refusal.noActor"));
    if (play.head) play.head.subtitle = say("crowd.size", { count: new Set(actors).size - refusals.length });
  },
});
