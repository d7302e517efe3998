// A quick second tap acts neither twice nor on what has slid under the finger.
import { expect, test } from "./player.js";

const entries = (page) => page.locator(".entry > .tile");

async function keepFive(player) {
  await player.open("#/presets");
  const documents = ["Ada", "Bela", "Cuno", "Dirk", "Edda"].map((name) => ({ craftsman: { name } }));
  await player.paste(JSON.stringify({ format: "officina", version: 2, documents }));
}

test("Delete takes one craftsman, who waits in the bin through a reload", async ({ player, page }) => {
  await keepFive(player);
  await player.reach(player.button("Delete").nth(2));
  await player.tapTwice(player.button("Delete").nth(1));
  await player.reads("Bela is in the bin");
  await page.reload();
  await expect(entries(page)).toHaveText([/Ada/, /Cuno/, /Dirk/, /Edda/]);
  await player.press("Restore");
  await expect(entries(page)).toHaveText([/Ada/, /Bela/, /Cuno/, /Dirk/, /Edda/]);
});

test("a fold stays with its craftsman when he is duplicated", async ({ player, page }) => {
  await keepFive(player);
  await player.tapTwice(player.button("Duplicate").nth(1));
  await expect(entries(page)).toHaveCount(6);
  await expect(page.locator(".entry:has([open]) > .tile")).toHaveText([/^Bela Craft/]);
});

test("Remove takes one assistant, and offers Undo where he stood", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.tapTwice(player.button("Remove").first());
  const rows = page.locator("section:has(h2:text-is('Staff')) .item");
  await expect(rows).toHaveText([/Removed: Hans/, /Gunter/]);
  await expect(rows.locator("[open]")).toHaveCount(0);
  await expect(rows.first()).toBeFocused();
  await player.press("Undo that");
  await expect(rows).toHaveText([/^Hans/, /^Gunter/]);
});

test("Record, Try and Track act once, while steppers and Undo repeat", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.tapTwice(player.button("Try").first());
  await player.sees({ "workshop-total": "18" });
  await player.press("Put back");
  await player.tapTwice(player.button("Record this season"));
  await player.reads("to the ledger as Summer 1220");
  await player.tapTwice(player.field("craft").locator("+ button"));
  await player.sees({ "workshop-total": "17" });
  await player.tapTwice(player.button("Undo"));
  await player.reads("to the ledger as Spring 1220");

  await player.tapTwice(player.button("Track its damage"));
  await player.press("Damage level 1");
  await expect(player.field("item").locator("option")).toHaveText(["Great sword"]);
  await expect(page.locator(".boxes [aria-pressed=true]")).toHaveCount(1);
});

test("a key that bounces records one season", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.button("Record this season").focus();
  await Promise.all([page.keyboard.press("Enter"), page.keyboard.press("Enter")]);
  await player.reads("to the ledger as Summer 1220");
});
