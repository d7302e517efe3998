import { expect, test } from "./player.js";

test("Legendary Smithing: a blade, its budget, and a deadline", async ({ player, stranger }) => {
  await player.open("#/preset/kusanagi");
  await player.sees({ "ease-factor": "17", "forge-days": "64 days", statistics: /Atk \+7/ });
  await player.reads("prints Attack +6");
  await player.enter({ smithing: 9, "days-available": 8 });
  await player.sees({ "forge-days": "32 days", "affordable-points": "3" });
  await player.enter({ "deadly-weapon": true, faces: "0 1" });
  await player.sees({ "roll-result": "Botch", "forge-days": "256 days" });
  await player.reads("This item takes 8 Quality Points, but the smith has 5. Spend fewer, or raise Legendary Smithing.");
  await (await stranger(await player.bookmark())).sees({ "forge-days": "256 days" });
});

test("Verditius Tricks: the risk, a bad roll and the safer mix @main", async ({ player, page }) => {
  await player.open("#/preset/risky-enchantment");
  await player.sees({ "problem-chance": "30.1%", "lab-total": "47", "total-needed": "44" });
  await player.enter({ idiosyncratic: true, faces: "1 1 5 9 6", "problem-die": 0 });
  await player.sees({ "unreliability-total": "35", problem: "Extra enchantment: 8 more Idiosyncratic Power" });
  await player.press("Add a season");
  await player.enter({ "power-die": 4 });
  await player.sees({ "wild-power": "12", "control-chance": "6.9%" });
  await player.press("Use the safest mix of tricks");
  await expect(player.field("safe-pawns")).toHaveValue("3");
  await player.sees({ "problem-chance": "0.0%" });
  await player.enter({ "extra-dice": 49 });
  await player.press("Roll", page.locator(".dice").first());
  await player.enter({ "problem-die": 0 });
  await player.press("Roll", page.locator(".dice").first());
  await expect(player.field("problem-die")).toHaveValue("");
  await expect(player.output("unreliability-total")).toHaveText(/^\d+$/);
});

test("Time-Period Crafting: designs go into a queue", async ({ player }) => {
  await player.open("#/preset/master-smith");
  await player.sees({ difficulty: "7", "days-each": "13 days" });
  await player.press("Add the design to the queue");
  await player.enter({ design: "weapon", "acting-bonus": 1, "effect-bonus": 2 });
  await player.sees({ difficulty: "13", "days-each": "9 days" });
  await player.press("Add the design to the queue");
  await player.sees({ "queue-days": "21 days" });
  await player.enter({ "period-days": 0 });
  await player.reads("The limit is 1 to 99999.");
});

test("Saga House Rules: every topic has an answer", async ({ player, page }) => {
  await player.open("#/preset/created-servant");
  await player.sees({ cunning: "+1" });
  const topics = await player.field("topic").locator("option").allTextContents();
  const answers = new Set();
  for (const topic of topics) {
    await player.field("topic").selectOption({ label: topic });
    await expect(page.getByRole("heading", { name: topic, exact: true }).first()).toBeVisible();
    await expect(page.locator("section", { has: page.getByRole("heading", { name: topic, exact: true }) }).locator("input, select, button").first()).toBeInViewport();
    answers.add(await page.locator(".verdict output").first().getAttribute("name"));
  }
  expect(answers.size).toBe(11);
});

test("each system is under More, is saved, and leaves the craftsman alone", async ({ player, page }) => {
  await player.open();
  for (const [name, field] of [["Legendary", "strength"], ["Verditius", "intelligence"], ["Time-Period", "crafting-total"], ["Saga House", "finesse"]]) {
    await player.goTo("More");
    await page.getByRole("link", { name }).click();
    await player.reads(/unofficial/i);
    await player.enter({ [field]: 7 });
    await page.reload();
    await expect(player.field(field)).toHaveValue(/7/);
  }
  await player.goTo("Workshop");
  await player.sees({ "workshop-total": "15" });
});

test("an example and clearing change their own page alone, and can be undone", async ({ player }) => {
  await player.open("#/verditius");
  await player.press("A risky enchantment");
  await player.sees({ "problem-chance": "30.1%" });
  await player.press("Clear this page");
  await player.sees({ seasons: "Ready to begin" });
  await player.press("Undo that");
  await player.sees({ "problem-chance": "30.1%" });
  await player.press("Clear this page");
  await player.goTo("Workshop");
  await player.sees({ "workshop-total": "15" });
});
