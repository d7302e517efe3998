// A magus from Foundry, and an enchanted item back to it.
import { expect, test } from "./player.js";

const exported = async (player) => JSON.parse((await player.download("Export for Foundry VTT")).text).system;

test("a Foundry magus brings the laboratory, the apprentice and the best Craft", async ({ player }) => {
  const system = {
    subtype: "magus",
    characteristics: { int: { value: 3 } },
    arts: { techniques: { cr: { xp: 28 } } },
    labTotal: { aura: 5, quality: 2, modifier: 1 },
    apprentice: { name: "Ada", int: 1, magicTheory: 2 },
  };
  const items = [
    { name: "Scribe", type: "ability", system: { key: "profession", xp: 15 } },
    { name: "Smith", type: "ability", system: { key: "craft", xp: 105 } },
    { name: "Verditius Magic", type: "virtue" },
    { name: "Deficient Form (Animal)", type: "flaw" },
    { name: "Pilum of Fire", type: "spell" },
  ];
  await player.open("#/presets");
  await player.paste(JSON.stringify({ name: "Maga", type: "character", system, items }));
  await player.reads("Ada: Intelligence +1, Magic Theory 2");
  await player.reads("The remaining Abilities");
  await expect(player.field("actor-aura")).toHaveValue("5");
  await expect(player.field("actor-deficient")).toBeChecked();
  await player.enter({ "actor-aura": 6 });
  await player.press("Add to my saga");
  // Creo 7, Intelligence 3, aura 6, quality 2, modifier 1, Ada 3 and Craft 6, halved.
  await player.sees({ "lab-total": "14" });
});

test("an effect works in Foundry once it is finished, and on the Rolls page too", async ({ player, page }) => {
  await player.open("#/preset/mari-wand");
  expect(await exported(player)).toMatchObject({ state: "inert", source: "ArM5" });
  await player.view("Plan");
  await page.getByRole("checkbox", { name: "Agony of the Beast" }).check();
  const enchantments = { state: "lesser", author: "Mari Amwithig", effects: [{ name: "Agony of the Beast" }] };
  expect(await exported(player)).toMatchObject({ state: "enchanted", enchantments });
  await player.press("Track its damage");
  await expect(page).toHaveURL(/#\/rolls/);
  expect(await exported(player)).toMatchObject({ state: "enchanted", enchantments });
});
