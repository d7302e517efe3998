// Nothing that was entered is ever lost.
import { expect, fixture, test } from "./player.js";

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
    await player.reads("Your saved craftsman cannot be opened");
    await expect(player.button("Update", page.locator(".toast"))).toHaveCount(reason === "cut off" ? 0 : 1);
    await player.enter({ craft: 9 });
    await player.open("#/presets");
    await player.reads(reason);
    expect((await player.download("Download", page.locator(".item", { hasText: reason }))).text).toBe(text);
    expect(await player.stored()).toContainEqual(["officina:document:1", text]);
  });
}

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

test("what version 1 stored opens whole, and is not rewritten by being opened @main", async ({ player, page }) => {
  const stored = JSON.parse(fixture("v1/storage.json"));
  await player.open();
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.goto("about:blank");
  await player.open("#/presets");
  await expect(page.locator(".entry > .tile")).toHaveCount(4);
  await page.locator(".entry > .tile", { hasText: "2 seasons" }).click();
  await player.goTo("Wondrous");
  await player.sees({ seasons: "2 seasons" });
  expect(await player.stored()).toEqual(Object.entries(stored).filter(([key]) => key.includes(":document:")).sort());
  await player.press("Record this season");
  await player.sees({ seasons: "1 season" });
});

test("what version 2 stored opens whole, with its bin and its trial", async ({ player, page }) => {
  const stored = JSON.parse(fixture("v2/storage.json"));
  await player.open();
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.goto("about:blank");
  await player.open();
  await player.reads("Only a trial");
  await player.open("#/presets");
  await expect(page.locator(".entry > .tile")).toHaveCount(9);
  await expect(page.locator(".binned")).toContainText("Master mason");
  expect(await player.stored()).toEqual(Object.entries(stored).filter(([key]) => key.includes(":document:")).sort());
});

for (const version of [1, 2]) {
  test(`every version ${version} link shows the fields and outputs that it showed`, async ({ player, page }) => {
    test.slow();
    for (const [slug, { link, fields, outputs }] of Object.entries(JSON.parse(fixture(`v${version}/presets.json`)))) {
      await player.open(link.slice(link.indexOf("#")));
      const names = (selector) => () => page.locator(selector).evaluateAll((all) => all.map(({ name }) => name));
      await expect.poll(names("input, select, textarea"), slug).toEqual(expect.arrayContaining(fields.split(" ")));
      await expect.poll(names("output"), slug).toEqual(expect.arrayContaining(outputs.split(" ")));
    }
  });
}

test("a backup holds what is on screen, and an empty one says so", async ({ player }) => {
  await player.open("#/preset/klaus-year");
  expect(JSON.parse((await player.download("Back up everything")).text).documents[0].ledger.seasons).toHaveLength(4);
  await player.open("#/presets");
  await player.paste('{"format":"officina","version":1,"documents":[]}');
  await player.reads("This backup is empty");
});

test("unsaved work is marked through a reload, and nothing claims to have saved it", async ({ player, page }) => {
  await player.open("#/preset/klaus-year");
  await player.press("A year");
  await page.evaluate(TROUBLES["storage is full"]);
  await player.press("A year");
  await player.reads("Not saved");
  await page.reload();
  await player.reads("Not saved");
  const { text } = await player.download("Download a file");
  expect(JSON.parse(text).documents.map(({ ledger }) => ledger.seasons.length)).toEqual([12]);
  await page.getByTitle("Open another craftsman").click();
  await player.paste(fixture("backup-v1.json"));
  await player.reads("Only this tab has 2 documents");
  await expect(page.getByText(/added|Every edit is saved/)).toHaveCount(0);
});

test("an edit that storage refuses is in the address at once, though an earlier edit's write is still waiting", async ({ player, page }) => {
  await player.open("#/preset/klaus-year");
  await player.bookmark();
  const year = await player.reach(player.button("A year").first());
  const hasMoved = await year.evaluate((button) => {
    button.click();
    const before = location.hash;
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    dispatchEvent(new Event("input"));
    button.click();
    return location.hash !== before;
  });
  expect(hasMoved).toBe(true);
  await page.addInitScript(TROUBLES["storage is full"]);
  await page.reload();
  await player.reads("Not saved");
});

test("a document too long for the address says so, and is not left unasked", async ({ player, page }) => {
  await page.addInitScript(TROUBLES["blocks storage"]);
  const seasons = Array.from({ length: 600 }, () => ({ note: "x".repeat(2000) }));
  await player.open("#/presets");
  await player.field("import-file").setInputFiles({
    name: "long.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify({ format: "officina", version: 2, documents: [{ ledger: { seasons } }] })),
  });
  await page.locator(".entry > .tile").click();
  await player.reads("too long for the address");
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
});

const backupOf = (craft) => JSON.stringify({ format: "officina", version: 2, documents: [{ id: "anna", craftsman: { name: "Anna", craft } }] });

test("with storage full, nothing is said to be in the bin that is not", async ({ player, page }) => {
  await player.open("#/presets");
  for (const craft of [5, 9]) await player.paste(backupOf(craft));
  const stored = await player.stored();
  await page.evaluate(TROUBLES["storage is full"]);
  await player.press("Take theirs");
  await player.reads("the bin has no room for the other version");
  await player.press("Delete");
  await player.reads("the bin has no room for Anna");
  expect(await player.stored()).toEqual(stored);
  await player.press("Erase it for good");
  await player.reads("Anna is erased");
  expect(await player.stored()).toEqual([]);
});

test("of several files, every good one is read and the bad one is named", async ({ player, page }) => {
  const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await player.open("#/presets");
  await player.field("import-file").setInputFiles([file("anna.json", backupOf(5)), file("notes.json", "{}"), file("vernus.json", fixture("covenant.json"))]);
  await player.sees({ "yearly-expenditure": "90" });
  await expect(page.locator(".toast")).toContainText(/notes.json was not imported.*The other 2 files were read/s);
  expect(await player.stored()).toHaveLength(2);
});
