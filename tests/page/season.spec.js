// A league's season: setting it up, getting scores in, and seeing it.
import { expect, publicData, test } from "./support/fixtures.js";
import {
  EXAMPLE,
  bowlers,
  chooseSeason,
  createLeague,
  expectBowlers,
  expectTeams,
  teams,
  typeScores,
} from "./support/season.js";

const SMALL = {
  "Teams and bowlers": "Hawks: Ann 180, Ben 140\nOwls: Cy 150, Di 160\nJays: Ed 170, Flo 130",
  "Games a night": 2,
  "Number of weeks": 3,
  "Entering average holds for": 2,
};

const match = (sheet, title) => sheet.role("group", title);

async function show(sheet, view, week) {
  await sheet.go(view);
  await sheet.set({ Week: `Week ${week}` });
}

/** Two games in which each of the four bowls 90. */
async function bowlMatch(sheet) {
  await expect(sheet.role("group", "Pins")).toBeVisible();
  await sheet.type("9-".repeat(40));
  await sheet.press("Next game");
  await sheet.type("9-".repeat(40));
  await sheet.saved();
}

test("three weeks come in three ways, with a bye, a substitute, a forfeit and a late correction", async ({
  tab,
  otherDevice,
}) => {
  await createLeague(tab, SMALL);
  await tab.go("Type week 1");
  await typeScores(tab, "Ann, game 1", "180 150 140 140 170 180 130 140 150 170 +Sue 160 160");
  await tab.expectValues({ "match-points": ["2", "0 to 3"] });
  await expectTeams(tab, "Owls 3 0 874 640", "Hawks 2 1 826 610", "Jays 0 3 872 620");

  await tab.go("Bowl week 2");
  await match(tab, "Hawks v Jays").getByText("Bowl ›").click();
  await tab.expectValues({ handicap: [49, 72, 40, 76] });
  await bowlMatch(tab);
  await tab.expectValues({ "match-won": [3, 0] });
  await tab.go(/^Week 2 · lanes/);
  await tab.go("Scores");
  await typeScores(tab, "Cy, game 1", "a a a a");
  await expectTeams(tab, "Hawks 5 1 1428 970", "Owls 3 3 874 640", "Jays 0 6 1464 980");

  await tab.go("Bowl week 3");
  await match(tab, "Owls v Hawks").getByRole("button", { name: "Send" }).click();
  const team = await otherDevice(new URL(await tab.field("Link").inputValue()).hash);
  await team.press("Save to my games");
  await bowlMatch(team);
  await expect(team.button("Send result")).toBeVisible();
  await expect(team.value("match-won").first()).toBeInViewport();
  await team.press("Share");
  const back = await team.field("Link").inputValue();
  for (const said of ["Saved", "already"]) {
    await tab.page.goto(back);
    await tab.press("Save to my games");
    await expect(tab.status).toContainText(said);
  }
  await tab.go(/^Week 3 · lanes/);
  await expectTeams(tab, "Hawks 8 1 2142 1330", "Owls 3 6 1450 1000", "Jays 0 6 1464 980");

  await show(tab, "Scores", 1);
  await typeScores(tab, "Ed, game 1", "150");
  await expect(tab.value("changed-results").getByRole("listitem")).toHaveText([
    "Week 2, Hawks v Jays: now 0 to 3, was 3 to 0.",
  ]);
  await tab.saved();
  await tab.page.reload();
  await tab.set({ Week: "Week 3" });
  await expectTeams(tab, "Hawks 5 4 2142 1330", "Jays 3 3 1462 960", "Owls 3 6 1450 1000");
  await tab.go("Bowlers");
  await expect.poll(() => bowlers(tab)).toEqual(expect.arrayContaining(["Ann 6 115 94", "Sue 2 160 54"]));

  await show(tab, "Matches", 2);
  await match(tab, "Hawks v Jays").getByText("Open the sheet").click();
  await tab.expectValues({ handicap: [49, 72, 49, 76], "match-won": [0, 3] });
  await tab.frame(0, 1).click();
  await tab.type("x");
  await tab.go(/^Week 2 · lanes/);
  await expect(tab.value("changed-results")).toContainText("Week 2, Hawks v Jays: now 2 to 1, was 0 to 3.");

  await tab.go("Statistics");
  await tab.set({ Player: "Ann" });
  await tab.expectValues({ "stat-games": 6, "stat-average": 116 });
});

test("the worked example, week by week, with how its points came about", async ({ tab }) => {
  await createLeague(tab, {}, EXAMPLE);
  await expect(tab.field("Week")).toHaveValue("Week 2");
  await expectTeams(tab, "Hawks 6 2 2518 1819", "Owls 0 4 871 565");
  await expectBowlers(tab, "Ann 6 175 40", "Ben 6 127 83", "Cy 2 150 63");
  await tab.set({ Week: "Week 1" });
  await expectBowlers(tab, "Ann 3 181 35", "Ben 3 130 81", "Cy 2 150 63");
  await expectTeams(tab, "Hawks 4 0 1285 934", "Owls 0 4 871 565");
  await tab.go("Matches");
  await tab.press("Recap");
  for (const sentence of [
    "Ben: Average 130, from this night’s 391 pins in 3 games. 90% of (220−130) is 81.",
    "1 earned by Hawks, with 290 scratch where 290 was needed. Forfeited by Owls",
    "Series: 1 to Hawks, with 1285 against 871.",
  ]) {
    await expect(tab.value("league-match")).toContainText(sentence);
  }
});

test("a real season gives its official table", async ({ tab }) => {
  const file = publicData("seasons/doubles-2024/games.csv");
  const [header, ...table] = publicData("seasons/doubles-2024/standings.tsv").trim().split("\n");
  const columns = ["team", "won", "lost", "pins", "scratch"].map((name) =>
    header.split("\t").findIndex((own) => own.includes(name)),
  );
  await createLeague(tab, { "Byes and forfeits": "Awarded" }, file);
  await tab.set({ Week: "Week 13" });
  const row = (line) => columns.map((column) => line.split("\t")[column].replace(/\.0$/, "")).join(" ");
  await expectTeams(tab, ...table.map(row));
});

test("a set-up that is wrong says where, and loses nothing", async ({ tab }) => {
  await tab.open("#/leagues/new");
  await tab.press("Create league");
  await expect(tab.alert).toHaveText("A league needs a name.");
  await tab.set({ "League name": "Tuesday", "Teams and bowlers": "Hawks: Ann\nOwls: ann", "Points for a game": 21 });
  await expect(tab.field("Points for a game")).toHaveAccessibleDescription(/from 0 to 20/);
  await tab.page.reload();
  await expect(tab.page.getByText("Line 2: The league already has the name ann.")).toBeVisible();

  await expect(tab.field("Points for a game")).toHaveValue("21");
  await tab.set({ "Points for a game": 1 });
  await chooseSeason(tab, "name,score\nAnn,150");
  await expect(tab.alert).toContainText("This one lacks week, team, opponent, game 1.");
  await tab.press("Create league");
  await expect(tab.alert).toContainText("could not be read");
  const bad = ["2,Owls,Owls,Cy,,1,2,3", "1,Owls,Hawks,Ann,,1,2,3", "2,Owls,bye,Cy,,301,2,3", "1,Owls,Jays,Di,,1,2,3"];
  await chooseSeason(tab, EXAMPLE + bad.join("\n"));
  await expect(tab.value("import-report").getByRole("listitem")).toHaveText([
    /^Line 8: .*against itself/,
    /^Line 9: Ann already bowls for Hawks/,
    /^Line 10: .*above 300/,
    /^Line 11: Owls cannot be in two matches/,
  ]);
  await tab.expectValues({ "import-new": 14, "import-unread": 4 });
  await tab.button("Create league").evaluate((button) => [button.click(), button.click()]);
  await expectTeams(tab, "Hawks 6 2 2518 1819", "Owls 0 4 871 565");
  await tab.go("Leagues");
  await expect(tab.role("link", "Tuesday")).toHaveCount(1);
});

test("a wrong entry is refused beside its box, and each one can be undone after a reload", async ({ tab }) => {
  await createLeague(tab, SMALL);
  await tab.go("Scores");
  await typeScores(tab, "Ed, game 1", "170 301");
  await expect(tab.field("Ed, game 2")).toBeFocused();
  await expect(match(tab, "Jays v Owls")).toContainText("A score of 301 is above 300.");
  await tab.page.keyboard.type("201\n");
  await typeScores(tab, "Ann, game 1", "+Ed");
  await expect(tab.field("Bowler")).toHaveAccessibleDescription("Ed already bowls for Jays in week 1.");
  await tab.saved();
  await tab.page.reload();
  await expect(tab.field("Ed, game 2")).toHaveValue("201");
  await tab.press("Undo");
  await expect(tab.status).toHaveText("Took back Ed’s game 2 in week 1.");
  await expect(tab.field("Ed, game 2")).toHaveValue("");
  await expect(tab.field("Ed, game 1")).toHaveValue("170");
});

test("a second tab follows, and a league that it deletes is gone in both", async ({ tab, context, host }) => {
  await createLeague(tab, {}, EXAMPLE);
  await tab.saved();
  const other = await new tab.constructor(await context.newPage(), host.url).open(new URL(tab.page.url()).hash);
  await other.go("Scores");
  await typeScores(other, "Ann, game 1", "170");
  await expect.poll(() => teams(tab)).toContain("Hawks 7 1 2528 1829");
  await expect(tab.value("changed-results")).toContainText("Week 2, Hawks, bye: now 3, was 2.");

  await other.go("Settings");
  other.page.once("dialog", (dialog) => dialog.dismiss());
  await other.press("Delete league");
  other.page.once("dialog", (dialog) => dialog.accept());
  await other.press("Delete league");
  await expect(other.status).toHaveText("The league is deleted.");
  await expect(tab.alert).toContainText("It may have been deleted.");
});

test("the roster and the schedule change as a season goes on", async ({ tab }) => {
  await createLeague(tab, { ...SMALL, "Start date": "2025-09-02", "Starts with week": 2, "Position weeks": 3 });
  const questions = [];
  tab.page.on("dialog", (dialog) => (questions.push(dialog.message()), dialog.accept()));
  await tab.go("Roster");
  await tab.set({ "New team": "Larks" });
  await tab.press("Add team");
  await tab.set({ "New bowler": "Gus", Joins: "Larks" });
  await tab.press("Add bowler", "Ben");
  await tab.set({ Team: "Larks", "Totals so far, for a start in mid-season": true });
  await tab.set({ "Games so far for Ann": 3, "Pins so far for Ann": 600 });
  await tab.role("group", "Jays").getByLabel("Won").fill("3.5");
  await tab.press("Ann");
  await tab.set({ Name: "Annie" });
  await tab.page.keyboard.press("Enter");
  expect(questions).toEqual([expect.stringContaining("Rename Ann to Annie?")]);
  await tab.go("Bowlers");
  await expect.poll(() => bowlers(tab)).toEqual(expect.arrayContaining(["Annie 3 200 18", "Gus 0  "]));

  await tab.go("Schedule");
  await tab.press("Holiday before it");
  await expect(tab.field("Date")).toHaveValue("2025-09-09");
  await tab.page
    .getByLabel(/ against$/)
    .first()
    .selectOption("Bye");
  await tab.go("Matches");
  await expect(tab.value("league-match")).toHaveCount(3);
  await tab.set({ Week: "Week 3" });
  await expect(tab.value("league-match").first()).toHaveAccessibleName("Jays v Hawks");
  await tab.go("Scores");
  await expect(match(tab, "Owls v Larks").getByLabel("Ben, game 1")).toBeVisible();
});
