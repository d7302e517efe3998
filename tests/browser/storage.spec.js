// Nothing that was entered is ever lost.
import { expect, Player, test } from "./player.js";

const TROUBLES = {
  "blocks storage": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  "storage is full": () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`when the browser ${trouble}, the page works, says so and offers a file`, async ({ player, page }) => {
    await page.addInitScript(cause);
    await player.open("#/preset/klaus");
    await player.enter({ craft: 9 });
    await player.reads(trouble);
    await player.bookmark();
    await page.reload();
    await player.sees({ "workshop-total": "18" });

    await player.enter({ craft: 10 });
    await player.open("#/preset/master-tailor");
    expect(JSON.parse((await player.download("Download a file")).text).documents[0].craftsman.craft).toBe(10);
    await page.goBack();
    await player.sees({ "workshop-total": "19" });
  });
}

for (const [text, reason] of [
  ['{"format":"officina","version":1,"docu', "cut off"],
  ['{"format":"officina","version":9,"documents":[{"future":1}]}', "a newer Officina"],
]) {
  test(`a save that is ${reason} is kept untouched and can be downloaded`, async ({ player, page }) => {
    await player.open();
    await page.evaluate((text) => Object.assign(localStorage, { "officina:document:1": text, "officina:last-open": "1" }), text);
    await page.goto("about:blank");
    await player.open();
    await player.enter({ craft: 9 });
    await player.open("#/presets");
    await player.reads(reason);
    expect((await player.download("Download", page.locator(".item", { hasText: reason }))).text).toBe(text);
    expect(await player.stored()).toContainEqual(["officina:document:1", text]);
  });
}

test("two tabs editing one craftsman keep both versions", async ({ player, page, context, site }) => {
  await player.open("#/preset/klaus");
  await player.enter({ craft: 7 });
  const other = await new Player(await context.newPage(), site).open();
  await other.enter({ craft: 8 });
  await expect.poll(async () => (await player.stored())[0][1]).toContain('"craft":8');
  await player.enter({ craft: 9 });
  await player.reads("Both versions are in the library");
  await player.open("#/presets");
  await expect(page.locator(".entry > .tile")).toHaveText([/Swordsmith 9/, /Swordsmith 8/]);
});

test("a reload straight after a keystroke keeps it, ledger and all", async ({ player, page }) => {
  await player.open("#/preset/klaus-year");
  const reloaded = page.waitForEvent("load");
  await player.field("opening-labor-points").evaluate((field) => {
    field.value = "7";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    location.reload();
  });
  await reloaded;
  await player.sees({ "labor-points": "91" });
});

test("the first recorded season asks the browser to keep the data", async ({ player, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await player.open("#/preset/klaus");
  await player.press("Record this season");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("leaving is questioned while a craftsman is held only in memory", async ({ player, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  const isQuestioned = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await player.open();
  await player.enter({ craft: 9 });
  expect(await isQuestioned()).toBe(false);
  await player.press("Start afresh");
  expect(await isQuestioned()).toBe(true);
});
