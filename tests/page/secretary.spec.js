// The rules that a league can choose, and what its secretary rules and rearranges.
import { expect, publicData, test } from "./support/fixtures.js";
import { EXAMPLE, createLeague, expectTeams, madeUpSeason, rows, teams, typeScores } from "./support/season.js";

const FOUR = {
  "Teams and bowlers": "Hawks: Ann 200\nOwls: Cy 200\nJays: Ed 200\nLarks: Gus 200",
  "Games a night": 1,
  "Number of weeks": 4,
  "Start date": "2026-01-06",
};

const matchOf = (sheet, team) => sheet.value("league-match").filter({ hasText: team });

test("a new league shows a name and teams, and a point system fills in the points", async ({ tab, page }) => {
  await tab.open("#/leagues/new");
  await expect(page.getByRole("textbox")).toHaveCount(2);
  await expect(page.getByRole("spinbutton")).toHaveCount(0);
  await createLeague(tab, { "Point system": "Match points" }, EXAMPLE);
  await expect(tab.role("link", "Scores")).toBeHidden();
  await expectTeams(tab, "Hawks 18 6 2518 1819", "Owls 1 11 871 565");
  await expect(page.getByText("Unearned, among the points lost: Hawks 5.")).toBeVisible();
  await tab.go("Bowlers");
  await expect.poll(() => rows(tab, "league-bowler", ["name", "points"])).toEqual(["Ann 4", "Ben 8", "Cy 1"]);
  await page.getByText("Secretary", { exact: true }).click();
  await tab.role("link", "Settings").click();
  await tab.set({ "Legal lineup": 0, "Points for the series": 1.5 });
  await expect(tab.field("Point system")).toHaveValue("Other");
  await tab.press("Save settings");
  await expectTeams(tab, "Hawks 16 9 2518 1819", "Owls 4 8.5 871 565");
});

test("a real season with bowler points gives its results", async ({ tab }) => {
  const won = {};
  for (const line of publicData("seasons/match-points-2026/points.tsv").trim().split("\n").slice(1)) {
    const [, team, points] = line.split("\t");
    won[team] = (won[team] ?? 0) + Number(points);
  }
  const fields = { "Point system": "Thirty-point, for fives", "Handicap basis": 230, "Legal lineup": 0 };
  await createLeague(tab, fields, publicData("seasons/match-points-2026/games.csv"));
  const shown = await rows(tab, "league-team", ["name", "won"]);
  expect(shown.sort()).toEqual(
    Object.entries(won)
      .map((row) => row.join(" "))
      .sort(),
  );
});

test("one side waits until the other is entered as a forfeit, and points can be adjusted", async ({ tab, page }) => {
  await createLeague(tab, { ...FOUR, "Teams and bowlers": "Hawks: Ann 200\nOwls: Cy 200" });
  await tab.go("Scores");
  await typeScores(tab, "Ann, game 1", "190");
  await expect(tab.value("league-match")).toContainText("Waiting for Owls");
  await expectTeams(tab, "Hawks 0 0 0 0", "Owls 0 0 0 0");
  await tab.go("Type week 1");
  await page.getByText("Forfeit or adjust points").click();
  await tab.set({ "Forfeit by Owls": true });
  const owls = tab.role("group", "Owls");
  await owls.getByLabel("Points").fill("-0.5");
  await owls.getByRole("button", { name: "Adjust" }).click();
  await expect(tab.alert).toHaveText("An adjustment needs a reason.");
  await owls.getByLabel("Reason").fill("<b>No notice</b>");
  await page.keyboard.press("Enter");
  await tab.saved();
  await page.reload();
  await expectTeams(tab, "Hawks 2 0 208 190", "Owls -0.5 2 0 0");
  await tab.go("Matches");
  await expect(tab.value("league-match")).toContainText("Owls are adjusted by -0.5: <b>No notice</b>.");
});

test("a postponed match stays in sight, and the page asks before an arrangement goes", async ({ tab, page }) => {
  await createLeague(tab, FOUR);
  await tab.go("Schedule");
  const postpone = async () => {
    await tab.field("Postponed or ahead to").first().fill("2026-03-02");
    await page.keyboard.press("Tab");
    await expect(tab.status).toContainText("moving a match");
  };
  await postpone();
  await tab.set({ Week: "Week 3" });
  await postpone();
  const asked = page.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss(), dialog.message()));
  await tab.field("Position week").click();
  expect(await asked).toContain("Week 3: the day of");
  await expect(tab.field("Position week")).not.toBeChecked();

  await tab.go("Scores");
  await tab.set({ Week: "Week 2" });
  await page.getByLabel(", game 1").first().focus();
  await page.keyboard.type("150\n160\n170\n180\n");
  await tab.go("Standings");
  await expect(tab.value("outstanding")).toContainText(/Week 1: .*, moved to .*Mar/);
  await tab.go("Hand out");
  await tab.set({ Week: "Week 1" });
  await expect(page.locator(".sheet-title")).toContainText("Jan");
  await expect(page.locator(".pairings")).toContainText(/moved to .*Mar/);
});

test("divisions, totals as they are printed, a tie for first and a team that leaves", async ({ tab, page }) => {
  await createLeague(tab, FOUR);
  await tab.go("Roster");
  await tab.set({ "Totals so far, for a start in mid-season": true });
  for (const name of ["Hawks", "Owls"]) {
    await tab.press(name);
    for (const [label, text] of Object.entries({ Division: "East", Won: "38½", Pins: "31,250" })) {
      await tab.role("group", name).getByLabel(label, { exact: true }).fill(text);
      await page.keyboard.press("Enter");
    }
    await tab.press(name);
  }
  await tab.press("Larks");
  await tab.set({ "Leaves in week": "1" });
  await tab.go("Matches");
  await expect(matchOf(tab, "Larks")).toHaveCount(0);
  await expect(matchOf(tab, "Bye")).toHaveCount(1);
  await tab.go("Standings");
  await expect(tab.role("heading", "East")).toBeVisible();
  expect((await teams(tab)).slice(0, 2)).toEqual(["Hawks 38.5 0 31250 0", "Owls 38.5 0 31250 0"]);
  await expect(page.getByText("Left the league: Larks.")).toBeVisible();

  await createLeague(tab, {}, "week,team,opponent,bowler,game 1\n1,A,B,Ann,150\n1,B,A,Ben,150");
  await expect(page.getByText("Tied for first, for a roll-off to decide: A, B.")).toBeVisible();
});

test("a phone has buttons for a and +, Enter passes a reserve, and a laptop has two lineups abreast", async ({
  tab,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await createLeague(tab, {
    "Teams and bowlers": "Hawks: Ann 180, Al\nOwls: Cy 150, Cal",
    "Bowlers a team": 1,
    "Games a night": 1,
  });
  await tab.go("Scores");
  const boxes = page.getByLabel(", game 1");
  await boxes.first().click();
  await tab.press("a");
  await expect(tab.status).toContainText("game 1 in week 1");
  await page.keyboard.type("130\n");
  await expect(boxes.first()).toHaveValue("a130");
  await expect(boxes.nth(2)).toBeFocused();
  await tab.press("+");
  await expect(tab.field("Bowler")).toBeFocused();
  await tab.press("Done");
  await page.setViewportSize({ width: 1280, height: 720 });
  expect((await boxes.nth(2).boundingBox()).y).toBe((await boxes.first().boundingBox()).y);
});

test("blank recap sheets have the next week's names and handicaps, and none is cut by a page", async ({
  tab,
  page,
}) => {
  await createLeague(tab, { "Number of weeks": 3, "Handicap percent": 100 }, madeUpSeason(12, 1));
  await tab.go("Bowlers");
  const [first] = await rows(tab, "league-bowler", ["name", "average", "handicap"]);
  await tab.go("Hand out");
  await tab.press("Blank recap sheets");
  await expect(tab.value("recap-sheet")).toContainText(Array(6).fill("week 2"));
  await expect(tab.role("row", first)).toBeVisible();
  const pdf = await page.pdf({ format: "A4", path: test.info().outputPath("recaps.pdf") });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g).length).toBeLessThanOrEqual(3);
});

test("typed games are counted and exported, and the season's export has its name", async ({ tab }) => {
  await createLeague(tab, { "League name": "Mixed; late" }, EXAMPLE);
  await tab.go("Hand out");
  expect(String(await tab.download("Export season"))).toContain("League name: Mixed; late");
  await tab.go("Games");
  // As on a sheet, the absence counts beside the 14 that were bowled.
  await tab.expectValues({ "game-count": 15 });
  expect(String(await tab.download("Export CSV")).match(/,Ann,/g)).toHaveLength(6);
});
