// Key by key: no number stays that nobody meant.
import { expect, test } from "./player.js";

test("backspacing a number away brings it back, or leaves a blank that means something @main", async ({ player }) => {
  await player.open("#/preset/klaus");
  await player.type("craft", "12");
  await player.type("craft", ["End", "Backspace", "Backspace"], { stay: true });
  await player.sees({ "workshop-total": "21" });
  await player.field("craft").blur();
  await expect(player.field("craft")).toHaveValue("12");

  await player.type("order", "20");
  await player.type("order", ["End", "Backspace", "Backspace"]);
  await expect(player.field("order")).toHaveValue("20");
  await player.type("size", "3");
  await player.type("size", ["End", "Backspace", "Backspace"]);
  await expect(player.field("size")).toHaveValue("");
});

test("a refused entry leaves the value from before the typing", async ({ player }) => {
  await player.open("#/preset/klaus");
  await player.type("characteristic", "15");
  await player.reads("The limit is -10 to +10. It stays +3.");
  await player.sees({ "workshop-total": "15" });
  await expect(player.button("Undo")).toBeDisabled();
  expect(await player.stored()).toEqual([]);

  await player.open("#/preset/sword-stress-check");
  for (const faces of ["23", "09"]) {
    await player.field("faces").selectText();
    await player.type("faces", faces);
    await expect(player.field("faces")).toHaveAttribute("aria-invalid", "true");
    await expect(player.output("roll-result").or(player.button("Mark the damage"))).toHaveCount(0);
  }
});

test("5+2 is a Puissant 5, and money is read as it is written", async ({ player }) => {
  await player.open("#/preset/journeyman-tailor");
  await player.type("craft", "5+2");
  await expect(player.field("craft")).toHaveValue("5");
  await expect(player.field("puissant")).toBeChecked();

  await player.goTo("Rolls");
  await player.enter({ roll: "sale" });
  for (const [typed, pence] of [["10s", "120"], ["£1 2s 6d", "270"]]) {
    await player.type("pence", typed);
    await expect(player.field("pence")).toHaveValue(pence);
  }
});

test("Roll asks before it replaces typed dice", async ({ player }) => {
  await player.open("#/preset/sword-stress-check");
  await player.type("faces", "1 1 5");
  await player.press("Roll");
  await player.press("Keep my dice");
  await expect(player.field("faces")).toHaveValue("1 1 5");
  await player.press("Clear");
  await player.press("Roll");
  await expect(player.output("roll-result")).not.toBeEmpty();

  await player.open("#/preset/klaus-lantern-sword");
  await player.enter({ "exertion-die": 9, "exertion-table": 5 });
  await player.press("Roll all the exertion dice");
  await expect(player.output("aging-result")).not.toBeEmpty();
  await expect(player.field("exertion-die")).toHaveValue("9");
});

test("a line break in a note becomes a space", async ({ player }) => {
  await player.open("#/presets");
  const documents = [{ goods: { effort: { "other-total-note": "line one\nline two" } } }];
  await player.paste(JSON.stringify({ format: "officina", version: 1, documents }));
  await player.page.locator(".entry > .tile").click();
  await player.type("other-total-note", ["End", "!"]);
  await expect(player.field("other-total-note")).toHaveValue("line one line two!");
});
