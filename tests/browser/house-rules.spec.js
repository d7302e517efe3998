import { expect, test } from "./player.js";

test("House Rules: each topic keeps its own Lab Total, through an example and a reload", async ({ player, page }) => {
  await player.open("#/house-rules");
  await player.enter({ topic: "assistants" });
  await player.reads("Enter the magus's scores, or type the Lab Total.");
  await player.enter({ "technique-score": 10, "form-score": 9, intelligence: 3, "magic-theory": 5, aura: 3 });
  await expect(player.field("lab-total")).toHaveAttribute("placeholder", "30");
  await player.press("Add an assistant");
  await player.enter({ "assistant-intelligence": 3, "assistant-magic-theory": 5 });
  await player.enter({ topic: "vis" });
  await player.sees({ "vis-pawns": "Ready to begin" });
  await player.enter({ "lab-total": 17 });
  await player.sees({ "vis-pawns": "4 pawns" });
  await player.press("A created servant");
  await player.sees({ cunning: "+1" });
  await page.reload();
  await player.enter({ topic: "assistants" });
  await player.sees({ "lab-total": "38", "assistant-bonus": "+8" });
});

test("House Rules: a die belongs to one way of casting", async ({ player }) => {
  await player.open("#/house-rules");
  await player.enter({ topic: "mastery", intelligence: 2, finesse: 3, faces: "7" });
  await player.sees({ "roll-result": "Success" });
  await player.enter({ casting: "fast" });
  await expect(player.field("faces")).toHaveValue("");
  await expect(player.output("roll-result")).toHaveCount(0);
  await player.enter({ casting: "several" });
  await player.sees({ "roll-result": "Success" });
});

test("House Rules: an empty page shows no result, and a Finesse of 0 is an answer", async ({ player, page }) => {
  await player.open("#/house-rules");
  await player.reads("Enter the caster's Finesse.");
  await expect(page.locator("output")).toHaveText(["Ready to begin"]);
  await expect(page.getByText("How it adds up")).toHaveCount(0);
  await player.enter({ finesse: 0 });
  await player.sees({ cunning: "-4", "servant-mind": "Puppet" });
});

test("Time-Period: an empty field steps from the number in force", async ({ player }) => {
  await player.open("#/time-period");
  await player.enter({ design: "armour" });
  await player.sees({ "days-each": "Ready to begin" });
  await player.enter({ "crafting-total": 18 });
  await player.type("armourer", ["ArrowUp"]);
  await expect(player.field("armourer")).toHaveValue("19");
  await player.type("period-days", ["ArrowUp"]);
  await expect(player.field("period-days")).toHaveValue("31");
  await player.sees({ "days-each": "19 days" });
});
