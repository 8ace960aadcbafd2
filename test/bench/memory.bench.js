import config from "../../playwright.config.js";
import { seat } from "../browser/support/play.js";
import { test } from "../browser/support/table.js";
import { Meter, reporter } from "./meter.js";

// Code that the browser compiles as it warms up would be counted as held.
test.use({
  launchOptions: {
    ...config.use.launchOptions,
    args: ["--js-flags=--no-turbofan --no-maglev --no-sparkplug --no-flush-bytecode"],
  },
});

test("what is held after many casts", async ({ table }) => {
  const gm = await table.join("gm");
  const [{ actor }] = await seat(gm, "characters/eunike", { at: [[0, 1]] });
  const meter = await Meter.on(gm);
  const cast = (times) => () =>
    gm.evaluate(
      async ([actor, times]) => {
        for (let done = 0; done < times; done++) {
          const { card } = await game.system.api.act("glorantha.cast", { actor, spell: "protection" });
          await game.system.api.act("undo", { card });
          await fromUuidSync(card).delete();
        }
        await window.table.idle();
      },
      [actor, times],
    );
  console.log("\nMemory");
  // The first ones fill the writer's memory of its last 200 replies.
  await cast(250)();
  const before = await meter.heap();
  reporter()("The tab's heap", before, "kB");
  await cast(1000)();
  reporter()("Its growth after 1,000 casts, undone and deleted", (await meter.heap()) - before, "kB");
});
