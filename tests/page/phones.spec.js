// The habits of phones and their browsers, each imitated in Chromium.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1";
const MAC =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15";
const FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";
const PERFECT = "X".repeat(12);

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE });

  test("Safari is told of its seven days once, after a game", async ({ sheet, page }) => {
    const notice = page.getByText("seven days");
    await sheet.start(["Ann"]);
    await sheet.type(PERFECT.slice(1));
    await sheet.saved();
    await expect(notice).toHaveCount(0);
    await sheet.tap("X");
    await expect(notice).toBeInViewport();
    await expect(sheet.alert).toBeEmpty();
    await sheet.press("Next game");
    await sheet.type(PERFECT);
    await sheet.saved();
    await expect(notice).toHaveCount(0);
  });

  test("the Home Screen app hands files to the share sheet, and counts only a backup that was taken", async ({
    tab,
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.standalone = true;
      window.refusals = ["AbortError", "NotAllowedError"];
      window.shared = [];
      navigator.share = async ({ files: [file] }) => {
        if (window.refusals.length) throw new DOMException("", window.refusals.shift());
        window.shared.push(`${file.name} ${file.type} ${await file.text()}`);
      };
    });
    await (await tab.open()).start(["Ann"]);
    await tab.type(PERFECT);
    await tab.saved();
    await expect(page.getByText("seven days")).toHaveCount(0);
    await tab.go("Games");
    await tab.press("Download backup");
    await expect(tab.status).toHaveText("No file was saved.");
    // A large backup takes so long that the tap no longer counts.
    await tab.press("Download backup");
    await expect(tab.button("Save file")).toBeInViewport();
    await expect(page.getByText("No backup yet")).toBeVisible();
    await tab.press("Save file");
    await expect(page.getByText("Last backup")).toBeVisible();
    await tab.press("Export CSV");
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual([
        expect.stringMatching(/\.json application\/json .*Ann/s),
        expect.stringMatching(/\.csv text\/csv .*Ann/s),
      ]);
  });
});

for (const [device, hasTouch, way] of [
  ["a Mac's Dock", false, "download"],
  ["an iPad's Home Screen", true, "share sheet"],
]) {
  test.describe(`in ${device}`, () => {
    test.use({ userAgent: MAC, hasTouch });
    test(`a backup goes by ${way}, and nothing is said of seven days`, async ({ tab, page }) => {
      const ways = [];
      page.on("download", () => ways.push("download"));
      await page.exposeFunction("onShare", () => ways.push("share sheet"));
      await page.addInitScript(() => Object.assign(navigator, { standalone: true, share: () => window.onShare() }));
      await (await tab.open()).start(["Ann"]);
      await tab.type(PERFECT);
      await tab.saved();
      await expect(page.getByText("seven days")).toHaveCount(0);
      await tab.go("Games");
      await tab.press("Download backup");
      await expect.poll(() => ways).toEqual([way]);
    });
  });
}

test("a wake lock that is granted only during a tap is taken, and again after it is dropped", async ({ tab, page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
      window.locks.push({ released: false, release() {} });
      return window.locks.at(-1);
    };
  });
  const held = () => expect.poll(() => page.evaluate(() => window.locks.filter((lock) => !lock.released).length));
  await (await tab.open()).start(["Ann"]);
  await tab.saved();
  await page.reload();
  await tab.tap("X X");
  await held().toBe(1);
  await page.evaluate(() => (window.locks[0].released = true));
  await tab.tap("X");
  await held().toBe(1);
});

test.describe("in Firefox", () => {
  test.use({ userAgent: FIREFOX });
  test("the prompt to keep storage waits for Games", async ({ sheet, page }) => {
    await page.evaluate(() => {
      window.askedAt = "";
      navigator.storage.persist = async () => (window.askedAt += location.hash);
    });
    await sheet.start(["Ann"]);
    await sheet.tap("X");
    await sheet.saved();
    expect(await page.evaluate(() => window.askedAt)).toBe("");
    await sheet.go("Games");
    await expect.poll(() => page.evaluate(() => window.askedAt)).toBe("#/games");
  });
});

test("many games with no backup bring a reminder, until there is one", async ({ sheet, page }) => {
  await sheet.go("Games");
  await sheet.set({ "Paste games": "Ann: 150 160 170\n".repeat(10) });
  await sheet.addGames();
  await expect(page.getByText("30 games are waiting for a backup")).toBeVisible();
  await sheet.press("New game");
  await sheet.start(["Ann"]);
  await sheet.type(PERFECT);
  await expect(page.getByText("in no backup")).toBeInViewport();
  await sheet.download("Download backup");
  await expect(page.getByText("in no backup")).toHaveCount(0);
  await sheet.go("Games");
  await sheet.expectValues({ "game-count": 31 });
  await expect(page.getByText("waiting for a backup")).toHaveCount(0);
});

test("no control is under a notch, a corner or the home bar", async ({ sheet, page }) => {
  await expect(page.locator("meta[name=viewport]")).toHaveAttribute("content", /viewport-fit=cover/);
  await sheet.start(["Ann", "Bob"]);
  const tools = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await tools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const control of [
      sheet.role("link", "Statistics"),
      sheet.frame(0, 1),
      sheet.button("Strike"),
      sheet.button("Undo"),
    ]) {
      const box = await control.boundingBox();
      const margins = {
        top: box.y,
        left: box.x,
        right: width - box.x - box.width,
        bottom: height - box.y - box.height,
      };
      for (const side in insets) expect(margins[side], side).toBeGreaterThanOrEqual(insets[side]);
    }
  }
});

test("the maskable icon keeps its drawing inside the safe circle", async ({ sheet, page }) => {
  const reach = await page.evaluate(async () => {
    const { icons } = await (await fetch("manifest.json")).json();
    const file = await fetch(icons.find((icon) => icon.purpose === "maskable").src);
    const canvas = new OffscreenCanvas(100, 100).getContext("2d");
    canvas.drawImage(await createImageBitmap(await file.blob()), 0, 0, 100, 100);
    const { data } = canvas.getImageData(0, 0, 100, 100);
    const drawn = [...Array(100 * 100).keys()].filter((pixel) => data[4 * pixel] !== data[0]);
    return Math.max(...drawn.map((pixel) => Math.hypot((pixel % 100) - 49.5, Math.floor(pixel / 100) - 49.5)));
  });
  expect(reach).toBeGreaterThan(20);
  expect(reach).toBeLessThan(40);
  await expect(sheet.alert).toBeEmpty();
});

test("a browser that is too old is told so, with the least versions", async ({ tab, page }) => {
  await page.addInitScript(() => {
    delete Element.prototype.replaceChildren;
    WebAssembly.Module = function () {
      throw new WebAssembly.CompileError("Refused by the content security policy");
    };
  });
  await page.goto(tab.url);
  await expect(tab.alert).toContainText("This browser is too old");
  const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  const versions = (text) =>
    [...text.matchAll(/(safari|chrome|firefox) ?(\d+)/gi)].map(([, a, b]) => (a + b).toLowerCase());
  for (const text of [await tab.alert.textContent(), read("README.md"), read("pack/src/site.rs")]) {
    expect(versions(text).sort()).toEqual(["chrome105", "firefox126", "safari16"]);
  }
});
