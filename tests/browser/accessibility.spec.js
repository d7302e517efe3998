import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./player.js";

const PAGES = ["preset/klaus", "preset/klaus-lantern-sword", "preset/sword-stress-check", "preset/klaus-year", "preset/kusanagi", "preset/diamond-sword", "preset/halemar", "preset/lone-scribe", "presets", "more", "about"];

/** Brings into view all that a page can show. */
async function unfold(page) {
  for (const [name, words] of [["effect-search", "ward fire"], ["shape-search", "iron"]]) {
    for (const field of await page.locator(`[name="${name}"]`).all()) {
      await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
      await field.fill(words);
      await page.locator(`#${name.replace("search", "results")} button`).first().waitFor();
    }
  }
  await page.getByRole("button", { name: "Share" }).click();
  await page.evaluate(() => [...document.querySelectorAll(".season")].at(-1)?.click());
  await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
}

for (const route of PAGES) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing on ${route}, ${colorScheme}`, async ({ player, page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width: colorScheme === "light" ? 390 : 1280, height: 844 });
      await player.open(`#/${route}`);
      await unfold(page);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    });
  }

  test(`${route} fits 320 px and 200% zoom, with named controls and 44 px targets`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await player.open(`#/${route}`);
    await unfold(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const faults = await page.locator("a, button, input, select, textarea, summary").evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          const nameless = control.matches("input, select, textarea") && !(control.name && control.labels.length);
          return nameless || (width > 0 && Math.min(width, height) < 43.5);
        })
        .map((control) => control.outerHTML),
    );
    expect(faults).toEqual([]);
    // Zooming to 200% halves the width, of a laptop and of a phone.
    for (const width of [640, 195]) {
      await page.setViewportSize({ width, height: 400 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

for (const [route, width] of [["klaus", 390], ["klaus-lantern-sword", 390], ["klaus-year", 390], ["kusanagi", 320], ["klaus", 1280]]) {
  test(`the keyboard's focus is always in sight on ${route} at ${width} px`, async ({ player, page }) => {
    await page.setViewportSize({ width, height: 700 });
    await player.open(`#/preset/${route}`);
    const stops = await page.locator(':is(a, button, input, select, summary):not([tabindex="-1"])').locator("visible=true").count();
    for (const key of [...Array(stops).fill("Tab"), ...Array(stops - 1).fill("Shift+Tab")]) {
      await page.keyboard.press(key);
      const fault = await page.evaluate(() => {
        const focused = document.activeElement;
        const { x, y, width, height } = focused.getBoundingClientRect();
        const covered = [0.2, 0.8].some((down) => !focused.contains(document.elementFromPoint(x + width / 2, y + height * down)));
        return (covered || getComputedStyle(focused).outlineStyle === "none") && focused.outerHTML.slice(0, 200);
      });
      expect(fault).toBe(false);
    }
  });
}

test("a run of edits is announced once, and nothing moves", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  const status = page.locator(".unseen[role=status]");
  await expect(status).toContainText("Workshop Total: 15");
  await status.evaluate((region) => {
    window.announced = [];
    new MutationObserver(() => window.announced.push(region.textContent.trim())).observe(region, { subtree: true, characterData: true, childList: true });
  });
  await player.field("craft").evaluate(async (field) => {
    for (let step = 0; step < 3; step++) await field.nextElementSibling.click();
  });
  await expect(status).toContainText("Workshop Total: 18");
  expect(await page.evaluate(() => [window.announced, document.getAnimations().length])).toEqual([["Quality: Excellent +2. Workshop Total: 18."], 0]);
});
