import { expect } from "@playwright/test";
import { runContract, test } from "./apps-system.js";

async function openHero(page, name, { left = 40, ...data } = {}) {
  await page.evaluate(
    async ([data, left]) => {
      const actor = game.actors.getName(data.name) ?? (await Actor.create({ type: "hero", ...data }));
      await actor.sheet.render({ force: true, position: { left, top: 100 } });
    },
    [{ name, ...data }, left],
  );
  return page.locator(".application.sheet").last();
}

const gear = (...names) => names.map((name, index) => ({ name, type: "gear", sort: (index + 1) * 100 }));

test("the contract of windows, dialogs and forms holds", async ({ toy }) => {
  await runContract(await toy.join("gm"), "apps");
});

test("a sheet saves edits and keeps its focus, while an observer's copy follows, disabled", async ({ toy }) => {
  const gm = await toy.join("gm");
  const sheet = await openHero(gm, "Ann", { ownership: { default: 2 } });
  const copy = await openHero(await toy.join("player1"), "Ann");
  await sheet.getByLabel("Might").fill("25");
  await sheet.getByLabel("Name").focus();
  await expect(sheet.getByLabel("Might")).toHaveValue("20");
  await expect(sheet.getByLabel("Name")).toBeFocused();
  await expect(copy.getByLabel("Might")).toHaveValue("20");
  await expect(copy.getByRole("button", { name: "Train" })).toBeDisabled();
  await expect(copy.getByRole("button", { name: "Close Window" })).toBeEnabled();
});

test("a tab stays open while its rich text is saved and enriched", async ({ toy }) => {
  const gm = await toy.join("gm");
  await gm.evaluate(() => {
    const enricher = ([, word]) => Object.assign(document.createElement("kbd"), { textContent: word });
    CONFIG.TextEditor.enrichers.push({ pattern: /@Rune\[(\w+)]/g, enricher });
  });
  const sheet = await openHero(gm, "Ann");
  await sheet.getByText("Story").click();
  await sheet.getByRole("button", { name: "Edit" }).click();
  await sheet
    .getByRole("textbox")
    .fill("@Rune[Air] and @Rune[Fire] for @UUID[Compendium.toy.heroes.Actor.hero000000000000]");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(sheet.locator("kbd")).toHaveText(["Air", "Fire"]);
  await expect(sheet.getByLabel("Might")).toBeHidden();
  await sheet.locator(".content-link", { hasText: "Ann" }).click();
  await expect(gm.locator(".application.sheet")).toHaveCount(2);
});

test("an item is sorted, copied and deleted with the mouse", async ({ toy }) => {
  const gm = await toy.join("gm");
  await openHero(gm, "Ann", { items: gear("Rope", "Lamp") });
  const bea = await openHero(gm, "Bea", { left: 500 });
  const row = (name) => gm.locator(".application.sheet").first().getByText(name);
  await row("Lamp").hover();
  await expect(gm.getByRole("tooltip")).toHaveText("<b>Lamp</b>");
  await row("Lamp").dragTo(row("Rope"));
  const order = () =>
    game.actors
      .getName("Ann")
      .items.contents.sort((a, b) => a.sort - b.sort)
      .map(({ name }) => name);
  await expect.poll(() => gm.evaluate(order)).toEqual(["Lamp", "Rope"]);
  await row("Rope").dragTo(bea);
  await bea.getByText("Rope").click({ button: "right" });
  await expect(gm.getByRole("menuitem")).toHaveText(["Delete"]);
  await gm.getByRole("menuitem").click();
  await expect(bea.getByText("Rope")).toHaveCount(0);
  await expect(row("Rope")).toBeVisible();
});

test("a window is moved, resized and closed", async ({ toy }) => {
  const gm = await toy.join("gm");
  const sheet = await openHero(gm, "Ann");
  for (const handle of [".window-title", ".window-resize-handle"]) {
    const { x, y } = await sheet.locator(handle).boundingBox();
    await gm.mouse.move(x + 5, y + 5);
    await gm.mouse.down();
    await gm.mouse.move(x + 65, y + 35);
    await gm.mouse.up();
  }
  expect(await sheet.boundingBox()).toEqual({ x: 100, y: 130, width: 460, height: 430 });
  await sheet.getByRole("button", { name: "Close Window" }).click();
  await expect(sheet).toHaveCount(0);
});

test("a dialog is sanitised, and answered with Enter", async ({ toy }) => {
  const gm = await toy.join("gm");
  const content = `<svg></svg><label>Level <input type="number" name="spell.level" autofocus></label>`;
  const answer = gm.evaluate((content) => foundry.applications.api.DialogV2.input({ content }), content);
  await gm.getByLabel("Level").fill("3");
  await expect(gm.locator("dialog svg")).toHaveCount(0);
  await gm.keyboard.press("Enter");
  expect(await answer).toEqual({ "spell.level": 3 });
});

test("a part with two roots, an unknown helper or no file fails to render", async ({ toy }) => {
  toy.errors.expect("404");
  const gm = await toy.join("gm");
  const render = (name) =>
    gm.evaluate(async (name) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Broken extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template: `systems/toy/${name}.hbs` } };
      }
      await new Broken().render({ force: true });
    }, name);
  await expect(render("twins")).rejects.toThrow("single HTML element");
  await expect(render("unknown")).rejects.toThrow('Missing helper: "plural"');
  await expect(render("absent")).rejects.toThrow("absent.hbs does not exist");
});
