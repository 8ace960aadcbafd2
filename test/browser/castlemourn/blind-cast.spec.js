import { act, lastCard, seat } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { beginCombat } from "../support/stage.js";

test("a slow cast begun blind is rolled blind, on a card addressed to the GM and its caster", async ({ table }) => {
  const gm = await table.join("gm");
  const [ysolde] = await seat(gm, "castlemourn-characters/ysolde", { owner: "player1", at: [[0, 1]] });
  const [brigand] = await seat(gm, "castlemourn-foes/brigand", { at: [[1, 1]] });
  const player = await table.join("player1");
  await beginCombat(gm);
  const input = { actor: ysolde.actor, spell: "fear", target: brigand.actor };
  expect(await act(player, "castlemourn.cast", input, { mode: "blind" })).toMatchObject({ ok: true });
  await table.dice([19]);
  await act(gm, "pass", { round: true });
  await table.idle();
  await expect(lastCard(gm)).toContainText("19");
  await expect(lastCard(player)).toContainText("Fear");
  await expect(lastCard(player)).not.toContainText("19");
  const { blind, readers } = await gm.evaluate(() => {
    const { blind, whisper } = game.messages.contents.at(-1);
    return { blind, readers: whisper.filter((id) => !game.users.get(id).isGM) };
  });
  expect([blind, readers]).toEqual([true, [await player.evaluate(() => game.user.id)]]);
});
