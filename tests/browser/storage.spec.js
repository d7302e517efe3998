// Nothing that was entered is ever lost.
import { entriesIn, expect, fixture, test } from "./player.js";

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
    expect(entriesIn((await player.download("Download a file")).text, "craftsman")[0].inputs.craftsman.craft).toBe(10);
    await page.goBack();
    await player.sees({ "workshop-total": "19" });
  });
}

for (const [key, text, reason] of [
  ["officina:document:1", '{"format":"officina","version":1,"docu', "cut off"],
  ["officina:entry:1:1", '{"format":"officina","version":9,"sagas":[{"future":1}]}', "a newer Officina"],
]) {
  test(`a save that is ${reason} is kept untouched and can be downloaded`, async ({ player, page }) => {
    await player.plant({ [key]: text });
    await player.open();
    await player.reads("cannot be opened");
    await expect(player.button("Update", page.locator(".toast"))).toHaveCount(reason === "cut off" ? 0 : 1);
    await player.enter({ craft: 9 });
    await player.open("#/presets");
    await player.reads(reason);
    expect((await player.download("Download", page.locator(".item", { hasText: reason }))).text).toBe(text);
    expect(await player.stored()).toContainEqual([key, text]);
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

test("what version 1 stored opens whole, and is converted only once @main", async ({ player, page }) => {
  await player.plant(JSON.parse(fixture("v1/storage.json")));
  await player.open("#/presets");
  await expect(player.rows("Craftsmen")).toHaveCount(2);
  await expect(player.rows("Unofficial systems")).toHaveText([/A risky enchantment/]);
  await expect(player.rows("Other sagas")).toHaveText([/title é/]);
  const converted = await player.stored();
  await page.reload();
  await player.rows("Craftsmen").filter({ hasText: "2 seasons" }).click();
  await player.goTo("Wondrous");
  await player.sees({ seasons: "2 seasons" });
  expect(await player.stored()).toEqual(converted);
  await player.press("Record this season");
  await player.sees({ seasons: "1 season" });
});

for (const version of [1, 2, 3]) {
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

test("a backup holds only what she has saved, and an empty one says so", async ({ player }) => {
  await player.open("#/preset/klaus-year");
  await player.press("Back up everything");
  await player.reads("Nothing is saved yet");
  await player.enter({ "opening-labor-points": 1 });
  const { text } = await player.download("Back up everything");
  expect(entriesIn(text, "craftsman").map(({ inputs }) => inputs.ledger.seasons.length)).toEqual([4]);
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
  expect(entriesIn(text, "craftsman").map(({ inputs }) => inputs.ledger.seasons.length)).toEqual([12]);
  await player.goTo("Saga");
  await player.paste(fixture("backup-v1.json"));
  await player.reads(/Only this tab has the changes to .*Every field/);
  await expect(page.getByText(/Added |Every edit is saved/)).toHaveCount(0);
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

test("a craftsman too long for the address says so, and is not left unasked", async ({ player, page }) => {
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
  for (const action of ["Update Anna", "Delete"]) {
    await player.press(action);
    await player.reads(/Not saved.*Only this tab has the changes to .*Anna/);
    await expect(page.locator(".toast")).not.toContainText("in the bin");
    expect(await player.stored()).toEqual(stored);
  }
  await player.press("Empty the bin");
  await player.reads("Erased.");
  expect(await player.saved("craftsman")).toEqual([]);
});

test("of several files, every good one is read and the bad one is named", async ({ player, page }) => {
  const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await player.open("#/presets");
  await player.field("import-file").setInputFiles([file("anna.json", backupOf(5)), file("notes.json", "{}"), file("vernus.json", fixture("covenant.json"))]);
  await player.sees({ "yearly-expenditure": "90" });
  await expect(page.locator(".toast")).toContainText(/notes.json was not imported.*The other 2 files were read/s);
  await player.goTo("Saga");
  await expect(player.rows("Craftsmen")).toContainText(["Anna"]);
  await expect(player.rows("Covenants")).toHaveText([/Vernus/]);
});
