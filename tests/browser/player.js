// The fixtures of every test: the release build under a sub-path, and a player to use it.
import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { DIST, serve } from "./site.js";

export { expect };

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  async open(address = "") {
    await this.page.goto(address.startsWith("http") ? address : this.site + address);
    await expect(this.page.locator("nav")).toBeVisible();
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

  /** Opens the folds around an element, outermost first, by tapping them. */
  async reach(element) {
    await element.waitFor({ state: "attached" });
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
    const button = within.getByRole("button", { name, exact: true, includeHidden: true }).first();
    await (await this.reach(button)).click();
  }

  async goTo(name) {
    await this.page.getByRole("navigation").getByRole("link", { name }).click();
  }

  async sees(outputs) {
    for (const [name, text] of Object.entries(outputs)) await expect(this.output(name)).toHaveText(text);
  }

  async reads(text) {
    await expect(this.page.getByText(text).locator("visible=true").first()).toBeVisible();
  }

  /** The address, once the paced writes to it have caught up. */
  async bookmark() {
    await this.page.waitForTimeout(700);
    return this.page.url();
  }

  /** Presses a button, and returns the name and text of the file that it gives. */
  async download(name, within) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name, within)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  async paste(text) {
    await this.enter({ "import-text": text });
    await this.press("Import");
  }

  async openSeason(date) {
    await this.page.getByRole("button", { name: new RegExp(`^.? ?${date}`) }).click();
  }

  stored() {
    return this.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(":document:")).sort());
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

  player: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));
    await use(new Player(page, site));
    expect(errors).toEqual([]);
  },

  /** Opens an address in a browser that has never seen the site. */
  stranger: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    await use(async (address) => new Player(await context.newPage(), site).open(address));
    await context.close();
  },
});
