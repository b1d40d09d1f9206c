// A league is saved, merged and stored again as a series is.
import { expect, fixture, test } from "./support/fixtures.js";
import { bowlers, createLeague, typeScores } from "./support/season.js";

const SINGLES = { "Teams and bowlers": "Hawks: Ann 180\nOwls: Cy 150", "Games a night": 1, "Number of weeks": 3 };

/** Opens a view of the only league by its address, whatever screen is shown. */
async function show(sheet, view) {
  const [{ id }] = (await sheet.stored()).filter(({ id }) => id.startsWith("league-"));
  await sheet.open(`#/leagues/${id.slice("league-".length, "league-".length + 10)}/${view}`);
}

async function bowlMatch(sheet, week) {
  await show(sheet, `matches/${week}`);
  await sheet.page.getByText("Bowl ›").click();
  await expect(sheet.role("group", "Pins")).toBeVisible();
  await sheet.type("9-".repeat(20));
  await sheet.saved();
}

test("storage that is cleared under an open league gets the league and its sheets back", async ({ sheet, page }) => {
  await createLeague(sheet, SINGLES);
  await sheet.saved();
  await bowlMatch(sheet, 1);
  await show(sheet, "bowlers/1");
  await expect(sheet.value("league-bowler")).toHaveCount(2);
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("tenpin").onsuccess = () => done())));
  await expect(sheet.alert).toContainText("stored again");
  await sheet.saved();
  await page.reload();
  await expect.poll(async () => (await bowlers(sheet)).sort()).toEqual(["Ann 1 180 36", "Cy 1 150 63"]);
});

test("a sheet shows its league's corrected average, and is not written to", async ({ sheet }) => {
  await createLeague(sheet, { ...SINGLES, "Teams and bowlers": "Hawks: Ann\nOwls: Cy" });
  await sheet.saved();
  await show(sheet, "scores/1");
  await typeScores(sheet, "Ann, game 1", "200");
  await typeScores(sheet, "Cy, game 1", "200");
  await sheet.saved();
  await bowlMatch(sheet, 2);
  const stored = async () => (await sheet.stored()).find(({ id }) => !id.startsWith("league-"));
  const before = await stored();
  await show(sheet, "scores/1");
  await typeScores(sheet, "Ann, game 1", "120");
  await sheet.saved();
  await sheet.open(`#/series/${before.id}`);
  await expect(sheet.role("group", "Ann").getByTestId("handicap")).toHaveText("90");
  expect(await stored()).toEqual(before);
});

test("a database of version 2 opens, and its league's waiting copy is asked about", async ({ sheet }) => {
  await sheet.go("Games");
  await sheet.expectValues({ "game-count": 0 });
  await sheet.stored(JSON.parse(fixture("v2/database.json")));
  await show(sheet, "bowlers/3");
  await expect(sheet.value("conflict")).toContainText([/Ed’s game 1 in week 1.*135.*130/]);
  await sheet.role("radio", "Keep mine").check();
  await sheet.press("Use these choices");
  await expect(sheet.value("league-bowler").filter({ hasText: "Flo" }).getByTestId("games")).toHaveText("3");
  expect(await sheet.stored()).toHaveLength(3);
  await sheet.open("#/series/6d29b2c32392d331");
  await sheet.press("Undo", "Undo");
  await sheet.expectMarks("X 81", "72 63", "9/");
});
