import { expect, Player, test } from "./player.js";
import { DIST, serve } from "./site.js";

test("a bad link is explained and harms nothing", async ({ player }) => {
  await player.open("#/preset/klaus");
  await player.enter({ craft: 9 });
  const [link, saved] = [await player.bookmark(), await player.stored()];
  for (const [address, message] of [
    [link.slice(0, -30), "This link is cut off"],
    [link.slice(0, -30) + "AAAA" + link.slice(-26), "This link is garbled"],
    [link.replace(/\/v\d+\./, "/v99."), "a newer Officina"],
    ["#/preset/nobody", "does not have"],
  ]) {
    await player.open(address);
    await player.reads(message);
    await player.sees({ "workshop-total": "18" });
  }
  expect(await player.stored()).toEqual(saved);
});

test("Back and Forward move between pages and keep the latest edits @main", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.goTo("Wondrous");
  await player.enter({ craft: 7 });
  await page.goBack();
  await player.sees({ quality: "Excellent +1", "workshop-total": "16" });
  await page.goForward();
  await player.sees({ seasons: "3 seasons" });
});

test("a link opened over one's own work leaves it a step Back @main", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ craft: 9 });
  await player.open("#/preset/journeyman-tailor");
  await player.enter({ craft: 7 });
  await player.sees({ quantity: "45" });
  await page.goBack();
  await player.sees({ "workshop-total": "18" });
  expect(await player.saved("craftsman")).toHaveLength(2);
});

test("a held stepper stays under Safari's limit on history writes", async ({ player, page, stranger }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "other-total": 0 });
  const writes = await player.field("other-total").evaluate(async (field) => {
    let writes = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...state) => replaceState(...state) ?? writes++;
    for (let press = 0; press < 150; press++) await field.nextElementSibling.click();
    return writes;
  });
  expect(writes).toBeLessThan(60);
  await (await stranger(await player.bookmark())).sees({ "workshop-total": "165" });
  await expect(page.locator("#crashed")).toBeHidden();
});

test("a link that could not open is still there after a reload", async ({ player, page, site }) => {
  await player.open("#/preset/klaus");
  await player.enter({ craft: 9 });
  const newer = (await player.bookmark()).replace(/\/v\d+\./, "/v99.");
  await player.open(newer);
  await player.reads("a newer Officina");
  await page.reload();
  expect(await player.bookmark()).toBe(newer);

  await player.open("#/workshop");
  await page.goto("about:blank");
  page.removeAllListeners("pageerror");
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`${site}#/preset/kusanagi`);
  await player.reads("could not load");
  await page.unrouteAll();
  await player.press("Try again");
  await player.sees({ "forge-days": "64 days" });
});

test("a link that a share sheet has escaped opens, under any repository's name @main", async ({ player, browser }) => {
  await player.open("#/preset/klaus");
  await player.enter({ craft: 9 });
  const fragment = new URL(await player.bookmark()).hash;
  const server = await serve({ "our.saga-2": DIST });
  const friend = new Player(await browser.newPage(), `${server.origin}/our.saga-2/`);
  for (const [address, total] of [
    [fragment.replace("#", "%23"), "18"],
    ["%23/preset/klaus-lantern-sword?utm_source=chat", "17"],
    [encodeURIComponent(encodeURIComponent(fragment)), "18"],
    ["#/preset/klaus-lantern-sword).", "17"],
    [`?fbclid=x${encodeURIComponent(fragment)}`, "18"],
  ]) {
    await (await friend.open(address)).sees({ "workshop-total": total });
  }
  await friend.page.goto(`${friend.site}nowhere`);
  await friend.page.getByRole("link", { name: "Officina" }).click();
  await friend.reads("Back up everything");
  await friend.page.close();
  server.close();
});
