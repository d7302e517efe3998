// The fixtures of every test: the release build under a sub-path, and a player to use it.
import { test as base, expect } from "@playwright/test";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { DIST, serve } from "./site.js";

export { expect };

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** The entries of one kind in a backup, or in one key of storage. The default kind is not written. */
export const entriesIn = (text, kind) => JSON.parse(text).sagas.flatMap(({ entries }) => entries.filter((entry) => (entry.kind ?? "craftsman") === kind));

/** Runs in the page: keeps hold of the short timers, by which the app paces its saves and its address. */
function trackTimers() {
  if (window.shortTimers) return;
  const { setTimeout, clearTimeout } = window;
  window.shortTimers = new Set();
  window.setTimeout = (run, delay = 0, ...rest) => {
    const timer = setTimeout(() => (window.shortTimers.delete(timer), run(...rest)), delay);
    if (delay < 1000) window.shortTimers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => (window.shortTimers.delete(timer), clearTimeout(timer));
}

/** Playwright misses the download events of Firefox ESR, so its files are read from the disk. */
async function takeFile(folder) {
  const isWhole = (name) => !name.endsWith(".part") && statSync(`${folder}/${name}`, { throwIfNoEntry: false })?.size;
  await expect.poll(() => readdirSync(folder).filter(isWhole)).toHaveLength(1);
  const name = readdirSync(folder).find(isWhole);
  const text = readFileSync(`${folder}/${name}`, "utf8");
  rmSync(`${folder}/${name}`);
  return { name, text };
}

export class Player {
  constructor(page, site, downloads) {
    this.page = page;
    this.site = site;
    this.downloads = downloads;
  }

  /** Does not wait for the app. */
  async go(address) {
    await (this.tracking ??= this.page.addInitScript(trackTimers));
    await this.page.goto(address.startsWith("http") ? address : this.site + address);
  }

  async open(address = "") {
    await this.go(address);
    await this.page.waitForFunction(() => window.officina);
    // What lies below the fold is drawn just after the first frame.
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 20))));
    return this;
  }

  field(name, index = 0) {
    return this.page.locator(`:is(input, select, textarea)[name="${name}"]`).nth(index);
  }

  output(name) {
    return this.page.locator(`output[name="${name}"]`);
  }

  /** Taps a phone's tab. A wide window has none. */
  async view(name) {
    const tab = this.page.getByRole("tab", { name, exact: true, selected: false });
    if (await tab.isVisible()) await tab.click();
  }

  /** Opens the view and the folds around an element, outermost first, by tapping them. */
  async reach(element) {
    await element.waitFor({ state: "attached" });
    const view = await element.evaluate((it) => it.closest("[role=tabpanel]")?.getAttribute("aria-label"));
    if (view) await this.view(view);
    const closed = element.locator("xpath=ancestor::details[not(@open)]/summary");
    while (await closed.count()) await closed.first().click();
    return element;
  }

  async enter(values, index = 0) {
    for (const [name, value] of Object.entries(values)) {
      const field = await this.reach(this.field(name, index));
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate((control) => control.matches("select"))) await field.selectOption(String(value));
      else await field.fill(String(value));
    }
  }

  async press(name, within = this.page) {
    const button = this.button(name, within).first();
    await this.reach(button);
    await this.forgetLastTap();
    await button.click();
  }

  /** The page ignores a quick second tap in one place, unless something was entered in between. This spares the pause. */
  forgetLastTap() {
    return this.page.evaluate(() => dispatchEvent(new Event("input")));
  }

  /** Two touches on one spot, 150 ms apart, whatever has come to lie there. */
  async tapTwice(element) {
    await (await this.reach(element)).scrollIntoViewIfNeeded();
    await this.forgetLastTap();
    await element.tap({ trial: true });
    const { x, y, width, height } = await element.boundingBox();
    const devtools = await this.page.context().newCDPSession(this.page);
    // Stamped, so that a slow machine does not stretch the gap.
    for (const timestamp of [Date.now() / 1000, Date.now() / 1000 + 0.15]) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }], timestamp });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await this.page.waitForTimeout(150);
    }
  }

  /** Goes to the field, presses each key, and leaves it unless told to stay. */
  async type(name, keys, { stay = false, index = 0 } = {}) {
    await (await this.reach(this.field(name, index))).focus();
    for (const key of keys) await (key.length > 1 ? this.page.keyboard.press(key) : this.page.keyboard.type(key));
    if (!stay) await this.field(name, index).blur();
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true, includeHidden: true });
  }

  async goTo(name) {
    await this.page.getByRole("navigation").getByRole("link", { name }).click();
  }

  /** Taps the Magus tab, and chooses one of its pages by its route. */
  async chooseWork(route) {
    await this.goTo("Magus");
    await this.field("magus-work").selectOption(`#/${route}`);
    await expect(this.page).toHaveURL(new RegExp(`#/${route}`));
    await expect(this.field("magus-work")).toHaveValue(`#/${route}`);
  }

  /** The header's name, which opens the menu. */
  get title() {
    return this.page.getByRole("heading", { level: 1 }).getByRole("button");
  }

  /** Taps the header's name, and then a button or a link in its menu. */
  async chooseFromMenu(name) {
    await this.forgetLastTap();
    await this.title.click();
    await this.forgetLastTap();
    await this.page.locator(".menu :is(a, button)", { hasText: name }).click();
  }

  openLedger() {
    return this.chooseFromMenu(/^Ledger$/);
  }

  /** The Saga page's rows under one heading. */
  rows(heading) {
    return this.page.locator("section", { has: this.page.getByRole("heading", { name: heading, exact: true }) }).locator(".entry > .tile");
  }

  async showItem(label) {
    await (await this.reach(this.field("item"))).selectOption({ label });
  }

  async sees(outputs) {
    for (const [name, text] of Object.entries(outputs)) await expect(this.output(name)).toHaveText(text);
  }

  /** In whichever view or fold has it. */
  async reads(text) {
    const all = this.page.getByText(text);
    await all.first().waitFor({ state: "attached" });
    if (!(await all.locator("visible=true").count())) await this.reach(all.first());
    await expect(this.page.getByText(text).locator("visible=true").first()).toBeVisible();
  }

  /** The address, once the paced writes to it have caught up. */
  async bookmark() {
    await this.page.waitForFunction(() => window.shortTimers.size === 0);
    return this.page.evaluate(() => location.href);
  }

  /** Presses a button, and returns the name and text of the file that it gives. */
  async download(name, within) {
    if (this.downloads) return this.press(name, within).then(() => takeFile(this.downloads));
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name, within)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  async paste(text) {
    await this.enter({ "import-text": text });
    await this.press("Import");
  }

  async openSeason(date) {
    await this.view("Seasons");
    await this.page.getByRole("button", { name: new RegExp(`^.? ?${date}`) }).click();
  }

  stored() {
    return this.page.evaluate(() => Object.entries(localStorage).filter(([key]) => /^officina:(entry|document|bin):/.test(key)).sort());
  }

  /** The stored entries of one kind, once the paced saves have caught up. */
  async saved(kind) {
    await this.bookmark();
    return (await this.stored()).flatMap(([, text]) => entriesIn(text, kind));
  }

  /** Writes to the site's storage from its 404 page, where no app reads the keys before its time. */
  async plant(keys) {
    await this.go("nowhere");
    await this.page.evaluate((keys) => void Object.assign(localStorage, keys), keys);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve({ officina: DIST });
      await use(`${server.origin}/officina/`);
      server.close();
    },
    { scope: "worker" },
  ],

  player: async ({ page, site, launchOptions }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));
    await use(new Player(page, site, launchOptions.downloadsPath));
    expect(errors).toEqual([]);
  },

  /** Opens an address in a browser that has never seen the site. */
  stranger: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    await use(async (address) => new Player(await context.newPage(), site).open(address));
    await context.close();
  },
});
