import { expect, test } from "./player.js";

test("a first visit opens on Klaus", async ({ player }) => {
  await player.open();
  await player.sees({ "workshop-total": "15", quality: "Excellent +1", quantity: "4" });
  await player.reads("(5 + 3) ÷ 2, rounded up");
  expect(await player.stored()).toEqual([]);
});

test("Klaus typed by hand gives the book's figures, here and for a stranger @main", async ({ player, stranger }) => {
  await player.open();
  await player.press("Start afresh");
  await player.enter({ product: "great-swords", characteristic: 3, craft: 6, puissant: true, leadership: 3 });
  await player.press("Add assistant");
  await player.press("Add assistant");
  await player.enter({ "assistant-craft": 5 }, 0);
  await player.enter({ "assistant-craft": 3 }, 1);
  await player.sees({ "workshop-total": "15", quality: "Excellent +1", quantity: "4" });

  const friend = await stranger(await player.bookmark());
  await friend.sees({ "workshop-total": "15", quality: "Excellent +1" });
  await expect(friend.field("puissant")).toBeChecked();
  await expect(friend.field("assistant-craft", 1)).toHaveValue("3");

  await player.goTo("Wondrous");
  await player.enter({ form: "ignem", "base-level": 3, duration: "sun", realm: "divine", aura: 3, "aura-realm": "divine" });
  const lanternSword = { "effect-level": "5", "craft-level": "13", "workshop-total": "17", seasons: "4 seasons" };
  await player.sees(lanternSword);
  await (await stranger(await player.bookmark())).sees(lanternSword);
});

test("changing the item and reloading keeps the craftsman @main", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ product: "shortswords" });
  await page.reload();
  await player.sees({ "workshop-total": "15", quantity: "13" });
  await expect(player.field("product")).toHaveValue("shortswords");
});

test("a number field reads what people type, and refuses the rest aloud @main", async ({ player }) => {
  await player.open("#/preset/klaus");
  for (const [typed, total] of [["−1", "11"], [" +2 ", "14"], ["", "15"], ["-", "15"], ["3.0", "15"]]) {
    await player.enter({ characteristic: typed });
    await player.sees({ "workshop-total": total });
    await expect(player.field("characteristic")).toHaveAttribute("aria-invalid", "false");
  }
  await player.enter({ characteristic: "5-1" });
  await player.sees({ "workshop-total": "16" });
  await player.enter({ characteristic: "2.5" });
  await player.reads("Type one whole number");
  await player.enter({ characteristic: "11" });
  await player.reads("The limit is -10 to +10.");
  await player.sees({ "workshop-total": "15" });
});

test("steppers work by touch and by arrow key, and stop at the limit", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.field("craft").locator("+ button").tap();
  await player.sees({ "workshop-total": "16" });
  await player.field("craft").press("ArrowDown");
  await player.sees({ "workshop-total": "15" });
  await player.enter({ innovation: 3 });
  await page.keyboard.press("ArrowUp");
  await player.reads("The limit is 0 to 3.");
  await player.sees({ quality: "Excellent +2" });
});

test("removing an assistant leaves the others as they were", async ({ player }) => {
  await player.open("#/preset/klaus");
  await player.press("Remove");
  await expect(player.field("assistant-craft")).toHaveValue("3");
  await expect(player.field("assistant-rank")).toHaveValue("apprentice");
  await player.sees({ "workshop-total": "13" });
  await player.press("Undo");
  await player.sees({ "workshop-total": "15" });
  await expect(player.field("assistant-rank")).toHaveValue("journeyman");
});

test("a broken rule warns and still computes", async ({ player }) => {
  await player.open("#/preset/klaus-lantern-sword");
  await player.enter({ range: "voice" });
  await player.reads("Range must be Personal or Touch");
  await player.sees({ "effect-level": "15", "craft-level": "15" });
});

test("a ruling moves the result, says so, and travels in the link", async ({ player, stranger }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "excellent-starts-at-two": true });
  const friend = await stranger(await player.bookmark());
  await friend.sees({ quality: "Excellent +2" });
  await friend.view("Why");
  await friend.page.getByText("Excellent bonus").first().click();
  await friend.reads("troupe ruling · City & Guild, Excellent Quality Items");
});

test("names stay text", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "assistant-name": "<img src=x onerror=alert(1)>" });
  await player.reads("<img src=x onerror=alert(1)> and Gunter");
  await expect(page.locator("main img")).toHaveCount(0);
});
