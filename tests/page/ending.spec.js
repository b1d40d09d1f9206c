// The end of a game: its result, its picture, and the television.
import axe from "axe-core";
import { LONG_NAMES, TEAMS, evening, players } from "./support/evening.js";
import { misfits } from "./support/fit.js";
import { GAME_167, expect, test } from "./support/fixtures.js";
import { Sheet } from "./support/sheet.js";

const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1280, height: 800 };
const TELEVISION = { width: 1920, height: 1080 };
const NINES = "9-".repeat(10);

const notes = (sheet) => sheet.value("standing").getByTestId("note");
const sizeOf = (png) => ({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) });

async function openScoreboard(context, host) {
  const board = new Sheet(await context.newPage(), host.url);
  await board.page.setViewportSize(TELEVISION);
  return board.open("#/scoreboard");
}

/** Notes each text that is drawn on a canvas, and whether it is within the canvas. */
function watchCanvas() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(text);
    const [start, end] = [x - left, x + right].map((x) => this.getTransform().transformPoint({ x, y }));
    window.drawn.push({ text, fits: start.x >= 0 && end.x <= this.canvas.width && end.y < this.canvas.height });
    fillText.call(this, text, x, y);
  };
}

/** A ranking's other pages stand beside the one in view. */
const misfitsOnItsPage = async (page) => (await misfits(page)).filter((misfit) => !misfit.endsWith(".ranked-list"));

/** The names and figures that lie over a card's frames. */
function overlapping(lines) {
  const within = (selector) => lines.flatMap((line) => [...line.querySelectorAll(selector)]);
  const cards = within(".frames").map((frames) => frames.getBoundingClientRect());
  const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const isOver = (part) => cards.some((card) => meet(card, part.getBoundingClientRect()));
  return within(":scope > :not(.frames)")
    .filter(isOver)
    .map((part) => part.textContent);
}

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run());
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

test("each player has a highlight, and from game 2 on the series has a leader", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.type("X 54 X 54 X 54" + "-- 54".repeat(7));
  await expect(notes(sheet)).toHaveText(["9 pins in frame 1", "3 strikes in a row"]);
  await expect(sheet.value("series-result")).toHaveCount(0);
  await sheet.press("Next game");
  await sheet.type("9- 7/" + "9- --".repeat(9));
  await sheet.expectValues({ "series-result": "Ann leads the series by 50, with 150 after 2 games." });
  await expect(notes(sheet)).toHaveText(["30 pins up on the game before", "First spare on record"]);
  await sheet.expectValues({ total: [90, 10], "series-pins": [150, 100] }, sheet.value("standing"));
});

test("with teams the series is a match", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"], { "Team for Ann": "Hawks", "Team for Ben": "Owls" });
  await sheet.type("9-");
  await sheet.press("Lineup", "End game", "Done", "Next game");
  await sheet.type("-- 9-");
  await sheet.press("Lineup", "End game", "Done");
  await sheet.expectValues({ "series-result": "Hawks and Owls are level in the match, with 9 after 2 games." });
  await sheet.frame(1, 1).click();
  await sheet.tap("8 0");
  await sheet.expectValues({ "series-result": "Hawks lead the match by 1, with 9 after 2 games." });
});

test("a solo game stands beside the games before it, but not in a link", async ({ sheet }) => {
  await sheet.open("#/games");
  const scores = ["2020-01-01,ann,150", "2020-01-02,ann,160", "2020-01-03,ann,140", "2999-01-01,ann,290"];
  await sheet.choose(["date,player,score", ...scores].join("\n"));
  await sheet.addGames();
  await sheet.open("#/new");
  await sheet.start(["Ann"]);
  await sheet.type(GAME_167);
  await sheet.expectValues({
    "beside-average": "17 pins over an average of 150, from 3 games.",
    highlight: "Best game yet, by 7 pins.",
  });
  await expect(sheet.value("standing")).toBeHidden();
  await sheet.press("Share");
  await sheet.page.goto(await sheet.field("Link").inputValue());
  await sheet.expectValues({ highlight: "3 strikes in a row.", "beside-average": [] });
});

test("the stored games are not read before the last ball", async ({ tab, page }) => {
  await (await tab.open()).start(["Ann"]);
  await tab.saved();
  await page.evaluate(() => {
    const { count } = IDBObjectStore.prototype;
    window.reads = 0;
    IDBObjectStore.prototype.count = function (...range) {
      window.reads++;
      return count.apply(this, range);
    };
  });
  await tab.type(NINES.slice(0, -1));
  await tab.saved();
  expect(await page.evaluate(() => window.reads)).toBe(0);
  await tab.type("-");
  await tab.expectValues({ highlight: "9 pins in frame 1." });
  expect(await page.evaluate(() => window.reads)).toBe(1);
});

test("the share sheet gets the picture and the link, and a slow picture a second tap", async ({ tab, page }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.share = async ({ url, files }) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      window.shared.push(url ?? files[0].type);
    };
  });
  const shared = () => expect.poll(() => page.evaluate(() => window.shared));
  await (await tab.open()).start(["Ann"]);
  await tab.press("Share", "Send link", "Picture");
  await expect(tab.field("Link")).toBeHidden();
  const link = await tab.field("Link").inputValue();
  await shared().toEqual([link, "image/png"]);

  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await tab.press("Picture");
  await expect(tab.button("Send picture")).toBeVisible();
  await page.evaluate(() => delete window.refusal);
  await tab.press("Send picture");
  await shared().toEqual([link, "image/png", "image/png"]);
  await page.getByText("Show the link").click();
  await expect(tab.field("Link")).toBeVisible();
});

for (const [crowd, names, teams] of [
  ["one player", players(1), 0],
  ["four players", players(4), 0],
  ["long names", LONG_NAMES, 2],
  ["12 players", players(12), 0],
  ["40 players in 8 teams", players(40), 8],
]) {
  test(`the result, the scoreboard and the picture have room for ${crowd}`, async ({ tab, page, context, host }) => {
    await page.addInitScript(watchCanvas);
    await evening(tab, names, { teams });
    await tab.type("4");
    const board = await openScoreboard(context, host);
    const expectRoom = async (screen, sizes, state) => {
      for (const size of sizes) {
        await screen.page.setViewportSize(size);
        await expect.soft
          .poll(() => misfitsOnItsPage(screen.page), { message: `${state} at ${size.width}` })
          .toEqual([]);
        if (screen !== board || size === PHONE) continue;
        const inView = board.page.locator("[data-testid=line]:visible, [data-testid=team]");
        for (const part of await inView.all()) await expect.soft(part).toBeInViewport({ ratio: 0.99 });
        expect.soft(await inView.evaluateAll(overlapping), `${state} at ${size.width}`).toEqual([]);
      }
    };
    await board.expectValues({ now: names.at(-1) });
    await expectRoom(board, [PHONE, LAPTOP, TELEVISION], "scoreboard");
    await expect(board.line(names.length - 1)).toBeVisible();

    await tab.type("4");
    for (const screen of [tab, board]) await expect(screen.value("series-result")).toBeInViewport();
    await expect(names.length > 1 ? notes(tab).first() : tab.value("highlight")).toContainText(/\d/);
    await expectRoom(board, [PHONE, LAPTOP, TELEVISION], "final scoreboard");
    await expectRoom(tab, [PHONE, LAPTOP], "result");

    await tab.press("Share");
    const { width, height } = sizeOf(await tab.download("Picture"));
    expect(width).toBeGreaterThanOrEqual(1000);
    expect(height / width).toBeLessThan(2.5);
    expect(width * height).toBeLessThanOrEqual(4096 * 4096);
    const drawn = await page.evaluate(() => window.drawn);
    expect(drawn.filter(({ fits }) => !fits)).toEqual([]);
    const squeezed = (texts) => texts.join("").replace(/\s/g, "");
    const told = [tab.value("result"), tab.value("series-result"), notes(tab)].map((part) => part.allTextContents());
    for (const text of ["Star Lanes", "Mar 14, 2026", ...names, ...(await Promise.all(told)).flat()]) {
      expect(squeezed(drawn.map(({ text }) => text))).toContain(squeezed([text]));
    }
  });
}

test("a television pages through a crowd by itself, and shows everyone in large type", async ({ tab, page }) => {
  const names = players(40);
  await evening(tab, names, { teams: 8 });
  await tab.type("4");
  await tab.saved();
  await page.setViewportSize(TELEVISION);
  await page.clock.install();
  await tab.go("Scoreboard");
  await expect(tab.value("team")).toHaveCount(TEAMS.length);
  await tab.expectValues({ name: "Design", total: 668, "series-pins": 1277 }, tab.value("team").first());
  await expect(tab.page.locator("[data-testid=line]:visible")).toHaveCount(6);
  const label = tab.value("page");
  await expect(label).toHaveText(/^Page 1 of/);
  const pages = Number((await label.textContent()).split(" ").at(-1));

  const inWindow = (rows) => {
    const window = rows[0].closest("[role=rowgroup]").getBoundingClientRect();
    const isIn = ({ left, right, bottom }) =>
      left >= window.left - 1 && right <= window.right + 1 && bottom <= window.bottom + 1;
    return rows.filter((row) => isIn(row.getBoundingClientRect())).map((row) => row.querySelector("bdi").textContent);
  };
  const seen = [];
  for (let number = 1; number <= pages; number++) {
    await expect(label).toHaveText(`Page ${number} of ${pages}`);
    seen.push(...(await tab.value("standing").evaluateAll(inWindow)));
    await page.clock.fastForward(8000);
  }
  await expect(label).toHaveText(/^Page 1 of/);
  expect(seen.sort()).toEqual(names.sort());
  const size = (part) => parseFloat(getComputedStyle(part).fontSize);
  expect(await tab.value("standing").getByTestId("series-pins").first().evaluate(size)).toBeGreaterThan(30);

  await page.setViewportSize(PHONE);
  await expect(label).toBeEmpty();
  expect(await tab.value("standing").evaluateAll(inWindow)).toHaveLength(40);
});

test("axe finds nothing on the result or the scoreboard", async ({ tab, page }) => {
  await evening(tab, players(12), { teams: 3 });
  await tab.type("44");
  await expect(notes(tab).first()).toContainText(/\d/);
  await tab.press("Share");
  await expect(tab.button("Picture")).toBeVisible();
  for (const screen of ["result", "scoreboard"]) {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect.soft(await violations(page), `${screen} in ${colorScheme}`).toEqual([]);
    }
    if (screen === "scoreboard") break;
    await page.setViewportSize(TELEVISION);
    await tab.go("Scoreboard");
    await expect(tab.value("page")).toHaveText(/^Page/);
  }
});
