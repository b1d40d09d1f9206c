// Forms that are left half-way, or edited in an order that nobody planned.
import { GAME_167, expect, test } from "./support/fixtures.js";

/** Starts a reload, and returns the browser's question whether to leave. */
async function reloadQuestion(page) {
  const question = page.waitForEvent("dialog", { timeout: 10_000 });
  await page.evaluate(() => void setTimeout(() => location.reload()));
  return question;
}

test("going back from a half-typed lineup field does no harm", async ({ sheet, page }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.press("Lineup");
  await sheet.field("Average for Ann").pressSequentially("15");
  await page.goBack();
  await sheet.start(["Cy"]);
  await expect(sheet.alert).toBeEmpty();
});

for (const how of ["click", "tap"]) {
  test.describe(() => {
    test.use({ hasTouch: true });
    test(`a ${how} straight after an edit lands, though the edit moves the panel`, async ({ sheet }) => {
      await sheet.start(["Ann", "Ben"]);
      await sheet.press("Lineup");
      await sheet.field("Team for Ann").pressSequentially("Red");
      await sheet.button("Done")[how]({ position: { x: 9, y: 9 } });
      await expect(sheet.button("Done")).toHaveCount(0);
      await sheet.expectValues({ name: "Red" }, sheet.value("team"));
    });
  });
}

test("Done adds a new player who was typed but not added", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.press("Lineup");
  await sheet.set({ "New player": "Zed" });
  await sheet.press("Done");
  await expect(sheet.inLines("name")).toHaveText(["Ann", "Zed"]);
});

test("Done, like the Lineup button, swaps in a substitute who was only typed", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  for (const [from, to, close] of [
    ["Ann", "Sue", "Done"],
    ["Sue", "Pia", "Lineup"],
  ]) {
    await sheet.press("Lineup", `Substitute for ${from}`);
    await sheet.set({ Substitute: to });
    await sheet.press(close);
    await sheet.expectValues({ now: to });
    await expect(sheet.button("Done")).toHaveCount(0);
  }
  await expect(sheet.alert).toBeEmpty();
});

test("the lineup stays open over a value that it refuses", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.press("Lineup");
  await sheet.set({ "Average for Ann": "1x5" });
  await sheet.press("Sit out Ben", "Done");
  await expect(sheet.alert).toContainText("whole number");
  await sheet.set({ "Average for Ann": "150.0" });
  await sheet.press("Done");
  await sheet.expectValues({ handicap: 63 });
  await expect(sheet.button("Done")).toHaveCount(0);
});

test("a reload asks about a player who is only typed, and another screen tells of the loss", async ({
  sheet,
  page,
}) => {
  await sheet.start(["Ann"]);
  await sheet.saved();
  await sheet.press("Lineup");
  await sheet.set({ "New player": "Zed" });
  await (await reloadQuestion(page)).dismiss();
  await sheet.go("Statistics");
  await expect(sheet.alert).toContainText("typed in Lineup was not saved");
});

test("a reload asks about names that the browser has no room to keep", async ({ sheet, page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await sheet.field("Players").click();
  await page.keyboard.type("Ann");
  await (await reloadQuestion(page)).dismiss();
  await expect(sheet.field("Players")).toHaveValue("Ann");
});

test("a refused absence is unticked, and the average stays", async ({ sheet }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.type("9-".repeat(19));
  await sheet.press("Lineup");
  await sheet.set({ "Ann is absent": true, "Average for Ann": 150 });
  await sheet.field("Average for Ann").press("Enter");
  await expect(sheet.alert).toContainText("has already bowled");
  await expect(sheet.field("Ann is absent")).not.toBeChecked();
  await sheet.expectValues({ handicap: 63 });
});

test("names keep their room beside every league figure", async ({ sheet }) => {
  const options = { "Team for Christopher": "Hawks", "Average for Christopher": 120, "Team for Ben": "Owls" };
  await sheet.start(["Christopher", "Ben"], options);
  await sheet.type("81".repeat(20));
  await sheet.press("Next game");
  await sheet.type("81".repeat(18));
  await expect(sheet.value("needs")).toHaveCount(2);
  expect(await sheet.button("Put Christopher up").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test("a refused date keeps its form, and deleting a filtered player's last series shows the rest", async ({
  sheet,
  page,
}) => {
  await sheet.go("Games");
  await sheet.set({ "Paste games": "date,player,score\n2025-03-01,Ann,150\n2025-03-08,Ben,170" });
  await sheet.addGames();
  await sheet.set({ Search: "Ben" });
  await sheet.press("Edit Ben, Mar 8, 2025");
  await sheet.set({ Date: "0025-03-08" });
  await sheet.press("Save");
  await expect(sheet.alert).toContainText("not in the calendar");
  await sheet.set({ Date: "2025-03-09" });
  await sheet.press("Save");
  page.on("dialog", (dialog) => dialog.accept());
  await sheet.press("Edit Ben, Mar 9, 2025", "Delete Ben, Mar 9, 2025");
  await sheet.set({ Search: "" });
  await expect(sheet.value("series")).toHaveText([/Ann/]);
});

test("a chosen file starts afresh, with no pasted text or earlier answer", async ({ sheet }) => {
  await sheet.go("Games");
  await sheet.set({ "Paste games": GAME_167, "Whose games": "Ann" });
  await sheet.choose(`${GAME_167}\n${GAME_167}`);
  await sheet.expectValues({ "import-new": 2 });
  await expect(sheet.field("Paste games")).toHaveValue("");
  await expect(sheet.field("Whose games")).toHaveValue("");
});
