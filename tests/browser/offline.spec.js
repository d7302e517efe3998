import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seal } from "../../scripts/lib/seal.mjs";
import { expect, Player, test } from "./player.js";
import { DIST, serve } from "./site.js";

test.use({ serviceWorkers: "allow" });

/** A release that differs from the built one in its page and in a table. */
function laterRelease() {
  const site = test.info().outputPath("later");
  cpSync(DIST, site, { recursive: true });
  for (const [file, from, to] of [["index.html", "<body>", '<body data-release="later">'], ["shapes.json", '"Iron"', '"Later iron"']]) {
    writeFileSync(join(site, file), readFileSync(join(site, file), "utf8").replace(from, to));
  }
  seal(site);
  return site;
}

async function visit(context, site, route = "") {
  const player = await new Player(await context.newPage(), site).open(route);
  await expect(player.page.locator("html")).toHaveClass("kept-offline");
  return player;
}

const lookForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function findIron(player) {
  await player.goTo("Wondrous");
  await player.enter({ "shape-search": "iron repel" });
  return player.page.locator("#shape-results button").first().innerText();
}

test("after one visit everything works with the server gone @main", async ({ context, browserName }) => {
  const server = await serve({ officina: DIST });
  const site = `${server.origin}/officina/`;
  const first = await visit(context, site);
  await first.enter({ craft: 9 });
  if (browserName === "chromium") {
    const devtools = await context.newCDPSession(first.page);
    expect((await devtools.send("Page.getAppManifest")).manifest.icons).toHaveLength(2);
    await devtools.send("Network.clearBrowserCache");
  }
  await first.page.close();
  server.close();

  const player = await visit(context, site, "?from=chat");
  await player.sees({ "workshop-total": "18" });
  await (await visit(context, site, "%23/preset/kusanagi")).sees({ "forge-days": "64 days" });
  for (const route of ["ledger", "rolls", "enchantment", "craft-magic", "magus", "laboratory", "goods", "covenant", "order", "career", "legendary", "verditius", "time-period", "house-rules", "presets", "seasons", "vis-stock"]) {
    const { page } = await visit(context, site, `#/${route}`);
    await expect(page.locator("main button:not(.why, [role=tab]):visible").first()).toBeVisible();
    await page.close();
  }
  expect(await findIron(player)).toMatch(/^Iron/);
  await player.enter({ "effect-search": "invisible" });
  await player.reads("Perdo Imaginem");
  await player.goTo("More");
  await player.reads("works with no signal");
});

test("a new release is offered, keeps the work, and never mixes with the old @main", async ({ context }) => {
  const folders = { officina: DIST };
  const server = await serve(folders);
  const site = `${server.origin}/officina/`;
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  const [player, other] = [await visit(context, site, "#/preset/klaus"), await visit(context, site)];
  await player.enter({ craft: 9 });
  await player.reads("Not saved");
  await expect(player.page.locator("#update")).toBeHidden();

  folders.officina = laterRelease();
  await lookForUpdate(player.page);
  await player.reads("A new Officina is ready");
  await player.press("Later");
  await player.page.reload();
  await expect(player.page.locator("body")).not.toHaveAttribute("data-release");
  await player.enter({ innovation: 1 });
  await player.press("Update");
  await expect(player.page.locator("body")).toHaveAttribute("data-release", "later");
  await player.sees({ "workshop-total": "19" });

  server.close();
  expect(await findIron(player)).toMatch(/^Later iron/);
  expect(await findIron(other)).toMatch(/^Iron/);
  await other.page.close();
  await player.page.reload();
  await expect.poll(() => cacheNames(player.page)).toHaveLength(1);
});

test("a half-deployed release is not installed", async ({ context }) => {
  const folders = { officina: DIST };
  const server = await serve(folders);
  const player = await visit(context, `${server.origin}/officina/`);
  folders.officina = laterRelease();
  cpSync(join(DIST, "shapes.json"), join(folders.officina, "shapes.json"));
  const fate = await player.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });
  expect([fate, (await cacheNames(player.page)).length]).toEqual(["redundant", 1]);
  server.close();
});

test("an installation that loses the signal is tried again when it returns", async ({ context }) => {
  const partial = test.info().outputPath("partial");
  cpSync(DIST, partial, { recursive: true, filter: (path) => !path.endsWith("shapes.json") });
  const folders = { officina: partial };
  const server = await serve(folders);
  const player = await new Player(await context.newPage(), `${server.origin}/officina/`).open("#/more");
  await expect.poll(() => server.missed).toContain("/officina/shapes.json");
  await expect.poll(() => player.page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean))).toBe(false);
  await player.reads("not kept for use offline");
  folders.officina = DIST;
  await player.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(player.page.locator("html")).toHaveClass("kept-offline", { timeout: 20_000 });
  server.close();
});

test("two copies on one origin leave each other's caches alone", async ({ context }) => {
  const folders = { one: DIST, "one-more": DIST };
  const server = await serve(folders);
  const [one, neighbour] = [await visit(context, `${server.origin}/one/`), await visit(context, `${server.origin}/one-more/`)];
  await neighbour.page.evaluate(() => caches.open("another site"));
  await neighbour.page.close();
  folders.one = laterRelease();
  await lookForUpdate(one.page);
  await one.press("Update");
  await expect(one.page.locator("body")).toHaveAttribute("data-release", "later");
  await expect.poll(() => cacheNames(one.page)).toHaveLength(3);
  server.close();
  expect(await findIron(await visit(context, `${server.origin}/one-more/`))).toMatch(/^Iron/);
});

test("a cleared cache refills, and until it has the page does not claim to work offline", async ({ context }) => {
  const folders = { officina: DIST };
  const server = await serve(folders);
  const site = `${server.origin}/officina/`;
  const player = await visit(context, site);
  const devtools = await context.newCDPSession(player.page);
  await player.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await devtools.send("Network.clearBrowserCache");
  folders.officina = null;
  await player.goTo("More");
  await player.reads("not kept for use offline");

  folders.officina = DIST;
  await visit(context, site);
  await devtools.send("Network.clearBrowserCache");
  server.close();
  expect(await findIron(await visit(context, site))).toMatch(/^Iron/);
});

test("data from a newer release offers the update, which fetches it", async ({ context }) => {
  const folders = { officina: DIST };
  const server = await serve(folders);
  const player = await visit(context, `${server.origin}/officina/`);
  folders.officina = laterRelease();
  await player.open("#/workshop/v99.AAAA.end");
  await player.press("Update", player.page.locator(".toast"));
  await expect(player.page.locator("body")).toHaveAttribute("data-release", "later");
  expect(player.page.url()).toContain("v99.AAAA");
  server.close();
});
