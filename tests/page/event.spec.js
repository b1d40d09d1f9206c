// An event from its entries to its champion, on the organiser's device and a lane's.
import axe from "axe-core";
import { chooseEvent, createEvent, entries, expectEntries, setUpEvent, typeScores } from "./support/event.js";
import { expect, test } from "./support/fixtures.js";
import { EXAMPLE, createLeague } from "./support/season.js";

const TWELVE = "Ann Ben Cy Di Ed Flo Gus Hal Ivy Jo Kim Lee".replaceAll(" ", "\n");

async function expectSound(sheet) {
  await sheet.page.evaluate(axe.source);
  const { violations } = await sheet.page.evaluate(() => window.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await sheet.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

const linkOn = async (sheet) => new URL(await sheet.field("Link").inputValue()).hash;
const first = async (sheet, count) => (await entries(sheet)).slice(0, count);

test("twelve bowlers on three lanes go from their names to a champion", async ({ tab: desk, otherDevice }) => {
  test.slow();
  await setUpEvent(desk, { Bowlers: TWELVE, "Number of games": 1, Lanes: 3 }, [{ Kind: "Stepladder", "Cut to": 3 }]);
  await desk.page.getByText("Date, lanes and no-tap").click();
  await desk.set({ "Fill the lanes in the order typed": true });
  await expectSound(desk);
  await createEvent(desk);

  await desk.go("Entries");
  await desk.set({ "New bowlers": "Max" });
  await desk.press("Add bowlers", "Max");
  await expectSound(desk);
  await desk.go("Lanes");
  await desk.expectValues({ name: ["Ann", "Ben", "Cy", "Di", "Max"] }, desk.role("group", "Lane 1"));

  // Lane 3 keeps its own score.
  await desk.press("QR code for lane 3");
  await expectSound(desk);
  const lane = await otherDevice(await linkOn(desk));
  await lane.press("Save to my games");
  await expect(lane.status).toHaveText("Saved to your games.");
  await lane.type("X 9- 8- 7- ".repeat(9) + "XXX 9- 8- 7-");
  await lane.press("Send result");
  const result = await linkOn(lane);
  await lane.page.goto(lane.url + result);
  await expect(lane.alert).toContainText("Summer party, which is not kept in this browser");
  for (let times = 0; times < 2; times++) {
    await desk.page.goto(desk.url + result);
    await desk.press("Add result");
    await desk.expectValues({ "lanes-in": "Game 1: 1 of 3 lanes in" });
  }

  await desk.go("Scores");
  await typeScores(desk, "game 1", { Ann: 301 });
  await expect(desk.field("Ann, game 1")).toHaveAttribute("aria-invalid", "true");
  await typeScores(desk, "game 1", { Ann: 200, Ben: 180, Cy: 180, Di: 100, Max: 101, Ed: 102, Flo: 103, Gus: 104 });
  await expect(desk.field("Hal, game 1")).toBeFocused();
  await typeScores(desk, "game 1", { Hal: 105 });
  await expectSound(desk);
  await desk.go("Leaderboard");
  await expect
    .poll(() => first(desk, 5))
    .toEqual(["1 Ivy 1 300", "2 Ann 1 200", "3 Ben 1 180", "3 Cy 1 180", "5 Hal 1 105"]);
  await expect(desk.button("Start stage 2")).toHaveCount(0);
  await expectSound(desk);
  await desk.press("Cy won the roll-off");

  // A correction makes Ann the third seed.
  await desk.go("Scores");
  await typeScores(desk, "game 1", { Ann: 170, Ben: 160 });
  await desk.go("Finals");
  await desk.press("Start stage 2");
  await typeScores(desk, "match 1", { Cy: 150, Ann: 151 });
  await typeScores(desk, "match 2", { Ivy: 190, Ann: 199 });
  await desk.expectValues({ champion: "Ann" });
  await expectSound(desk);
  await desk.saved();
  await desk.page.reload();
  await desk.go("Leaderboard");
  await expect.poll(() => first(desk, 4)).toEqual(["1 Ann 2 350", "2 Ivy 1 190", "3 Cy 1 150", "4 Ben 1 160"]);
  const list = await entries(desk);
  await desk.press("Undo");
  await expect(desk.value("champion")).toHaveCount(0);
  await desk.go("Finals");
  await typeScores(desk, "match 2", { Ann: 199 });

  await desk.go("Hand out");
  expect((await desk.download("Picture")).subarray(1, 4).toString()).toBe("PNG");
  const file = await desk.download("Export event");
  await desk.press("Share event");
  await lane.page.goto(lane.url + (await linkOn(desk)));
  await expectEntries(lane, ...list);
  await lane.go("Finals");
  await lane.expectValues({ champion: "Ann" });
  await expect(lane.page.getByRole("textbox")).toHaveCount(0);
  await setUpEvent(lane, {});
  await chooseEvent(lane, file);
  await createEvent(lane);
  await expectEntries(lane, ...list);

  await desk.go("Games");
  const restored = await otherDevice("#/games");
  await restored.choose(await desk.download("Download backup"));
  await restored.addGames();
  await restored.go("Events");
  await restored.go("Summer party");
  await expectEntries(restored, ...list);

  await desk.go("Statistics");
  await desk.set({ Player: "Ivy" });
  await desk.expectValues({ "stat-games": 2, "stat-high-game": 300 });
});

test("bad entries are refused beside their field, and a television follows the organiser", async ({ tab: desk }) => {
  await setUpEvent(desk, { Bowlers: "Ann\nBen\nann" }, [{ Kind: "Bracket", "Cut to": 3 }]);
  await expect(desk.page.getByText("Line 3: Two players are called ann.")).toBeVisible();
  await desk.set({ Bowlers: "Ann\nBen" });
  await desk.press("Create event");
  await expect(desk.alert).toHaveText("The cut is larger than the field of 2.");
  await expect(desk.field("Cut to")).toHaveAttribute("aria-invalid", "true");
  await desk.press("Fun evening");
  await createEvent(desk);
  await desk.saved();

  const [television] = await Promise.all([desk.page.context().waitForEvent("page"), desk.go("Television")]);
  await expect(television.getByTestId("event-entry")).toHaveCount(2);
  await desk.go("Scores");
  await typeScores(desk, "game 1", { Ben: 100 });
  await typeScores(desk, "game 2", { Ben: 110 });
  await expect(television.getByTestId("event-entry").getByTestId("pins")).toHaveText(["318", "0"]);
});

test("a league's playoffs start from its standings", async ({ tab: secretary }) => {
  await createLeague(secretary, {}, EXAMPLE);
  await secretary.press("Playoffs");
  await createEvent(secretary);
  await expectEntries(secretary, " Hawks 0 0", " Owls 0 0");
  await secretary.go("Finals");
  await expect(secretary.field("Ben, match 1, game 3")).toBeVisible();
  await expectSound(secretary);
});
