// An evening whose lineup changes: results, substitutes, late players and the scoreboard.
import { expect, test } from "./support/fixtures.js";
import { Sheet } from "./support/sheet.js";

const TEN = Array.from({ length: 10 }, (_, n) => `Player ${n}`);
const top = async (locator) => (await locator.first().boundingBox()).y;

/** Ann (200) has bowled 90 in game 1, and game 2 has begun. */
async function inSecondGame(sheet) {
  await sheet.start(["Ann"], { "Average for Ann": 200 });
  await sheet.type("9-".repeat(10));
  await sheet.press("Next game", "Lineup");
}

async function expectGames(sheet, ...games) {
  for (const [index, values] of games.entries()) {
    await sheet.press(`Game ${index + 1}`);
    await sheet.expectValues(values, sheet.line(0));
  }
}

test("after the result the standings come first, and only Undo is left of the keys", async ({ sheet }) => {
  await sheet.start(TEN);
  await sheet.type("1-".repeat(99) + "9-");
  await sheet.expectValues({ result: "Player 9 won with 18.", "frames-left": 0 });
  for (const seen of [sheet.value("standing").first(), sheet.button("Next game"), sheet.button("Undo")]) {
    await expect(seen).toBeInViewport({ ratio: 0.99 });
  }
  expect(await top(sheet.value("standing"))).toBeLessThan(await top(sheet.value("line")));
  await sheet.expectValues({ max: 10, needs: "cannot win" }, sheet.line(0));
  for (const hidden of [sheet.value("max"), sheet.value("needs"), sheet.button("5"), sheet.button("Foul")]) {
    await expect(hidden.first()).toBeHidden();
  }
  await sheet.frame(0, 1).click();
  await sheet.tap("X");
  await sheet.expectValues({ result: "Player 0 won with 20." });
  await sheet.press("Next game");
  await expect(sheet.page.getByRole("heading", { level: 1 })).toHaveText(/^Game 2/);
  await sheet.press("Game 1", "Latest game");
  await sheet.expectValues({ now: "Player 0" });
});

test("with ten players Lineup, Share and Copy link are one tap away", async ({ sheet }) => {
  await sheet.start(TEN);
  await expect(sheet.button("Lineup")).toBeInViewport({ ratio: 1 });
  await expect(sheet.button("Share")).toBeInViewport({ ratio: 1 });
  await sheet.press("Share");
  await expect(sheet.button("Copy link")).toBeInViewport({ ratio: 0.99 });
  await sheet.press("Share", "Lineup");
  await expect(sheet.field("New player")).toBeInViewport();
  await sheet.press("Done");
  await expect(sheet.line(0)).toBeInViewport({ ratio: 0.99 });
});

test("an alert is in view however far the page is scrolled", async ({ sheet, page }) => {
  await sheet.set({ Players: [...TEN, "player 0"].join("\n") });
  await sheet.press("Options", "Start game");
  await sheet.set({ "Vacancy score": 100 });
  await sheet.field("Vacancy score").scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await expect(sheet.alert).toBeInViewport({ ratio: 0.99 });
});

test("a substitute takes the place from this game on, and is saved and undone", async ({ sheet, page }) => {
  await inSecondGame(sheet);
  await sheet.press("Substitute for Ann");
  await sheet.set({ Substitute: "Sue", "Average for substitute": 150 });
  await sheet.press("Swap in", "Done");
  await sheet.saved();
  await page.reload();
  await expectGames(sheet, { name: "Ann", handicap: 18 }, { name: "Sue", handicap: 63 });
  await sheet.press("Undo");
  await sheet.expectValues({ now: "Ann" });
});

test("in mid-game a substitute goes on with the starter's line", async ({ sheet }) => {
  await inSecondGame(sheet);
  await sheet.press("Done", "Strike", "Lineup", "Substitute for Ann");
  await sheet.set({ Substitute: "Sue", "Average for substitute": 150 });
  await sheet.press("Swap in", "Done");
  await sheet.expectValues({ now: "Sue", handicap: 18 });
  await expect(sheet.line(0)).toContainText("Sue substitutes");
  await sheet.type("9-".repeat(9));
  await sheet.press("Next game");
  await sheet.expectValues({ name: "Sue", handicap: 63 }, sheet.line(0));
});

test("a rename that alters a finished game says so, and becomes a substitution in one tap", async ({ sheet }) => {
  await inSecondGame(sheet);
  await sheet.set({ "Average for Ann": 150, "Rename Ann": "Sue" });
  await sheet.press("Done");
  await expect(sheet.status).toContainText("alters finished game 1");
  await sheet.press("Make it a substitution");
  await expectGames(sheet, { name: "Ann", handicap: 18 }, { name: "Sue", handicap: 63 });
});

test("another average alone offers a substitute who has it", async ({ sheet }) => {
  await inSecondGame(sheet);
  await sheet.set({ "Average for Ann": 150 });
  await sheet.press("Done", "Make it a substitution");
  await sheet.set({ Substitute: "Sue" });
  await sheet.press("Swap in", "Done");
  await expectGames(sheet, { name: "Ann", handicap: 18 }, { name: "Sue", handicap: 63 });
});

test("a bowler who cannot go on keeps their score, with a tenth for each frame", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"], { "Average for Ann": 160 });
  await sheet.type("9-".repeat(8));
  await sheet.press("Lineup");
  await sheet.set({ "Ann is absent": true });
  await sheet.press("Done");
  await sheet.type("9-".repeat(6));
  await expect(sheet.inLines("total")).toHaveText(["126", "90"]);
  await expect(sheet.line(0)).toContainText("could not go on");
});

test("someone who sits out before a ball brings their team no handicap", async ({ sheet }) => {
  const teams = { "Team for Ann": "Red", "Team for Ben": "Red", "Team for Cy": "Blue" };
  const averages = { "Average for Ann": 200, "Average for Ben": 120, "Average for Cy": 200 };
  await sheet.start(["Ann", "Ben", "Cy"], { ...teams, ...averages });
  await sheet.press("Lineup", "Sit out Ben", "Done");
  await sheet.type("5-9-".repeat(10));
  await sheet.expectValues({ name: ["Blue", "Red"], total: [108, 68] }, sheet.value("team"));
  await sheet.press("Next game", "Lineup", "End game", "Done");
  await sheet.expectValues({ result: "Nobody bowled this game." });
  await sheet.go("Games");
  await sheet.expectValues({ "game-count": 2 });
});

test("a late player's team is chosen first, and she skips to its frame", async ({ sheet }) => {
  await sheet.start(["Ann", "Cy"], { "Team for Ann": "Red", "Team for Cy": "Blue", "Teams bowl side by side": true });
  await sheet.type("9-".repeat(6));
  await sheet.press("Switch team");
  await sheet.type("9-".repeat(2));
  await sheet.press("Lineup");
  await sheet.set({ "New player": "Dee", "Skip missed frames": true });
  await sheet.press("Join Blue", "Add player", "Done");
  await sheet.type("9- 8-");
  await expect.poll(() => sheet.marks(2)).toBe("_ _ 8-");
});

test("whoever comes after the result joins the next game, or else this one", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.press("Lineup", "Sit out Ben", "Done");
  await sheet.type("9-".repeat(10));
  await sheet.press("Lineup", "Bring back Ben");
  await expect(sheet.status).toHaveText("Game 1 is over, so Ben joins the next game.");
  await sheet.expectValues({ result: "Ann finished with 90." });
  await sheet.press("Done", "Next game");
  await sheet.expectValues({ now: "Ann", next: "Ben" });
  await sheet.type("9-".repeat(20));
  await sheet.press("Lineup");
  await sheet.set({ "New player": "Cy" });
  await sheet.press("Done", "Join this one instead");
  await sheet.expectValues({ now: "Cy", "series-total": [180, 90, 0] });
});

test("changes after the result are stored, can be cancelled or undone, and mean the next game", async ({
  sheet,
  page,
}) => {
  await sheet.start(["Ann", "Ben"], { "Average for Ann": 160 });
  await sheet.press("Lineup", "Sit out Ben", "Done");
  await sheet.type("9-".repeat(10));
  await sheet.press("Lineup", "Bring back Ben");
  await sheet.set({ "Ann is absent": true, "New player": "Cyy" });
  await sheet.press("Add player");
  await expect(sheet.status).toContainText("Cyy has no average, and so no handicap.");
  await sheet.press("Remove Cyy");
  for (const name of ["Cy", "Dee"]) {
    await sheet.set({ "New player": name });
    await sheet.press("Add player");
  }
  await sheet.saved();
  await page.reload();
  await sheet.go("Statistics");
  await page.goBack();
  await sheet.press("Undo");
  await expect(page.locator(".cards").getByText("the next game")).toHaveText([
    "Ben joins the next game.",
    "Ann is absent from the next game.",
    "Cy joins the next game.",
  ]);
  await sheet.expectValues({ result: "Ann finished with 144, handicap included." });
  await sheet.press("Next game");
  await expect(sheet.inLines("name")).toHaveText(["Ann", "Ben", "Cy"]);
  await sheet.expectValues({ now: "Ben", next: "Cy" });
});

test("an absence after the result waits for its average, and can be unticked", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.type("9-".repeat(20));
  await sheet.press("Lineup");
  await sheet.set({ "Ann is absent": true, "Average for Ann": 150 });
  await sheet.field("Average for Ann").press("Enter");
  await expect(sheet.status).toContainText("Ann is absent from the next game. This alters finished game 1.");
  await sheet.set({ "Ann is absent": false });
  await sheet.press("Sit out Ben", "Done", "Next game");
  await sheet.expectValues({ now: "Ann", next: "Ann" });
});

test("a substitute among handicaps is asked for an average, and a known name's new one is used", async ({ sheet }) => {
  await inSecondGame(sheet);
  await sheet.press("Substitute for Ann");
  await sheet.set({ Substitute: "Sue" });
  await sheet.press("Done");
  await expect(sheet.alert).toContainText("What is Sue’s average?");
  await expect(sheet.field("Average for substitute")).toBeFocused();
  await sheet.press("Go on with no handicap");
  await sheet.expectValues({ now: "Sue", handicap: [] });
  await sheet.press("Substitute for Sue");
  await sheet.set({ Substitute: "Ann", "Average for substitute": 150 });
  await sheet.press("Swap in");
  await expect(sheet.status).toContainText("alters finished game 1");
  await sheet.expectValues({ now: "Ann", handicap: 63 });
});

test("Last lineup brings back the regular in a substitute's place", async ({ sheet }) => {
  await inSecondGame(sheet);
  await sheet.press("Substitute for Ann");
  await sheet.set({ Substitute: "Sue", "Average for substitute": 150 });
  await sheet.press("Swap in", "New game", "Last lineup", "Start game");
  await sheet.expectValues({ now: "Ann", handicap: 18 });
});

test("correcting an old series leaves the scoreboard with the one being bowled", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.type("9-".repeat(10));
  await sheet.press("New game");
  await sheet.start(["Mia"]);
  await sheet.go("Games");
  await sheet.value("series").filter({ hasText: "Ann" }).click();
  await sheet.frame(0, 1).click();
  await sheet.tap("81");
  await sheet.saved();
  await sheet.go("Scoreboard");
  await sheet.expectValues({ now: "Mia" });
});

test("a team that is renamed in game 2 is one team in the series", async ({ sheet, page }) => {
  await sheet.start(["Ann", "Ben"], { "Team for Ann": "Red", "Team for Ben": "Blue" });
  await sheet.type("9-8-".repeat(10));
  await sheet.press("Next game", "Lineup");
  await page.getByText("Team names").click();
  await sheet.set({ "Rename team Red": "Hawks" });
  await sheet.press("Done");
  await expect(sheet.role("group", "Series totals").locator("tr > :first-child")).toHaveText([
    "Game",
    "Hawks",
    "Blue",
    "Ann",
    "Ben",
  ]);
});

test("a Baker team shows how its handicap comes about", async ({ sheet }) => {
  const options = { Scoring: "Baker", "Average for Ann": 150, "Average for Cy": 200, "Cy is absent": true };
  await sheet.start(["Ann", "Ben", "Cy"], options);
  await expect(sheet.line(0)).toContainText("The mean of Ann 63 and Ben 0 (no average) is 31. Left out: Cy (absent).");
});

test("a current-frame tenth has two boxes", async ({ sheet }) => {
  await sheet.start(["Ann"], { Scoring: "Current frame" });
  await expect(sheet.frame(0, 10).getByTestId("ball")).toHaveCount(2);
});

test("Bowl again brings back any stored lineup, without its absences", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"], { "Average for Ann": 150, "Average for Ben": 160, "Ben is absent": true });
  await sheet.tap("X");
  await sheet.press("New game");
  await sheet.start(["Mia"]);
  await sheet.tap("X");
  await sheet.go("Games");
  await sheet.value("series").filter({ hasText: "Ann" }).click();
  await sheet.press("Bowl again");
  await expect(sheet.field("Players")).toHaveValue("Ann\nBen\n");
  await sheet.press("Start game");
  await sheet.expectValues({ handicap: [63, 54], next: "Ben" });
});

test("a half-typed set-up survives a reload, and ends with its start", async ({ sheet, page }) => {
  await sheet.set({ Players: "Ann\nBe" });
  await sheet.press("Options");
  await sheet.set({ "Average for Ann": 150, "Handicap for Ann": 40, Scoring: "Current frame" });
  await expect(page.getByText("handicap of 40 overrides the average, which would give 63")).toBeVisible();
  await page.reload();
  await expect(sheet.field("Players")).toHaveValue("Ann\nBe");
  await sheet.press("Start game");
  await sheet.tap("X");
  await sheet.expectValues({ handicap: 40, total: 30 }, sheet.line(0));
  await sheet.press("New game");
  await page.reload();
  await sheet.start(["Ann"]);
  await expect(sheet.value("handicap")).toHaveCount(0);
});

test("the scoreboard fits eight players on a television, and follows by itself", async ({ sheet, context, host }) => {
  const board = await new Sheet(await context.newPage(), host.url).open("#/scoreboard");
  await board.page.setViewportSize({ width: 1920, height: 1080 });
  await sheet.start(TEN.slice(0, 8));
  await sheet.type("X");
  await board.expectValues({ now: "Player 1" });
  for (const line of await board.value("line").all()) await expect(line).toBeInViewport({ ratio: 0.99 });
  const size = await board
    .value("running")
    .first()
    .evaluate((total) => parseFloat(getComputedStyle(total).fontSize));
  expect(size).toBeGreaterThan(32);
  await expect(board.page.getByRole("button")).toHaveCount(0);
  await expect(board.role("link", "Games")).not.toBeInViewport();

  await board.type("9-".repeat(79));
  await board.expectValues({ result: "Player 0 won with 100." });
  await sheet.press("Next game");
  await board.expectValues({ now: "Player 0" });
  await sheet.press("New game");
  await sheet.start(["Mia"]);
  await board.expectValues({ now: "Mia" });
  await board.line(0).click();
  await board.go("Back to the sheet");
  await expect(board.button("Strike")).toBeVisible();
});
