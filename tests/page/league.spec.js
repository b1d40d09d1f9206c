import { expect, test } from "./support/fixtures.js";

const HAWKS = ["Ann", "Ben", "Cy", "Dee", "Eve"];
const OWLS = ["Fay", "Gus", "Hal", "Ida", "Jo"];

test("a league night of three games, side by side, with an absent bowler and a reload", async ({ sheet, page }) => {
  await sheet.set({ Players: [...HAWKS, ...OWLS].join("\n") });
  await sheet.press("Options", ...HAWKS);
  await sheet.set({ "Team for Ann": "Hawks" });
  await sheet.press(...HAWKS, ...OWLS);
  await sheet.set({ "Team for Jo": "Owls", "Handicap basis": 210, "Teams bowl side by side": true });
  await sheet.set({ "Average for Ann": 185, "Average for Ben": 160, "Ben is absent": true, "Handicap for Fay": 40 });
  await sheet.press("Start game");
  await sheet.expectValues({ handicap: [22, 45, 40], now: "Ann", next: "Cy" });
  const teams = (name, scratch, total) => sheet.expectValues({ name, scratch, total }, sheet.value("team"));

  await sheet.type("9-".repeat(4));
  await teams(["Hawks", "Owls"], [51, 0], [118, 40]);
  await sheet.press("Switch team");
  await sheet.expectValues({ now: "Fay" });
  for (const part of [sheet.line(5), sheet.button("Switch team"), ...(await sheet.value("team").all())]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await sheet.type("8-".repeat(50) + "9-".repeat(36));
  await teams(["Hawks", "Owls"], [510, 400], [577, 440]);
  await expect(sheet.value("result")).toContainText("Hawks won with 577");

  await sheet.press("Next game", "Lineup", "Bring back Ben", "Done");
  await sheet.type("1-".repeat(25));
  await sheet.saved();
  await page.reload();
  await sheet.expectValues({ now: "Ann", next: "Ben", "frames-left": 5 });
  await sheet.type("1-".repeat(25) + "X".repeat(60));
  await teams(["Owls", "Hawks"], [1500, 50], [1540, 117]);

  await sheet.press("Next game");
  await sheet.type("2-".repeat(100));
  await sheet.expectValues({
    handicap: [22, 45, 40],
    "series-total": [120, 180, 120, 120, 120, 400, 400, 400, 400, 400],
  });
  const rows = sheet.role("group", "Series totals").getByRole("row");
  await expect(rows.nth(1).getByRole("cell")).toHaveText(["440 (400)", "★ 1540 (1500)", "140 (100)", "★ 2120 (2000)"]);
  await sheet.press("Game 1");
  await teams(["Hawks", "Owls"], [510, 400], [577, 440]);

  await sheet.press("New game", "Last lineup", "Start game");
  await sheet.expectValues({ handicap: [22, 45, 40], next: "Ben" });
  await expect(sheet.button("Switch team")).toBeVisible();
});

test("a party of six with no-tap, a late arrival and an early leaver", async ({ sheet, page }) => {
  await sheet.set({ Players: "Mia\nNoah\nOla\nPia\nRaj" });
  await sheet.press("Options", "Select all");
  await sheet.set({ "No-tap for Mia": "8" });
  await sheet.press("Start game");
  await sheet.type("8 9 7/ -8 34".repeat(2));
  await expect(sheet.frame(0, 1)).toHaveAccessibleName(/no-tap strike on 8/);

  await sheet.press("Lineup");
  await sheet.set({ "New player": "Sam", "Skip missed frames": true });
  await sheet.press("Add player", "Sit out Noah", "Done");
  await sheet.type("11 22 33 44 9-");
  await sheet.saved();
  await page.reload();
  await sheet.expectMarks("X X 11", "X X", "7/ 7/ 22", "-8 -8 33", "34 34 44", "_ _ 9-");
  await sheet.type("1-".repeat(35));
  await expect(sheet.inLines("total")).toHaveText(["42", "30", "40", "29", "29", "16"]);
  await sheet.expectValues({ result: "Mia won with 42.", rank: [1, 2, 3, 4, 4, 6] });
});

test("every lineup change can be undone", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.tap("X 72");
  await sheet.press("Lineup");
  await sheet.set({ "New player": "ann" });
  await sheet.press("Add player");
  await expect(sheet.alert).toContainText("Two players");
  await sheet.set({ "New player": "Cy" });
  await sheet.press("Add player", "Move Cy up");
  await expect(sheet.button("Move Cy up")).toBeFocused();
  await sheet.expectValues({ now: "Cy" });
  await sheet.set({ "Rename Ann": "Anna" });
  await sheet.press("Remove Ben", "End game", "Done");
  await expect(sheet.inLines("name")).toHaveText(["Anna", "Cy"]);
  await sheet.press("Next game");
  await sheet.press(...Array(6).fill("Undo"));
  await expect(sheet.inLines("name")).toHaveText(["Ann", "Ben"]);
  await sheet.expectMarks("X", "72");
});

test("an impossible value is refused beside its field, and the form is kept", async ({ sheet }) => {
  await sheet.set({ Players: "Ann\nBen" });
  await sheet.press("Options");
  await sheet.set({ "Team for Ben": "Owls" });
  for (const [name, wrong, right] of [
    ["Average for Ann", 301, 150],
    ["Handicap percent", 101, 80],
    ["Handicap for Ben", "1x5", ""],
  ]) {
    await sheet.set({ [name]: wrong });
    await sheet.press("Start game");
    await expect(sheet.field(name)).toHaveAccessibleDescription(/must be a whole number/);
    await sheet.set({ [name]: right });
  }
  await sheet.press("Start game");
  await sheet.expectValues({ handicap: [56], team: [/Owls/] });
});

test("a stored average is offered, and old games keep their handicap", async ({ sheet }) => {
  await sheet.start(["Ann"], { "Average for Ann": 17 });
  await sheet.press("Lineup");
  await sheet.set({ "Average for Ann": 175 });
  await sheet.press("Done");
  await sheet.type("5".repeat(21));
  await sheet.press("New game", "Ann", "Options");
  await expect(sheet.field("Average for Ann")).toBeEmpty();
  await sheet.set({ Scoring: "Standard" });
  await sheet.press("Use average: Ann 150", "Start game");
  await sheet.expectValues({ handicap: 63 });
  await sheet.go("Games");
  await sheet.value("series").last().click();
  await sheet.expectValues({ total: 190 }, sheet.value("standing"));
});

test("a vacancy scores for its team and takes no turn", async ({ sheet }) => {
  const options = { "Team for Ann": "A", "Team for Open": "A", "Open is a vacancy": true, "Handicap basis": 200 };
  await sheet.start(["Open", "Ann"], { ...options, "Average for Ann": 200 });
  await sheet.type("--".repeat(10));
  await sheet.expectValues({ scratch: 120, total: 192 }, sheet.value("team"));
});

test("current-frame scoring", async ({ sheet }) => {
  await sheet.start(["Ann"], { Scoring: "Current frame" });
  await sheet.type("X 7/ 9- X -8 8/ -6 X X X");
  await sheet.expectValues({ result: "Ann finished with 208." });
});

test("Baker bowlers share a line in rotation", async ({ sheet }) => {
  await sheet.start(HAWKS, { Scoring: "Baker" });
  for (const bowler of [...HAWKS, ...HAWKS, "Eve", "Eve"]) {
    await sheet.expectValues({ now: bowler });
    await sheet.type("X");
  }
  await expect(sheet.inLines("total")).toHaveText(["300"]);
});

test("the last bowler is told what it takes", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.type("9-".repeat(14));
  await expect(sheet.value("needs")).toHaveCount(0);
  await sheet.type("9-".repeat(4) + "9/6");
  await sheet.expectValues({ needs: ["leads", 17] });
  await expect(sheet.line(1)).toContainText("a mark and 7");
  await sheet.type("9/7");
  await sheet.expectValues({ needs: ["cannot win", "has won"] });
});

test("a party is split into even teams, with the league's fields folded away", async ({ sheet }) => {
  await sheet.set({ Players: [...HAWKS, "Fay", "Gus"].join("\n") });
  await sheet.press("Options");
  await sheet.set({ "Split into": "3 teams" });
  await expect(sheet.field("Average for Ann")).toBeHidden();
  await sheet.press("Start game");
  await sheet.type("1-".repeat(7));
  await sheet.expectValues({ name: ["Red", "Blue", "Green"], total: [3, 2, 2] }, sheet.value("team"));
});
