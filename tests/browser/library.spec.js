import { entriesIn, expect, fixture, test } from "./player.js";

const entries = (page) => page.locator(".entry > .tile");

test("name, search, duplicate and delete, with undo", async ({ player, page }) => {
  await player.open("#/presets");
  await player.press("Add", page.locator('.preset:has([href="#/preset/klaus"])'));
  await player.enter({ title: "Émile's forge" });
  await player.press("Duplicate");
  await expect(entries(page)).toHaveText([/Émile's forge Swordsmith/, /Émile's forge \(2\)/]);
  await player.enter({ "library-search": "émile (2)" });
  await expect(entries(page)).toHaveCount(1);
  await player.press("Delete");
  await expect(entries(page)).toHaveCount(0);
  await player.press("Undo that");
  await entries(page).click();
  await player.sees({ "workshop-total": "15" });
});

test("a long list shows its first 20, searches them all, and keeps the focus on showing the rest", async ({ player, page }) => {
  const documents = Array.from({ length: 22 }, (_, place) => ({ title: `Smith ${place + 101}` }));
  await player.open("#/presets");
  const buffer = Buffer.from(JSON.stringify({ format: "officina", version: 1, documents }));
  await player.field("import-file").setInputFiles({ name: "b.json", mimeType: "text/plain", buffer });
  await expect(entries(page)).toHaveCount(20);
  for (const name of ["101", "122"]) {
    await player.enter({ "library-search": name });
    await expect(entries(page)).toHaveText([new RegExp(name)]);
  }
  await player.enter({ "library-search": "" });
  await player.press("Show 2 more");
  await expect(entries(page)).toHaveCount(22);
  await expect(entries(page).nth(20)).toBeFocused();
});

test("an unreadable entry is listed apart from the first 20, and the focus still lands after them", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (let id = 101; id <= 122; id++) {
      localStorage[`officina:document:${id}`] ??= id === 110 ? "{" : JSON.stringify({ format: "officina", version: 1, documents: [{ title: `Smith ${id}` }] });
    }
  });
  await player.open("#/presets");
  await player.reads("Cannot be opened");
  await expect(entries(page)).toHaveCount(20);
  await player.tapTwice(player.button("Show 1 more"));
  await expect(entries(page)).toHaveCount(21);
  await expect(entries(page).last()).toBeFocused();
});

test("a backup restores by file, drop or paste, and merges @main", async ({ player, page, stranger }) => {
  await player.open("#/preset/klaus-year");
  await player.enter({ "opening-labor-points": 6 });
  const { text } = await player.download("Back up everything");

  const friend = await stranger("#/preset/klaus");
  await friend.enter({ name: "Anna", craft: 9 });
  await friend.open("#/presets");
  const notepad = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await friend.field("import-file").setInputFiles({ name: "b.json", mimeType: "text/plain", buffer: notepad });
  await friend.reads("Added Klaus");
  await friend.paste(text);
  await friend.reads("in your saga already");
  await expect(friend.rows("Craftsmen")).toHaveText([/Swordsmith 9/, /Swordsmith 6 · 4 seasons/]);
  await friend.press("Undo");
  await expect(friend.rows("Craftsmen")).toHaveCount(1);

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "backup.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, fixture("backup-v1.json"));
  await player.reads(/Added .*Every field/);
});

test("the import box opens links, and refuses the rest by name", async ({ player }) => {
  await player.open("#/presets");
  for (const [text, message] of [
    [fixture("link-v1.txt").slice(0, 200), "link is cut off"],
    [fixture("backup-v1.json").replace('"version": 1', '"version": 99'), "a newer Officina"],
    ['{"name": "Axe", "type": "weapon", "system": {}}', "a Foundry item"],
  ]) {
    await player.paste(text);
    await player.reads(message);
    await expect(player.field("import-text")).toHaveValue(text);
  }
  await player.field("import-file").setInputFiles({ name: "b", mimeType: "text/plain", buffer: Buffer.alloc(10_000_001) });
  await player.reads("the limit is 10 MB");
  expect(await player.stored()).toEqual([]);
  await player.paste(fixture("link-v1.txt"));
  await player.reads("A good start");
});

test("a Foundry actor is shown, and asks for the primary Characteristic", async ({ player, page }) => {
  await player.open("#/presets");
  await player.paste(fixture("actor.json"));
  await player.reads("Métier : forgeron 5+2");
  await player.press("Add to my saga");
  await player.reads("Choose the primary Characteristic");
  await page.getByLabel("Strength +2").check();
  await page.getByLabel("Fine hinges").check();
  await player.press("Add to my saga");
  await player.sees({ "workshop-total": "9", "season-labor-points": "27" });
  await player.openLedger();
  await player.sees({ "reputation-xp": "15" });
  expect(await player.saved("craftsman")).toHaveLength(1);
});

test("her own goods and the rulings serve everyone in the saga", async ({ player, page }) => {
  await player.open("#/preset/master-tailor");
  await player.enter({ product: "custom", "custom-name": "nails", "custom-rate": 200 });
  await player.open("#/preset/klaus");
  await player.enter({ "no-understaffing": true, "goods-search": "nails" });
  await page.getByRole("button", { name: /^Nails 200/ }).click();
  await player.sees({ quantity: "320" });

  for (const name of [/^Master tailor Tailor/, /^Master mason with your rulings/]) {
    await player.goTo("Saga");
    await (await player.reach(page.getByRole("button", { name, includeHidden: true }))).click();
    await expect(player.field("craft")).toBeVisible();
    await expect(player.field("no-understaffing")).toBeChecked();
  }
  await player.open("#/preset/master-cooper");
  await expect(player.field("no-understaffing")).not.toBeChecked();
  await player.press("Add to my saga");
  await player.press("Add with my rulings");
  await expect(player.title).toContainText("Master cooper");
  await expect(player.field("no-understaffing")).toBeChecked();
});

test("ready craftsmen are kept with the troupe's rulings, and reach a player in one file", async ({ player, page, stranger }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "bare-score": true, "excellent-starts-at-two": true });
  await player.goTo("Saga");
  for (const trade of ["armorer", "blacksmith", "carpenter", "cooper", "mason"]) {
    await player.press("Add", page.locator(".preset", { hasText: `Master ${trade}` }));
  }
  const { text } = await player.download("Back up everything");
  const guest = await stranger("#/presets");
  await guest.paste(text);
  await expect(guest.rows("Craftsmen")).toHaveText([/armorer/, /blacksmith/, /carpenter/, /cooper/, /mason/]);
  for (const ruling of ["bare-score", "excellent-starts-at-two"]) await expect(guest.field(ruling)).toBeChecked();

  await player.press("Choose some to back up");
  await player.press("Download the ticked ones");
  await player.reads("Tick at least one first");
  await page.getByRole("checkbox", { name: /cooper/i }).check();
  await player.enter({ "library-search": "mason" });
  await page.getByRole("checkbox", { name: /mason/i }).check();
  const some = await player.download("Download the ticked ones");
  expect(entriesIn(some.text, "craftsman").map(({ inputs }) => inputs.craftsman.trade).sort()).toEqual(["Cooper", "Mason"]);
  expect(some.text).not.toMatch(/Klaus|armorer/i);
});

test("several actors are asked about in turn, with the troupe's rulings and no guessed age", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "bare-score": true });
  await player.open("#/presets");
  const files = ["Ada", "Bela", "Cuno"].map((name) => {
    const actor = { ...JSON.parse(fixture("actor.json")), name };
    if (name === "Bela") actor.system.age.value = null;
    return { name: `${name}.json`, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(actor)) };
  });
  await player.field("import-file").setInputFiles(files);
  await player.reads("After this one: 2 more actors.");
  for (const name of ["Ada", "Bela", "Cuno"]) {
    await player.reads(`From Foundry: ${name}`);
    await page.getByLabel("Strength +2").check();
    await player.press("Add to my saga");
    if (name !== "Bela") continue;
    await player.reads("Enter the age");
    await player.enter({ "actor-age": 41 });
    await player.press("Add to my saga");
  }
  await player.sees({ "workshop-total": "9" });
  await expect(player.field("bare-score")).toBeChecked();
  const ages = (await player.saved("craftsman")).map(({ inputs: { craftsman } }) => [craftsman.name, craftsman.aging.age]);
  expect(ages.sort()).toEqual([["Ada", 29], ["Bela", 41], ["Cuno", 29]]);
});

test("a file in another encoding is refused by name, and a sound one with a replacement mark is not", async ({ player }) => {
  await player.open("#/presets");
  const backup = (name) => JSON.stringify({ format: "officina", version: 1, documents: [{ craftsman: { name } }] });
  for (const [buffer, told] of [[Buffer.from(backup("Jörg"), "latin1"), "Windows-1252"], [Buffer.from(backup("J\ufffdrg")), "Added J\ufffdrg"]]) {
    await player.field("import-file").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
    await player.reads(told);
  }
  expect(await player.saved("craftsman")).toHaveLength(1);
});

test("a download has its media type, and a name that a file system takes", async ({ player, page }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.types ??= []).push(blob.type), create(blob));
  });
  await player.open("#/preset/klaus-year");
  await player.enter({ name: "Я".repeat(200) });
  expect((await player.download("Export as CSV")).name).toMatch(/\.csv$|^download/);
  await player.press("Share");
  expect((await player.download("Download a file")).text).toContain("Я".repeat(200));
  expect(await page.evaluate(() => window.types)).toEqual(["text/csv", "application/json"]);
});
