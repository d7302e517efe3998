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
  expect(await page.evaluate(() => window.shared)).toEqual({ title: "Kusanagi's blade · Legendary Smithing", url: page.url() });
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

test("for every preset, the page, paper, Markdown and the API say the same", async ({ player, page }) => {
  test.slow();
  const plain = (text) => text.replace(/\\|[\u200b\u2068\u2069]/g, "").replace(/\s+/g, " ");
  await player.open();
  for (const slug of [...Object.keys(JSON.parse(fixture("v1/presets.json"))), "mari-wand", "hephaestion-reforging", "hephaestion-wand", "conjured-sword", "semita-errabunda", "turb-of-twelve", "journeymans-career"]) {
    await player.open(`#/preset/${slug}`);
    await page.locator(".rulings [type=checkbox]").first().dispatchEvent("click");
    await player.button("Share").dispatchEvent("click");
    await player.button("Everything").dispatchEvent("click");
    await player.reads("Copied as Markdown");
    const markdown = plain(await clipboard(page));
    await player.button("Copy the link").dispatchEvent("click");
    await player.reads("Link copied.");
    const { report, results } = await page.evaluate(async () => window.officina.evaluate(await navigator.clipboard.readText()));
    await player.button("Close").dispatchEvent("click");

    const shown = await page.locator("main output:not([name=reforging-result])").evaluateAll((all) => all.map(({ name, textContent }) => [name, textContent]));
    expect(Object.fromEntries(shown), slug).toEqual(Object.fromEntries(Object.values(results).map(({ name, text }) => [name, text])));
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    const paper = plain(await page.locator("main").innerText());
    const headings = await page.locator("main section:not(#item-card) h2:visible").allInnerTexts();
    await page.emulateMedia({ media: "screen" });

    const titles = report.sections.map(({ title }) => title);
    expect(headings.filter((title) => title !== "Against the book").sort(), slug).toEqual(titles.toSorted());
    const words = ({ type, content }) => ({ figure: [content.text], note: [content], table: type === "table" && content.slice(1).flat() })[type] || [];
    const said = [report.verdict.caption, ...titles, ...report.sections.flatMap(({ blocks }) => blocks.flatMap(words))].flatMap((text) => text.split("\n")).map(plain);
    expect(titles, slug).toContain("Changed troupe rulings");
    expect(said.filter((text) => !markdown.includes(text) || !paper.includes(text)), slug).toEqual([]);
  }
});
