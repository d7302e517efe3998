import AxeBuilder from "@axe-core/playwright";
import { expect, fixture, test } from "./player.js";

const PAGES = ["preset/klaus", "preset/klaus-lantern-sword", "preset/sword-stress-check", "preset/klaus-year", "preset/hephaestion-reforging", "preset/conjured-sword", "preset/semita-errabunda", "preset/turb-of-twelve", "preset/journeymans-career", "preset/kusanagi", "preset/diamond-sword", "preset/halemar", "preset/lone-scribe", "preset/carolus-grip", "preset/darius-laboratory", "preset/quintus-summa", "preset/darius-ritual", "preset/mari-familiar", "preset/medium-vis", "magus", "goods", "vis-stock", "presets", "more", "about"];

/** Brings into view all that a page can show. */
async function unfold(player) {
  const { page } = player;
  for (const [name, words] of [["effect-search", "ward fire"], ["shape-search", "iron"]]) {
    for (const field of await page.locator(`[name="${name}"]`).all()) {
      await (await player.reach(field)).fill(words);
      await page.locator(`#${name.replace("search", "results")} button`).first().waitFor();
    }
  }
  for (const field of await page.locator('[name="goods-search"]').all()) await (await player.reach(field)).fill("bow");
  for (const button of await player.button("Add from your saga").all()) await (await player.reach(button)).click();
  for (const field of await page.locator('[name="field-search"]').all()) await (await player.reach(field)).fill("why");
  await page.getByRole("button", { name: "Share" }).click();
  await page.evaluate(() => [...document.querySelectorAll(".season")].at(-1)?.click());
  await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
}

const backupOf = (...craftsmen) => JSON.stringify({ format: "officina", version: 2, documents: craftsmen.map(([name, craft]) => ({ id: name, craftsman: { name, craft } })) });

/** Each leaves on screen what is to be checked. */
const SCENES = {
  ...Object.fromEntries(PAGES.map((route) => [route, (player) => player.open(`#/${route}`).then(unfold)])),
  "a saga with entries": async (player) => {
    await player.plant(JSON.parse(fixture("v2/storage.json")));
    await player.open("#/presets");
    await expect(player.rows("Magi")).toHaveCount(2);
    await player.press("Choose some to back up");
    await unfold(player);
  },
  "the season board": async (player) => {
    await player.plant(JSON.parse(fixture("v2/storage.json")));
    await player.open("#/seasons");
    await player.page.locator(".board td button").first().click();
    await expect(player.page.locator("#season-panel")).toBeFocused();
  },
  "the open search": async (player) => {
    await player.open();
    await player.field("search").fill("sword");
    await expect(player.page.locator(".matches .tile").first()).toBeVisible();
  },
  "the open menu": async (player) => {
    await player.open("#/presets");
    await player.paste(backupOf(["Anna", 5], ["Bela", 6]));
    await player.goTo("Workshop");
    await player.title.click();
    await expect(player.page.locator(".menu .tile")).toHaveCount(1);
  },
  "a comparison of versions": async (player) => {
    await player.open("#/presets");
    for (const craft of [5, 9]) await player.paste(backupOf(["Anna", craft], ["Bela", craft]));
    await player.reads("5 → 9");
  },
};

/** Runs a check in each of a phone's views, or once where there are none. A change of view would close the menu. */
async function inEachView(player, check) {
  const views = (await player.page.locator(".menu").count()) ? [] : await player.page.getByRole("tab").allTextContents();
  for (const view of views.length ? views : ["all"]) {
    await player.view(view);
    await check(view);
  }
}

for (const [scene, arrange] of Object.entries(SCENES)) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing on ${scene}, ${colorScheme}`, async ({ player, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width: colorScheme === "light" ? 390 : 1280, height: 844 });
      await arrange(player);
      await inEachView(player, async (view) => {
        const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), view).toEqual([]);
      });
    });
  }

  test(`${scene} fits 320 px, large text and 200% zoom, with named controls and 44 px targets`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await arrange(player);
    const fits = async (view) => {
      const isCut = (all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML);
      expect(await page.locator("nav a, [role=tab], .gauge li, .why").evaluateAll(isCut), view).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(page.viewportSize().width);
    };
    await inEachView(player, async (view) => {
      await fits(view);
      const faults = await page.locator("a, button, input, select, textarea, summary").evaluateAll((controls) =>
        controls
          .filter((control) => {
            const { width, height } = control.getBoundingClientRect();
            const nameless = control.matches("input, select, textarea") && !(control.name && control.labels.length);
            return nameless || (width > 0 && Math.min(width, height) < 43.5);
          })
          .map((control) => control.outerHTML),
      );
      expect(faults, view).toEqual([]);
    });
    // Zooming to 200% halves the width, of a laptop and of a phone.
    for (const [width, height, text] of [[640, 400, "100%"], [195, 400, "100%"], [320, 640, "200%"]]) {
      await page.setViewportSize({ width, height });
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
      await inEachView(player, (view) => fits(`${view} at ${width} px`));
    }
  });
}

for (const [route, width] of [["klaus", 390], ["klaus-lantern-sword", 390], ["klaus-year", 390], ["kusanagi", 320], ["klaus", 1280]]) {
  test(`the keyboard's focus is always in sight on ${route} at ${width} px`, async ({ player, page }) => {
    await page.setViewportSize({ width, height: 700 });
    await player.open(`#/preset/${route}`);
    const stops = await page.locator(':is(a, button, input, select, summary):not([tabindex="-1"], [type=radio]:not(:checked))').locator("visible=true").count();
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
