import jsQR from "jsqr";
import { readFileSync } from "node:fs";
import { expect, test } from "./player.js";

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
