// The season board. The library's own tests cover the logic.
import { expect, test } from "./player.js";

const cell = (page, name, date) => page.locator(".board button", { hasText: `${name}, ${date}:` });
const panel = (page) => page.locator("#season-panel");

async function recordForEveryone(player, date) {
  await player.press(`Record ${date} for everyone`);
  await player.press(`Record ${date}`, panel(player.page));
}

async function openPerson(player, name) {
  await player.goTo("Saga");
  await player.page.locator(".entry > .tile", { hasText: name }).first().click();
}

async function enterCovenant(player) {
  await player.open("#/preset/hephaestion-wand");
  await player.enter({ "magus-name": "Hephaestion", "item-name": "Staff" });
  await player.open("#/preset/mari-wand");
  await player.enter({ "magus-name": "Mari", "item-name": "Rod" });
  await player.open("#/preset/journeyman-blacksmith");
  await player.enter({ name: "Hob" });
  await player.chooseFromMenu("New craftsman");
  await player.enter({ name: "Agnes", characteristic: 2, craft: 6, wealth: "wealthy", product: "hoes" });
  await player.open("#/vis-stock");
  for (const [row, [art, pawns, harvest]] of [["vim", 4, 2], ["terram", 5, 0], ["rego", 1, 0], ["perdo", 1, 3]].entries()) {
    await player.press("Add an Art");
    await player.enter({ "stock-art": art, "stock-pawns": pawns, "stock-yield": harvest }, row);
  }
}

test("two magi and two craftsmen play two years @main", async ({ player, page }) => {
  test.slow();
  await enterCovenant(player);
  await player.open("#/seasons");
  await player.sees({ "next-season": "Spring 1220" });
  // Her effect of level 20 takes 2 pawns.
  await player.reads("The stock of vis is short by 1 pawn of Perdo or Animal.");
  await cell(page, "Mari", "Summer 1220").click();
  await player.enter({ "season-activity": "Study Ignem" });
  await player.press("Plan", panel(page));
  await expect(cell(page, "Mari", "Summer 1220")).toHaveClass("planned");

  for (const year of [1220, 1221]) {
    for (const season of ["Spring", "Summer", "Autumn", "Winter"]) await recordForEveryone(player, `${season} ${year}`);
    await player.press(`Close ${year}`);
    await player.press("Close the year");
  }
  await player.bookmark();
  await page.reload();
  await player.sees({ "next-season": "Spring 1222" });
  for (let year = 0; year < 2; year++) await player.press("Earlier");
  await expect(cell(page, "Mari", "Summer 1220")).toContainText("Study Ignem");
  // He opens the staff, and then gains 20 of its 40 points a season.
  await expect(cell(page, "Hephaestion", "Summer 1220")).toContainText("20 of 40");
  await expect(cell(page, "Hephaestion", "Autumn 1220")).toHaveClass("recorded");
  await expect(cell(page, "Hephaestion", "Winter 1220")).toHaveClass("empty");

  // The opening takes 2 Vim and 1 Rego for the rune, his effect 4 Terram and hers 2 Perdo. There were two harvests.
  await player.open("#/vis-stock");
  await player.sees({ vim: String(4 - 2 + 2 * 2), rego: "0", terram: String(5 - 4), perdo: String(1 - 2 + 2 * 3) });
  // Hob earns (2 + 5) × 3 in two seasons a year, and Agnes (2 + 6) × 6 in one. A year costs 36.
  for (const [name, points] of [["Hob", 2 * (2 * 21 - 36)], ["Agnes", 2 * (48 - 36)]]) {
    await openPerson(player, name);
    await player.openLedger();
    await player.sees({ "labor-points": String(points) });
  }
});

test("a season is recorded once by two quick taps, corrected, deleted and brought back", async ({ player, page }) => {
  await player.open("#/preset/hephaestion-wand");
  await player.enter({ "magus-name": "Hephaestion", "item-name": "Staff" });
  await player.open("#/seasons");
  await player.press("Record Spring 1220 for everyone");
  await player.tapTwice(player.button("Record Spring 1220", panel(page)));
  await recordForEveryone(player, "Summer 1220");
  await player.sees({ "next-season": "Autumn 1220" });

  const summer = cell(page, "Hephaestion", "Summer 1220");
  await summer.click();
  await player.enter({ "recorded-points": 15 });
  await expect(summer).toContainText("15 of 40");
  await player.enter({ "recorded-season": "spring" });
  await player.reads("The magus has another season recorded in Spring 1220.");
  await player.press("Delete this season");
  await expect(summer).not.toHaveClass("recorded");
  await player.press("Undo");
  await expect(summer).toContainText("15 of 40");
  expect((await player.download("Export as CSV")).text).toContain("15 of 40");
});

test("a change to finished work asks what she means", async ({ player }) => {
  await player.open("#/preset/mari-wand");
  await player.press("Record this season");
  await player.sees({ seasons: "Finished" });
  await player.enter({ penetration: 2 });
  await player.reads("Was the record wrong, or are you designing something new?");
  await player.press("Begin something new");
  await expect(player.field("penetration")).toHaveValue("2");
  await player.sees({ seasons: "Never" });
  await player.goTo("Saga");
  await expect(player.rows("Items")).toHaveCount(2);
});
