// Stray taps and keys, and things typed in a way that nobody planned.
import { expect, test } from "./support/fixtures.js";

const FOUR = ["Ann", "Ben", "Cy", "Dee"];
const GAME_180 = "X X X 72 8/ F9 X 7/ 9- XX8";

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  for (const how of ["mouse", "touchscreen"]) {
    /** `across` is how far from the control's left edge to its right. */
    const tapTwice = async (page, control, across = 0.5) => {
      await control.click({ trial: true });
      const { x, y, width, height } = await control.boundingBox();
      const tap = () => page[how][how === "mouse" ? "click" : "tap"](x + width * across, y + height / 2);
      await tap();
      await tap();
    };

    test(`a double tap by ${how} that moves the keys or changes their job bowls no ball`, async ({ sheet, page }) => {
      const before = "9- ".repeat(9).trim();
      await sheet.start(["Ann"]);
      await sheet.type(`${before} XX`);
      for (const across of [0.1, 0.5, 0.9]) {
        await sheet.type("9");
        await tapTwice(page, sheet.button("Undo"), across);
        await sheet.expectMarks(`${before} XX`);
      }
      await sheet.frame(0, 1).click();
      await sheet.tap("1");
      await tapTwice(page, sheet.button("2"));
      await sheet.expectMarks(`12${before.slice(2)} XX`);
    });

    test(`a double tap by ${how} does each thing once`, async ({ sheet, page }) => {
      const twice = (control) => tapTwice(page, control);
      await sheet.set({ Players: FOUR.join("\n") });
      await twice(sheet.button("Start game"));
      await twice(sheet.button("Lineup"));
      await twice(sheet.button("Remove Ann"));
      await expect(sheet.inLines("name")).toHaveText(["Ben", "Cy", "Dee"]);
      await expect(sheet.status).toHaveText("Done: removing Ann. Undo takes it back.");
      await expect(sheet.button("Undo")).toBeInViewport();
      await twice(sheet.button("Sit out Cy"));
      await twice(sheet.button("Move Ben down"));
      await twice(sheet.field("Skip missed frames"));
      await expect(sheet.field("Skip missed frames")).toBeChecked();
      await twice(sheet.button("Done"));
      await expect(sheet.inLines("name")).toHaveText(["Cy", "Ben", "Dee"]);
      await sheet.tap("7");
      await twice(sheet.button("Split"));
      await sheet.press("Lineup");
      await twice(sheet.button("End game"));
      await sheet.press("Done");
      await sheet.expectMarks("", "S7", "");
      await twice(sheet.button("Next game"));
      await sheet.expectValues({ now: "Ben", next: "Dee" });
      await sheet.type("--".repeat(19) + "-");
      await twice(sheet.button("0"));
      await sheet.expectValues({ result: "Ben and Dee tied at 0." });
      await expect(sheet.button("Cancel")).toHaveCount(0);
      await expect(sheet.alert).toBeEmpty();
    });
  }
});

test("Enter and Space after an action enter no ball, and take nothing back", async ({ sheet, page }) => {
  const again = async (control) => {
    await control.press("Enter");
    for (const key of ["Enter", "Space"]) await page.keyboard.press(key, { delay: 50 });
  };
  await sheet.set({ Players: FOUR.join("\n") });
  await again(sheet.button("Start game"));
  await again(sheet.button("7"));
  await sheet.press("1");
  await page.keyboard.press("Enter");
  await sheet.press("Lineup");
  for (const action of ["Remove Cy", "Sit out Dee", "End game"]) await again(sheet.button(action));
  await sheet.press("Done");
  await sheet.expectMarks("71", "", "");
  await again(sheet.button("Next game"));
  await expect(sheet.role("group", "Pins")).toBeFocused();
  await sheet.expectMarks("", "", "");
  await expect(sheet.line(2)).toContainText("sitting out");
});

test("keys enter no ball while the lineup is open, and a second name goes into its field", async ({ sheet, page }) => {
  await sheet.start(["Ann"]);
  await sheet.press("Lineup");
  await sheet.type("X7");
  await sheet.set({ "New player": "Ben" });
  await sheet.press("Add player");
  await page.keyboard.type("Felix 2\n");
  await sheet.press("Done");
  await expect(sheet.inLines("name")).toHaveText(["Ann", "Ben", "Felix 2"]);
  await sheet.expectMarks("", "", "");
});

test("typing 1 and 0 gives a hint, and a split can be marked after the second ball", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.type("10");
  await expect(sheet.status).toContainText("For ten pins, type x.");
  await sheet.type("72");
  await expect(sheet.status).not.toContainText("type x");
  await sheet.press("Split");
  await sheet.expectMarks("1- S72");
});

test("a split can be marked after a game's last ball", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.type("--".repeat(9));
  await sheet.tap("72");
  await sheet.press("Split");
  await sheet.expectMarks(`${"-- ".repeat(9)}S72`);
  await expect(sheet.button("Foul")).toBeHidden();
});

test("a game that is ended by the keyboard leaves the focus on Next game", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.type(GAME_180);
  await expect(sheet.button("Next game")).toBeFocused();
  await sheet.press("Next game", "Lineup", "Done");
  await sheet.type(GAME_180);
  await expect(sheet.button("Next game")).toBeFocused();
});

test("names with commas between them are offered as several players", async ({ sheet }) => {
  await sheet.set({ Players: "Ann, Ben, Cy" });
  await sheet.press("Make it 3 players", "Start game");
  await expect(sheet.inLines("name")).toHaveText(["Ann", "Ben", "Cy"]);
});

test("a changed name gets the old one's options only when the scorer says so", async ({ sheet, page }) => {
  await sheet.set({ Players: "Jhon\nDan\nBen" });
  await sheet.press("Options");
  await sheet.set({ "Average for Jhon": 150, "Team for Dan": "Red", "Handicap for Dan": 40, "Average for Ben": 160 });
  await sheet.set({ Players: "John\nDana\nCy" });
  await expect(page.getByRole("button", { name: "Give them to" })).toHaveText([/John$/, /Dana$/]);
  await sheet.press("Give them to John", "Start game");
  await sheet.expectValues({ handicap: 63 }, sheet.line(0));
  await sheet.expectValues({ handicap: [63], team: [] });
});

test("a tap on a name after a team was given starts another group", async ({ sheet }) => {
  await sheet.set({ Players: FOUR.join("\n") });
  await sheet.press("Options", "Ann", "Ben");
  await sheet.field("Team for Ann").pressSequentially("Red");
  await sheet.press("Cy", "Dee");
  await sheet.field("Team for Cy").pressSequentially("Blue");
  for (const [place, team] of ["Red", "Red", "Blue", "Blue"].entries()) {
    await expect(sheet.field(`Team for ${FOUR[place]}`)).toHaveValue(team);
  }
});

test("each team can have a place called Vacant", async ({ sheet }) => {
  await sheet.set({ Players: "Ann\nVacant\nCy" });
  await sheet.press("Options");
  await sheet.set({ Scoring: "Standard" });
  await sheet.press("Add a vacancy");
  await sheet.set({ "Split into": "2 teams" });
  await sheet.press("Start game");
  await sheet.type("--".repeat(20));
  await sheet.expectValues({ scratch: [120, 120] }, sheet.value("team"));
});

test("long team names can be told apart, and each team keeps its side", async ({ sheet }) => {
  const [first, second] = ["Thursday Strikers A", "Thursday Strikers B"];
  await sheet.start(["Ann", "Ben"], { "Team for Ann": first, "Team for Ben": second });
  await sheet.type("-- X");
  await sheet.expectValues({ name: [second, first] }, sheet.value("team"));
  const [leader, other] = await sheet.value("team").all();
  expect((await leader.boundingBox()).x).toBeGreaterThan((await other.boundingBox()).x);
  const cut = (names) => names.map((name) => name.scrollWidth - name.clientWidth);
  expect(await sheet.page.getByText(/^Thursday Strikers/).evaluateAll(cut)).toEqual([0, 0, 0, 0]);
});
