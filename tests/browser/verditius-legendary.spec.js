// Verditius Tricks and Legendary Smithing, from an empty page and through a change of dice.
import { expect, test } from "./player.js";

test("Set up asks for the item, and the total counts its opening", async ({ player, page }) => {
  await player.open("#/verditius");
  await expect(player.field("part-material")).toBeVisible();
  await player.enter({ "effect-level": 30 });
  await player.sees({ seasons: "Ready to begin" });
  await player.enter({ "technique-score": 10, "form-score": 8, intelligence: 3, "magic-theory": 5, aura: 3, verditius: 4, runes: 2, "risky-pawns": 2 });
  await expect(page.locator(".headline")).toContainText("7 pawns, not counting the opening");
  await player.enter({ "part-material": "base-metal", "part-size": "medium" });
  await player.sees({ "total-vis": "22", "total-seasons": "3" });
  await expect(page.locator(".headline")).toContainText("22 pawns in all");
  await player.press("Add another part, such as a gem");
  await player.enter({ "part-material": "precious-gem" }, 1);
  await player.sees({ "opening-vis": "30" });
});

test("a blank Pawns to spare steps from twice Magic Theory", async ({ player }) => {
  await player.open("#/preset/risky-enchantment");
  await player.type("pawns-available", ["ArrowUp"]);
  await expect(player.field("pawns-available")).toHaveValue("11");
});

test("the mix with the least risk gives up the runes, and their dice", async ({ player }) => {
  await player.open("#/preset/risky-enchantment");
  await player.enter({ faces: "9 9 8", "problem-die": 1 });
  await player.press("Use the safest mix of tricks");
  await player.sees({ "problem-chance": "0.0%", seasons: "1 season" });
  await expect(player.field("runes")).toHaveValue("0");
  await player.press("Undo that");
  await expect(player.field("faces")).toHaveValue("9 9 8");
});

test("a problem die goes with its Unreliability roll, and that roll with its tricks", async ({ player }) => {
  await player.open("#/preset/risky-enchantment");
  await player.enter({ faces: "9 9 8", "problem-die": 1 });
  await player.sees({ problem: "Injury: about 1 body level" });
  await player.enter({ faces: "1 0 1 0 5" });
  await player.sees({ "unreliability-total": "45" });
  await expect(player.field("problem-die")).toHaveValue("");
  await player.enter({ "problem-die": 6 });
  await player.sees({ problem: "Curse" });
  await player.enter({ "risky-pawns": 1 });
  await expect(player.field("faces")).toHaveValue("");
  await expect(player.output("problem")).toHaveCount(0);
});

test("a Control roll goes with its power die", async ({ player }) => {
  await player.open("#/preset/risky-enchantment");
  await player.enter({ idiosyncratic: true });
  await player.press("Add a season");
  await player.enter({ "power-die": 5, "control-die": 9 });
  await player.sees({ "chosen-effects": "5", "wild-power": "0" });
  await player.enter({ "power-die": 8 });
  await expect(player.field("control-die")).toHaveValue("");
  await player.sees({ "wild-power": "8" });
});

test("a foe's Defense roll goes with its botch dice and its weapon", async ({ player }) => {
  await player.open("#/preset/kusanagi");
  await player.enter({ "deadly-weapon": true });
  for (const change of [{ armament: "axe" }, { "botch-dice": 3 }]) {
    await player.enter({ faces: "0 1" });
    await player.sees({ "roll-result": "Botch" });
    await player.enter(change);
    await expect(player.field("faces")).toHaveValue("");
  }
});

test("an armorer can qualify for the Virtue by Weaponsmithing", async ({ player, page }) => {
  await player.open("#/legendary");
  await player.sees({ "forge-days": "Ready to begin" });
  await player.enter({ armament: "partial-reinforced-leather", smithing: 4, "legendary-smithing": 1 });
  await player.reads("needs a score of 5");
  await player.enter({ weaponsmithing: 5 });
  await expect(page.getByText("needs a score of 5")).toHaveCount(0);
  await player.sees({ "forge-days": "8 days" });
});

test("Legendary Smithing links to its source and its licence", async ({ player, page }) => {
  await player.open("#/legendary");
  await expect(page.getByRole("link", { name: "RPG Wikia" })).toHaveAttribute("href", "http://rpg.wikia.com/wiki/Legendary_Smithing");
  await expect(page.getByRole("link", { name: "CC BY-SA 3.0" })).toHaveAttribute("href", "https://creativecommons.org/licenses/by-sa/3.0/");
});
