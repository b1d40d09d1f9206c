import jsQR from "jsqr";
import { GAME_167, expect, fixture, publicData, test } from "./support/fixtures.js";

test.beforeEach(({ sheet }) => sheet.go("Games"));

/** Each series of the list, as its words. */
const listed = async (sheet) =>
  (await sheet.value("series").getByRole("link").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

for (const [file, games, unread, series] of [
  ["notation.txt", 5, [], ["Mar 21, 2025 Ann 132 Ben 167 Cy 167", "Mar 14, 2025 Ann 167 Ben 180"]],
  [
    "ball-columns.csv",
    5,
    [],
    ["Feb 15, 2024 · Northside ann 202 113 ben 40", "Feb 6, 2024 · Northside ann 218 ben 163"],
  ],
  ["team-export.csv", 2, [3], [/Hawks 170|Ann 176/, /Hawks 170|Ann 176/]],
  ["frame-columns.csv", 3, [], ["Jan 14, 2025 Zoë 110 José 136 Ann 145"]],
  ["totals-only.csv", 5, [], [/Ann 150 170$/, /Ann 150 171 163$/]],
  ["some-bad.csv", 2, [3, 4, 5, 6], [/Unfinished Ann 167 Fay/]],
]) {
  test(`${file} is previewed, added, and then known`, async ({ sheet }) => {
    await sheet.choose(fixture(`samples/${file}`));
    await sheet.expectValues({ "import-new": games, "import-unread": unread.length, "game-count": 0 });
    await expect(sheet.value("import-report").getByRole("listitem")).toContainText(
      unread.map((line) => `Line ${line}:`),
    );
    await sheet.addGames();
    const expected = series.map((one) => (one instanceof RegExp ? expect.stringMatching(one) : one));
    await expect.poll(() => listed(sheet)).toEqual(expected);
    await sheet.choose(fixture(`samples/${file}`));
    await sheet.expectValues({ "import-new": 0, "import-known": games });
  });
}

test("unclear dates and missing names are asked for", async ({ sheet }) => {
  await sheet.choose(fixture("samples/unclear-dates.csv"));
  await expect(sheet.button("Add games")).toBeDisabled();
  await expect(sheet.role("group", "Games to add").getByRole("cell").first()).toHaveText("?");
  await sheet.set({ "Date order": "Day first" });
  await expect(sheet.role("group", "Games to add").getByRole("cell").first()).toHaveText("Mar 2, 2025");
  await sheet.addGames();
  await sheet.set({ "Paste games": `${GAME_167}\n${GAME_167}` });
  await expect(sheet.button("Add games")).toBeDisabled();
  await sheet.set({ "Whose games": "Zed" });
  await sheet.addGames();
  await expect.poll(() => listed(sheet)).toContain("Undated Zed 167 167");
});

test("an export that has grown, and then its backup, leave one series", async ({ sheet, page }) => {
  await sheet.press("New game");
  await sheet.start(["Ann"]);
  const files = [];
  for (const balls of ["9-9-", "9-".repeat(4), "9-".repeat(4)]) {
    await sheet.type(balls);
    await sheet.saved();
    await sheet.go("Games");
    files.push(await sheet.download(files.length < 2 ? "Export CSV" : "Download backup"));
    await page.goBack();
    await expect(sheet.line(0)).toBeVisible();
  }
  await sheet.go("Games");
  page.once("dialog", (dialog) => dialog.accept());
  await sheet.deleteSeries();
  await sheet.expectValues({ "game-count": 0 });
  for (const [index, score] of [18, 54, 90].entries()) {
    await sheet.choose(files[index]);
    await sheet.addGames();
    await expect.poll(() => listed(sheet)).toEqual([expect.stringContaining(`Ann ${score}`)]);
  }
});

test("a file dropped on any screen is read", async ({ sheet, page }) => {
  await sheet.go("Statistics");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "games.txt"));
    return data;
  }, `Ann: ${GAME_167}`);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await sheet.expectValues({ "import-new": 1 });
  await expect(sheet.button("Add games")).toBeInViewport();
});

test("workbooks, pictures and huge files are refused with a cause", async ({ sheet }) => {
  for (const [file, why] of [
    ["PK\x03\x04\x14\0\0\0", "CSV"],
    ["GIF89a\0\0\0\0\x01", "not text"],
    ["Ann: 150\n".repeat(2_400_000), "20 MB"],
  ]) {
    await sheet.choose(file);
    await expect(sheet.alert).toContainText(why);
  }
});

test("50,000 games come in under a progress bar", async ({ sheet, page }) => {
  await sheet.choose("player,frames\n" + `Ann,${GAME_167}\n`.repeat(50_000));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await sheet.button("Add games").click({ timeout: 60_000 });
  await expect(sheet.value("game-count")).toHaveText("50000", { timeout: 60_000 });
});

test("all the real games import with their recorded scores", async ({ sheet }) => {
  const file = publicData("real-games.tsv");
  const scores = file
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => Number(row.split("\t")[1]));
  await sheet.choose(file);
  await sheet.set({ "Whose games": "Ann" });
  await sheet.expectValues({ "import-new": scores.length, "import-unread": 0 });
  await sheet.addGames();
  await sheet.go("Statistics");
  const average = Math.floor(scores.reduce((sum, score) => sum + score) / scores.length);
  await sheet.expectValues({
    "stat-games": scores.length,
    "stat-average": average,
    "stat-high-game": Math.max(...scores),
  });
});

test("an export runs no formula, is known here, and comes back whole elsewhere", async ({ sheet, otherDevice }) => {
  await sheet.press("New game");
  await sheet.start(["=Zoë()"], { "Handicap for =Zoë()": 40, "Team for =Zoë()": "Hawks" });
  await sheet.type("-8 X");
  await sheet.go("Games");
  const csv = await sheet.download("Export CSV");
  expect(csv.toString()).toMatch(/^\uFEFFdate,player,game,frames,score.*Zoë/s);
  expect(csv.toString()).not.toMatch(/,"?[-=+@]/);
  await sheet.choose(csv);
  await sheet.expectValues({ "import-new": 0, "import-known": 1 });

  const home = await otherDevice("#/games");
  await home.choose(csv);
  await home.addGames();
  await home.value("series").click();
  await home.expectMarks("-8 X");
  await home.expectValues({ now: "=Zoë()", handicap: 40, team: [/Hawks/] });
});

test("a team's three games go home by QR code, read-only until saved", async ({ sheet, page, otherDevice }) => {
  const names = ["Ada Lovelace", "Grace Hopper", "Alan Turing", "Edsger Dijkstra", "Barbara Liskov"];
  await sheet.set({ "Paste games": names.map((name) => `${name}: ${GAME_167}\n`.repeat(3)).join("") });
  await sheet.addGames();
  await sheet.value("series").click();
  await sheet.press("Share");
  const code = sheet.role("img", "QR code of the link");
  await expect(code).toBeInViewport({ ratio: 0.99 });
  const { data, width, height } = await page.evaluate(
    async (png) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, picture.width, picture.height);
      return { data: [...data], width, height };
    },
    [...(await code.screenshot())],
  );
  const link = jsQR(new Uint8ClampedArray(data), width, height).data;
  await expect(sheet.field("Link")).toHaveValue(link);

  const visitor = await otherDevice();
  await visitor.start(["Own"]);
  await visitor.tap("7");
  await visitor.page.goto(link);
  await visitor.expectValues({ "series-total": Array(5).fill(501) });
  await visitor.page.keyboard.press("Backspace");
  await expect(visitor.role("group", "Pins")).toHaveCount(0);
  await expect(visitor.frame(0, 1)).toBeDisabled();
  expect(await visitor.stored()).toHaveLength(1);
  await visitor.press("Save to my games");
  await expect(visitor.status).toHaveText("Saved to your games.");
  await visitor.open();
  await visitor.expectMarks("7");
  await visitor.go("Games");
  await visitor.expectValues({ "game-count": 16 });
});

test("a link of version 1 opens, and a cut-off or altered one shows no score", async ({ sheet }) => {
  const link = fixture("v1/link.txt").toString();
  await sheet.open(`#/link/${link}`);
  await sheet.expectValues({ total: 181 }, sheet.line(0));
  for (const damaged of [link.slice(0, -20), link.replace("4e0", "4f0"), ""]) {
    await sheet.open(`#/link/${damaged}`);
    await expect(sheet.alert).toContainText("cut off");
    await expect(sheet.value("line")).toHaveCount(0);
  }
});

test("the scores can be copied as text", async ({ sheet, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await sheet.press("New game");
  await sheet.start(["Ann"]);
  await sheet.type(GAME_167);
  await sheet.press("Share", "Copy as text");
  await expect(sheet.status).toHaveText("The scores are copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(GAME_167);
});
