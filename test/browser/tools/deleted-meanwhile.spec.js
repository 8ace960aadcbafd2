import { act, seat } from "../support/play.js";
import { expect, test } from "../support/table.js";

test("an actor deleted while its action is being saved stays deleted", async ({ table }) => {
  const gm = await table.join("gm");
  const [{ actor }] = await seat(gm, "characters/eunike", { at: [[0, 1]] });
  await table.idle();
  await gm.evaluate((uuid) => {
    const { modifyBatch } = foundry.documents;
    foundry.documents.modifyBatch = async (operations) => {
      foundry.documents.modifyBatch = modifyBatch;
      await fromUuidSync(uuid).delete();
      return modifyBatch(operations);
    };
  }, actor);
  expect(await act(gm, "glorantha.cast", { actor, spell: "protection" })).toMatchObject({ code: "refusal.notSaved" });
  await table.idle();
  expect(await gm.evaluate(() => [game.actors.size, game.items.size, game.messages.size])).toEqual([0, 0, 0]);
});
