import jsQR from "jsqr";
import { readFileSync } from "node:fs";
import { expect, fixture, test } from "./player.js";

// A phone's pixels, which the QR code's modules need.
test.use({ deviceScaleFactor: 2, permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Reads the code from its pixels on screen, as a camera would. */
async function scan(page) {
  const png = (await page.getByRole("img", { name: "QR code" }).screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, png);
  return jsQR(pixels, width, height)?.data;
}

test("Share copies a short link, and its QR code holds the same", async ({ player, page, stranger }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open("#/preset/klaus");
  await player.press("Share");
  await player.reads("Link copied");
  const link = await clipboard(page);
  expect([link, link.length < 400]).toEqual([page.url(), true]);
  expect(await scan(page)).toBe(link);
  await player.enter({ craft: 9 });
  await (await stranger(await scan(page))).sees({ "workshop-total": "18" });
});

test("the phone's share sheet gets the link", async ({ player, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await player.open("#/preset/kusanagi");
  await player.press("Share");
  await player.press("Send with…");
  expect(await page.evaluate(() => window.shared)).toEqual({ title: "Kusanagi Blade · Legendary Smithing", url: page.url() });
});

test("a result is copied as Markdown, or shown where the browser refuses", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "other-total": 1, "other-total-note": "**@everyone**" });
  await player.press("Share");
  await player.press("The answer and its working");
  await player.reads("Copied as Markdown");
  expect(await clipboard(page)).toContain("- \\*\\*@\u200beveryone\\*\\*: +1\n- **Workshop Total: 16**");
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await player.press("Output");
  await player.reads("- Made in a season: 4");
});

test("the manual's JavaScript example prints what its comments say", async ({ player, page }) => {
  const [, example] = readFileSync(new URL("../../docs/programs.md", import.meta.url), "utf8").match(/```js\n(.*?)```/s);
  await player.open();
  const printed = await page.evaluate(`{ const lines = [], console = { log: (line) => lines.push(String(line)) }; ${example}; lines }`);
  expect(printed).toEqual([...example.matchAll(/\/\/ (.*)/g)].map((comment) => comment[1]));
});

test("the API returns plain objects and names a bad field", async ({ player, page }) => {
  await player.open("#/preset/klaus-year");
  const outcome = await page.evaluate(() => {
    const { evaluate } = window.officina;
    const fault = (...input) => {
      try {
        return evaluate(...input);
      } catch (error) {
        return error instanceof Error && error.field;
      }
    };
    const copied = JSON.parse(JSON.stringify(evaluate(location.href)));
    const bad = [{ craftsman: { craft: NaN } }, { craftsman: { carft: 1 } }, { goods: [] }, [], null, 7, "#/workshop/v1.x", "hello"];
    return [copied.page, copied.results["labor-points"].text, evaluate(location.href, "wondrous").page, fault({}, "attic"), ...bad.map((input) => fault(input))];
  });
  expect(outcome).toEqual(["ledger", "84", "wondrous", "page", "craftsman.craft", "craftsman.carft", "goods", "document", "document", "document", "link", "link"]);
  expect(await player.stored()).toEqual([]);
});

for (const [state, arrange] of Object.entries({
  refused: () => {
    navigator.clipboard.writeText = navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
  },
  absent: () => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    delete Navigator.prototype.share;
  },
})) {
  test(`with the clipboard and share sheet ${state}, the link is shown, and stays current`, async ({ player, page, stranger }) => {
    await page.addInitScript(arrange);
    await player.open("#/preset/klaus");
    await player.press("Share");
    await player.reads("would not copy");
    await expect(page.locator(".uncopied")).toHaveText(page.url());
    await player.enter({ craft: 9 });
    await expect(page.locator(".uncopied")).toHaveCount(0);
    await expect(player.button("Send with…")).toHaveCount(state === "refused" ? 1 : 0);
    await player.press(state === "refused" ? "Send with…" : "Copy the link");
    await (await stranger(await page.locator(".uncopied").innerText())).sees({ "workshop-total": "18" });
  });
}

const plain = (text) => text.replace(/\\|[\u200b\u2068\u2069]/g, "").replace(/\s+/g, " ");

/** Returns the titles of the report's sections. */
async function expectExportsToMatchTheScreen(player, name) {
  const { page } = player;
  await player.button("Share").dispatchEvent("click");
  await player.button("Everything").dispatchEvent("click");
  await player.reads("Copied as Markdown");
  const markdown = plain(await clipboard(page));
  await player.button("Close").dispatchEvent("click");
  const { report, results } = await page.evaluate((link) => window.officina.evaluate(link), await player.bookmark());

  const outputs = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ name, textContent }) => [name, textContent]));
  const [shown, rolled] = [await outputs("main output:not(.rolled output, .on-paper output)"), await outputs("main .rolled output")];
  expect(Object.fromEntries(shown), name).toEqual(Object.fromEntries(Object.values(results).map(({ name, text }) => [name, text])));
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const paper = plain(await page.locator("main").innerText());
  const headings = await page.locator("main section:not(#item-card) h2:visible").allInnerTexts();
  await page.emulateMedia({ media: "screen" });

  const titles = report.sections.map(({ title }) => title);
  expect(headings.filter((title) => title !== "Rule warnings").sort(), name).toEqual(titles.toSorted());
  const words = ({ type, content }) => ({ figure: [content.text], note: [content], table: type === "table" && content.slice(1).flat() })[type] || [];
  const blocks = report.sections.flatMap(({ blocks }) => blocks.flatMap(words));
  const said = [report.verdict.caption, ...titles, ...blocks, ...rolled.map(([, text]) => text)].flatMap((text) => text.split("\n")).map(plain);
  expect(said.filter((text) => !markdown.includes(text) || !paper.includes(text)), name).toEqual([]);
  const tables = report.sections.flatMap(({ blocks }) => blocks).filter(({ type }) => type === "table");
  expect(tables.flatMap(({ content }) => content[0]).filter((heading) => !markdown.includes(plain(heading))), name).toEqual([]);
  return titles;
}

test("for every preset, the page, paper, Markdown and the API say the same", async ({ player, page }) => {
  test.slow();
  for (const slug of Object.keys(JSON.parse(fixture("v2/presets.json")))) {
    await player.open(`#/preset/${slug}`);
    await page.locator(".rulings [type=checkbox]").first().dispatchEvent("click");
    expect(await expectExportsToMatchTheScreen(player, slug), slug).toContain("Changed troupe rulings");
  }
});

test("a magus's other pages say the same in every export", async ({ player }) => {
  for (const slug of ["carolus-grip", "darius-laboratory", "quintus-summa", "darius-ritual", "mari-familiar", "medium-vis"]) {
    await player.open(`#/preset/${slug}`);
    expect(await expectExportsToMatchTheScreen(player, slug), slug).not.toEqual([]);
  }
});

for (const [slug, dice] of Object.entries({
  klaus: { "exertion-die": 9, "exertion-table": "0 0", "aging-die": "0" },
  "klaus-lantern-sword": { "exertion-die": 3, "exertion-table": "9", "exertion-follow-up": 4 },
  "sword-stress-check": { faces: "0 0" },
  "conjured-sword": { faces: "1 6" },
  "created-servant": { topic: "mastery", finesse: 5, faces: "7" },
  "risky-enchantment": { faces: "9 9 8" },
  "carolus-grip": { "spell-name": "Mine", "casting-dice": "1 5" },
  "hephaestion-wand": { experimenting: true, "experiment-die": 10, faces: "5 9" },
})) {
  test(`the dice of ${slug} are on paper and in Markdown`, async ({ player }) => {
    await player.open(`#/preset/${slug}`);
    await player.enter(dice);
    expect(await expectExportsToMatchTheScreen(player, slug)).toContain("Dice rolled");
  });
}

test("a trial is said in every export, and on a printed card", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "bare-score": true });
  await player.press("Try");
  expect(await expectExportsToMatchTheScreen(player, "a trial")).toContain("Only a trial");
  await page.evaluate(() => (window.print = () => {}));
  await player.press("Print the card");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("main h2:visible").allInnerTexts()).toEqual(["Changed troupe rulings", "Only a trial", "Great sword"]);
});

test("a career's tried plan is said in every export", async ({ player }) => {
  await player.open("#/preset/journeymans-career");
  await player.press("Try");
  await player.reads("Only a trial");
  expect(await expectExportsToMatchTheScreen(player, "a tried plan")).toContain("Only a trial");
});
