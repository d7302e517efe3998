// A phone's views, the wide window's columns, and the ways to a field that is out of sight.
import { expect, fixture, test } from "./player.js";

const RELEASED = JSON.parse(fixture("v1/presets.json"));
const openTab = (page) => page.getByRole("tab", { selected: true });
const chips = (page) => page.locator(".set button");

test("no view of any preset is longer than two screens", async ({ player, page }) => {
  test.slow();
  await player.open("#/presets");
  const routes = await page.locator('a[href^="#/preset/"]').evaluateAll((links) => links.map(({ hash }) => hash));
  expect(routes.length).toBeGreaterThanOrEqual(Object.keys(RELEASED).length);
  for (const route of routes) {
    await player.open(route);
    const tabs = await page.getByRole("tab").all();
    expect(tabs.length, route).toBeGreaterThan(1);
    for (const tab of tabs) {
      await tab.dispatchEvent("click");
      expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), `${route} ${await tab.innerText()}`).toBeLessThanOrEqual(1700);
    }
  }
});

test("a field is in one view with the result that it moves", async ({ player, page }) => {
  for (const [slug, values, outputs] of [
    ["klaus", { order: 10 }, { "order-seasons": "3 seasons" }],
    ["klaus-lantern-sword", { "item-name": "Dawn", "base-level": 4 }, { "effect-level": "10", "craft-level": "14", seasons: "5 seasons" }],
    ["klaus-lantern-sword", { "exertion-die": 9 }, { "finish-chance": "15.8%", seasons: "1 season" }],
    ["sword-stress-check", { faces: 9 }, { "roll-result": "Unharmed" }],
    ["risky-enchantment", { "risky-pawns": 2 }, { "problem-chance": "30.1%" }],
  ]) {
    await player.open(`#/preset/${slug}`);
    await player.enter(values);
    await player.sees(outputs);
    for (const name of Object.keys(outputs)) await expect(player.output(name)).toBeVisible();
    await expect(page.getByRole("tabpanel")).toHaveCount(1);
  }
});

test("the view is chosen by arrow keys, survives a reload, and is not passed to another craftsman @main", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await openTab(page).focus();
  for (const [key, view] of [["ArrowLeft", "Item"], ["Home", "Set up"], ["ArrowRight", "Why"], ["ArrowRight", "Improve"]]) {
    await page.keyboard.press(key);
    await expect(openTab(page)).toHaveText(view);
    await expect(openTab(page)).toBeFocused();
  }
  await player.bookmark();
  await page.reload();
  await expect(openTab(page)).toHaveText("Improve");
  await player.openLedger();
  await page.goBack();
  await expect(openTab(page)).toHaveText("Improve");
  await player.open("#/preset/journeyman-glassblower");
  await expect(openTab(page)).toHaveText("Set up");
});

test("a wide window has no tabs, and every released field and output", async ({ player, page }) => {
  test.slow();
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const [slug, { link, fields, outputs }] of Object.entries(RELEASED)) {
    await player.open(link);
    const names = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ name }) => name));
    expect(await names("main :is(input, select, textarea)"), slug).toEqual(expect.arrayContaining(fields.split(" ")));
    expect(await names("output:visible"), slug).toEqual(expect.arrayContaining(outputs.split(" ")));
    await expect(page.getByRole("tab")).toHaveCount(0);
  }
});

test("a very long table is drawn a stretch at a time, and whole on paper", async ({ player, page }) => {
  const lines = Array.from({ length: 100 }, (_, index) => ({ goods: { custom: { name: `goods ${index}`, rate: 30 } }, count: 1 }));
  await player.open("#/presets");
  await player.paste(JSON.stringify({ format: "officina", version: 3, documents: [{ order: { lines, makers: [{ craftsman: { name: "Hob", craft: 9 } }] } }] }));
  await player.open("#/order");
  const jobs = page.locator("section", { hasText: "How long each job takes" });
  const rows = jobs.locator("th[scope=row]");
  await expect(rows).toHaveCount(9);
  await player.press("Show more (91 left)", jobs);
  await expect(rows).toHaveCount(69);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(rows).toHaveCount(100);
});

test("every main page is in the navigation, at any width", async ({ player, page }) => {
  await player.open();
  for (const width of [320, 860, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Workshop", "Wondrous", "Magus", "Rolls", "Saga", "More"]);
  }
});

test("the total leads to its working, and a warning to its field", async ({ player, page }) => {
  await player.open("#/preset/klaus-lantern-sword");
  await page.locator(".why").click();
  await expect(page.getByRole("heading", { name: "How it adds up" })).toBeInViewport();
  await player.enter({ leadership: 1, target: "group" });
  await player.view("Item");
  for (const [words, name] of [["allows 1 worker", "leadership"], ["Target must be Individual", "target"]]) {
    await page.getByRole("button", { name: "2 warnings" }).click();
    await page.getByRole("button", { name: words }).click();
    await expect(player.field(name)).toBeFocused();
    await expect(player.field(name)).toBeInViewport();
  }
});

test("Other settings finds a field or a ruling, and what is set stays as a chip", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await expect(player.field("war")).toBeHidden();
  for (const [words, name] of [["book", "manual"], ["how many", "order"], ["bare score", "bare-score"]]) {
    await player.enter({ "field-search": words });
    await page.locator(".found button").first().click();
    await expect(player.field(name)).toBeFocused();
  }
  await player.enter({ innovation: 2, "at-most": "standard" });
  await player.bookmark();
  await page.reload();
  await player.reach(chips(page).first());
  await expect(chips(page)).toHaveText(["Innovation 2", "Aura 3", "Aura's realm: Divine", "Limit quality to: Standard"]);
  await chips(page).first().click();
  await expect(player.field("innovation")).toBeFocused();
});

test("a long list shows its first few", async ({ player, page }) => {
  await player.open("#/preset/klaus-year");
  await player.press("25 years");
  await player.view("Years");
  const years = page.getByRole("rowheader", { name: /^12\d\d/ });
  await expect(years).toHaveCount(10);
  await page.getByText("Show 16 more").click();
  await expect(years).toHaveCount(26);
});

test("Undo and Share stay in reach, and the current page adds no history entry", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await page.mouse.wheel(0, 2000);
  await expect(player.button("Record this season")).toBeInViewport();
  for (const control of [player.button("Undo"), player.button("Share"), player.output("quality"), openTab(page)]) await expect(control).toBeInViewport();
  const [address, entries] = [await player.bookmark(), await page.evaluate(() => history.length)];
  await player.goTo("Workshop");
  expect([await player.bookmark(), await page.evaluate(() => history.length)]).toEqual([address, entries]);
});

test("the focus is never dropped", async ({ player, page }) => {
  const pressByKey = async (name) => {
    await (await player.reach(player.button(name).first())).focus();
    await player.forgetLastTap();
    await page.keyboard.press("Enter");
    await player.bookmark();
    await expect.poll(() => page.evaluate(() => document.activeElement !== document.body && document.activeElement.checkVisibility()), name).toBe(true);
  };
  await player.open("#/preset/sword-stress-check");
  await player.enter({ faces: 2 });
  for (const name of ["Mark the damage", "Undo", "Dismiss", "Clear", "Pick a lock", "Share", "Close"]) await pressByKey(name);
  await expect(player.button("Share")).toBeFocused();
  await pressByKey("Share");
  await page.keyboard.press("Escape");
  await expect(player.button("Close")).toHaveCount(0);
  await expect(player.button("Share")).toBeFocused();
  await player.open("#/preset/klaus");
  for (const name of ["Try", "Put back", "Start afresh"]) await pressByKey(name);
});

test("paper has every view, whichever is open, on two sheets", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.view("Quantity");
  await page.setViewportSize({ width: 680, height: 1000 });
  await page.emulateMedia({ media: "print" });
  for (const name of ["quality", "craft-level", "quantity", "item-bonus", "improve-chance"]) await expect(player.output(name)).toBeVisible();
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(2);
});
