import { close } from "../support/play.js";
import { expect, test } from "../support/table.js";

test.use({ demo: true, welcome: true });

test("a new world is welcomed once, with a tour, a reference and a ready cast", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await expect(gm.locator(".sr-welcome")).toContainText("1 of 6");
  await table.reload(gm);
  const player = await table.join("player1");
  const card = player.locator(".sr-welcome");
  await expect(card).toContainText("Cast in three clicks");
  await table.screenshot(gm, "tools-welcome-gm");

  for (let stop = 1; stop < 3; stop++) await card.getByRole("button", { name: "Next" }).click();
  await card.getByRole("button", { name: "Show me" }).click();
  await close(player.locator(".sr-active-magic"));
  await card.getByRole("button", { name: "Next" }).click();
  await expect(card).toContainText("4 of 4");
  await card.getByRole("button", { name: "Show me" }).click();
  const reference = player.locator(".journal-reader");
  await expect(reference).toContainText("Dawn is at 06:00");
  await expect(reference).toContainText("@Cast[Heal]");
  await table.screenshot(player, "tools-welcome-player");

  const { ready, onMap } = await gm.evaluate(async () => ({
    ready: (await game.packs.get("spirit-and-rune.characters").getDocuments()).map(({ name }) => name),
    onMap: canvas.scene.tokens.map(({ actor }) => actor.name),
  }));
  expect(ready).toHaveLength(4);
  expect(onMap).toEqual(expect.arrayContaining(ready));
  await expect(gm.locator(".sr-welcome")).toHaveCount(1);
});
