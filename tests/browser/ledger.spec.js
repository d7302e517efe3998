import { entriesIn, expect, test } from "./player.js";

test("Klaus's year, entered as a player would", async ({ player, page }) => {
  await player.open("#/preset/klaus");
  await player.press("Record this season");
  await player.reads("Spring 1220 is recorded in the ledger. The balance is now 30 Labor Points");
  await player.enter({ "assistant-helping": false });
  await player.press("Record this season");
  await player.openLedger();
  await player.reads("Hans works separately. Standard, from a total of 7");
  await player.press("Add a season");
  await player.enter({ job: "train" }, 0);
  await player.enter({ job: "be-trained" }, 1);
  await player.enter({ trainer: "1" });
  await player.reads("Gunter: +8 experience in Swordsmith (Training)");

  await player.goTo("Wondrous");
  await player.enter({ "assistant-helping": true, "exertion-die": 9, "exertion-table": 5 });
  await player.press("Record this season");
  await expect(player.field("exertion-die")).toHaveValue("");
  await player.openLedger();
  await player.sees({ "labor-points": "84", "reputation-xp": "3" });
  await player.openSeason("Winter 1220");
  await player.press("Add an adjustment");
  await player.enter({ "adjust-craft-level": 1 });
  await player.goTo("Workshop");
  await page.reload();
  await player.sees({ "craft-level": "7", quality: "Superior" });
});

test("what is tried elsewhere stays out of the past, and in the next recorded season", async ({ player }) => {
  await player.open("#/preset/klaus-year");
  await player.goTo("Workshop");
  await player.enter({ leadership: 2 });
  await player.press("Add assistant");
  await player.reads("Apprentice hired; Klaus's Leadership: 2");
  await player.openLedger();
  await player.sees({ "labor-points": "84" });
  await player.press("Discard these changes");
  await player.goTo("Workshop");
  await expect(player.field("leadership")).toHaveValue("3");
  await player.enter({ leadership: 2 });
  await player.press("Record this season");
  await player.reads("117 Labor Points");
});

test("editing an old season replays the rest and flags what no longer works @main", async ({ player }) => {
  await player.open("#/preset/klaus-year");
  await player.press("Add a season");
  await player.enter({ activity: "raw-materials" });
  await player.sees({ "labor-points": "34", "raw-materials-score": "+1" });
  await player.press("Earlier");
  for (const date of ["Spring 1220", "Summer 1220"]) {
    await player.openSeason(date);
    await player.enter({ activity: "rest" });
  }
  await player.reads("Spring 1221: Raw Materials costs 50 Labor Points, but the craftsman has only 24.");
  await player.press("Undo");
  await player.sees({ "labor-points": "4", "raw-materials-score": "+1" });
  await player.press("Delete this season");
  await player.sees({ "labor-points": "24" });
  await player.press("Undo that");
  await player.goTo("Workshop");
  await expect(player.field("raw-materials")).toHaveValue("1");
});

test("wondrous progress carries over, to the Wondrous page too", async ({ player }) => {
  await player.open("#/preset/klaus-lantern-sword");
  for (const seasons of ["3 seasons", "2 seasons", "1 season", "Finished"]) {
    await player.press("Record this season");
    await player.sees({ seasons });
  }
  await player.openLedger();
  await player.reads("Lantern sword finished");
});

test("hiring, dismissing and correcting the opening", async ({ player }) => {
  await player.open("#/preset/klaus-year");
  await player.openSeason("Summer 1220");
  await player.press("Hire someone");
  await player.sees({ "labor-points": "93" });
  await player.press("Dismiss");
  await player.reads("Gunter learns nothing");
  await player.press("Take back the dismissals");
  await player.enter({ characteristic: 4, "opening-labor-points": 10 });
  await player.sees({ "labor-points": "115" });
  await player.goTo("Workshop");
  await expect(player.field("characteristic")).toHaveValue("+4");
  await expect(player.field("assistant-craft", 2)).toHaveValue("0");
});

test("a long ledger exports, survives a reload, and is shared as a file", async ({ player, page, context }) => {
  await player.open("#/preset/klaus-year");
  await player.press("25 years");
  await player.reads("Spring 1246 is next");
  await page.reload();
  await player.reads("saved only in this browser");
  const { name, text } = await player.download("Export as CSV");
  expect([name, text.trim().split("\r\n").length]).toEqual(["Klaus.csv", 105]);

  await player.openSeason("Winter 1245");
  const noise = Array.from({ length: 300 }, (_, place) => ((place * 2654435761) % 2 ** 31).toString(36)).join("");
  await player.enter({ "season-note": noise });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.press("Share");
  await player.reads("too long for a chat message");
  expect(entriesIn((await player.download("Download a file")).text, "craftsman")[0].inputs.ledger.seasons).toHaveLength(104);
  await player.press("Copy a link without the ledger");
  expect((await page.evaluate(() => navigator.clipboard.readText())).length).toBeLessThan(600);
  await player.press("Not now");
  await page.reload();
  await player.reads("Spring 1246 is next");
  await page.waitForFunction(() => window.officina);
  await expect(page.getByText("saved only in this browser")).toHaveCount(0);
});
