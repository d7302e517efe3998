import { expect, test } from "./player.js";

test("break a sword and have it repaired @main", async ({ player, page }) => {
  await player.open("#/preset/sword-stress-check");
  await player.sees({ "survive-chance": "16.9%" });
  await player.enter({ faces: "0" });
  await player.reads("Now roll 1 botch die");
  await player.enter({ faces: "0 11" });
  await player.reads("A die shows 0 to 9");
  await player.enter({ faces: "0 0" });
  await player.sees({ "roll-result": "Loses 2 levels" });
  await player.press("Mark the damage");
  await player.reads("1 of 3 levels left");

  await player.enter({ roll: "repair" });
  await player.sees({ "can-repair": "Yes", "repair-cost": "2" });
  await player.press("Repair it");
  await player.reads("3 of 3 levels left");
  await page.getByRole("button", { name: "Damage level 3" }).click();
  await player.sees({ "can-repair": "No" });
  const sword = await player.field("item").inputValue();
  await player.press("New item");
  await expect(page.getByText("Broken beyond repair")).toHaveCount(0);
  await player.enter({ item: sword });
  await player.reads("Broken beyond repair");
});

test("every roll can be thrown, is logged, and stays as it fell", async ({ player, page }) => {
  await player.open("#/rolls");
  const kinds = await player.field("roll").locator("option").evaluateAll((options) => options.map(({ value }) => value));
  expect(kinds).toHaveLength(14);
  for (const roll of kinds.filter((kind) => kind !== "repair")) {
    await player.enter({ roll });
    await expect(player.field("faces")).toHaveValue("");
    await player.press("Roll");
    await expect(player.output("roll-result")).not.toBeEmpty();
  }
  await expect(page.locator("section:has(h2:text('Recent rolls')) .item")).toHaveCount(8);
  const faces = await player.field("faces").inputValue();
  await page.reload();
  await expect(player.field("faces")).toHaveValue(faces);
});

test("exertion follows the dice through to a Crisis @main", async ({ player }) => {
  await player.open("#/preset/klaus-lantern-sword");
  await player.sees({ "finish-chance": "15.8%" });
  await player.enter({ "exertion-die": 9, "exertion-table": 9, "exertion-follow-up": 4, age: 40, "aging-die": 9, "crisis-die": 2 });
  await player.sees({ seasons: "1 season", "exertion-reward": "4 Labor Points", "crisis-result": "A week in bed" });
  await player.enter({ "exertion-table": 6 });
  await player.sees({ seasons: "4 seasons", "exertion-result": "No Benefit" });
  await player.press("Clear the dice");
  await player.press("Roll all the exertion dice");
  await expect(player.output("aging-result")).not.toBeEmpty();
});

test("each advised route reaches the next grade, and can be put back", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.view("Improve");
  await page.getByText("Show 2 more").click();
  const tries = page.getByRole("button", { name: "Try" });
  await expect(tries).toHaveCount(5);
  for (let route = 0; route < 5; route++) {
    await tries.nth(route).press("Enter");
    await player.sees({ quality: "Excellent +2" });
    await player.press("Put back");
    await player.sees({ "workshop-total": "15" });
  }
  await player.enter({ "goal-quality": "excellent", "goal-bonus": 9 });
  await player.reads("needs an effective Craft of 25");
});

test("recent rolls stay with the craftsman who made them", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.type("exertion-die", "9");
  await player.reads("Exertion (simple die): +9");
  await player.open("#/preset/master-tailor");
  await expect(page.getByText("Recent rolls")).toHaveCount(0);
});

test("recording asks about dice that were thrown to Craft for working outside the trade", async ({ player }) => {
  await player.open("#/preset/klaus-lantern-sword");
  await player.goTo("Workshop");
  await player.enter({ "exertion-die": 9, "exertion-table": 5, "aging-die": 0 });
  await player.goTo("Wondrous");
  await player.press("Record this season");
  await player.reads("Exertion dice were rolled this season for the Workshop's great swords");
  await player.press("Use those dice, and record");
  await player.sees({ seasons: "Finished" });
});
