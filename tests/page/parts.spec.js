// What is not opened is not downloaded, and what cannot be downloaded stops nothing.
import { readFileSync, readdirSync } from "node:fs";
import { isFirstDownload } from "../../bench/size.js";
import { GAME_167, expect, test } from "./support/fixtures.js";
import { DIST, serve } from "./support/server.js";
import { Sheet } from "./support/sheet.js";

const PARTS = "**/part-*.wasm";
const isCached = (page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
const cachedFiles = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().length;
  });

/** Opens every panel and screen of a first game. */
async function openEverything(sheet) {
  await sheet.start(["Ann"], { "Average for Ann": 150 });
  await sheet.type(GAME_167);
  await sheet.press("Next game", "Lineup", "Done", "Share");
  await expect(sheet.field("Link")).toHaveValue(/#\/link\//);
  await sheet.go("Games");
  await sheet.set({ "Paste games": "Ben: 150" });
  await sheet.addGames();
  await sheet.go("Statistics");
  await sheet.expectValues({ "stat-average": 167 });
  await expect(sheet.alert).toBeEmpty();
}

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a game up to its last ball needs only the files that the size check weighs", async ({ sheet, host }) => {
    await sheet.start(["Ann"]);
    await sheet.type(GAME_167.slice(0, -1));
    await sheet.saved();
    const files = host.requests.map((address) => address.split("/").pop() || "index.html");
    expect(files.filter((file) => !isFirstDownload(file))).toEqual([]);
    await sheet.press("Share");
    await expect(sheet.button("Copy link")).toBeVisible();
    expect(host.requests.join()).toContain("/part-");
    expect(host.requests.filter((address) => /lineup|games|statistics|league/.test(address))).toEqual([]);
  });

  test("a part that cannot load gives a sentence, the game goes on, and it loads later", async ({
    sheet,
    page,
    errors,
  }) => {
    await sheet.start(["Ann"]);
    await page.route(PARTS, (route) => route.abort());
    await sheet.press("Share");
    await expect(sheet.alert).toContainText("could not be loaded");
    await sheet.tap("X");
    await sheet.saved();
    await sheet.go("Games");
    await expect(sheet.alert).toContainText("could not be loaded");
    await page.unroute(PARTS);
    await sheet.press("Try again");
    await expect(sheet.value("series")).toHaveText([/Ann\s+10/]);
    await expect(sheet.alert).toBeEmpty();
    expect(errors.splice(0).join()).not.toContain("panicked");
  });

  test("a part that the host once answers with a page of its own loads at the next try", async ({ sheet, host }) => {
    for (const file of readdirSync(DIST)) if (file.startsWith("part-")) host.files[file] = "<!doctype html>Sorry";
    await sheet.go("Games");
    await expect(sheet.alert).toContainText("could not be loaded");
    host.files = {};
    // A wrong answer may still be on its way at the first try.
    await expect(async () => {
      if (await sheet.button("Try again").isVisible()) await sheet.press("Try again");
      await expect(sheet.value("game-count")).toHaveText("0", { timeout: 2000 });
    }).toPass({ timeout: 10_000 });
  });

  test("with the signal lost on a first visit, Back from Statistics reopens the game", async ({
    sheet,
    page,
    errors,
  }) => {
    await sheet.start(["Ann"]);
    await sheet.tap("X 7");
    await sheet.saved();
    await page.route(PARTS, (route) => route.abort());
    await sheet.go("Statistics");
    await expect(sheet.alert).toContainText("could not be loaded");
    await page.goBack();
    await sheet.tap("2");
    await sheet.expectMarks("X 72");
    await sheet.saved();
    expect(errors.splice(0).join()).not.toContain("panicked");
  });

  test("a slow part shows a sign of waiting", async ({ sheet, page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route(PARTS, (route) => released.then(() => route.continue()));
    await sheet.go("Games");
    await expect(page.getByText("Loading…")).toBeVisible();
    release();
    await sheet.expectValues({ "game-count": 0 });
  });

  test("parts load from a host that gives .wasm the wrong type", async ({ page }) => {
    const host = await serve({ types: { ".wasm": "application/octet-stream" } });
    await openEverything(await new Sheet(page, host.url).open());
    host.stop();
  });
});

test("after one visit every screen works offline", async ({ sheet, page, host }) => {
  await isCached(page);
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await openEverything(sheet);
});

test("a wiped cache is filled again by the next visit", async ({ sheet, page, host }) => {
  await isCached(page);
  const whole = readdirSync(DIST).length - 1;
  expect(await cachedFiles(page)).toBe(whole);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => cachedFiles(page)).toBe(whole);
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await openEverything(sheet);
});

test("an open page keeps its own parts through two newer releases", async ({ sheet, page, host }) => {
  await isCached(page);
  const [html, worker] = ["index.html", "service-worker.js"].map((file) => readFileSync(`${DIST}/${file}`, "utf8"));
  const release = worker.match(/RELEASE = "(\w+)"/)[1];
  readdirSync(DIST).forEach((file) => file.startsWith("part-") && (host.files[file] = null));
  for (const name of ["release-b", "release-c"]) {
    host.files["index.html"] = html.replace(release, name);
    host.files["service-worker.js"] = worker.replace(release, name).replace(/part-\S+ /g, "");
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
  }
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await openEverything(sheet);
});
