import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./player.js";

const PAGES = ["preset/klaus", "preset/klaus-lantern-sword", "preset/sword-stress-check", "preset/klaus-year", "preset/kusanagi", "preset/diamond-sword", "preset/halemar", "preset/lone-scribe", "presets", "more", "about"];

async function unfold(page) {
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

  test(`${route} fits 320 px, with named controls and 44 px targets`, async ({ player, page }) => {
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
  });
}
