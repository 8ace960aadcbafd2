import { act, close, effectsOn, saved, seat } from "../support/play.js";
import { openTab, sceneTool, token } from "../support/stage.js";
import { expect, test } from "../support/table.js";

test("Active magic lists, ends, undoes and times every spell, and keeps the GM's secrets", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  const [eunike] = await seat(gm, "characters/eunike", { owner: "player1", at: [[0, 1]] });
  const raiders = await seat(gm, "foes/raider", { at: [0, 1].map((row) => [2, row]) });
  const player = await table.join("player1");
  const fetched = (page) =>
    page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("active-magic")));
  expect(await fetched(gm)).toBe(false);

  await sceneTool(gm, "activeMagic").click();
  await (await openTab(player, "actors")).getByRole("button", { name: "Active magic" }).click();
  const [all, mine] = [gm, player].map((page) => page.locator(".sr-active-magic"));
  const on = ({ actor }) => all.locator(`[data-bearer="${actor}"]`);
  const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
  await expect(all).toContainText("No magic is running");
  expect(await fetched(gm)).toBe(true);

  await act(player, "glorantha.cast", { actor: eunike.actor, spell: "protection" });
  for (const { actor } of raiders) await act(gm, "glorantha.cast", { actor, spell: "countermagic" });
  await table.dice([30]);
  await act(gm, "glorantha.cast", {
    actor: raiders[0].actor,
    spell: "magic-blast",
    targets: [eunike.actor],
    pressure: true,
  });
  await expect(all.locator(".sr-row")).toHaveCount(4);
  await expect(on(eunike)).toContainText(/Protection 3\s*own · power 3\s*10 rounds/);
  await expect(all).toContainText("Ernalda");
  await expect(mine.locator(".sr-row")).toHaveCount(2);
  expect(await mine.innerHTML()).not.toMatch(/countermagic|magic blast|data-pass/i);
  for (const theme of ["light", "dark"]) {
    for (const [name, page] of Object.entries({ gm, player })) {
      await table.theme(page, theme);
      await table.screenshot(page, `tools-active-${name}-${theme}`);
    }
  }

  await all.getByRole("searchbox").pressSequentially(" COUNTER  raid");
  await expect(all.locator(".sr-row")).toHaveCount(2);
  await all.getByRole("searchbox").fill("");

  await mine.getByText("A spell reaches you").click();
  await table.dice([70]);
  await press(player.locator(".sr-prompts"), "Resist");
  await expect(all.locator(".sr-row")).toHaveCount(3);

  await press(on(raiders[1]), "Show Raider on the map");
  await expect(token(gm, raiders[1].token)).toHaveAttribute("data-controlled", /.*/);
  await press(on(eunike), "Eunike");
  await close(gm.locator(".sr-actor"));

  await press(on(raiders[0]), "End");
  await expect(on(raiders[0])).toHaveCount(0);
  await press(on(raiders[1]), "Undo");
  await expect(on(raiders[1])).toHaveCount(0);
  expect(await saved(gm, raiders[1].actor, "system.mp.value")).toBe(11);

  await press(all, "+1 round");
  await expect(mine).toContainText("9 rounds");
  await expect(all.getByRole("status")).toHaveText("Time passed, and nothing ended.");
  await press(all, "To dawn");
  await expect(all.getByRole("status")).toContainText("Protection 3 on Eunike runs out");
  await expect(all.getByRole("status")).toContainText("MP");
  await expect(mine).toContainText("06:00");
  expect(await effectsOn(gm, eunike.actor)).toEqual([]);
  await table.screenshot(all, "tools-active-summary");
});
