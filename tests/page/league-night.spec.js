// League night on the secretary's, the captains' and a bowler's devices.
import axe from "axe-core";
import { expect, test } from "./support/fixtures.js";
import { EXAMPLE, createLeague, madeUpSeason, shareLeague, teams, typeScores } from "./support/season.js";

const FOUR_TEAMS = {
  "Teams and bowlers": "Hawks: Ann 180\nOwls: Cy 150\nLarks: Di 160\nWrens: Ed 170\nSubstitutes: Sue 145",
  "Games a night": 2,
};
const BOWLERS = { Hawks: "Ann", Owls: "Cy", Larks: "Di", Wrens: "Ed" };
const STANDINGS = ["Hawks 6 2 2518 1819", "Owls 0 4 871 565"];

async function sendResult(captain) {
  await captain.press("Send result");
  await expect(captain.role("img", "QR code of the link")).toBeVisible();
  return new URL(await captain.field("Link").inputValue()).hash;
}

/** Returns the opponent's team. */
async function enterScores(captain, name) {
  await captain.set({ "I am": name });
  const [, opponent] = (await captain.value("my-next").textContent()).match(/lanes \d+–\d+, against (\w+)$/);
  await captain.press("Enter scores");
  return opponent;
}

async function expectSound(sheet) {
  await sheet.page.evaluate(axe.source);
  const { violations } = await sheet.page.evaluate(() => window.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await sheet.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test("one link goes out, a typed and a bowled result come back twice, and the next link goes out", async ({
  tab: secretary,
  otherDevice,
}) => {
  test.slow();
  await createLeague(secretary, FOUR_TEAMS);
  const first = await shareLeague(secretary);
  const bowler = await otherDevice(first);
  await bowler.set({ "I am": "Ann" });
  await bowler.expectValues({ "my-average": 180, "my-handicap": 36, "my-game": [] });

  // One captain types, and corrects a slip.
  const typist = await otherDevice(first);
  const rival = await enterScores(typist, "Ann");
  await typeScores(typist, "Ann, game 1", "200 210");
  await typeScores(typist, `${BOWLERS[rival]}, game 1`, "100 101");
  await typist.saved();
  await typist.page.reload();
  await expect(typist.field("Ann, game 2")).toHaveValue("210");
  const slip = await sendResult(typist);
  await typeScores(typist, "Ann, game 2", "220");
  await expect(typist.field("Link")).toHaveCount(0);
  const typed = await sendResult(typist);

  // The other bowls, with a substitute from the league's list.
  const scorer = await otherDevice(first);
  const team = Object.keys(BOWLERS).find((name) => name !== "Hawks" && name !== rival);
  const beaten = await enterScores(scorer, BOWLERS[team]);
  await scorer.press(new RegExp(`^${BOWLERS[team]} avg`));
  await scorer.set({ "Pick a substitute": "Sue" });
  await scorer.press("Bowl on the sheet");
  await scorer.expectValues({ handicap: 67 }, scorer.value("line").filter({ hasText: "Sue" }));
  const isSueFirst = (await scorer.value("now").textContent()) === "Sue";
  const [sues, others] = ["X".repeat(12), "9-".repeat(10)];
  await scorer.type(isSueFirst ? sues + others : others + sues);
  await expect(scorer.button("Send result")).toHaveCount(0);
  await scorer.press("Next game", "Lineup", `Substitute for ${BOWLERS[beaten]}`);
  await expect(scorer.page.locator("datalist option[value=Sue]")).toHaveCount(1);
  await scorer.press("Done");
  await scorer.type(isSueFirst ? sues + others : others + sues);
  await expect(scorer.button("Next game")).toHaveCount(0);
  const bowled = await sendResult(scorer);

  await secretary.open(slip);
  await expect(secretary.page.getByText("Ann (Hawks): 200, 210.")).toBeVisible();
  await secretary.press("Add result");
  await secretary.expectValues({ "results-in": "1 of 2 in" });
  await secretary.page.getByText("Add the captains’ results").click();
  const chat = [typed, bowled, bowled.slice(0, -20), bowled].map((link) => `Ours: ${secretary.url}${link} !`);
  await secretary.set({ "Paste results": chat.join("\n") });
  await expect(secretary.alert).toContainText("Link 3: This link is cut off");
  await expect(secretary.page.getByText("Changes Ann’s game 2 from 210 to 220.")).toBeVisible();
  await secretary.press("Add result");
  await secretary.expectValues({ "results-in": "2 of 2 in" });
  for (const again of [typed, slip, bowled]) {
    await secretary.open(again);
    await expect(secretary.page.getByText("You have all of this already")).toBeVisible();
    await secretary.press("Add result");
    await secretary.expectValues({ "results-in": "2 of 2 in" });
  }
  await secretary.go("Standings");
  await expect
    .poll(async () => (await teams(secretary)).slice(0, 2))
    .toEqual([`${team} 3 0 734 600`, "Hawks 3 0 492 420"]);
  const standings = await teams(secretary);
  expect(standings).toContainEqual(expect.stringMatching(`^${beaten} 0 3 \\d+ 180$`));

  const second = await shareLeague(secretary);
  for (const phone of [bowler, typist]) {
    await phone.open(second);
    await phone.expectValues({ "my-game": [200, 220], "my-place": "2nd" });
    await phone.open(first);
    await expect(phone.status).toContainText("older");
    expect(await teams(phone)).toEqual(standings);
    await expect(phone.page.getByText("Next, in week 2")).toBeVisible();
    await phone.go("Statistics");
    await phone.set({ Player: "Ann" });
    await phone.expectValues({ "stat-games": 2, "stat-average": 210 });
  }
  await bowler.open(typed);
  await expect(bowler.alert).toContainText("Tuesday, which is not kept in this browser");
  await expect(bowler.button("Add result")).toHaveCount(0);
});

test("a copy has nothing to edit, fits a small phone, and keeps markup as text", async ({ tab, otherDevice }) => {
  const name = "<b>=1+1</b>" + "W".repeat(45);
  await createLeague(tab, { "League name": name, "Number of weeks": 4 }, EXAMPLE.replace(/Hawks|Ann/g, name));
  const link = await shareLeague(tab);
  await expectSound(tab);
  const phone = await otherDevice(link);
  await phone.page.setViewportSize({ width: 320, height: 568 });
  await phone.set({ "I am": name });
  await phone.expectValues({ "my-game": [170, 190, 183, 160, 200, 150], "my-average": 175, "my-handicap": 40 });
  for (const view of ["Bowlers", "Matches", "Highs", "Standings"]) {
    await phone.go(view);
    await expect(phone.role("link", view)).toHaveAttribute("aria-current", "page");
    await expect(phone.page.locator("#screen").locator("input, textarea, [href*=scores], [href*=roster]")).toHaveCount(
      0,
    );
    await expectSound(phone);
  }
  await phone.press("Enter scores");
  await expect(phone.field("Ben, game 1")).toBeVisible();
  await expectSound(phone);

  await phone.open(link.slice(0, -12));
  await expect(phone.alert).toContainText("cut off");
  await phone.open("#/leagues");
  await phone.go(name);
  await expect(phone.field("I am")).toHaveValue(name);
  phone.page.once("dialog", (dialog) => dialog.accept());
  await phone.press("Remove league");
  await expect(phone.page.getByText("Run a league’s season here")).toBeVisible();
});

test("one address opens the newest file, and the last good one when that fails", async ({ tab, host, otherDevice }) => {
  await createLeague(tab, {}, EXAMPLE);
  await tab.go("Hand out");
  await tab.press("Season’s address");
  const address = new URL(await tab.field("Link").inputValue()).hash;
  const file = await tab.value("league-file").textContent();
  const phone = await otherDevice(address);
  await expect(phone.alert).toContainText("missing");
  const visit = async () => {
    await phone.page.goto("about:blank");
    await phone.open(address);
  };

  host.files[file] = await tab.download("Download league file");
  await visit();
  await expect.poll(() => teams(phone)).toEqual(STANDINGS);
  await tab.go("Scores");
  await typeScores(tab, "Ann, game 1", "170");
  await tab.go("Hand out");
  await tab.press("Season’s address");
  const newer = (host.files[file] = await tab.download("Download league file"));
  await visit();
  await expect.poll(() => teams(phone)).toContain("Hawks 7 1 2528 1829");

  await phone.saved();
  await phone.page.evaluate(() => navigator.serviceWorker.ready);
  for (const [fail, cause] of [
    [() => (host.files[file] = newer.subarray(0, 500)), "damaged"],
    [() => (host.files[file] = null), "missing"],
    [() => host.stop(), "cannot be reached"],
  ]) {
    fail();
    await visit();
    await expect(phone.alert).toContainText(cause);
    await expect(phone.alert).toContainText("last good copy");
    await expect.poll(() => teams(phone)).toContain("Hawks 7 1 2528 1829");
  }
});

test("a league that is too long for a link goes as a file", async ({ tab, otherDevice }) => {
  test.slow();
  await createLeague(tab, {}, madeUpSeason(48, 24));
  const standings = await teams(tab);
  await tab.go("Hand out");
  await tab.press("Share league");
  await expect(tab.page.getByText("too long for a link")).toBeVisible();
  const phone = await otherDevice("#/games");
  await phone.choose(await tab.download("Download league file"));
  await phone.addGames();
  await phone.open("#/leagues");
  await phone.go("Tuesday");
  await expect.poll(() => teams(phone)).toEqual(standings);
});
