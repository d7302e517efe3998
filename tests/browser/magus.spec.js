// The Enchantment and Craft Magic pages, and the ways to them.
import { expect, test } from "./player.js";

const box = (page, name) => page.getByRole("checkbox", { name });

test("Mari's wand typed by hand gives the book's figures, here and for a stranger @main", async ({ player, stranger }) => {
  await player.open();
  await player.chooseWork("enchantment");
  await player.enter({ technique: "perdo", form: "animal", "base-level": 4, range: "voice", duration: "concentration", "uses-per-day": "24" });
  await player.enter({ "technique-score": 12, "form-score": 7, "puissant-technique": true, intelligence: 3, "magic-theory": 4, aura: 5, "similar-spell-level": 15 });
  await player.enter({ "item-kind": "lesser", material: "wood", size: "small", "shape-bonus": 4 });
  const figures = { "lab-total": "41", "effect-level": "15", "modified-level": "20", seasons: "1 season", "vis-cost": "2", capacity: "4", "vis-limit": "8" };
  await player.sees(figures);
  await expect(player.page.locator(".pawns .filled")).toHaveCount(2);
  await (await stranger(await player.bookmark())).sees(figures);
  await player.enter({ "item-kind": "charged" });
  await player.sees({ charges: "6" });
});

test("the presets have their stable fields", async ({ player }) => {
  for (const [slug, values] of Object.entries({
    "mari-wand": { "aura-realm": "magic", "other-total": "0", target: "individual", "extra-steps": "0", penetration: "0", "other-level": "0", "shape-bonus": "4" },
    "conjured-sword": { technique: "creo", "spell-kind": "ritual", product: "longswords", "item-count": "1", "aimed-quality": "superior", material: "metal", range: "touch", duration: "momentary", target: "individual", "extra-steps": "0", "work-days": "", characteristic: "+3", finesse: "6", familiarity: "+3" },
  })) {
    await player.open(`#/preset/${slug}`);
    for (const [name, value] of Object.entries(values)) await expect(player.field(name), name).toHaveValue(value);
  }
  await player.sees({ "spell-level": "25", "vis-pawns": "5", "finesse-bonus": "14", "finesse-ease-factor": "21", "success-chance": "38.0%", "botch-chance": "1.0%" });
  await player.enter({ faces: 7 });
  await player.sees({ "roll-result": "Superior" });
  await player.enter({ "spell-kind": "formulaic" });
  await player.press("Make it a Ritual");
  await player.sees({ "vis-pawns": "5" });
});

test("one magus serves both pages", async ({ player, page }) => {
  await player.open("#/preset/mari-wand");
  await player.chooseWork("craft-magic");
  await player.enter({ technique: "creo" });
  await expect(player.field("characteristic")).toHaveValue("+3");
  await expect(page.getByRole("navigation").getByRole("link", { name: "Magus" })).toHaveAttribute("aria-current", "true");
});

test("seasons are ticked off, undone, and kept through a reload", async ({ player, page }) => {
  await player.open("#/preset/hephaestion-wand");
  await player.view("Plan");
  await box(page, "2. The Earth Split Asunder: 20 of 40").check();
  await player.sees({ seasons: "1 season" });
  await expect(box(page, "1. Open it for enchantment Spring 1220; 2 pawns of Vim and 1 pawn of Rego")).toBeChecked();
  await player.press("Undo");
  await expect(box(page, "1. Open")).not.toBeChecked();
  await player.enter({ experimenting: true });
  await player.view("Plan");
  await box(page, "3. ").click();
  await player.reads("Enter its dice under Experimentation first");
  await expect(box(page, "3. ")).not.toBeChecked();
  await player.enter({ "experiment-die": 10, faces: "5 9" });
  await player.reads("Side effect: a major side benefit.");
  await player.sees({ "lab-total": "70" });
  await player.view("Plan");
  await box(page, "3. ").check();
  await player.bookmark();
  await page.reload();
  await player.sees({ seasons: "Finished" });
  await player.reads("Lab Total 70; Side effect");
});

test("a second effect is found, helps the first when it goes earlier, and is removed once", async ({ player, page }) => {
  await player.open("#/preset/hephaestion-wand");
  await player.enter({ "other-total": -19 });
  await player.sees({ seasons: "41 seasons" });
  await player.tapTwice(player.button("Add another effect"));
  await expect(player.field("effect").locator("option")).toHaveCount(2);
  await player.enter({ "effect-search": "move dirt" });
  await page.locator("#effect-results button", { hasText: "Rego Terram" }).first().click();
  await player.sees({ seasons: "42 seasons" });
  await player.press("Apply", page.locator("section", { hasText: "The order of effects" }));
  await player.sees({ seasons: "22 seasons" });
  await player.tapTwice(player.button("Remove this effect"));
  await expect(player.field("effect-name")).toHaveValue("The Earth Split Asunder");
});

test("advice spends spare levels, suggests shapes, and tries a better magus", async ({ player, page }) => {
  await player.open("#/preset/mari-wand");
  await player.enter({ "uses-per-day": "1" });
  await player.press("Apply", page.locator(".item", { hasText: "Penetration to 10" }));
  await player.sees({ "modified-level": "20" });
  await player.enter({ "shape-bonus": 0 });
  await player.sees({ seasons: "Never" });
  await (await player.reach(page.getByRole("button", { name: /destruction from afar/, includeHidden: true }).last())).click();
  await player.sees({ seasons: "1 season" });
  await player.enter({ "uses-per-day": "2" });
  await player.reach(page.locator("#view-plan .subview > div").first());
  await page.locator("section", { hasText: "To make it as a lesser item" }).locator(".more summary").click();
  await player.press("Try", page.locator(".item", { hasText: "Excellent +1" }));
  await player.sees({ "lab-total": "42" });
  await player.press("Put back");
  await player.sees({ "lab-total": "41" });
});

test("Klaus's sword is enchanted, exported, and never replaces work under way", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.press("Enchant this");
  for (const [name, value] of Object.entries({ material: "base-metal", size: "medium", "base-item": "excellent", "item-shape": "Great sword" })) await expect(player.field(name)).toHaveValue(value);
  await player.sees({ seasons: "No magus yet" });
  await player.enter({ "magic-theory": 1, "base-level": 20 });
  await player.sees({ seasons: "Never" });
  await player.enter({ "base-level": 1, "magus-name": "Mari", "technique-score": 20, "magic-theory": 8, "effect-name": "Bite" });
  await player.view("Plan");
  await box(page, "2. Bite").check();
  const { system } = JSON.parse((await player.download("Export for Foundry VTT")).text);
  expect(system.description).toMatch(/Invested device · Excellent \+1.*Power: Bite.*Maker: Klaus.*Enchanter: Mari/);
  expect(system.atk).toBe(6);
  await player.goTo("Workshop");
  await player.press("Enchant this");
  await page.locator(".enchanters").getByRole("button", { name: "Mari" }).click();
  await expect(player.field("magus-name")).toHaveValue("Mari");
  await expect(player.field("effect-name")).toHaveValue("");
  await player.showItem("Great sword");
  await player.sees({ seasons: "Finished" });
});

test("the Workshop leads to craft magic, and Verditius Tricks to the 5th edition", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.press("Make them by magic instead");
  await player.sees({ "craftsman-days": "18 days", "finesse-ease-factor": "21", "own-craftsman": "Excellent +1" });
  await player.reads("No magus yet: enter a Finesse score under Roll");
  await player.enter({ finesse: 6 });
  await player.reads("Finesse roll at +6 against Ease Factor 21");
  await player.open("#/preset/risky-enchantment");
  await page.getByRole("link", { name: "5th edition" }).click();
  await expect(page.getByRole("main")).toHaveAccessibleName("Enchantment");
});

test("a Foundry magus is asked for his aura, and opens on Enchantment", async ({ player }) => {
  const system = { charType: { value: "magus" }, characteristics: { int: { value: 3 } }, arts: { techniques: { cr: { xp: 28 } } } };
  await player.open("#/presets");
  await player.paste(JSON.stringify({ name: "Maga", type: "player", system, items: [{ name: "Tough", type: "virtue" }] }));
  await player.reads("Tough");
  await player.enter({ "actor-aura": 11 });
  await player.press("Add to my saga");
  await player.reads("The aura:");
  await player.enter({ "actor-aura": 4 });
  await player.press("Add to my saga");
  await player.sees({ "lab-total": "14" });
});
