import { expect, publicData, test } from "./support/fixtures.js";

test("two players take turns and see every figure", async ({ sheet }) => {
  await sheet.start(["Uncle Bob Martin", "", "  Ada Lovelace "]);
  await sheet.expectValues({ now: "Uncle Bob Martin", next: "Ada Lovelace", "frames-left": 10 });
  await sheet.tap("-");
  await sheet.expectValues({ now: "Uncle Bob Martin" });
  await sheet.tap("2");
  await expect(sheet.line(1)).toHaveAttribute("aria-current", "true");
  await expect(sheet.line(0)).not.toHaveAttribute("aria-current");
  await sheet.tap("T");
  await sheet.expectValues({ now: "Uncle Bob Martin", "frames-left": 9 });
  await sheet.expectMarks("-2", "X");
  await sheet.expectValues({ total: [2, 10], max: [272, 300] }, sheet.value("line"));
  await sheet.expectValues({ rank: [1, 2], name: ["Ada Lovelace", "Uncle Bob Martin"] }, sheet.value("standing"));
  await expect(sheet.status).toHaveText("Ada Lovelace’s strike in frame 1 makes 10; Uncle Bob Martin is up.");
});

test("one tap starts a game for Player 1", async ({ sheet }) => {
  await sheet.press("Start game");
  await sheet.expectValues({ now: "Player 1" });
});

for (const [what, names, why] of [
  ["two names that differ in case", "Ann\nann", "Two players"],
  ["49 players", Array.from({ length: 49 }, (_, n) => `P${n}`).join("\n"), "48"],
  ["a name of 61 characters", "é".repeat(61), "60"],
]) {
  test(`${what}: refused, and the text stays`, async ({ sheet }) => {
    await sheet.set({ Players: names });
    await sheet.press("Start game");
    await expect(sheet.alert).toContainText(why);
    await expect(sheet.field("Players")).toHaveValue(names);
  });
}

test("earlier frames update as bonuses arrive", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  for (const [ball, totals] of [
    ["X", "10?"],
    ["X", "20? 30?"],
    ["4", "24 38? 42?"],
    ["2", "24 40 46"],
  ]) {
    await sheet.tap(ball);
    await sheet.expectRunning(0, totals);
  }
  await sheet.expectValues({ points: [24, 16, 6, "", "", "", "", "", "", ""] });
});

test("a spare before a strike", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.tap("5/ X 6-");
  await sheet.expectRunning(0, "20 36 42");
});

test("a miss or foul and then ten is a spare", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.tap("-T FT");
  await sheet.type("-- ".repeat(7));
  await sheet.tap("X-");
  await expect(sheet.button("Spare")).toBeEnabled();
  await sheet.tap("T");
  await sheet.expectMarks(`-/ F/ ${"-- ".repeat(7)}X-/`);
});

for (const [tenth, score] of [
  ["XXX", 30],
  ["9/X", 20],
  ["XX-", 20],
]) {
  test(`a tenth frame of ${tenth} ends the game`, async ({ sheet }) => {
    await sheet.start(["Ann"]);
    await sheet.type("--".repeat(9));
    await sheet.tap(tenth);
    await sheet.expectValues({ ball: [...tenth] }, sheet.frame(0, 10));
    await sheet.expectValues({ result: `Ann finished with ${score}.`, "frames-left": 0 });
    await expect(sheet.button("Next game")).toBeFocused();
    await sheet.type("5");
    await expect(sheet.alert).toContainText("over");
  });
}

test("impossible balls are refused and change nothing", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.type("7 5");
  await expect(sheet.alert).toContainText("3 pins are standing");
  await expect(sheet.button("4")).toBeDisabled();
  await sheet.expectMarks("7");
  await sheet.type("1" + "--".repeat(8));
  await expect(sheet.alert).toBeEmpty();
  await sheet.type("X 7 8");
  await expect(sheet.alert).toContainText("3 pins are standing");
  await sheet.press("Undo", "Undo");
  await expect(sheet.status).toHaveText("Took back Ann’s strike in frame 10.");
  await sheet.tap("6");
  await expect(sheet.button("5")).toBeDisabled();
  await sheet.tap("3");
  await sheet.expectValues({ result: "Ann finished with 17." });
});

test("a correction replaces one frame, and can be cancelled and undone", async ({ sheet, page }) => {
  await sheet.start(["Ann"]);
  await sheet.type("9- X 81 7/ X 3");
  await sheet.frame(0, 2).click();
  await expect(page.getByText("Correcting frame 2 of Ann")).toBeVisible();
  await sheet.tap("5");
  await page.keyboard.press("Escape");
  await sheet.expectMarks("9- X 81 7/ X 3");
  await sheet.frame(0, 2).click();
  await sheet.tap("6");
  await sheet.press("Undo");
  await sheet.tap("S72");
  await sheet.expectMarks("9- S72 81 7/ X 3");
  await sheet.press("Undo");
  await sheet.frame(0, 6).click();
  await sheet.tap("4");
  await sheet.press("Keep");
  await sheet.expectMarks("9- X 81 7/ X 4");
});

test("a correction to the same balls ends like any other", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.tap("X");
  await sheet.frame(0, 1).click();
  await sheet.tap("X 7");
  await sheet.expectMarks("X 7");
});

test("a correction after the end changes the result", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.type("81".repeat(20));
  await sheet.expectValues({ result: "Ann and Ben tied at 90.", rank: [1, 1] });
  await sheet.frame(1, 1).click();
  await sheet.tap("X");
  await sheet.expectValues({ result: "Ben won with 100." });
});

test("a click on a name puts that player up, also in game 2", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.type("X".repeat(21));
  await sheet.line(0).getByTestId("name").click();
  await expect(sheet.alert).toHaveText("Ann has finished this game.");
  await sheet.type("XXX");
  await sheet.press("Next game");
  await sheet.line(1).getByTestId("name").click();
  await sheet.tap("72");
  await sheet.expectMarks("", "72");
  await sheet.expectValues({ now: "Ann", "series-total": [300, 309] });
  await sheet.press("Game 1", "Undo");
  await expect(sheet.button("Game 2")).toHaveAttribute("aria-pressed", "true");
  await sheet.expectMarks("", "7");
});

test("the keyboard enters balls, but not when held, modified, typing or switched off", async ({ sheet, page }) => {
  await sheet.start(["Ann"]);
  await page.keyboard.type("xX8S/Ff-");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Control+5");
  await page.keyboard.down("3");
  await page.keyboard.down("3");
  await page.keyboard.up("3");
  await sheet.press("Lineup");
  await sheet.field("New player").pressSequentially("x1");
  await sheet.press("Done");
  await sheet.set({ "Keyboard shortcuts": false });
  await page.keyboard.type("1");
  await sheet.set({ "Keyboard shortcuts": true });
  await page.keyboard.type("2");
  await sheet.expectMarks("X X S8/ FF 32");
});

test("the focus is never lost to a key or a correction", async ({ sheet, page }) => {
  await sheet.start(["Ann"]);
  await sheet.button("7").press("Enter");
  await expect(sheet.role("group", "Pins")).toBeFocused();
  await page.keyboard.press("/");
  await sheet.frame(0, 1).press("Enter");
  await expect(sheet.button("Cancel")).toBeFocused();
  await sheet.type("45");
  await expect(sheet.frame(0, 1)).toBeFocused();
  await expect(sheet.frame(0, 1)).toHaveAccessibleName("Frame 1: 4, 5; 9 points, total 9");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });
  test("a fast double tap enters two balls and does not zoom", async ({ sheet, page }) => {
    await sheet.start(["Ann"]);
    const { x, y } = await sheet.button("4").boundingBox();
    await page.touchscreen.tap(x + 9, y + 9);
    await page.touchscreen.tap(x + 9, y + 9);
    await sheet.expectMarks("44");
    await expect(sheet.button("4")).toHaveCSS("touch-action", "manipulation");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});

test("a ball touches only the nodes that change", async ({ sheet, page }) => {
  await sheet.start(["Ann", "Ben", "Cy", "Dee"]);
  await sheet.type("X 72 61 51 X");
  await sheet.saved();
  await page.evaluate(() => {
    window.touched = new Set();
    const frames = [...document.querySelectorAll("[data-testid=frame]")];
    const note = ({ target }) => window.touched.add(frames.findIndex((frame) => frame.contains(target)));
    window.elements = [...document.querySelectorAll("#screen *")];
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    const observer = new MutationObserver((changes) => changes.forEach(note));
    frames.forEach((frame) => observer.observe(frame, everything));
    [2, 3].forEach((line) => observer.observe(document.querySelectorAll("[data-testid=line]")[line], everything));
  });
  await sheet.tap("1");
  await sheet.expectMarks("X X", "72 1");
  expect(await page.evaluate(() => [...window.touched])).toEqual([11]);
  expect(await page.evaluate(() => window.elements.filter((element) => !element.isConnected).length)).toBe(0);
});

for (let batch = 0; batch < 4; batch++) {
  test(`real games tapped in give their recorded totals, five of twenty (${batch + 1})`, async ({ sheet }) => {
    const rows = publicData("real-games.tsv").split("\n").slice(1);
    const games = rows.map((row) => row.split("\t")).filter((game) => game[2]);
    await sheet.start(["Ann"]);
    for (let game = batch * 5; game < batch * 5 + 5; game++) {
      const [frames, score, running] = games[game * 25];
      await sheet.tap(frames);
      await sheet.expectMarks(frames);
      await sheet.expectRunning(0, running.trim());
      await sheet.expectValues({ result: `Ann finished with ${score}.` });
      await sheet.press("Next game");
    }
  });
}

test("someone who scores only their own line is offered to stay on it", async ({ sheet, page }) => {
  await sheet.start(["Ann", "Ben", "Cy"]);
  await sheet.press("Put Ben up", "Strike", "Put Ben up", "Stay on it");
  await sheet.type("X 72");
  await sheet.saved();
  await page.reload();
  await sheet.tap("9/ X");
  await sheet.press("Undo", "Undo", "Undo");
  await sheet.expectMarks("", "X X 72", "");
  await sheet.expectValues({ now: "Ben" });
  await sheet.set({ "Stay on one line": false });
  await sheet.tap("X");
  await sheet.expectValues({ now: "Ann" });
});
