// The wasm arrives in parts: the frame with the Workshop, the address's own page, and then the rest.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, Player, test } from "./player.js";
import { DIST, serve } from "./site.js";

const isPart = (name) => /\.(wasm|bin)$/.test(name) && !name.endsWith("_bg.wasm");

/** Holds back the parts that are asked for once `selector` is on the page. Returns what lets them through. */
async function holdParts(page, selector) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(({ pathname }) => isPart(pathname), async (route) => {
    if (await page.locator(selector).count()) await released;
    await route.continue();
  });
  return release;
}

const isReady = (page) => page.evaluate(() => "officina" in window);

test("before any wasm the page says what Officina is, and shows no figure", async ({ player, page, site }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(site, { waitUntil: "commit" });
  await player.reads("a calculator for crafting in Ars Magica");
  expect(await page.locator("body").innerText()).not.toMatch(/\d/);
});

for (const [route, field, value, name, figure] of [["", "craft", 9, "workshop-total", "18"], ["#/wondrous", "base-level", 4, "effect-level", "10"], ["#/preset/kusanagi", "smithing", 9, "ease-factor", "17"]]) {
  test(`“${route}” can be typed in with only what the HTML asked for @main`, async ({ player, page, site }) => {
    await page.route(({ pathname }) => isPart(pathname), async (request) => {
      const name = new URL(request.request().url()).pathname.split("/").at(-1);
      if (await page.locator(`link[rel=preload][href="${name}"]`).count()) await request.continue();
    });
    await page.goto(site + route, { waitUntil: "commit" });
    await player.enter({ [field]: value });
    await expect(player.field(field)).toHaveValue(String(value));
    await player.sees({ [name]: figure });
    expect(await isReady(page)).toBe(false);
  });
}

test("the rest arrives between two keystrokes, and neither is lost", async ({ player, page, site }) => {
  const release = await holdParts(page, "[name=craft]");
  await page.goto(site, { waitUntil: "commit" });
  await player.type("craft", ["Control+a", "1"], { stay: true });
  await player.sees({ "workshop-total": "10" });
  expect(await isReady(page)).toBe(false);
  release();
  await page.waitForFunction(() => window.officina);
  await page.keyboard.type("2");
  await expect(player.field("craft")).toHaveValue("12");
  await player.sees({ "workshop-total": "21" });
});

test("Share and a change of page wait for their parts, and the last page asked for opens", async ({ player, page, site }) => {
  const release = await holdParts(page, "[name=craft]");
  await page.goto(site, { waitUntil: "commit" });
  await player.enter({ craft: 9 });
  await player.goTo("Rolls");
  await player.reads("Loading…");
  await player.goTo("Workshop");
  await player.press("Share");
  release();
  await expect(player.button("Copy the link")).toBeVisible();
  await player.sees({ "workshop-total": "18" });
});

test("a part that fails says so, and a retry finds the work intact", async ({ player, page, site }) => {
  await page.route(({ pathname }) => isPart(pathname), async (route) => ((await player.field("craft").count()) ? route.abort() : route.continue()));
  await page.goto(site);
  await player.reads("Part of Officina could not load");
  await expect(page.locator(".waiting")).toHaveCount(0);
  await player.enter({ craft: 9 });
  await player.press("Try again");
  await player.reads("Part of Officina could not load");
  await page.unrouteAll();
  await player.press("Try again");
  await page.waitForFunction(() => window.officina);
  await expect(page.getByText("Part of Officina")).toHaveCount(0);
  await player.sees({ "workshop-total": "18" });
  await player.press("Undo");
  await player.sees({ "workshop-total": "15" });
});

test("a bookmark keeps its address while its part fails", async ({ player, page, stranger }) => {
  const sender = await stranger("#/preset/kusanagi");
  await sender.enter({ strength: 1 });
  const [link, days] = [await sender.bookmark(), await sender.output("forge-days").innerText()];
  await page.route(({ pathname }) => isPart(pathname), (route) => route.abort());
  await player.go(link);
  await player.reads("Part of Officina could not load");
  expect(await player.bookmark()).toBe(link);
  await page.unrouteAll();
  await player.press("Reload", page.locator(".standing"));
  await player.sees({ "forge-days": days });
  await expect(player.field("strength")).toHaveValue("+1");
});

test("code is named by its contents, so no release can serve another's", () => {
  const code = readdirSync(DIST).filter((name) => /\.(wasm|bin|js|css)$/.test(name) && name !== "sw.js");
  expect(code.length).toBeGreaterThan(10);
  for (const name of code) expect(name).toContain(createHash("sha256").update(readFileSync(join(DIST, name))).digest("hex").slice(0, 12));
});

test("a page whose release has left the server says that it cannot load the rest", async ({ page }) => {
  const folders = { officina: DIST };
  const later = test.info().outputPath("later");
  cpSync(DIST, later, { recursive: true });
  for (const name of readdirSync(later).filter(isPart)) rmSync(join(later, name));
  const server = await serve(folders);
  const release = await holdParts(page, "[name=craft]");
  const player = new Player(page);
  await page.goto(`${server.origin}/officina/`, { waitUntil: "commit" });
  await player.sees({ "workshop-total": "15" });
  folders.officina = later;
  release();
  await player.reads("Part of Officina could not load");
  server.close();
});

test("at officina-ready, evaluate answers for every page", async ({ page, site }) => {
  await page.addInitScript(() => {
    const pages = ["workshop", "wondrous", "ledger", "rolls", "legendary", "verditius", "time-period", "house-rules"];
    window.answers = new Promise((ready) => addEventListener("officina-ready", () => ready(pages.map((name) => window.officina.evaluate("#/preset/klaus-year", name).results))));
  });
  await page.goto(site);
  const answers = await page.evaluate(() => window.answers);
  expect(answers.map((results) => Object.keys(results).length > 0)).toEqual(Array(8).fill(true));
});

test("Trunk's own build runs unsplit", async ({ page }) => {
  const server = await serve({ officina: join(DIST, "../target/unsplit") });
  const player = await new Player(page, `${server.origin}/officina/`).open("#/preset/kusanagi");
  await player.sees({ "forge-days": "64 days" });
  await player.open("#/preset/klaus");
  await player.enter({ craft: 9 });
  await player.sees({ "workshop-total": "18" });
  server.close();
});
