// Undo, Try and the other pages change nothing that is out of sight.
import { expect, fixture, test } from "./player.js";

test("Undo takes one visit at a time from what is on screen, and says which @main", async ({ player, page }) => {
  await player.open();
  await player.press("Start afresh");
  await player.type("craft", "5");
  await player.field("craft").locator("+ button").click();
  await player.press("Undo");
  await player.reads("Undone: setting Craft to 6.");
  await expect(player.field("craft")).toHaveValue("5");
  await player.press("Redo");
  await expect(player.field("craft")).toHaveValue("6");

  await player.open("#/preset/master-tailor");
  await expect(player.button("Undo")).toBeDisabled();
  await page.keyboard.press("Control+z");
  await page.goBack();
  await expect(player.field("craft")).toHaveValue("6");
});

test("an actor who is there already offers no Undo", async ({ player, page }) => {
  for (const [told, offers] of [["is in your saga.", 1], ["is in your saga already.", 0]]) {
    await player.open("#/presets");
    await player.paste(fixture("actor.json"));
    await page.getByLabel("Strength +2").check();
    await player.press("Add to my saga");
    await player.reads(told);
    await expect(player.button("Undo that")).toHaveCount(offers);
  }
});

test("a trial is marked through a reload, and is recorded only by choice @main", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "at-most": "superior" });
  await player.press("Try");
  await page.reload();
  await player.reads("Only a trial");
  await expect(player.field("at-most")).toHaveValue("superior");
  await player.press("Record this season");
  await player.reads("Keep it or put it back");
  await player.press("Put back");
  await player.sees({ "workshop-total": "15" });
  await player.reads("Spring 1220 is recorded");
});

test("recording asks for the real die, and says which rolls are owed", async ({ player, page }) => {
  await player.open("#/preset/klaus-lantern-sword");
  await player.enter({ "goal-seasons": 1 });
  await player.press("Try", page.locator(".row", { hasText: "Exert yourself and roll 9" }));
  await player.sees({ seasons: "1 season" });
  await player.press("Record this season");
  await player.press("Keep");
  await player.reads("Still to roll: the exertion die, the exertion results chart and the Aging roll");
  await player.press("Enter the real die");
  await page.keyboard.type("3");
  await player.press("Record this season");
  await player.reads("Still to roll, in the ledger: the exertion results chart and the Aging roll");
  await player.goTo("Saga");
  await expect(player.rows("Items")).toHaveText([/Lantern sword.*7 points so far/]);
});

test("a roll's circumstances leave the workshop alone", async ({ player }) => {
  await player.open("#/preset/klaus");
  await player.goTo("Rolls");
  await player.enter({ roll: "crafters-healing", aura: 5, "aura-realm": "faerie" });
  await player.reads("apply to this roll only");
  await player.enter({ roll: "repair", characteristic: 0, craft: 2 });
  await player.goTo("Workshop");
  await player.sees({ quality: "Excellent +1", "workshop-total": "15" });
});

test("an improvement is bought, or called a gift", async ({ player }) => {
  await player.open("#/preset/klaus-year");
  await player.goTo("Workshop");
  await player.enter({ innovation: 3 });
  await player.press("Record this season");
  await player.reads("Innovation +3 is not paid for. It costs 600 Labor Points");
  await player.press("Buy it");
  await player.reads("cannot be bought yet");
  await player.press("Call it a gift");
  await player.openLedger();
  await player.reads("Innovation +3: a gift, worth 600 Labor Points.");
});
