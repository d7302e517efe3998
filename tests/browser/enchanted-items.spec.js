// The Enchantment page's kinds of item, its advice and its dice.
import { expect, test } from "./player.js";

const FIRE = { technique: "creo", form: "ignem" };

test("an Item of Quality is planned alone, on the first view", async ({ player, page }) => {
  await player.open("#/enchantment");
  await player.enter({ "item-kind": "quality" });
  await player.sees({ seasons: "No bonus yet" });
  await player.enter({ "quality-bonus": 7, philosophiae: 7, "items-of-quality": true });
  await player.sees({ seasons: "1 season", "item-of-quality": "+7", "vis-cost": "1", "price-pawns": "3", "price-pounds": "15" });
  await expect(player.output("price-pawns")).toBeVisible();
  await expect(player.field("base-level")).toHaveCount(0);
  await expect(page.locator(".verdict .flag")).toHaveCount(0);
});

test("two lesser items come from one text in one season", async ({ player, page }) => {
  await player.open("#/enchantment");
  await player.enter({ "item-kind": "lesser", "item-copies": 2, ...FIRE, "base-level": 15, penetration: 6, "lab-text": "own" });
  await player.enter({ "technique-score": 16, "form-score": 15, "magic-theory": 5 });
  await player.sees({ seasons: "1 season", "lab-total": "36", "vis-cost": "4", items: "2" });
  await expect(page.locator(".verdict .flag")).toHaveCount(0);
  await player.reads("Lesser enchanted device, one of 2, planned");
});

test("two charged effects share a season's charges, as the player divides them", async ({ player, page }) => {
  await player.open("#/enchantment");
  await player.enter({ "item-kind": "charged", ...FIRE, "base-level": 10, "lab-text": "own", "technique-score": 25, "magic-theory": 5 });
  await player.press("Add a different item to the season");
  await player.enter({ "base-level": 15, "lab-text": "own" });
  await player.sees({ seasons: "1 season", charges: "6", "effect-charges": "3" });
  await player.reads("6 charges between 2 effects");
  await expect(player.field("own-charges")).toHaveAttribute("placeholder", "3");
  await player.enter({ "own-charges": 2, "shown-item": "0" });
  await expect(page.locator("#item-card")).toContainText("4 charges");
});

test("advice reaches one season, and says what does not fit", async ({ player, page }) => {
  await player.open("#/enchantment");
  await player.enter({ ...FIRE, "base-level": 15, range: "voice", "uses-per-day": "3", penetration: 20 });
  await player.enter({ "technique-score": 15, "form-score": 15, intelligence: 3, "magic-theory": 5, aura: 5 });
  await player.sees({ seasons: "8 seasons" });
  const offer = page.locator(".item", { hasText: "Make it a lesser item and work from a Laboratory Text" });
  await expect(offer).toContainText("This would not fit");
  await player.press("Apply", offer);
  await player.sees({ seasons: "1 season" });
});

test("an experiment's later dice go when its first die or its risk changes", async ({ player }) => {
  await player.open("#/preset/mari-wand");
  await player.enter({ experimenting: true, "experiment-die": 4, faces: "5 9" });
  await expect(player.field("experiment-die")).toHaveValue("4");
  await player.enter({ "experiment-die": 7 });
  await expect(player.field("faces")).toHaveValue("");
  await player.enter({ faces: "2", risk: 1 });
  await expect(player.field("experiment-die")).toHaveValue("");
  await expect(player.field("faces")).toHaveValue("");
});

test("a reforging's dice are not those of another task", async ({ player }) => {
  await player.open("#/preset/hephaestion-reforging");
  await expect(player.field("reforging-dice")).toHaveValue("3");
  await player.enter({ reforging: "smelt" });
  await expect(player.field("reforging-dice")).toHaveValue("");
});

test("an Art typed as the books print it is Puissant, and a requisite's score is asked for", async ({ player }) => {
  await player.open("#/preset/mari-wand");
  await player.enter({ "form-score": "16+3" });
  await expect(player.field("puissant-form")).toBeChecked();
  await player.sees({ "lab-total": "53" });
  await player.press("Add a Technique requisite");
  await player.enter({ "other-art-score": "5+3" });
  await expect(player.field("other-art-puissant")).toBeChecked();
  await player.sees({ "lab-total": "46" });
});
