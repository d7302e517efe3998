import { cpSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, Player, test } from "./player.js";
import { DIST, serve } from "./site.js";

test("the frame is painted while the app loads, and a failed download says so", async ({ player, page, site }) => {
  const download = new Promise((asked) => page.route("**/*.wasm", asked));
  await page.goto(site, { waitUntil: "commit" });
  await player.reads("Opening the workshop");
  page.removeAllListeners("pageerror");
  await (await download).abort();
  await player.reads("Officina could not load");
  await page.unrouteAll();
  await player.press("Try again");
  await player.sees({ "workshop-total": "15" });
});

test("a browser without WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByText("needs WebAssembly")).toBeVisible();
});

test("a browser without JavaScript is told so", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site);
  expect(await page.locator("main").innerText()).toContain("needs JavaScript");
  await page.close();
});

test("a trap offers a reload with the work intact", async ({ player, page }) => {
  await player.open();
  await player.enter({ craft: 9 });
  page.removeAllListeners("pageerror");
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await player.press("Reload");
  await player.sees({ "workshop-total": "18" });
});

test("the Content Security Policy stops a script that is slipped in", async ({ page, site }) => {
  await page.goto(site);
  const blocked = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.slipped = true" }));
    return new Promise((stop) => addEventListener("securitypolicyviolation", (event) => stop(event.effectiveDirective)));
  });
  expect([blocked, await page.evaluate(() => window.slipped)]).toEqual(["script-src-elem", undefined]);
});

for (const ending of ["_bg.wasm", ".js", "guidelines.json"]) {
  test(`a short ${ending} in the browser's cache is passed by on a retry`, async ({ page }) => {
    const folders = { officina: test.info().outputPath("short") };
    cpSync(DIST, folders.officina, { recursive: true });
    truncateSync(join(folders.officina, readdirSync(DIST).find((name) => name.endsWith(ending))), 999);
    const server = await serve(folders);
    const player = new Player(page);
    await page.goto(`${server.origin}/officina/#/preset/klaus-lantern-sword`);
    if (ending.endsWith("json")) await player.press("Browse Terram");
    await player.reads(/could not (load|be fetched)/);
    folders.officina = DIST;
    await player.press("Try again");
    if (!ending.endsWith("json")) await player.press("Browse Terram");
    await player.reads("Creo Terram");
    server.close();
  });
}

test("a stalled download offers a retry", async ({ player, page, site }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {});
  await page.goto(site, { waitUntil: "commit" });
  await player.reads("Opening the workshop");
  await page.clock.fastForward(10_000);
  await player.reads("This is taking long");
  page.removeAllListeners("pageerror");
  await page.route("**/*.wasm", (route) => route.continue());
  await player.press("Try again", page.locator("#load-slow"));
  await player.sees({ "workshop-total": "15" });
});
