// Whatever is typed under Leagues, Games and Statistics is kept, or the page says that it is not.
import { GAME_167, expect, test } from "./support/fixtures.js";
import { EXAMPLE, createLeague, expectTeams } from "./support/season.js";

const TEAMS = { "Teams and bowlers": "Hawks: Ann 180\nOwls: Cy 150", "Games a night": 1 };

async function expectFields(sheet, fields) {
  for (const [name, value] of Object.entries(fields)) await expect(sheet.field(name), name).toHaveValue(String(value));
}

/** Types fields, and finds them again after a visit to another screen and after a reload. */
async function expectKept(sheet, fields) {
  await sheet.set(fields);
  await sheet.go("Tenpin");
  await expect(sheet.field(Object.keys(fields)[0])).toHaveCount(0);
  await sheet.page.goBack();
  await expectFields(sheet, fields);
  await sheet.page.reload();
  await expectFields(sheet, fields);
}

const WAYS_OUT = {
  "a reload": (page) => page.reload(),
  Back: async (page) => {
    await page.goBack();
    await page.getByTestId("league-team").first().waitFor();
    await page.goForward();
  },
  "a switch to another app": (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`a score that is still in its box is saved by ${way}`, async ({ tab, page }) => {
    await createLeague(tab, TEAMS);
    await tab.go("Scores");
    await tab.field("Ann, game 1").pressSequentially("187");
    await leave(page);
    await expect(page.getByText("Ann’s game 1 in week 1")).toBeVisible();
    await tab.saved();
    await page.reload();
    await expectFields(tab, { "Ann, game 1": 187 });
  });
}

test("closing the tab on a field in mid-edit asks first, and staying saves it", async ({ tab, page }) => {
  await createLeague(tab, TEAMS);
  await tab.go("Roster");
  await tab.field("Entering average for Ann").fill("175");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await tab.saved();
  await page.reload();
  await expectFields(tab, { "Entering average for Ann": 175 });
});

test("a refused score is told also when its view is left", async ({ tab, page }) => {
  await createLeague(tab, TEAMS);
  await tab.go("Scores");
  await tab.field("Ann, game 1").pressSequentially("301");
  await page.goBack();
  await expect(tab.alert).toHaveText("“301” was not saved. A score of 301 is above 300.");
});

test("settings wait until they are saved or discarded, and other views say so", async ({ tab, page }) => {
  await createLeague(tab, {}, EXAMPLE);
  const unsaved = page.getByText("not saved yet");
  await tab.go("Settings");
  await expect(unsaved).toHaveCount(0);
  await expectKept(tab, { "League name": "Friday", "Points for a game": 2, "Byes and forfeits": "Awarded" });
  await expectTeams(tab, "Hawks 6 2 2518 1819", "Owls 0 4 871 565");
  await expect(unsaved).toBeVisible();
  await tab.go("Your changes");
  await tab.press("Save settings");
  await expect(tab.role("heading", "Friday")).toBeVisible();
  await expect(unsaved).toHaveCount(0);

  await tab.set({ "Points for a game": 3 });
  await tab.press("Discard changes");
  await tab.saved();
  await page.reload();
  await expectFields(tab, { "Points for a game": 2 });
  await expectTeams(tab, "Hawks 14 0 2518 1819", "Owls 0 7 871 565");
});

test("a league's set-up and its newcomers are kept until they are used", async ({ tab }) => {
  await tab.open("#/leagues/new");
  await expectKept(tab, { "League name": "Friday", ...TEAMS, "Start date": "2025-09-05", "Position weeks": 15 });
  await tab.press("Create league");
  await tab.go("Roster");
  await expectKept(tab, { "New bowler": "Gus", Joins: "Owls", "New team": "Larks" });
  await tab.go("Leagues");
  await tab.press("New league");
  await expectFields(tab, { "League name": "", "Teams and bowlers": "", "Games a night": 3 });
});

test("the forms of Games and Statistics are kept until they are used", async ({ tab, page }) => {
  await tab.open("#/games");
  await expectKept(tab, { "Paste games": GAME_167, "Whose games": "Ann" });
  await tab.addGames();
  await tab.press(/^Edit Ann/);
  await expectKept(tab, { "Place or note": "Rose Bowl", Date: "2025-03-01" });
  await tab.press("Save");
  await expect(tab.value("series")).toContainText("Rose Bowl");
  await tab.press("Type in scores");
  await expectKept(tab, { Bowler: "Ben", "Date bowled": "2025-03-08", Scores: "150 171" });
  await tab.press("Add scores");
  await tab.expectValues({ "game-count": 3 });
  await page.reload();
  await tab.expectValues({ "game-count": 3 });
  await expectFields(tab, { "Paste games": "" });
  await expect(tab.field("Place or note").or(tab.field("Scores"))).toHaveCount(0);

  await tab.go("Statistics");
  await page.getByText("Rename or merge this player").click();
  await expectKept(tab, { "New name": "Benny" });
  await expect(tab.field("New name")).toBeVisible();
});

test("a text that the browser has no room for is said to be lost", async ({ tab, page }) => {
  await tab.open("#/leagues/new");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tab.set({ "League name": "Friday" });
  await tab.go("Games");
  await expect(tab.alert).toHaveText("The browser could not keep what you had typed there.");
});

test("declining to rename in a league renames the other games, and says so", async ({ tab, page }) => {
  await createLeague(tab, TEAMS);
  await tab.go("Bowl week 1");
  await page.getByText("Bowl ›").click();
  await tab.tap("9-9-");
  await tab.type("9-".repeat(18));
  await tab.saved();
  const match = page.url();
  await tab.go("Games");
  await tab.set({ "Paste games": "Ann: 150" });
  await tab.addGames();
  await tab.go("Statistics");
  await tab.set({ Player: "Ann" });
  await page.getByText("Rename or merge this player").click();
  await tab.set({ "New name": "Annie" });
  page.once("dialog", (dialog) => dialog.dismiss());
  await tab.press("Rename");
  await expect(tab.status).toHaveText("Ann is now Annie in 1 series. The name stays Ann in 1 league.");
  await expect(tab.field("Player").getByRole("option")).toHaveText(["Ann", "Annie", "Cy"]);
  await page.goto(match);
  await expect(tab.inLines("name")).toHaveText(["Ann", "Cy"]);
});
