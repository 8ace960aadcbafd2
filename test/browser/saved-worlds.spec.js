import { cpSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readManifest } from "../../scripts/build/manifest.ts";
import { messages } from "./support/stage.js";
import { expect, test as base } from "./support/table.js";

const WORLDS = fileURLToPath(new URL("../fixtures/worlds/", import.meta.url));
const FORMATS = readdirSync(WORLDS).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

const savedIn = (format, name) => JSON.parse(readFileSync(`${WORLDS}/${format}/${name}.json`, "utf8"));
const withContents = (doc) => [doc, ...[...(doc.items ?? []), ...(doc.effects ?? [])].flatMap(withContents)];

base("the newest saved world has every type of document", () => {
  const types = ["Actor", "ChatMessage"]
    .flatMap((name) => savedIn(FORMATS.at(-1), name).flatMap(withContents))
    .map(({ type }) => type);
  expect(types).toEqual(expect.arrayContaining(Object.values(readManifest().documentTypes).flatMap(Object.keys)));
});

for (const format of FORMATS) {
  const test = base.extend({
    // Opening a world may upgrade it, so each run has a copy.
    world: async ({ browserName }, use, { outputDir }) => {
      cpSync(`${WORLDS}/${format}`, `${outputDir}/${browserName}`, { recursive: true });
      await use(`${outputDir}/${browserName}`);
    },
  });

  test(`a world saved in ${format} opens whole`, async ({ table }) => {
    test.slow();
    const gm = await table.join("gm");
    await table.idle();
    const opened = (collection) =>
      gm.evaluate((collection) => game[collection].map((document) => document.toObject()), collection);
    const cards = savedIn(format, "ChatMessage");
    expect(await opened("actors")).toMatchObject(savedIn(format, "Actor"));
    expect((await opened("messages")).slice(0, cards.length)).toMatchObject(cards);
    expect(await messages(gm).locator(".sr-card").count()).toBeGreaterThanOrEqual(cards.length);
    const drawn = await gm.evaluate(async () => {
      const sheets = game.actors.contents.flatMap((actor) => [actor, ...actor.items]).map(({ sheet }) => sheet);
      let whole = 0;
      for (const sheet of sheets) {
        if ((await sheet.render({ force: true })).element.querySelector(".sr-body")) whole++;
        await sheet.close({ animate: false });
      }
      return [whole, sheets.length];
    });
    expect(drawn[0]).toBe(drawn[1]);
  });
}
