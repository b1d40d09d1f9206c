import { chromium } from "@playwright/test";
import { CHROMIUM } from "./support/chromium.js";
import { breakableDisk, secondTab, setFault } from "./support/faults.js";
import { expect, fixture, test } from "./support/fixtures.js";
import { Sheet } from "./support/sheet.js";

test("a saved ball survives a killed browser, with its turn and its undo", async ({ host }, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath("profile"), CHROMIUM);
  let context = await launch();
  let sheet = await new Sheet(await context.newPage(), host.url).open();
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  await sheet.start(["Ann", "Ben"]);
  await sheet.tap("X S8");
  await sheet.saved();
  const closed = context.waitForEvent("close");
  // Playwright starts the browser as the leader of its own process group.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  context = await launch();
  sheet = await new Sheet(await context.newPage(), host.url).open();
  await sheet.expectMarks("X", "S8");
  await sheet.expectValues({ now: "Ben" });
  await sheet.press("Undo", "Undo");
  await sheet.expectMarks("X", "");
  await context.close();
});

test("a ball writes its own series alone, strictly, and is Saved only afterwards", async ({ sheet, page }) => {
  await sheet.start(["Other"]);
  await sheet.press("New game");
  await sheet.start(["Ann"]);
  await sheet.saved();
  await page.evaluate(() => {
    const state = () => document.querySelector("[data-testid=save-state]").textContent;
    const { put } = IDBObjectStore.prototype;
    window.writes = [];
    IDBObjectStore.prototype.put = function (value) {
      const write = [value.id, this.transaction.durability, state()];
      const request = put.call(this, value);
      request.onsuccess = () => window.writes.push([...write, state()]);
      return request;
    };
  });
  await sheet.tap("X");
  await sheet.saved();
  expect(await page.evaluate(() => window.writes)).toEqual([[page.url().slice(-16), "strict", "Saving", "Saving"]]);
});

test("a ball that is still on its way survives a reload", async ({ sheet, page }) => {
  await sheet.start(["Ann"]);
  await Promise.all([page.waitForEvent("load"), sheet.button("7").evaluate((key) => (key.click(), location.reload()))]);
  await sheet.expectMarks("7");
  await sheet.saved();
  await expect(sheet.alert).toBeEmpty();
});

test("persistent storage is asked for", async ({ sheet, page }) => {
  await page.evaluate(() => (navigator.storage.persist = async () => (window.asked = true)));
  await sheet.start(["Ann"]);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});

test("after twelve hours the bare address offers the game, the names and the lineup", async ({ sheet, page }) => {
  await sheet.start(["Ann", "Ben"]);
  await sheet.tap("X");
  await sheet.saved();
  await page.clock.setFixedTime(Date.now() + 12.1 * 3_600_000);
  await sheet.open();
  await sheet.press("Ben");
  await expect(sheet.field("Players")).toHaveValue("Ben\n");
  await sheet.press("Last lineup");
  await expect(sheet.field("Players")).toHaveValue("Ann\nBen\n");
  await page.getByRole("link", { name: "Resume Ann and Ben" }).click();
  await sheet.expectMarks("X", "");
});

test("a second tab follows the first, into the next game too", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.saved();
  const other = await secondTab(sheet);
  await sheet.tap("X");
  await other.expectMarks("X");
  await other.type("X".repeat(11));
  await sheet.press("Next game", "7");
  await other.expectMarks("7");
});

test("a stale tab overwrites nothing, and keeps its ball for a choice", async ({ sheet, context }) => {
  await sheet.start(["Ann"]);
  await sheet.saved();
  await context.addInitScript(() => delete window.BroadcastChannel);
  const stale = await secondTab(sheet);
  await stale.expectValues({ now: "Ann" });
  await sheet.tap("X");
  await sheet.saved();
  await stale.tap("3");
  await expect(stale.alert).toContainText("kept until you choose");
  await stale.expectMarks("X");
  await stale.tap("4");
  await stale.saved();
  await sheet.page.reload();
  await sheet.expectMarks("X 4");
  await expect(sheet.value("conflict")).toContainText(/frame 1.*Keep mine.*X.*Take theirs.*3/);
  await sheet.role("radio", "Keep mine").check();
  await sheet.press("Use these choices");
  await expect(sheet.value("conflict")).toHaveCount(0);
  expect(await sheet.stored()).toHaveLength(1);
});

test("in a race of two tabs, every ball is on the sheet or in a question", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.saved();
  const tabs = [sheet, await secondTab(sheet)];
  for (let round = 1; round <= 6; round++) {
    const before = (await sheet.marks(0)).replace(/\D/g, "").length;
    await Promise.all(tabs.map((tab, place) => tab.button(`${place + 1}`).evaluate((key) => key.click())));
    await Promise.all(tabs.map((tab) => tab.saved()));
    await expect(async () => {
      const [first, second] = await Promise.all(tabs.map((tab) => tab.marks(0)));
      expect(first).toBe(second);
      expect(first.replace(/\D/g, "").length + (await sheet.value("conflict").count())).toBe(before + 2);
    }).toPass({ timeout: 10_000 });
    if (await sheet.value("conflict").count()) {
      await sheet.role("radio", "Keep mine").check();
      await sheet.press("Use these choices");
      for (const tab of tabs) await expect(tab.value("conflict")).toHaveCount(0);
    }
  }
});

test("with storage blocked, scoring goes on and a backup holds it", async ({ tab, page, otherDevice }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await (await tab.open()).start(["Ann"]);
  await tab.tap("X 72");
  await tab.expectValues({ "save-state": "Not saved" });
  await expect(tab.alert).toContainText("blocks storage");
  page.once("dialog", (dialog) => dialog.dismiss());
  await tab.press("New game");
  await tab.expectMarks("X 72");

  const home = await otherDevice("#/games");
  await home.choose(await tab.download("Download backup"));
  await home.addGames();
  await home.value("series").click();
  await home.expectMarks("X 72");
});

test("with storage full it says so, and saves again when it can", async ({ sheet, page }) => {
  await page.evaluate(breakableDisk);
  await sheet.start(["Ann"]);
  await setFault(sheet, "QuotaExceededError");
  await sheet.tap("X 72");
  await sheet.expectValues({ "save-state": "Not saved" });
  await expect(sheet.alert).toContainText("is full");
  await setFault(sheet, null);
  await sheet.saved();
  await expect(sheet.alert).toBeEmpty();
  await (await secondTab(sheet)).expectMarks("X 72");
});

test("a lost connection is mended by a reload that keeps the balls", async ({ sheet, page }) => {
  await page.evaluate(breakableDisk);
  await sheet.start(["Ann"]);
  await setFault(sheet, "UnknownError");
  await sheet.tap("X 72");
  page.on("dialog", (dialog) => dialog.accept());
  await sheet.press("Reload");
  await sheet.saved();
  await sheet.expectMarks("X 72");
});

test("a long run of unsaved balls outlasts another tab's ball in its first frame", async ({ sheet, page }) => {
  await page.evaluate(breakableDisk);
  await sheet.start(["Ann"]);
  await sheet.saved();
  await setFault(sheet, "QuotaExceededError");
  await sheet.type("X".repeat(8));
  const other = await secondTab(sheet);
  await other.tap("3");
  await other.saved();
  await setFault(sheet, null);
  await expect(sheet.alert).toContainText("kept until you choose");
  await other.go("Games");
  await other.value("conflict").getByRole("radio", { name: "Take theirs" }).check();
  await other.press("Use these choices");
  await sheet.expectMarks("X X X X X X X X");
  await other.expectValues({ "game-count": 1 });
});

test("two tabs that scored different lines unawares end with one sheet", async ({ sheet, page }) => {
  await page.evaluate(breakableDisk);
  await sheet.start(["Ann", "Ben"]);
  await sheet.saved();
  await setFault(sheet, "QuotaExceededError");
  await sheet.tap("X");
  const other = await secondTab(sheet);
  await other.line(1).getByTestId("name").click();
  await other.tap("72");
  await other.saved();
  await setFault(sheet, null);
  for (const tab of [sheet, other]) await tab.expectMarks("X", "72");
  await expect(sheet.alert).toContainText("changes of both");
  expect(await sheet.stored()).toHaveLength(1);
});

test("damaged and newer records are reported, untouched and backed up, and hide nothing", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.saved();
  const bad = [
    { id: "0000000000000001", text: '{"version":1,', changed: 1 },
    { id: "0000000000000002", text: '{"version":99,"lanes":[]}', changed: 2 },
  ];
  await sheet.stored(bad);
  await sheet.open("#/series/0000000000000002");
  await expect(sheet.alert).toContainText("newer");
  await sheet.go("Games");
  await expect(sheet.alert).toContainText("1 damaged, 1 from a newer version");
  await expect(sheet.value("series")).toHaveCount(1);
  const backup = JSON.parse(await sheet.download("Download backup"));
  expect(backup.unreadable).toEqual(bad.map(({ id, text }) => ({ key: id, text })));
  expect((await sheet.stored()).slice(0, 2)).toEqual(bad);
});

test("a record of version 1 opens whole, with its undo", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await sheet.saved();
  await sheet.stored([{ id: "9f3c51a07be2d846", text: fixture("v1/record.json").toString(), changed: 1 }]);
  await sheet.open("#/series/9f3c51a07be2d846/1");
  await sheet.expectMarks("X 7/ F9 X -8 S8/ -6 X X X81", "", "X X 42", "", "_ _ 9-");
  await sheet.press("Undo");
  await expect(sheet.status).toHaveText("Took back Late’s 7 in frame 1.");
});
