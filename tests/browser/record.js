// Records a release's fixtures from its own build: node record.js <built site> <fixture folder>
// The folder must hold the release's schema.json.
import { chromium } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Player } from "./player.js";
import { serve } from "./site.js";

const [built, folder] = process.argv.slice(2);
const schema = JSON.parse(readFileSync(join(folder, "schema.json"), "utf8"));
const version = Number(folder.match(/v(\d+)\/?$/)[1]);
const calculators = schema["#"].keys.filter((key) => !["presets", "more", "about", "seasons", "vis-stock"].includes(key));
const server = await serve({ officina: built });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const visit = async (address) => new Player(await (await browser.newContext()).newPage(), `${server.origin}/officina/`).open(address);
const write = (name, value) => writeFileSync(join(folder, name), typeof value === "string" ? value : `${JSON.stringify(value, null, 1)}\n`);

/** A document with every field away from its default. */
function everyField() {
  const document = {};
  for (const [path, field] of Object.entries(schema).filter(([path]) => path !== "#")) {
    const value = {
      list: [],
      check: true,
      faces: "5",
      text: `${path.split(".").at(-1)} é`,
      choice: field.keys?.at(-1),
      number: [2, 3, field.max].find((number) => number !== Number(field.default) && number >= field.min && number <= field.max),
    }[field.kind];
    const keys = path.split(".");
    keys.slice(0, -1).reduce((part, key) => (part[key] ??= {}), document)[keys.at(-1)] = value;
  }
  return document;
}

/** The address, and what its page shows. */
async function bookmark(player) {
  const link = new URL(await player.bookmark()).hash;
  return player.page.evaluate((link) => {
    const names = (selector) => [...new Set([...document.querySelectorAll(selector)].map(({ name }) => name))].join(" ");
    const figures = Object.entries(window.officina.evaluate(link).results).map(([name, { text }]) => [name, text]);
    return { link, fields: names("main :is(input, select, textarea)"), outputs: names("output"), figures: Object.fromEntries(figures) };
  }, link);
}

const library = await visit("#/presets");
const routes = await library.page.locator('a[href^="#/preset/"]').evaluateAll((links) => links.map(({ hash }) => hash));
const presets = {};
for (const route of routes) {
  // In one browser, a preset would meet the craftsman or the magus of the one before it.
  const visitor = await visit(route);
  presets[route.split("/").at(-1)] = await bookmark(visitor);
  await visitor.page.context().close();
}
write("presets.json", presets);

const player = await visit("#/presets");
await player.paste(JSON.stringify({ format: "officina", version, documents: [everyField()] }));
write("every-field.officina.json", (await player.download("Back up everything")).text);
await player.rows("Craftsmen").filter({ hasText: "title é" }).first().click();
const pages = {};
for (const page of calculators) pages[page] = await bookmark(await player.open(`#/${page}`));
write("every-field.json", pages);

// Work left in the middle, in a saga with the default rulings: a smith with a ledger and a newcomer, a magus and a covenant.
await player.open("#/presets");
await player.press("New saga");
await player.open("#/preset/klaus-year");
await player.open("#/workshop");
await player.press("Add assistant");
await player.open("#/enchantment");
await player.enter({ "magus-name": "Gunnar", "technique-score": 15, "form-score": 12, "magic-theory": 5, "base-level": 10 });
await player.open("#/covenant");
await player.enter({ "covenant-name": "Fons Albae", magi: 3, grogs: 10, income: 100 });

// A failed Control roll, and a sword half made.
await player.open("#/preset/risky-enchantment");
await player.enter({ idiosyncratic: true });
await player.press("Add a season");
await player.enter({ "power-die": 4, "control-die": 6 });
await player.open("#/preset/klaus-lantern-sword");
await player.press("Record this season");
await player.press("Record this season");

// An order whose makers are craftsmen of the saga, with a season in their ledgers.
const makers = ["Journeyman blacksmith", "Master swordsmith"];
await player.open("#/presets");
for (const name of [...makers, "Master mason"]) await player.press("Add", player.page.locator(".preset", { hasText: name }));
await player.open("#/preset/vernus");
await player.press("Order goods from these craftsmen");
await player.press("Spearmen");
await player.enter({ "line-count": 90 });
for (const name of makers) {
  await player.press("Add from your saga");
  await player.enter({ "maker-search": name });
  await player.page.locator(".found .tile", { hasText: name }).first().click();
}
await player.press("Record Spring 1220");

// A talisman that is opened and attuned, with its effect still to come.
await player.open("#/preset/mari-wand");
await player.enter({ "item-kind": "talisman" });
await player.view("Plan");
await player.page.getByRole("checkbox", { name: /^2\. / }).check();

// A stock of vis, a season on each other work of a magus, and a closed year.
await player.open("#/vis-stock");
await player.press("Add an Art");
await player.enter({ "stock-pawns": 20, "stock-yield": 5 });
await player.open("#/preset/mari-familiar");
await player.press(/: bind the familiar$/);
await player.press(/: instill the power$/);
await player.open("#/preset/darius-ritual");
await player.press(/: make the ritual$/);
await player.open("#/preset/quintus-summa");
await player.press(/: write the book$/);
await player.open("#/preset/carolus-grip");
await player.press(/: work on the spell$/);
await player.open("#/vis");
await player.press(/: extract vis$/);
await player.open("#/laboratory");
await player.press("Plan a season of refining");
await player.press(/: improve the laboratory$/);
await player.open("#/seasons");
await player.press(/^Close 12/);
await player.press("Close the year");

// An open trial, and a craftsman in the bin.
await player.open("#/preset/klaus");
await player.press("Try");
await player.open("#/presets");
await player.press("Delete", player.page.locator(".entry", { hasText: "Master mason" }));
await player.bookmark();
const storage = await player.page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));
write("storage.json", storage);

// What each page shows to someone who comes back to that storage.
const returning = await visit("");
await returning.plant(storage);
const shown = {};
for (const page of calculators) shown[page] = (await bookmark(await returning.open(`#/${page}`))).figures;
write("storage-figures.json", shown);

await browser.close();
server.close();
