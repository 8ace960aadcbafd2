import { openTab } from "../support/stage.js";
import { expect, test } from "../support/table.js";

const contents = (page) =>
  page.evaluate(() =>
    [game.actors, game.items, game.scenes, game.messages].map((all) =>
      all.map(({ id, name, type }) => [id, name, type].join()),
    ),
  );

test("the self-check passes, leaves nothing behind, and reports a host that differs", async ({ table }) => {
  test.setTimeout(240_000);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await expect((await openTab(player, "settings")).getByText("Self-check")).toHaveCount(0);
  const fetched = () =>
    gm.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /self-check/.test(name)));
  expect(await fetched()).toBe(false);
  const before = await contents(gm);

  await (await openTab(gm, "settings")).getByRole("button", { name: "Open the self-check" }).click();
  const panel = gm.locator(".sr-self-check");
  await gm.evaluate(() => (Roll.prototype.evaluateSync = () => undefined));
  // A check that never gets to clear up after itself.
  await gm.evaluate(() => {
    const { prototype } = Actor.implementation;
    prototype.delete = async () => void delete prototype.delete;
  });
  await panel.getByRole("button", { name: "Run the checks" }).click();
  await expect(panel.getByRole("status")).toHaveText(/checks (failed|passed)/, { timeout: 200_000 });
  await table.screenshot(gm, "tools-self-check");
  expect(await fetched()).toBe(true);

  await gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await panel.getByRole("button", { name: "Copy the report" }).click();
  const report = await gm.evaluate(() => navigator.clipboard.readText());
  expect(report.match(/^FAIL .*\n.*/gm)).toEqual([
    "FAIL  dice cannot be rolled synchronously\n      Expected an error, got none.",
  ]);
  expect(report).toContain("ok    a glorantha spell is cast, shown on a card and undone");
  const types = await gm.evaluate(() =>
    ["Actor", "Item"].flatMap((name) => Object.keys(game.system.documentTypes[name])),
  );
  for (const type of types) expect(report).toContain(`ok    the sheet of a new ${type} draws`);
  await table.idle();
  expect(await contents(gm)).toEqual(before);
  await expect(gm.locator(".application")).toHaveCount(1);
});
