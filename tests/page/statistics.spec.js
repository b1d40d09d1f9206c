import { expect, test } from "./support/fixtures.js";

async function withGames(sheet, text) {
  await sheet.go("Games");
  await sheet.set({ "Paste games": text });
  await sheet.addGames();
  await sheet.go("Statistics");
}

test("every figure of one game", async ({ sheet }) => {
  await withGames(sheet, "Ann: X 7/ 9- X -8 S8/ -6 X X X81");
  await sheet.expectValues({
    "stat-games": 1,
    "stat-average": 167,
    "stat-high-game": 167,
    "stat-high-series": "–",
    "stat-first-ball": "7.45",
    "stat-strikes": "5/11",
    "stat-spares": "2/6",
    "stat-single-pin": "0/1",
    "stat-splits": "1/1",
    "stat-open": "3/10",
    "stat-clean": "0/1",
  });
});

test("all games, the last twelve, or those between dates", async ({ sheet, page }) => {
  const rows = Array.from({ length: 15 }, (_, day) => `2025-03-${day + 1}\tAnn\t${100 + 10 * day}`);
  await withGames(sheet, ["Date\tBowler\tScore", ...rows].join("\n"));
  await sheet.expectValues({ "stat-games": 15, "stat-average": 170 });
  await expect(page.getByRole("img")).toHaveAccessibleName(/15 games, with scores from 100 to 240/);
  await sheet.set({ Range: "Last 12 games" });
  await sheet.expectValues({ "stat-games": 12, "stat-average": 185 });
  await sheet.set({ Range: "Between dates", From: "2025-03-02", To: "2025-03-04" });
  await sheet.expectValues({ "stat-games": 3, "stat-average": 120 });
});

test("scores typed in by hand count", async ({ sheet }) => {
  await sheet.go("Games");
  await sheet.press("Type in scores");
  await sheet.set({ Bowler: "Ann", Scores: "150 301" });
  await sheet.press("Add scores");
  await expect(sheet.alert).toContainText("0 to 300");
  await sheet.set({ Scores: "150, 171 163" });
  await sheet.press("Add scores");
  await sheet.expectValues({ "game-count": 3 });
  await sheet.go("Statistics");
  await sheet.expectValues({ "stat-average": 161, "stat-high-series": 484, "stat-strikes": "0/0" });
  await expect(sheet.page.locator(".figures").getByText("–").filter({ visible: true })).toHaveCount(0);
});

test("a question is one tap away, and Back returns to it", async ({ sheet, page }) => {
  await withGames(sheet, "date,player,score\n2025-03-01,Ann,150\n2025-03-08,Ann,170");
  await sheet.press("Bests");
  await expect(sheet.role("heading", "What were my best?")).toBeInViewport();
  const spot = await page.evaluate(() => scrollY);
  expect(spot).toBeGreaterThan(500);
  await sheet.value("best-game").first().click();
  await expect(sheet.line(0)).toBeVisible();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(spot);
});

test("a player is renamed, and two spellings merged", async ({ sheet, page }) => {
  await withGames(sheet, "date,player,score\n2025-03-01,Ann,150\n2025-03-08,Anne,170");
  await page.getByText("Rename or merge this player").click();
  page.on("dialog", (dialog) => dialog.accept());
  for (const name of ["Ann", "Anne"]) {
    await sheet.set({ Player: name, "New name": "Anna" });
    await sheet.press("Rename");
    await expect(sheet.status).toHaveText(`${name} is now Anna in 1 series.`);
  }
  await expect(sheet.field("Player").getByRole("option")).toHaveText(["Anna"]);
  await sheet.expectValues({ "stat-games": 2, "stat-average": 160 });
});
