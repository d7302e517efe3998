// The search box in the header, and the effect finder's reading of a sentence.
import { expect, test } from "./player.js";

const found = (page) => page.locator(".matches .tile");

test("Enter opens the first match, whatever its kind @main", async ({ player, page }) => {
  const search = async (words) => {
    await player.field("search").fill(words);
    await found(page).first().waitFor();
    await page.keyboard.press("Enter");
  };
  await player.open();
  await player.enter({ name: "Agnes" });
  await search("break");
  await expect(player.field("roll")).toHaveValue("stress-check");
  await expect(player.field("roll")).toBeFocused();
  await search("siege");
  await expect(player.field("war")).toBeFocused();
  await search("calendar");
  await player.sees({ "next-season": "Spring 1220" });
  await search("agnes");
  await expect(player.field("name")).toHaveValue("Agnes");
  await search("kusanagi");
  await player.sees({ "ease-factor": "17" });
  await player.field("search").fill("pilum of fire");
  await found(page).filter({ hasText: "+15 damage" }).click();
  await expect(page.locator("#effect-results .match").first()).toContainText("Pilum of Fire");
  await expect(page.locator("main")).toHaveAttribute("aria-label", "Spell");
});

test("the search works by keyboard, gives a price, and says when it has nothing", async ({ player, page }) => {
  await player.open();
  await page.keyboard.press("/");
  await page.keyboard.type("mail");
  await expect(found(page).first()).toContainText(/mail.*£/);
  await page.keyboard.press("ArrowDown");
  await expect(found(page).first()).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(found(page).nth(1)).toBeFocused();
  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(player.field("search")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.field("search")).toHaveValue("");
  await page.keyboard.type("xyzzy");
  await player.reads("Nothing in Officina matches “xyzzy”.");
});

test("a sentence fills in the effect, and a family offers its levels", async ({ player, page }) => {
  await player.open("#/enchantment");
  await player.enter({ "effect-search": "a wand that casts Pilum of Fire within earshot, three times a day, Penetration 20" });
  await player.reads("Taken from your words: Range Voice; uses a day: 3; Penetration 20; shape: Wand.");
  await player.field("guideline-level").selectOption({ label: "5: Conjure flames for +10 damage" });
  await page.locator(".family .match").first().click();
  // Base 5 at Voice is level 15. Three uses add 2, and Penetration 20 adds 10.
  await player.sees({ "modified-level": "27" });
});
