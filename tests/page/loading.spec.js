import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { DIST, serve } from "./support/server.js";
import { Sheet } from "./support/sheet.js";

test.use({ serviceWorkers: "block" });

/** Holds the program back until the returned function is called. */
async function holdProgram(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test("names typed while the program loads keep their text, focus and place", async ({ tab, page }) => {
  const release = await holdProgram(page);
  await page.goto(tab.url);
  await tab.field("Players").pressSequentially("Ann\nBe");
  const places = () => Promise.all([tab.field("Players").boundingBox(), tab.button("Start game").boundingBox()]);
  const before = await places();
  release();
  await expect(tab.button("Options")).toBeVisible();
  await page.keyboard.type("n");
  expect(await places()).toEqual(before);
  await tab.press("Start game");
  await expect(tab.inLines("name")).toHaveText(["Ann", "Ben"]);
});

test("Start game can be pressed before the program has come", async ({ tab, page }) => {
  const release = await holdProgram(page);
  await page.goto(tab.url);
  await tab.set({ Players: "Ann\nBen" });
  await tab.press("Start game", "Starting…");
  release();
  await expect(tab.inLines("name")).toHaveText(["Ann", "Ben"]);
  await tab.saved();
  expect(await tab.stored()).toHaveLength(1);
  await tab.press("New game");
  await expect(tab.button("Start game")).toBeVisible();
});

test("names that are refused after an early start stay in the form", async ({ tab, page }) => {
  const release = await holdProgram(page);
  await page.goto(tab.url);
  await tab.set({ Players: "Ann\nann" });
  await tab.press("Start game");
  release();
  await expect(tab.alert).toContainText(/ann/i);
  await expect(tab.field("Players")).toHaveValue("Ann\nann");
  await expect(tab.button("Start game")).toBeVisible();
});

test("a returning player never sees the start screen flash", async ({ sheet, page }) => {
  await sheet.start(["Ann"]);
  await sheet.saved();
  await page.addInitScript(() => {
    const look = () => {
      window.sawForm ||= document.querySelector("#players")?.checkVisibility();
      requestAnimationFrame(look);
    };
    look();
  });
  const release = await holdProgram(page);
  await page.goto(sheet.url);
  await expect(sheet.field("Players")).toBeHidden();
  release();
  await sheet.expectValues({ now: "Ann" });
  expect(await page.evaluate(() => window.sawForm)).toBe(false);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says so", async ({ tab, page }) => {
    await page.goto(tab.url);
    await expect(page.locator("noscript p")).toBeVisible();
  });
});

test("without WebAssembly the page says so", async ({ tab, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(tab.url);
  await expect(tab.alert).toContainText("needs WebAssembly");
});

for (const [what, pattern, answer] of [
  ["a failed download", "**/*.wasm", (route) => route.abort()],
  ["a missing script", "**/tenpin-*.js", (route) => route.fulfill({ status: 404 })],
  ["a missing style sheet", "**/*.css", (route) => route.fulfill({ status: 404 })],
  ["a cut-off program", "**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm" })],
]) {
  test(`${what} gives a sentence, and a reload mends it`, async ({ tab, page, errors }) => {
    await page.route(pattern, answer, { times: 1 });
    await page.goto(tab.url);
    await expect(tab.alert).toContainText("could not be loaded");
    await tab.press("Reload");
    await tab.loaded();
    errors.length = 0;
  });
}

test("a panic gives a sentence, and the saved balls are there after a reload", async ({ sheet, page, errors }) => {
  await sheet.start(["Ann"]);
  await sheet.tap("X");
  await sheet.saved();
  // Leptos panics where it cannot make an element.
  await page.evaluate(() => (document.createElement = () => JSON.parse("")));
  await sheet.press("Lineup");
  await expect(sheet.alert).toContainText("Tenpin has stopped");
  expect(errors.splice(0).join()).toContain("panicked");
  await sheet.press("Reload");
  await sheet.expectMarks("X");
  errors.length = 0;
});

test("it runs without the interfaces that need HTTPS", async ({ tab, page }) => {
  await page.addInitScript(() => {
    for (const name of ["storage", "wakeLock", "clipboard", "serviceWorker"]) delete Navigator.prototype[name];
  });
  await (await tab.open()).start(["Ann"]);
  await tab.tap("X");
  await tab.saved();
  await tab.press("Share", "Copy link");
  await expect(tab.alert).toContainText("did not allow copying");
});

test("opened from a file, the page says what to do", async ({ page }) => {
  await page.goto(pathToFileURL(`${DIST}/index.html`).href);
  await expect(page.getByRole("alert")).toContainText("Put this folder on a web host");
});

test("it runs at the root of a host that gives .wasm the wrong type", async ({ page }) => {
  const host = await serve({ path: "/", types: { ".wasm": "application/octet-stream" } });
  const sheet = await new Sheet(page, host.url).open();
  await sheet.start(["Ann"]);
  await sheet.tap("X");
  await sheet.expectMarks("X");
  host.stop();
});

test("the content security policy stops inline scripts and other hosts", async ({ sheet, page, errors }) => {
  const other = await serve();
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow("Content Security Policy");
  await expect(page.evaluate((url) => fetch(url, { mode: "no-cors" }), other.url)).rejects.toThrow();
  expect(other.requests).toEqual([]);
  await sheet.start(["Ann"]);
  other.stop();
  errors.length = 0;
});
