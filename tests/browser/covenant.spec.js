// The catalogue, and the Covenant, Order and Career pages.
import { expect, fixture, Player, test } from "./player.js";

const tile = (page, name) => page.locator(".found .tile", { hasText: name }).first();

async function keepReady(player, title) {
  await player.open("#/presets");
  await player.press("Add", player.page.locator(".preset", { hasText: title }));
}

async function enlist(player, name) {
  await player.press("Add from your saga");
  await player.enter({ "maker-search": name });
  await player.tapTwice(tile(player.page, name));
}

test("goods are found, edited, warned of, and carried in a link @main", async ({ player, page, stranger }) => {
  await player.open("#/preset/journeyman-blacksmith");
  await player.type("goods-search", [..."short bo"], { stay: true });
  await expect(tile(page, "Short bows")).toContainText("8 made a season (est.) · 2s 6d each (est.) · bowyer · Init −1, Atk +3");
  await tile(page, "Short bows").click();
  await player.sees({ quantity: "8", price: "2s 6d", "workshop-total": "7" });
  await player.reads("Short bows are the work of a bowyer");
  await player.press("Apply the −3 penalty");
  await player.sees({ quality: "Shoddy", "workshop-total": "4" });
  await expect(page.locator(".flag")).toHaveCount(0);
  await player.enter({ "custom-rate": 10, "custom-pence": "4s" });
  await (await stranger(await player.bookmark())).sees({ quantity: "4", price: "2s" });
});

test("renamed goods keep their figures, and other goods begin blank", async ({ player, page }) => {
  await player.open("#/preset/journeyman-blacksmith");
  await player.enter({ "goods-search": "short bow" });
  await tile(page, "Short bows").click();
  await player.type("custom-name", ["End", ..." of yew"]);
  await player.reads("based on the catalogue's short bows");
  await player.reads("Short bows of yew are the work of a bowyer");
  await player.sees({ quantity: "8", price: "2s 6d" });
  await player.tapTwice(player.button("Start describing new goods"));
  await player.reads("Your short bows of yew are kept");
  await expect(player.output("price")).toHaveCount(0);
  await expect(page.locator(".flag")).toHaveCount(0);
  await player.press("Undo");
  await player.sees({ quantity: "8", price: "2s 6d" });
});

test("her own goods outlast a choice from the catalogue, and serve other craftsmen", async ({ player, page }) => {
  await player.open("#/preset/journeyman-blacksmith");
  await player.enter({ product: "custom", "custom-name": "horseshoes", "custom-rate": 40, "goods-search": "axe" });
  await tile(page, "Axes").click();
  await player.reads("Your horseshoes are kept");
  await player.open("#/preset/master-blacksmith");
  await player.enter({ "goods-search": "horse" });
  await tile(page, "Horseshoes").click();
  await player.sees({ quantity: "56" });
});

test("Semita Errabunda has its stable fields, and a hire moves the sheet once @main", async ({ player, page }) => {
  await player.open("#/preset/semita-errabunda");
  const values = { "covenant-season": "spring", magi: "5", nobles: "0", companions: "4", specialists: "2", scribes: "2", bookbinders: "1", illuminators: "1", grogs: "20", dependents: "5", horses: "6", laborers: "40", servants: "", teamsters: "", "arms-points": "640", inflation: "0", tithes: "0", sundries: "5", income: "100", "lab-upkeep": "0", "lab-use": "typical", "craftsman-trade": "Brewer", "craftsman-craft": "6", "craftsman-count": "2", "magic-level": "10", "magic-replaces": "servants" };
  for (const [name, value] of Object.entries(values)) await expect(player.field(name), name).toHaveValue(value);
  await player.sees({ "inhabitant-points": "160", "servants-needed": "16", "teamsters-needed": "4", "gross-expenditure": "178", "cost-savings": "88", "yearly-expenditure": "90", surplus: "5" });
  await player.press("Hire", page.locator(".item", { hasText: "Locksmith: +3 a year" }).first());
  await player.sees({ surplus: "8" });
  await player.press("Undo");
  await player.sees({ surplus: "5" });
  const { name, text } = await player.download("Export as CSV");
  expect([name, text]).toEqual([expect.stringMatching(/sheet\.csv$/), expect.stringContaining('"Surplus","",,,5')]);
  await player.chooseWork("enchantment");
  await player.enter({ "magus-name": "Gunnar" });
  await player.open("#/covenant");
  await player.press("Give them to Gunnar's laboratory");
  await player.chooseWork("enchantment");
  await expect(player.field("superior-tools")).toBeChecked();
  await expect(player.field("superior-equipment")).not.toBeChecked();
  await player.sees({ seasons: "No effect yet" });
});

test("the roster follows a craftsman who is edited, and keeps one who is deleted", async ({ player, page, stranger, context, site }) => {
  await keepReady(player, "Master mason");
  await player.open("#/preset/vernus");
  await enlist(player, "Master mason");
  await expect(page.locator("[name=craftsman-trade]")).toHaveCount(1);
  await player.sees({ "cost-savings": "4" });

  const other = await new Player(await context.newPage(), site).open("#/presets");
  await other.page.locator(".entry .tile", { hasText: "Master mason" }).click();
  await other.enter({ craft: 5 });
  await other.bookmark();
  await page.bringToFront();
  await player.sees({ "cost-savings": "3" });

  await player.goTo("Saga");
  await player.press("Delete", page.locator(".entry", { hasText: "Master mason" }));
  await player.reads("Master mason is in the bin, but is still used by Vernus");
  await player.rows("Covenants").click();
  await player.sees({ "cost-savings": "3" });
  await (await stranger(await player.bookmark())).sees({ "cost-savings": "3" });
});

test("a Foundry covenant opens with its differences, and only once", async ({ player }) => {
  for (const said of ["Vernus is in your saga.", "Vernus is in your saga already."]) {
    await player.open("#/presets");
    await player.paste(fixture("covenant.json"));
    await player.sees({ "yearly-expenditure": "90" });
    await player.reads(said);
    await player.reads("which would add £2 here");
  }
});

test("an order is built from a kit, and a season goes once into its maker's ledger", async ({ player, page }) => {
  await keepReady(player, "Journeyman blacksmith");
  await player.open("#/preset/vernus");
  await player.press("Order goods from these craftsmen");
  await player.tapTwice(player.button("Spearmen"));
  await expect(player.field("line-count")).toHaveValue("12");
  await player.sees({ "finish-date": "No maker yet" });
  await enlist(player, "Journeyman blacksmith");
  await player.sees({ "finish-date": "Spring 1220" });
  await player.reads("Nobody can make 12 round shields. That needs a shield maker");
  await player.enter({ "line-count": 40 });
  await player.sees({ "finish-date": "Summer 1220" });

  await player.tapTwice(player.button("Record Spring 1220"));
  await player.reads("Spring 1220 is recorded, with 32 items made. It is in the ledger of Journeyman blacksmith.");
  await player.press("Undo");
  await player.press("Record Spring 1220");
  await page.reload();
  await expect(player.button("Record Summer 1220")).toBeVisible();
  await player.open("#/presets");
  await page.locator(".entry .tile", { hasText: "Blacksmith 5 · 1 season" }).click();
  await player.openLedger();
  await player.reads("32 × Standard: short spears");
});

test("a career is compared, tried through a reload, and put back @main", async ({ player, page }) => {
  await player.open("#/preset/journeyman-blacksmith");
  await player.openLedger();
  await (await player.reach(page.getByRole("link", { name: "Plan the years ahead", includeHidden: true }))).click();
  await player.enter({ "plan-learns": false });
  await player.sees({ "career-years": "60 years" });
  await player.press("Compare with another plan");
  await player.sees({ "other-years": "9 years" });
  await player.press("Try", page.locator("#view-compare"));
  await player.sees({ "labor-points": "18" });
  await player.bookmark();
  await page.reload();
  await player.reads("Only a trial: 36 seasons of a career plan, up to Winter 1228.");
  await player.press("Put back");
  await player.sees({ "labor-points": "0" });
  await player.press("Undo");
  await player.press("Keep");
  await expect(page.locator(".trial")).toHaveCount(0);
  await player.sees({ "labor-points": "18" });
});

test("a maker is found whatever the case and the accents", async ({ player, page }) => {
  await player.open("#/preset/journeyman-blacksmith");
  await player.enter({ name: "Émile" });
  await player.open("#/preset/vernus");
  await player.press("Add from your saga");
  for (const typed of ["émile", "EMILE"]) {
    await player.enter({ "maker-search": typed });
    await expect(page.locator(".picker .tile")).toHaveText([/Blacksmith 5/]);
  }
});

test("an order that is given to the roster has them as its makers", async ({ player }) => {
  await player.open("#/preset/semita-errabunda");
  await player.press("Order goods from these craftsmen");
  await player.reads("10 makers added");
  await player.press("Spearmen");
  await expect(player.output("finish-date")).toHaveText(/\w+ 122\d/);
});
