// What leaves a league's device: print, links, files and backups.
import axe from "axe-core";
import { expect, fixture, test } from "./support/fixtures.js";
import {
  EXAMPLE,
  createLeague,
  expectBowlers,
  expectTeams,
  madeUpSeason,
  teams,
  typeScores,
} from "./support/season.js";

const STANDINGS = ["Hawks 6 2 2518 1819", "Owls 0 4 871 565"];

test("the weekly sheet of 12 teams of five takes two pages, with halves and substitutes", async ({ tab }) => {
  const substitutes = Array.from({ length: 24 }, (_, index) => `\n,,,Substitute ${index},150`).join("");
  const members = Array.from(
    { length: 60 },
    (_, index) => `\n,Lane Team ${1 + Math.floor(index / 5)},,Bowler Number ${index + 1}`,
  );
  const file = (madeUpSeason(12, 8) + members.join("") + substitutes).replaceAll(
    "Number",
    "of the Longest Possible Name",
  );
  await createLeague(tab, { "Number of weeks": 12, "Second half starts in week": 5 }, file);
  await tab.go("Hand out");
  await tab.page.emulateMedia({ media: "print" });
  await expect(tab.page.getByRole("heading", { level: 2 })).toContainText([
    "Second half",
    "Season",
    "Lanes for week 9",
    "Results",
    "Highs of week 8",
    "Highs of the season",
    "Averages",
  ]);
  await expect(tab.button("Print")).toBeHidden();
  for (const format of ["A4", "Letter"]) {
    const pdf = await tab.page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});

test("an old link shows the standings and stores nothing, and a cut one is refused", async ({ tab: bowler }) => {
  const link = `#/leagues/link/${fixture("v2/standings-link.txt")}`;
  await bowler.open(link);
  await expect.poll(() => teams(bowler)).toContain("Hawks 6 3 2781 1959");
  await bowler.open("#/leagues");
  await expect(bowler.page.getByText("Run a league’s season here")).toBeVisible();
  await bowler.open(link.slice(0, -12));
  await expect(bowler.alert).toContainText("link");
  await expect(bowler.value("league-team")).toHaveCount(0);
});

test("an export brings its settings, and next season starts from the final averages", async ({ tab }) => {
  await createLeague(tab, { "Points for a game": 2 }, EXAMPLE);
  const standings = await teams(tab);
  await tab.go("Hand out");
  const csv = await tab.download("Export season");
  await createLeague(tab, { "League name": "Copy" }, csv);
  await expectTeams(tab, ...standings);
  expect(standings[0]).toBe("Hawks 10 4 2518 1819");

  await tab.go("Settings");
  await tab.press("Next season");
  await expect(tab.field("Points for a game")).toHaveValue("2");
  await tab.press("Create league");
  await expectBowlers(tab, "Ann 0 175 40", "Ben 0 127 83", "Cy 0 162 52");
});

test("a backup carries a league, and where two devices disagree the secretary chooses", async ({
  tab,
  otherDevice,
}) => {
  const carry = async (from, to, answer = async () => {}) => {
    await from.go("Games");
    const backup = await from.download("Download backup");
    await to.go("Games");
    await to.choose(backup);
    await expect(to.value("import-report")).toContainText("Tuesday");
    await answer();
    await to.press("Add games");
    await expect(to.button("Undo import")).toBeVisible();
    await to.go("Leagues");
    await to.go("Tuesday");
  };
  await createLeague(tab, {}, EXAMPLE);
  const phone = await otherDevice();
  await carry(tab, phone);
  await expectTeams(phone, ...STANDINGS);

  await phone.go("Scores");
  await typeScores(phone, "Ann, game 1", "170");
  await tab.go("Leagues");
  await tab.go("Tuesday");
  await tab.go("Scores");
  await typeScores(tab, "Ann, game 1", "161");
  await carry(phone, tab, async () => {
    await expect(tab.value("conflict")).toContainText([/Ann’s game 1 in week 2.*161.*170/]);
    await expect(tab.button("Add games")).toBeDisabled();
    await tab.role("radio", "Take theirs").check();
  });
  await tab.saved();
  await tab.page.reload();
  await expectTeams(tab, "Hawks 7 1 2528 1829", STANDINGS[1]);
  await expect(tab.value("conflict")).toHaveCount(0);
});

test("every view fits a small phone and passes axe, with names that are markup", async ({ tab }) => {
  const { page } = tab;
  const name = "<b>=1+1</b>" + "W".repeat(45);
  await page.setViewportSize({ width: 320, height: 568 });
  await createLeague(tab, { "League name": name }, EXAMPLE.replaceAll("Hawks", name).replaceAll("Ann", name));
  await page.evaluate(axe.source);
  const opens = { Matches: ["Recap"], Scores: [/^Ben avg/], "Hand out": ["Share league"], Roster: ["Ben"] };
  const views = ["Standings", "Bowlers", "Matches", "Highs", "Scores", "Hand out", "Roster", "Schedule", "Settings"];
  for (const [index, view] of views.entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
    await tab.go(view);
    await expect(tab.role("link", view)).toHaveAttribute("aria-current", "page");
    await tab.press(...(opens[view] ?? []));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(320);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${view}, ${id}: ${html}`))).toEqual([]);
  }
});
