// Items and documents are known by an identity, and not by name, place or contents.
import { expect, Player, test } from "./player.js";

async function recordSword(player, seasons) {
  await player.open("#/preset/klaus-lantern-sword");
  for (let season = 0; season < seasons; season++) await player.press("Record this season");
}

test("a finished item says so, shows its card and offers another", async ({ player, page }) => {
  await recordSword(player, 4);
  await expect(page.locator("#item-card").getByText("Lantern sword is finished.")).toBeInViewport();
  await player.press("Record this season");
  await player.reads("in the ledger as Spring 1221");
  await player.press("Begin another like it");
  await player.sees({ seasons: "4 seasons" });
  await player.reads("Lantern sword: finished");
});

test("another effect is another item, and the sword waits with its points", async ({ player, page }) => {
  await recordSword(player, 3);
  await player.enter({ "effect-search": "invisible" });
  await page.locator("#effect-results button").first().click();
  await player.reads("Lantern sword is set aside");
  await player.enter({ "item-name": "Ring" });
  await player.reads("Ring: not begun");
  await player.reads("Lantern sword: 12 points so far");
  await player.press("Take it up");
  await player.sees({ seasons: "1 season" });
  await player.press("New item");
  await expect(player.button("Take it up")).toHaveCount(2);
});

test("a season in the ledger can go on with an item, or correct its points", async ({ player }) => {
  await recordSword(player, 1);
  await player.goTo("Workshop");
  await player.press("Record this season");
  await player.goTo("Ledger");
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
  await player.press("Another lock");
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
  await player.press("Open yours");
  await player.reads("Spring 1222 is next");
  expect(await player.stored()).toHaveLength(1);
});

test("a backup that differs offers mine, theirs or both, with dates", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ craft: 7 });
  await player.open("#/presets");
  const { text } = await player.download("Back up everything");
  await player.goTo("Workshop");
  await player.enter({ craft: 9 });
  await player.open("#/presets");
  await player.paste(text);
  await player.reads(/Yours: Swordsmith 9 · edited .*\d.* · newer\sThe backup's: Swordsmith 7 · edited/);
  await player.press("Keep both");
  await expect(page.locator(".entry > .tile")).toHaveText([/Klaus \(2\) Swordsmith 7/, /Klaus Swordsmith 9/]);
});

test("an idle tab follows the other, and a true clash stays until it is settled", async ({ player, page, context, site }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation()));
  await player.open("#/preset/klaus");
  await player.press("Record this season");
  const other = await new Player(await context.newPage(), site).open();
  await other.press("Record this season");
  await player.reads("in the ledger as Autumn 1220");

  await page.evaluate(() => (window.asleep = true));
  await other.press("Record this season");
  await other.press("Record this season");
  await player.press("Record this season");
  await page.reload();
  for (const tab of [player, other]) await tab.reads("Two versions of Klaus were edited apart");
  await player.press("Keep the first");
  await player.reads("in the ledger as Spring 1221");
  await expect(other.page.getByText("Two versions")).toHaveCount(0);
});
