// Each page's way in: a first visit, an empty page, and the one-tap answers.
import { expect, test } from "./player.js";

test("a first visit says what this is, and Start afresh asks four things and answers", async ({ player, page }) => {
  await player.open();
  await expect(page.getByText(/Ars Magica crafting. Klaus is the book's example/)).toBeInViewport();
  await player.press("Start afresh");
  await player.sees({ quality: "Standard" });
  for (const name of ["name", "trade", "characteristic", "craft"]) await expect(player.field(name)).toBeInViewport();
  await player.type("name", "Agnes", { stay: true });
  await expect(player.field("name")).toBeFocused();
  await player.enter({ trade: "Armorer", characteristic: 2, craft: 10 });
  await player.sees({ quality: "Superior" });
  await expect(player.title).toContainText("Agnes");
  await player.goTo("Saga");
  await expect(player.rows("Craftsmen")).toHaveText([/Agnes Armorer 10/]);
});

test("an empty page offers its example, and never opens on Never", async ({ player, page }) => {
  await player.open("#/presets");
  await player.paste(JSON.stringify({ format: "officina", version: 2, documents: [{ title: "Nobody yet" }] }));
  await player.rows("Craftsmen").click();
  for (const [from, route, offer] of [
    [null, "workshop", "Open Klaus"],
    ["journeyman-tailor", "wondrous", "Open the lantern sword"],
    ["klaus", "ledger", "Open Klaus's year"],
    ["klaus", "enchantment", "Open Mari's wand"],
    ["klaus", "craft-magic", "Open a conjured sword"],
    ["klaus", "legendary", /Kusanagi/],
    ["klaus", "verditius", "A risky enchantment"],
    ["klaus", "time-period", /master smith/i],
    ["klaus", "house-rules", "A created servant"],
  ]) {
    if (from) await player.open(`#/preset/${from}`);
    await player.open(`#/${route}`);
    const answer = page.locator(".headline");
    await expect.soft(answer, route).not.toContainText(/Never|Nothing usable/);
    const before = await answer.innerText();
    await page.locator("main").getByText(offer).first().click();
    await expect(answer).not.toHaveText(before, { useInnerText: true });
    await player.forgetLastTap();
  }
});

test("More asks what she wants to know, and marks the other systems", async ({ player, page }) => {
  await player.open("#/more");
  const card = (name) => page.locator("section", { has: page.getByRole("heading", { name }) });
  await expect(card("Unofficial systems").getByRole("link")).toHaveCount(4);
  await card("What do you want to know?").getByRole("link", { name: "Make a roll" }).click();
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Choose");
});

test("a ready craftsman is three taps from a first visit", async ({ player, page }) => {
  await player.open();
  await player.goTo("Saga");
  await player.press("Mason");
  await expect(page.getByRole("link", { name: "Master mason" })).toBeInViewport();
});

test("a chosen effect asks whom and for how long", async ({ player, page }) => {
  await player.open("#/preset/klaus-lantern-sword");
  await player.enter({ "effect-search": "makes its wearer invisible" });
  await page.locator("#effect-results button").first().click();
  for (const name of ["Its wearer, or what it touches", "Two minutes"]) {
    await expect(page.getByRole("radio", { name })).toBeInViewport();
    await player.forgetLastTap();
    await page.getByRole("radio", { name }).check();
  }
  await expect(player.field("range")).toHaveValue("touch");
  await expect(player.field("duration")).toHaveValue("diameter");
  // Base 4, and a step each for Touch and Diameter.
  await player.sees({ "effect-level": "10", "craft-level": "14" });
  await expect(player.field("range").locator("option", { hasText: "not allowed" })).toHaveCount(4);
});

test("a staff plan is chosen, applied once, undone and recorded", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "assistant-craft": 3 });
  await player.view("Improve");
  await page.getByRole("radio", { name: "Most items that are at least Standard" }).check();
  await expect(page.getByRole("row", { name: /^Klaus/ })).toHaveCount(1);
  await player.tapTwice(player.button("Apply"));
  await player.sees({ "workshop-total": "11" });
  await player.reads("This is how they work now.");
  await player.reads("apprentice's Craft, helping Hans");
  await player.press("Undo");
  await player.sees({ "workshop-total": "14" });
  await player.press("Redo");
  await player.press("Record this season");
  await player.openLedger();
  // Strength 2 and Craft 3, with half of Gunter's 3.
  await player.reads("Hans works separately. Standard, from a total of 7");
});

test("an ordinary year is one tap, and pounds are invested beside it", async ({ player, page }) => {
  await player.open("#/ledger");
  await player.tapTwice(player.button("Add an ordinary year"));
  // Two seasons at 30, less 36 of upkeep.
  await player.sees({ "labor-points": "24" });
  await expect(page.locator(".season")).toHaveText([/30 earned\s*0 spent\s*30 balance/, /30 earned\s*36 spent\s*24 balance/, /Rest/, /Rest/]);
  await player.press("Add an ordinary year");
  await player.sees({ "labor-points": "48" });
  // A guild master's Minor income: £10 buys 18.
  await player.type("invest", ["Backspace", "1", "0"]);
  await player.sees({ "labor-points": "66", pounds: "30" });
  await player.view("Years");
  await expect(page.locator("figure", { hasText: "Labor Points" })).toBeVisible();
});

test("Rolls opens on a choice, and its log names each roll and stays on its page", async ({ player, page }) => {
  await player.open("#/rolls");
  await player.press("Haggle with a buyer");
  await player.type("faces", "9 5");
  await expect(player.output("roll-result")).toHaveText("14s (+40%)");
  await player.reads("Haggle with a buyer: 14s (+40%)");
  await player.press("Any other roll");
  await expect(player.field("ease-factor")).toHaveValue("6");
  await player.open("#/house-rules");
  await expect(page.getByText("Recent rolls")).toHaveCount(0);
});

test("a link says which of its rulings differ from hers", async ({ player, stranger }) => {
  await player.open("#/preset/klaus");
  await player.enter({ "excellent-starts-at-two": true, "bare-score": true });
  const link = await player.bookmark();
  await expect(player.page.getByText("differ from yours")).toHaveCount(0);

  const friend = await stranger("#/preset/journeyman-glassblower");
  await friend.enter({ "bare-score": true, "no-understaffing": true });
  await friend.open(link);
  const notice = friend.page.locator(".notice", { hasText: "Its rulings differ from yours" });
  await expect(notice).toContainText(/differ from yours: [^;]+; [^;]+$/);
  await friend.sees({ quality: "Excellent +2" });
  await friend.press("Add to my saga");
  await expect(friend.page.locator(".difference b")).toContainText(["yes → no", "no → yes", "Excellent +2 → Excellent +1"]);
  await friend.press("Add with my rulings");
  await friend.sees({ quality: "Excellent +1" });
  await expect(notice).toHaveCount(0);
});

test("a large figure has separators", async ({ player }) => {
  await player.open("#/preset/kusanagi");
  // Each point of Ease Factor doubles the 64 days.
  await player.enter({ "other-level": 8 });
  await player.sees({ "forge-days": "16,384 days" });
});
