import { expect, fixture, test } from "./support/fixtures.js";

test("back, forward and reload stay on their screens", async ({ sheet, page }) => {
  await sheet.start(["Ann"]);
  await sheet.tap("X");
  await sheet.go("Games");
  await sheet.go("Statistics");
  const landmarks = [sheet.field("Players"), sheet.line(0), sheet.value("game-count"), sheet.field("Player")];
  for (const [step, screen] of [
    ["goBack", 2],
    ["goBack", 1],
    ["goBack", 0],
    ["goForward", 1],
    ["goForward", 2],
    ["goForward", 3],
  ]) {
    await page[step]();
    await expect(landmarks[screen]).toBeVisible();
    await page.reload();
    await expect(landmarks[screen]).toBeVisible();
  }
});

test("an address that leads nowhere says so", async ({ sheet }) => {
  await sheet.open("#/series/00000000000000aa");
  await expect(sheet.alert).toContainText("not stored");
  await sheet.open("#/%ff/é");
  await expect(sheet.alert).toContainText("leads nowhere");
});

test("the list pages, filters, edits and deletes", async ({ sheet, page }) => {
  await sheet.go("Games");
  const rows = Array.from({ length: 25 }, (_, day) => `2025-03-${day + 1},${day % 5 ? "Ann" : "Ben"},${100 + day}`);
  await sheet.set({ "Paste games": ["date,player,score", ...rows].join("\n") });
  await sheet.addGames();
  await expect(sheet.value("series")).toHaveCount(20);
  await expect(sheet.value("series").first()).toContainText(/Mar 25, 2025.*Ann.*124/);
  await sheet.press("Older");
  await expect(sheet.value("series").last()).toContainText("Mar 1, 2025");
  await sheet.set({ Search: "bE" });
  await expect(sheet.value("series")).toHaveCount(5);

  await sheet.press("Edit Ben, Mar 1, 2025");
  await sheet.set({ Date: "2025-04-02", "Place or note": "Northside" });
  await sheet.press("Save");
  await expect(sheet.value("series").first()).toContainText("Apr 2, 2025 · Northside");
  await sheet.set({ Search: "ann north" });
  await expect(page.getByText("No series has that name or place.")).toBeVisible();
  await sheet.set({ Search: "north ben" });
  await expect(sheet.value("series")).toHaveCount(1);
  await sheet.press("Edit Ben, Apr 2, 2025 · Northside");
  for (const [answer, left] of [
    ["dismiss", 25],
    ["accept", 24],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await sheet.press("Delete Ben, Apr 2, 2025 · Northside");
    await sheet.expectValues({ "game-count": left });
  }
});

test("three series of four, and the ways in and out, are in view on a phone", async ({ sheet, page }) => {
  await sheet.go("Games");
  const rows = [1, 2, 3].flatMap((day) => ["Ann", "Ben", "Cy", "Dee"].map((name) => `2025-03-0${day},${name},150`));
  await sheet.set({ "Paste games": ["date,player,score", ...rows].join("\n") });
  await sheet.addGames();
  await expect(page.getByText("No backup yet")).toBeVisible();
  await sheet.go("Statistics");
  await sheet.go("Games");
  await expect(sheet.value("series")).toHaveCount(3);
  const ways = [sheet.field("Import file"), sheet.button("Download backup"), sheet.button("Export CSV")];
  for (const seen of [...ways, ...(await sheet.value("series").all())]) {
    await expect(seen).toBeInViewport({ ratio: 0.99 });
  }
});

test("a backup adds once, updates, never goes back, and asks where both changed", async ({ sheet, otherDevice }) => {
  const bowlAndBackUp = async (device, balls) => {
    await device.value("series").first().click();
    await device.tap(balls);
    await device.go("Games");
    return device.download("Download backup");
  };
  const addsNothing = async (device, backup) => {
    await device.choose(backup);
    await device.expectValues({ "import-new": 0, "import-known": 1 });
    await expect(device.button("Add games")).toBeDisabled();
  };
  await sheet.start(["Ann"]);
  await sheet.go("Games");
  await expect(sheet.page.getByText("No backup yet")).toBeVisible();
  const [older, newer] = [await bowlAndBackUp(sheet, "X"), await bowlAndBackUp(sheet, "72")];
  await expect(sheet.page.getByText("Last backup:")).toBeVisible();

  const home = await otherDevice("#/games");
  await home.choose(older);
  await home.expectValues({ "import-new": 1, "game-count": 0 });
  await home.addGames();
  await expect(home.page.getByText("Last backup:")).toBeVisible();
  await home.choose(newer);
  await home.addGames();
  await addsNothing(home, older);
  await expect(home.value("series")).toHaveText([/Ann\s+28/]);

  await bowlAndBackUp(home, "1");
  const diverged = await bowlAndBackUp(sheet, "5");
  await home.choose(diverged);
  await expect(home.value("conflict")).toContainText(/frame 3.*Keep mine1Take theirs5/);
  await expect(home.button("Add games")).toBeDisabled();
  await home.role("radio", "Take theirs").check();
  await home.addGames();
  await expect(home.value("series")).toHaveText([/Ann\s+33/]);
  await addsNothing(home, diverged);
});

test("a wrong, cut-off or newer backup is refused, and one of version 1 is restored", async ({ sheet }) => {
  await sheet.go("Games");
  const backup = fixture("v1/backup.json").toString();
  for (const [file, why] of [
    ['{"name":"something else"}', "not a Tenpin backup"],
    [backup.slice(0, 900), "cut off"],
    [backup.replace('"version":1', '"version":99'), "newer"],
  ]) {
    await sheet.choose(file);
    await expect(sheet.alert).toContainText(why);
    await expect(sheet.button("Add games")).toHaveCount(0);
  }
  expect(await sheet.stored()).toEqual([]);
  await sheet.choose(backup);
  await sheet.addGames();
  // Of its twelve lines, one sat out without a ball.
  await sheet.expectValues({ "game-count": 11 });
});

test("a restore that fails half-way adds nothing", async ({ sheet, page }) => {
  await sheet.go("Games");
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.add = function (value) {
      if (room-- === 0) throw new DOMException("", "QuotaExceededError");
      return add.call(this, value);
    };
  });
  await sheet.choose(fixture("v1/backup.json"));
  await sheet.press("Add games");
  await expect(sheet.alert).toContainText("Nothing was changed");
  expect(await sheet.stored()).toEqual([]);
});

test("Leagues moves to the top bar once a league is stored", async ({ sheet, page }) => {
  const inBar = page.getByRole("banner").getByRole("link", { name: "Leagues" });
  await sheet.go("Games");
  await expect(sheet.role("link", "Leagues")).toBeVisible();
  await expect(inBar).toBeHidden();
  await sheet.choose(fixture("v2/backup-earlier.json"));
  await sheet.addGames();
  await expect(inBar).toBeVisible();
  await expect(sheet.role("link", "Leagues")).toHaveCount(1);
});
