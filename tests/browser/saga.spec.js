// People and things as entries of a saga. The library's own tests cover the logic.
import { expect, fixture, Player, test } from "./player.js";

const entries = (page) => page.locator(".entry > .tile");

test("a magus and a covenant from a first visit are listed and found, without Klaus @main", async ({ player, page }) => {
  await player.open();
  await player.goTo("Magus");
  await player.enter({ "magus-name": "Gunnar", "magic-theory": 5 });
  await player.goTo("Saga");
  await page.getByRole("link", { name: "Covenant", exact: true }).click();
  await player.enter({ "covenant-name": "Fons Albae" });
  await player.goTo("Saga");
  await page.reload();
  await expect(entries(page)).toHaveText([/^Gunnar Magic Theory 5/, /^Fons Albae/, /^Gunnar's laboratory/]);
  await player.enter({ "library-search": "fons" });
  await expect(entries(page)).toHaveText([/^Fons Albae/]);
  await player.enter({ "library-search": "gunnar magus" });
  await expect(entries(page)).toHaveText([/^Gunnar Magic Theory 5/]);
  await entries(page).click();
  await expect(player.field("magus-name")).toHaveValue("Gunnar");
  expect(await player.saved("craftsman")).toEqual([]);
});

test("the header's menu begins and switches craftsmen, by touch and by keyboard", async ({ player, page }) => {
  const menu = page.locator(".menu");
  await player.open();
  await player.enter({ craft: 9 });
  await player.title.tap();
  await expect(player.title).toHaveAttribute("aria-expanded", "true");
  await player.button("New craftsman", menu).tap();
  await expect(menu).toHaveCount(0);
  await player.enter({ name: "Agnes" });
  await expect(player.title).toContainText("Agnes");
  await player.title.tap();
  await expect(menu.locator("a, button")).toHaveText([/^Klaus Swordsmith 9/, "New craftsman", "Ledger", "Seasons", "Everyone"]);
  await page.touchscreen.tap(2, 600);
  await expect(menu).toHaveCount(0);

  const pressKeys = async (...keys) => {
    for (const key of keys) await player.forgetLastTap().then(() => page.keyboard.press(key));
  };
  await player.title.focus();
  await pressKeys("Enter", "Tab");
  await expect(menu.getByRole("button", { name: "Klaus" })).toBeFocused();
  await pressKeys("Escape");
  await expect(player.title).toHaveAttribute("aria-expanded", "false");
  await expect(player.title).toBeFocused();
  await pressKeys("Space", "Tab", "Enter");
  await player.sees({ "workshop-total": "18" });
  await expect(page.getByRole("main")).toBeFocused();
});

test("one magus has three items, and each keeps its own design", async ({ player, page }) => {
  const items = [["Ring", "lesser", "10"], ["Staff", "talisman", "15"], ["Wand", "charged", "20"]];
  await player.open("#/enchantment");
  await player.enter({ "magus-name": "Gunnar" });
  for (const [name, kind, level] of items) {
    if (name !== "Ring") await player.press("New item");
    await player.enter({ "item-kind": kind, "base-level": level, "item-name": name });
  }
  await page.reload();
  for (const [name, kind, level] of items) {
    await player.showItem(name);
    await expect(player.field("item-kind")).toHaveValue(kind);
    await expect(player.field("base-level")).toHaveValue(level);
  }
  await player.chooseFromMenu("Scores and items");
  await expect(page.locator("main .tile")).toHaveText(items.map(([name]) => new RegExp(`^${name} .*enchanted by Gunnar`)));
});

test("Enchant this asks who enchants it", async ({ player, page }) => {
  await player.open("#/magus");
  await player.enter({ "magus-name": "Gunnar", "magic-theory": 5 });
  await player.chooseFromMenu("New magus");
  await player.enter({ "magus-name": "Mari" });
  await player.goTo("Workshop");
  await player.press("Enchant this");
  const choices = page.locator(".enchanters").getByRole("button");
  await expect(choices).toHaveText([/^Gunnar/, /^Mari/, "A new magus"]);
  await expect(choices.first()).toBeInViewport();
  await player.forgetLastTap();
  await choices.first().tap();
  await expect(player.title).toContainText("Gunnar");
  await expect(player.field("magic-theory")).toHaveValue("5");
  await expect(player.field("item").locator("option")).toHaveText(["Great sword"]);
});

test("a link that comes back says what differs, and updates her magus @main", async ({ player, page, stranger }) => {
  await player.open("#/enchantment");
  await player.enter({ "magus-name": "Gunnar", form: "ignem", "form-score": 15 });
  const friend = await stranger(await player.bookmark());
  await friend.enter({ "form-score": 16 });
  await player.open(await friend.bookmark());
  await expect(page.locator(".difference")).toHaveText(["Ignem 15 → 16"]);
  await player.press("Update Gunnar");
  await player.reads("Gunnar is updated");
  await page.goto("about:blank");
  await player.open();
  await expect(player.field("form-score")).toHaveValue("16");
  await player.goTo("Saga");
  await expect(player.rows("Magi")).toHaveText([/^Gunnar/]);
});

test("Back and Forward between two links to one magus show the figures of each", async ({ player, page, stranger }) => {
  const sender = await stranger("#/preset/mari-wand");
  const links = [];
  for (const aura of [7, 9]) {
    await sender.enter({ aura });
    links.push(await sender.bookmark());
  }
  await player.open(links[0]);
  await player.sees({ "lab-total": "43" });
  await player.open(links[1]);
  await player.sees({ "lab-total": "45" });
  await page.goBack();
  await player.sees({ "lab-total": "43" });
  expect(await player.bookmark()).toBe(links[0]);
  await page.goForward();
  await player.sees({ "lab-total": "45" });
});

test("what version 2 stored is converted whole, and a later write by its tab is offered", async ({ player, page, context, site }) => {
  const stored = JSON.parse(fixture("v2/storage.json"));
  await player.plant(stored);
  await player.open();
  await player.reads("Only a trial");
  await player.goTo("Saga");
  await expect(player.rows("Craftsmen")).toHaveText([/^Journeyman blacksmith/, /^Klaus/, /^Klaus/, /^Klaus/, /^Master swordsmith/]);
  await expect(player.rows("Magi")).toHaveText([/^Gunnar/, /^Mari/]);
  await expect(player.rows("Covenants")).toHaveText([/^Fons Albae/, /^Vernus/]);
  await expect(player.rows("Orders")).toHaveCount(1);
  await expect(player.rows("Unofficial systems")).toHaveText([/^A risky enchantment/]);
  await expect(player.rows("Other sagas")).toHaveCount(1);
  await expect(page.locator(".binned")).toContainText("Master mason");
  const oldKeys = async () => (await player.stored()).map(([key]) => key).filter((key) => key in stored);
  expect(await oldKeys()).toEqual([]);

  const [key, text] = Object.entries(stored).find(([, text]) => text.includes('"title":"Master swordsmith"'));
  const edited = JSON.parse(text);
  edited.documents[0].craftsman.craft = 8;
  await new Player(await context.newPage(), site).plant({ [key]: JSON.stringify(edited) });
  await page.bringToFront();
  await expect(page.locator(".question")).toContainText(/Master swordsmith.*Swordsmith 7 → 8/);
  await player.press("Update Master swordsmith");
  await expect(player.rows("Craftsmen").last()).toContainText("Swordsmith 8");
  expect(await oldKeys()).toEqual([]);
});

test("a covenant alone is enough to ask the browser to keep the data", async ({ player, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await player.open("#/covenant");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await player.enter({ "covenant-name": "Fons Albae" });
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});
