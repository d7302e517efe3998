import { expect, test } from "./player.js";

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
