// The Spell, Laboratory, Book, Longevity, Familiar and Vis pages.
import { expect, test } from "./player.js";

const STABLE = {
  "carolus-grip": [
    { technique: "perdo", "base-level": "10", range: "voice", "design-line": "(Base 10, +2 Voice, +1 Concentration)", "technique-score": "10", stamina: "+1", "penetration-ability": "1", aura: "5", "teacher-total": "", words: "firm", "arcane-connection": "none", "magic-resistance": "", pawns: "0", "golden-cord": "0", "other-casting-total": "0" },
    { "spell-level": "25", "lab-total": "27", seasons: "13 seasons", "casting-score": "21", "cast-chance": "99.0%", "unfatigued-chance": "70.0%", "botch-chance": "1.0%", "spontaneous-chance": "0.4%", "non-fatiguing-total": "4", "penetration-bonus": "1" },
  ],
  "darius-laboratory": [
    { size: "+2", refinement: "+1", "lab-use": "typical", "dropped-specialization": "rego", "lesser-feature": "1", "lesser-feature-kind": "pit", specimens: "1", "specimens-specialization": "corpus", "lightless-specialization": "perdo", activity: "spells", "lab-text": "none" },
    { "occupied-size": "2", "free-space": "0", "general-quality": "1", health: "-1", specializations: "Perdo 4, Corpus 1, Terram 1, Vim 1", "lab-bonus": /^6 /, "yearly-cost": "3", "build-points": "90" },
  ],
  "quintus-summa": [
    { "book-kind": "summa", "book-subject": "art", "author-score": "24", "author-communication": "-1", "author-language": "5", "levels-lowered": "0", "copyist-score": "5", "copy-speed": "careful", "reader-target": "", "given-level": "" },
    { "book-level": "12", "book-quality": "5", seasons: "3 seasons", "reading-seasons": "16 seasons", "vis-price": "6" },
  ],
  "darius-ritual": [
    { "technique-score": "10", "form-score": "13", "ritual-for": "self", "extra-vis": "0", "given-bonus": "", age: "34", "living-conditions": "+1", "aging-starts": "35", "bronze-cord": "0", "target-age": "100" },
    { "lab-total": "35", "ritual-bonus": /^7 /, "vis-cost": "7", "life-expectancy": "132.5", "reach-chance-without": "0.3%" },
  ],
  "mari-familiar": [
    { technique: "perdo", form: "animal", "familiar-might": "10", "familiar-size": "-2", "golden-cord": "2", "held-total": "", "vis-already-spent": "0", "power-technique": "muto", "power-level": "20" },
    { "lab-total": "34", "binding-level": "25", seasons: "1 season", "cord-points": "30", "power-seasons": "5 seasons" },
  ],
  "medium-vis": [
    { "technique-score": "10", "form-score": "8", "stock-art": "creo", "stock-pawns": "20", "stock-yield": "5", "stock-spending": "0" },
    { "lab-total": "30", "vis-extracted": "3 pawns", "stock-total": "100", "build-points": "120", "stock-years": "12 years" },
  ],
};

for (const [slug, [fields, outputs]] of Object.entries(STABLE)) {
  test(`${slug} has its stable names, and its link gives the same figures`, async ({ player, stranger }) => {
    await player.open(`#/preset/${slug}`);
    for (const [name, value] of Object.entries(fields)) await expect(player.field(name), name).toHaveValue(value);
    await player.sees(outputs);
    await (await stranger(await player.bookmark())).sees(outputs);
  });
}

test("with a saved magus, three taps and a sentence give the chance of casting @main", async ({ player, page }) => {
  await player.open("#/preset/carolus-grip");
  await player.enter({ known: true });
  await player.goTo("Workshop");

  await player.goTo("Magus");
  await player.enter({ "effect-search": "dust to dust" });
  await page.locator("#effect-results .match").first().click();
  // Perdo Corpus 15, for a Casting Score of 21.
  await expect(page.locator(".verdict output")).toHaveText(["16.9%", "15"]);

  await page.getByRole("button", { name: /^Grip of the Choking Hand/ }).click();
  await expect(page.locator(".verdict output")).toHaveText(["99.0%", "25"]);
  await player.enter({ "casting-dice": "3" });
  await player.sees({ "casting-result": "Cast, for 1 Fatigue level" });
});

test("a design line that cannot be read names its fault, and changes nothing", async ({ player, page }) => {
  await player.open("#/preset/carolus-grip");
  await player.enter({ "design-line": "base 3 +1 touch +2 sun" });
  await player.sees({ "spell-level": "10" });
  await player.field("design-line").blur();
  await expect(player.field("design-line")).toHaveValue("(Base 3, +1 Touch, +2 Sun)");
  await player.enter({ "design-line": "Base 4, R: Road" });
  await expect(page.locator(".message[role=alert]", { hasText: "Road" })).toBeVisible();
  await player.sees({ "spell-level": "10" });
});

test("a spell's seasons go on the board, which leads back to it", async ({ player, page }) => {
  await player.open("#/preset/carolus-grip");
  await player.tapTwice(player.button("Record Spring 1220: work on the spell"));
  await player.sees({ seasons: "12 seasons" });
  await player.press("New spell");
  await player.open("#/seasons");
  await page.locator(".board button", { hasText: "2 of 25 points" }).click();
  await player.press("Open the Spell page");
  await player.sees({ points: "2" });
});

test("a laboratory is built by search and by tick, and reaches its magus @main", async ({ player, page }) => {
  await player.open("#/laboratory");
  await player.enter({ size: 1, "virtue-search": "lesser expansion" });
  await page.getByRole("button", { name: /^Lesser Expansion/ }).click();
  await player.enter({ "lesser-expansion-specialization": "creo", spotless: true });
  await player.sees({ "lab-bonus": /^3 /, "free-space": "0", upkeep: "2" });
  await player.press("Add now");
  await player.press("Undo");
  await player.press("Plan a season of refining");
  await player.press("Record Spring 1220: improve the laboratory");
  await player.sees({ "free-space": "1" });

  await player.chooseWork("vis");
  await player.enter({ "technique-score": 7, aura: 1 });
  await player.sees({ "lab-total": "11", "vis-extracted": "2 pawns" });
});

test("a book that is begun becomes an entry of the saga", async ({ player }) => {
  await player.open("#/preset/quintus-summa");
  await player.enter({ "book-name": "On Fire" });
  await player.press("Record Spring 1220: write the book");
  await player.press("Record Summer 1220: write the book");
  await player.sees({ seasons: "1 season" });
  await player.goTo("Saga");
  await expect(player.rows("Books")).toHaveText([/On Fire.*Level 12, Quality 5.*by Quintus.*unfinished/]);
});
