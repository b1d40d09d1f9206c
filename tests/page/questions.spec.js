// The questions that the Statistics screen answers.
import axe from "axe-core";
import { expect, test } from "./support/fixtures.js";

const WORKED = "X 7/ 9- X -8 S8/ -6 X X X81";

/** Ann and Ben at two places, and Ann alone with a game that does not count. */
const VISITS = `date,place,player,game,score,frames
2025-03-01,Northside,Ann,1,100,
2025-03-01,Northside,Ben,1,120,
2025-03-01,Northside,Ann,2,150,
2025-03-01,Northside,Ben,2,150,
2025-03-01,Northside,Ann,3,201,
2025-03-01,Northside,Ben,3,130,
2025-03-08,Bowl Inn,Ann,1,167,${WORKED}
2025-03-08,Bowl Inn,Ann,2,300,XXXXXXXXXXXX
2025-03-08,Bowl Inn,Ann,3,,X 7/`;

async function withGames(sheet, text) {
  await sheet.go("Games");
  await sheet.set({ "Paste games": text });
  await sheet.addGames();
  await sheet.go("Statistics");
}

const daily = (count, score) =>
  ["date,player,score", ...Array.from({ length: count }, (_, day) => `2025-03-${day + 1},Ann,${score(day)}`)].join(
    "\n",
  );

test("one game has a cost and spares by first ball, but no form to compare", async ({ sheet, page }) => {
  await withGames(sheet, `Ann: ${WORKED}`);
  await sheet.expectValues({ "stat-recent": 167, "stat-earlier": "–", "stat-single-pin-cost": "11.0" });
  await expect(page.locator(".bars").first().locator("dd")).toHaveText(["0% 0/1", "50% 1/2", "100% 1/1", "0% 0/2"]);
  await expect(page.getByText("It takes more than 12 games to tell")).toBeVisible();
});

test("form is the last twelve games beside the twelve before", async ({ sheet, page }) => {
  await withGames(
    sheet,
    daily(26, (day) => 100 + 2 * day),
  );
  await sheet.expectValues({ "stat-recent": 139, "stat-earlier": 115, "stat-single-pin-cost": "–" });
  await expect(page.getByText("24 pins up on the 12 games before")).toBeVisible();
  await expect(page.getByText("Only the scores of these games are known").first()).toBeVisible();
});

test("by game, by place, and what is left out", async ({ sheet, page }) => {
  await withGames(sheet, VISITS);
  await sheet.expectValues({ "stat-games": 5, "game-average": [133, 225, 201] });
  await expect(page.getByText("1 game left out: 1 unfinished.")).toBeVisible();
  await expect(page.getByText("At Bowl Inn, with 233 over 2 games.")).toBeVisible();
  await sheet.set({ Place: "Northside" });
  await sheet.expectValues({ "stat-games": 3, "game-average": [100, 150, 201] });
  await sheet.set({ Range: "Between dates", From: "2025-03-02" });
  await sheet.expectValues({ "stat-games": 0, "stat-average": "–", "game-average": [] });
  await expect(page.getByText("has no game here that counts")).toBeVisible();
});

test("a cold start and tiring are told apart", async ({ sheet, page }) => {
  const nights = { Al: [140, 160, 159], Bo: [160, 160, 150], Cy: [140, 160, 150], Di: [150, 152, 150], Ed: [150] };
  const rows = Object.entries(nights).flatMap(([name, scores]) => scores.map((score) => `2025-03-01,${name},${score}`));
  await withGames(sheet, ["date,player,score", ...rows].join("\n"));
  for (const [Player, answer] of Object.entries({
    Al: "A cold start: game 1 averages 20 pins below game 2. That is too few games to be sure.",
    Bo: "Tiring: game 3 averages 10 pins below game 1.",
    Cy: "Both: game 1 averages 20 pins and game 3 averages 10 pins below game 2.",
    Di: "Neither: games 1 and 3",
    Ed: "It takes series of two games or more to tell.",
  })) {
    await sheet.set({ Player });
    await expect(page.getByText(answer)).toBeVisible();
  }
});

test("the best games lead to their sheets", async ({ sheet }) => {
  await withGames(sheet, VISITS);
  await sheet.expectValues({ total: [300, 201, 167, 150, 100] }, sheet.value("best-game"));
  await sheet.expectValues({ total: [467, 451] }, sheet.value("best-series"));
  await sheet.value("best-game").nth(3).click();
  await expect(sheet.inLines("total")).toHaveText(["150", "150"]);
});

test("two players side by side, which a reload and the back button keep", async ({ sheet, page }) => {
  await withGames(sheet, VISITS);
  await sheet.set({ Player: "Ben", "Compare with": "Ann", Range: "Last 12 games" });
  const compared = async () => {
    await sheet.expectValues({ "stat-average": 133, "stat-won": 1, "stat-lost": 1, "stat-tied": 1 });
    await expect(page.getByRole("row", { name: "Average 133 183", exact: true })).toBeVisible();
    await expect(page.locator(".plot .other")).toHaveCount(1);
  };
  await compared();
  await page.reload();
  await compared();
  await sheet.value("best-game").first().click();
  await expect(sheet.inLines("total")).toHaveText(["150", "150"]);
  await page.goBack();
  await compared();
  await expect(sheet.field("Range")).toHaveValue("Last 12 games");
  await page.goBack();
  await expect(sheet.field("Range")).toHaveValue("All games");
  await page.goBack();
  await sheet.expectValues({ "stat-average": 133, "stat-won": [] });
});

test("players are in alphabetical order, and any name fits in the address", async ({ sheet, page }) => {
  const names = ["zed", "Émile", "A&B/c?=#%+", "No one"];
  await withGames(sheet, ["player,score", ...names.map((name, index) => `${name},${100 + index}`)].join("\n"));
  await expect(sheet.field("Player").getByRole("option")).toHaveText([names[2], "Émile", "No one", "zed"]);
  await sheet.set({ Player: names[2], "Compare with": { value: "No one" } });
  await page.reload();
  await expect(page.getByRole("row", { name: "Average 102 103", exact: true })).toBeVisible();
  await sheet.open("#/statistics?player=%E0%A4&with=nobody&range=dates&from=soon&place=x");
  await sheet.expectValues({ "stat-games": 1, "stat-won": [] });
  await sheet.set({ To: "2025-03-01" });
  await expect(page.getByText("1 game left out: 1 with no date.")).toBeVisible();
});

test("a tap on the chart names a game and a second opens it; the keyboard reaches each", async ({ sheet, page }) => {
  await withGames(
    sheet,
    daily(5, (day) => (day === 2 ? 200 : 110 + day)),
  );
  await sheet.expectValues({ "chart-game": /^114 in game 1, Mar 5, 2025/ });
  await sheet.role("slider", "Game on the chart").press("Home");
  await sheet.expectValues({ "chart-game": /^110 in game 1, Mar 1, 2025/ });

  const chart = page.getByRole("img");
  const position = { x: (await chart.boundingBox()).width / 2, y: 5 };
  await chart.click({ position });
  await sheet.expectValues({ "chart-game": "200 in game 1, Mar 3, 2025 · average then 140" });
  await chart.click({ position });
  await expect(sheet.inLines("total")).toHaveText(["200"]);
});

test("every answer fits a small phone, and passes axe in light and dark", async ({ sheet, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await withGames(sheet, VISITS.replaceAll("Ben", "B".repeat(60)));
  await sheet.set({ "Compare with": "B".repeat(60) });
  await page.getByText("The latest scores as a table").click();
  await expect(page.getByRole("row", { name: /^2025-03-08 300 183 74% \(17\/23\)/ })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  }
});

test("a league's typed games count, narrow the figures, lead to their week, and follow a rename", async ({
  sheet,
  page,
}) => {
  await withGames(sheet, "date,player,score\n2020-01-01,Ann,100");
  await sheet.open("#/leagues");
  await sheet.press("New league");
  await sheet.set({ "League name": "Tuesday" });
  const season =
    "week,team,opponent,bowler,game 1,game 2\n1,A,B,Ann,150,210\n1,B,A,Cy,160,170\n2,A,B,Ann,120,120\n2,B,A,Cy,90,a";
  await sheet.field("Season file").setInputFiles({ name: "season.csv", mimeType: "", buffer: Buffer.from(season) });
  await expect(sheet.value("import-report")).toBeVisible();
  await sheet.press("Create league");
  await expect(sheet.value("league-team")).toHaveCount(2);
  await sheet.go("Statistics");
  await sheet.set({ Player: "Ann", "Compare with": "Cy" });
  await sheet.expectValues({ "stat-games": 5, "stat-average": 140, "stat-won": 2, "stat-lost": 1 });
  await sheet.set({ League: "Tuesday" });
  await sheet.expectValues({ "stat-games": 4, "stat-average": 150 });
  await sheet.value("best-game").first().click();
  await expect(sheet.field("Week").locator(":checked")).toHaveText("Week 1");
  await page.goBack();

  await page.getByText("Rename or merge this player").click();
  const rename = async (name, answer) => {
    const asked = page.waitForEvent("dialog").then(async (dialog) => (await dialog[answer](), dialog.message()));
    await sheet.set({ "New name": name });
    await sheet.press("Rename");
    expect(await asked).toContain("Ann bowls in Tuesday.");
  };
  await rename("Anna", "accept");
  await expect(sheet.status).toHaveText("Ann is now Anna in 1 series and 1 league.");
  await sheet.expectValues({ "stat-games": 4 });
  await expect(sheet.field("Player").getByRole("option")).toHaveText(["Anna", "Cy"]);
  await sheet.set({ Player: "Cy" });
  await expect(page.getByText("1 game left out: 1 absent.")).toBeVisible();
});
