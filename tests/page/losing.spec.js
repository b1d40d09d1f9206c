// Nothing is lost, and nothing claims falsely to be saved.
import { dropReads, secondTab } from "./support/faults.js";
import { expect, test } from "./support/fixtures.js";

test.beforeEach(async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.tap("X");
  await sheet.saved();
});

const devTools = (page) => page.context().newCDPSession(page);

test("a failed read is tried once more, and then refused with no file", async ({ sheet, page }) => {
  await sheet.go("Games");
  await sheet.expectValues({ "game-count": 1 });
  const files = [];
  page.on("download", (file) => files.push(file));
  for (const button of ["Download backup", "Export CSV"]) {
    await dropReads(sheet, 2);
    await sheet.press(button);
    await expect(sheet.alert).toContainText("cannot be read");
    await expect(sheet.alert).toBeInViewport();
  }
  await expect(page.getByText("No backup yet")).toBeVisible();

  await dropReads(sheet, 1);
  expect(JSON.parse(await sheet.download("Download backup")).series).toHaveLength(1);
  await expect(sheet.alert).toBeEmpty();
  expect(files).toHaveLength(1);

  await dropReads(sheet, 2);
  await sheet.go("Statistics");
  await expect(sheet.alert).toContainText("cannot be read");
  await expect(sheet.value("stat-games")).toHaveCount(0);
});

for (const [how, clear] of Object.entries({
  "by the browser": async ({ page, url }) =>
    (await devTools(page)).send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes: "all" }),
  "by another page": ({ page }) =>
    page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("tenpin").onsuccess = () => resolve()))),
})) {
  test(`an open game is stored again when storage is cleared ${how}`, async ({ sheet }) => {
    await clear(sheet);
    await expect(sheet.alert).toContainText("stored again");
    await sheet.saved();
    await (await secondTab(sheet)).expectMarks("X");
  });
}

test("a game whose entry goes without a word is stored again on leaving it", async ({ sheet, page }) => {
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("tenpin"));
    await done(database.transaction("series", "readwrite").objectStore("series").clear());
  });
  await sheet.go("Games");
  await sheet.expectValues({ "game-count": 1 });
});

test("a backup from a clock set to 2030 never becomes the game in progress", async ({ sheet, otherDevice }) => {
  const other = await otherDevice();
  await other.page.clock.setFixedTime(new Date("2030-06-01"));
  // The false clock cannot cancel the timers that the page already has.
  await other.page.reload();
  await other.loaded();
  await other.start(["Zed"]);
  await other.tap("3");
  await other.go("Games");
  await sheet.go("Games");
  await sheet.choose(await other.download("Download backup"));
  await sheet.addGames();
  await sheet.open();
  await sheet.expectValues({ now: "Ann" });
});

test("a deletion in another tab is told in both, and the scorer can put the series back", async ({ sheet }) => {
  const other = await secondTab(sheet, "#/games");
  other.page.on("dialog", (dialog) => dialog.accept());
  await other.deleteSeries();
  await expect(other.status).toContainText("deleted");
  await expect(sheet.alert).toContainText("deleted in another tab");
  await other.expectValues({ "game-count": 0 });
  await sheet.press("Put it back");
  await sheet.expectMarks("X");
  await expect(sheet.alert).toBeEmpty();
  await other.expectValues({ "game-count": 1 });
});

test("a deletion stands against the ball of a tab that has not heard of it", async ({ sheet, context }) => {
  await context.addInitScript(() => delete window.BroadcastChannel);
  const other = await secondTab(sheet, "#/games");
  other.page.on("dialog", (dialog) => dialog.accept());
  await other.deleteSeries();
  await expect(other.status).toContainText("deleted");
  await sheet.tap("7");
  await expect(sheet.alert).toContainText("was not saved");
  expect(await sheet.stored()).toEqual([]);
  await sheet.press("Put it back");
  await sheet.expectMarks("X 7");
});

test("the form for date and place stays while another tab enters a ball", async ({ sheet }) => {
  const other = await secondTab(sheet, "#/games");
  await other.value("series").getByRole("button", { name: "Edit" }).click();
  await other.set({ Date: "2025-03-14", "Place or note": "North" });
  await sheet.tap("7");
  await expect(other.value("series")).toContainText(/Ann\s+24/);
  await other.page.keyboard.type("side");
  await other.press("Save");
  await expect(other.value("series")).toContainText(/Mar 14, 2025 · Northside.*Ann\s+24/);
});

test("a full disk that aborts the transaction is named", async ({ otherDevice }) => {
  const phone = await otherDevice();
  const [tools, origin] = [await devTools(phone.page), new URL(phone.url).origin];
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium asks about room only once what it has set aside is used, so each write gets ballast.
  await phone.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.ballast = crypto.getRandomValues(new Uint8Array(60_000));
    IDBObjectStore.prototype.put = function (value) {
      this.transaction.addEventListener("abort", () => (window.abortedBy = this.transaction.error.name));
      return put.call(this, { ...value, ballast: window.ballast });
    };
  });
  await phone.start(["Ann"]);
  await phone.expectValues({ "save-state": "Not saved" });
  await expect(phone.alert).toContainText("is full");
  expect(await phone.page.evaluate(() => window.abortedBy)).toBe("QuotaExceededError");
});
