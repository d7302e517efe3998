// People and things are known by an identity, and not by name, place or contents.
import { expect, Player, test } from "./player.js";

async function recordSword(player, seasons) {
  await player.open("#/preset/klaus-lantern-sword");
  for (let season = 0; season < seasons; season++) await player.press("Record this season");
}

test("a finished item says so, shows its card and offers another", async ({ player, page }) => {
  await recordSword(player, 4);
  await expect(page.locator("#item-card").getByText("Lantern sword is finished.")).toBeInViewport();
  await player.press("Record this season");
  await player.reads("to the ledger as Spring 1221");
  await player.press("Begin another like it");
  await player.sees({ seasons: "4 seasons" });
  await player.enter({ "item-name": "Second sword" });
  await player.showItem("Lantern sword");
  await player.sees({ seasons: "Finished" });
});

test("another effect is another item, and the sword waits with its points", async ({ player, page }) => {
  await recordSword(player, 3);
  await player.enter({ "effect-search": "invisible" });
  await page.locator("#effect-results button").first().click();
  await player.reads("Lantern sword is set aside");
  await player.enter({ "item-name": "Ring" });
  await player.goTo("Saga");
  await expect(player.rows("Items")).toHaveText([/Lantern sword.*12 points so far/, /Ring.*not begun/]);
  await player.rows("Items").first().click();
  await player.sees({ seasons: "1 season" });
  await player.press("New item");
  await expect(player.field("item").locator("option")).toHaveText(["Lantern sword", "Ring", "Unnamed wondrous item"]);
});

test("a season in the ledger can go on with an item, or correct its points", async ({ player }) => {
  await recordSword(player, 1);
  await player.goTo("Workshop");
  await player.press("Record this season");
  await player.openLedger();
  await player.openSeason("Summer 1220");
  await player.enter({ activity: "wondrous" });
  await player.press("Continue Lantern sword");
  await player.reads("8 of 13");
  await player.enter({ progress: 9 });
  await player.reads("Lantern sword finished");
});

test("a broken lock is not rolled for, and the next is whole", async ({ player }) => {
  await player.open("#/rolls");
  await player.enter({ roll: "pull-lock" });
  await player.press("Damage level 4");
  await expect(player.button("Roll")).toHaveCount(0);
  await player.press("Start on a new lock");
  await player.reads("4 of 4 levels left");
});

test("an old bookmark says that there is a newer one, and leads to it @main", async ({ player, page }) => {
  await player.open("#/preset/klaus-year");
  await player.enter({ "opening-labor-points": 1 });
  const bookmark = await player.bookmark();
  await player.press("A year");
  await page.goto("about:blank");
  await player.open(bookmark);
  await player.reads("You have a newer Klaus");
  await player.sees({ "labor-points": "85" });
  await player.press("Open mine");
  await player.reads("Spring 1222 is next");
  expect(await player.saved("craftsman")).toHaveLength(1);
});

test("an older backup is passed over, and one that was edited apart offers mine, theirs or both", async ({ player, stranger }) => {
  await player.open("#/preset/klaus");
  await player.enter({ craft: 7 });
  await player.goTo("Saga");
  const older = await player.download("Back up everything");
  const friend = await stranger("#/presets");
  await friend.paste(older.text);
  for (const [editor, craft] of [[friend, 8], [player, 9]]) {
    await editor.goTo("Workshop");
    await editor.enter({ craft });
    await editor.goTo("Saga");
  }
  await player.paste(older.text);
  await player.reads("You have a newer version of Klaus, which stays.");
  await player.paste((await friend.download("Back up everything")).text);
  const question = player.page.locator(".question");
  await expect(question).toContainText(/edited separately.*Swordsmith 9 → 8/);
  await expect(question.getByRole("button")).toHaveText(["Update Klaus", "Keep mine", "Keep both"]);
  await player.press("Keep both");
  await expect(player.rows("Craftsmen")).toHaveText([/Klaus Swordsmith 9/, /Klaus \(2\) Swordsmith 8/]);
});

test("an idle tab follows the other, and a true clash stays until it is settled", async ({ player, page, context, site }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation()));
  await player.open("#/preset/klaus");
  await player.press("Record this season");
  const other = await new Player(await context.newPage(), site).open();
  await other.press("Record this season");
  await player.reads("to the ledger as Autumn 1220");

  await page.evaluate(() => (window.asleep = true));
  await other.press("Record this season");
  await other.press("Record this season");
  await player.press("Record this season");
  await page.reload();
  for (const tab of [player, other]) await tab.reads("Yours and the other version were edited separately");
  await player.press("Update Klaus");
  await player.reads("to the ledger as Spring 1221");
  await expect(other.page.getByText("edited separately")).toHaveCount(0);
});
