import { expect, test } from "./player.js";

test("the finder fills in an effect, and its link needs no table @main", async ({ player, page, context }) => {
  const tables = [];
  page.on("request", (request) => tables.push(...(request.url().match(/\w+\.json/) ?? [])));
  await player.open("#/preset/klaus-lantern-sword");
  expect(tables).toEqual([]);
  await player.enter({ range: "touch", "effect-search": "invisible" });
  const match = page.locator("#effect-results button", { hasText: "Perdo Imaginem, base 4" });
  await expect(match).toContainText(/Imaginem is not one of the maker's Forms.*15 Craft Level/);
  await match.click();
  await page.getByLabel("Changing image +1").click();
  await player.sees({ "effect-level": "20", "craft-level": "16" });
  expect(tables).toEqual(["guidelines.json"]);

  const link = await player.bookmark();
  await context.route(/\.json/, (route) => route.abort());
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await player.open(link);
  await expect(page.getByLabel("Changing image +1")).toBeChecked();
  await player.sees({ "craft-level": "16" });
  await player.press("Browse Terram");
  await player.reads("The table could not be fetched");
  await context.unrouteAll();
  await player.press("Try again");
  await expect(page.locator("#effect-results button").first()).toContainText("Creo Terram");
});

for (const [route, output, total] of [["klaus-lantern-sword", "workshop-total", "24"], ["risky-enchantment", "lab-total", "54"]]) {
  test(`a bonus is picked from the Shape and Material table on ${route}`, async ({ player, page }) => {
    await player.open(`#/preset/${route}`);
    await player.enter({ "shape-search": "iron" });
    await page.locator("#shape-results button", { hasText: "harm or repel faeries" }).tap();
    await player.sees({ [output]: total });
    await expect(player.field("shape-label")).toHaveValue("Iron: harm or repel faeries");
  });
}

test("a card is tracked, damaged and exported @main", async ({ player, page }) => {
  await player.open("#/preset/kusanagi");
  await player.enter({ "item-name": "<b>Grass</b>" });
  await expect(page.locator("article")).toContainText(/<b>Grass<\/b>Legendary · Long sword.*\+7 Atk.*Kusanagi/);
  await player.press("Track its damage");
  await player.press("Damage level 1");
  await expect(page.locator("article")).toContainText(/\+7 Atk.*1 of 2 levels left/);
  const { name, system } = JSON.parse((await player.download("Export for Foundry VTT")).text);
  expect([name, system.atk]).toEqual(["<b>Grass</b>", 7]);
});

test("paper has the results and every season, and no controls", async ({ player, page }) => {
  await player.open("#/preset/klaus-year");
  await player.press("5 years");
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".on-paper h2")).toHaveText(["1220", "1221", "1222", "1223", "1224", "1225"]);
  await expect(page.locator("input, select, nav, button:not(.why, h1 button)").locator("visible=true")).toHaveCount(0);

  await page.emulateMedia({ media: "screen" });
  await player.goTo("Workshop");
  await page.evaluate(() => (window.print = () => {}));
  await player.press("Print the card");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("section").locator("visible=true")).toHaveId("item-card");
});

test("a guideline's bar and caveat stay with it, and go when the Arts change", async ({ player, page }) => {
  await player.open("#/preset/klaus-lantern-sword");
  await player.enter({ "effect-search": "creo corpus heal" });
  await (await player.reach(page.locator("#effect-results button", { hasText: "unless a Ritual" }).first())).click();
  await expect(page.locator("article")).toContainText("unless a Ritual");
  await player.enter({ "effect-search": "elemental" });
  await (await player.reach(page.locator("#effect-results button", { hasText: "only a Ritual can" }).first())).click();
  await expect(page.locator("section", { hasText: "Rule warnings" })).toContainText("only a Ritual can");
  await player.enter({ form: "vim" });
  await expect(page.locator("main")).not.toContainText(/a Ritual/);
});

test("a bonus that is picked twice counts only once", async ({ player, page }) => {
  await player.open("#/preset/klaus-lantern-sword");
  for (const told of ["Shape and Material", "counts only once"]) {
    await player.enter({ "shape-search": "ruby fire" });
    await page.locator("#shape-results button").first().click();
    await player.reads(told);
  }
  await player.sees({ "workshop-total": "23" });
});

test("a name in Hebrew leaves the figures beside it in their order", async ({ player, page }) => {
  await player.open("#/preset/klaus-lantern-sword");
  await player.enter({ "item-name": "נר" });
  await player.press("Record this season");
  await player.openLedger();
  const [name, points] = await page.locator(".season small").first().evaluate((line) =>
    ["נ", "4"].map((character) => {
      const [range, start] = [new Range(), line.textContent.indexOf(character)];
      range.setStart(line.firstChild, start);
      range.setEnd(line.firstChild, start + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(name).toBeLessThan(points);
});
