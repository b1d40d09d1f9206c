// Who wins where handicaps, absences and vacancies count, and what the page says of it.
import { expect, test } from "./support/fixtures.js";

const teams = (sheet, name, scratch, total) => sheet.expectValues({ name, scratch, total }, sheet.value("team"));

/** The fields that put players, given as [name, average], into teams. */
function inTeams(lineups) {
  const fields = {};
  for (const [team, players] of Object.entries(lineups)) {
    for (const [name, average = ""] of players) {
      Object.assign(fields, { [`Team for ${name}`]: team, [`Average for ${name}`]: average });
    }
  }
  return fields;
}

test("a whole handicap match, with a vacancy, a leaver, an absence and a game ended early", async ({ sheet, page }) => {
  // The handicaps are 63 and 162, against 18 and the vacancy's 90.
  const lineups = {
    Hawks: [
      ["Ann", 150],
      ["Ben", 40],
    ],
    Owls: [["Cy", 200], ["Open"]],
  };
  await sheet.start(["Ann", "Ben", "Cy", "Open"], { ...inTeams(lineups), "Open is a vacancy": true });
  await sheet.expectValues({ handicap: [63, 162, 18, 90] });

  await sheet.type("9- 3- 8-".repeat(8) + "9- 3- 8/" + "9- 3-");
  await teams(sheet, ["Hawks", "Owls"], [120, 74 + 108], [345, 290]);
  await sheet.expectValues({ needs: ["has won", "has won", "cannot win"] });
  await sheet.type("X X X");
  await sheet.expectValues({ result: "Hawks won with 345, handicap included." });

  await sheet.press("Next game");
  await sheet.type("9- 3- 8-");
  await sheet.press("Lineup", "Sit out Ben", "Done");
  await expect(sheet.line(1)).toContainText("A handicap of 162 counts for 1 of 10 frames.");
  await sheet.type("9- 8-".repeat(9));
  await page.reload();
  await teams(sheet, ["Owls", "Hawks"], [200, 93], [308, 153 + 19]);

  await sheet.press("Next game", "Lineup");
  await sheet.set({ "Ben is absent": true });
  await sheet.press("Done");
  await sheet.type("9/ 72".repeat(5));
  await sheet.press("Lineup", "End game", "Done");
  await sheet.expectValues({ handicap: [31, 81, 9, 45] });
  await teams(sheet, ["Hawks", "Owls"], [86 + 15, 45 + 60], [213, 159]);

  const row = (index) => sheet.role("group", "Series totals").getByRole("row").nth(index).getByRole("cell");
  await expect(row(1)).toHaveText(["342 (234)", "★ 308 (200)", "159 (105)", "★ 809 (539)"]);
  await expect(row(2)).toHaveText(["★ 345 (120)", "172 (93)", "★ 213 (101)", "730 (314)"]);
});

test("a vacancy has no handicap where nobody has, and needs says that it counts it whole", async ({ sheet }) => {
  const lineups = { Hawks: [["Ann"]], Owls: [["Cy"], ["Open"]] };
  await sheet.start(["Ann", "Cy", "Open"], { ...inTeams(lineups), "Open is a vacancy": true });
  await sheet.type("5/ --".repeat(8) + "5/ 9- 5/5");
  await teams(sheet, ["Hawks", "Owls"], [150, 117], [150, 117]);
  await sheet.expectValues({ needs: ["leads", 22] });
  await expect(sheet.line(1)).toContainText("team needs 22: a double and 2");
  await expect(sheet.line(1).getByText("129 to 150 with absent and vacancy scores in full")).toBeVisible();
  await sheet.type("XX2");
  await teams(sheet, ["Owls", "Hawks"], [151, 150], [151, 150]);
  await expect(sheet.value("handicap")).toHaveCount(0);
});

test("the legend explains the scoring of the game", async ({ sheet, page }) => {
  const legend = page.locator(".legend");
  await sheet.start(["Ann"]);
  await expect(legend).toContainText("It adds the next two balls.");
  await sheet.press("New game");
  await sheet.start(["Ann"], { Scoring: "Current frame" });
  await expect(legend).toContainText("It scores 30.");
  await expect(legend).not.toContainText(/adds the next|except in the tenth/);
});
