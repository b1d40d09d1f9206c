import { readFileSync, readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";
import { Sheet } from "./support/sheet.js";

const isCached = (page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");

/** Publishes the same program under other names, and withdraws the old files. */
function publish(host, name) {
  const release = readFileSync(`${DIST}/service-worker.js`, "utf8").match(/RELEASE = "(\w+)"/)[1];
  const renamed = (text) => text.replaceAll(release, name).replace(/tenpin-\w+\.(wasm|js|css)/g, `${name}.$1`);
  for (const file of readdirSync(DIST).filter((file) => file.startsWith("tenpin-"))) {
    Object.assign(host.files, { [file]: null, [renamed(file)]: readFileSync(`${DIST}/${file}`) });
  }
  for (const file of ["index.html", "service-worker.js"]) {
    // The loader changes with the names, and so would its hash.
    host.files[file] = renamed(readFileSync(`${DIST}/${file}`, "utf8")).replace(/'sha256-[^']+'/, "'unsafe-inline'");
  }
}

/** Resolves to how the new service worker ended up. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });
}

test("after one visit it works with the server gone", async ({ sheet, page, host }) => {
  await isCached(page);
  host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await sheet.start(["Ann"]);
  await sheet.tap("X7");
  await sheet.saved();
  await sheet.open("index.html?from=home");
  await sheet.expectMarks("X 7");
});

test("a new release waits for a reload, comes whole, and spares other caches", async ({ sheet, page, host }) => {
  await isCached(page);
  await page.evaluate(() => caches.open("another project"));
  await sheet.start(["Ann"]);
  const first = await releaseOf(page);
  for (const name of ["release-b", "release-c"]) {
    publish(host, name);
    expect(await update(page)).toBe("activated");
  }
  await sheet.tap("X");
  await sheet.saved();
  expect(await releaseOf(page)).toBe(first);

  host.stop();
  const loaded = [];
  page.on(
    "request",
    (request) => /\/(?!part-)[^/]*\.(js|wasm|css)$/.test(request.url()) && loaded.push(request.url().split("/").pop()),
  );
  await page.reload();
  await sheet.expectMarks("X");
  expect(loaded.sort()).toEqual(["release-c.css", "release-c.js", "release-c.wasm"]);
  const kept = await page.evaluate(() => caches.keys());
  expect(kept.map((name) => name.split(" ").pop())).toEqual(["project", "release-b", "release-c"]);
});

test("a half-published release does not take over", async ({ sheet, page, host }) => {
  await isCached(page);
  const first = await releaseOf(page);
  publish(host, "release-b");
  host.files["release-b.wasm"] = null;
  expect(await update(page)).toBe("redundant");
  await page.reload();
  await sheet.start(["Ann"]);
  expect(await releaseOf(page)).toBe(first);
});

const ERROR_PAGE = "<!doctype html><title>Sorry</title>Try again later.";

test("a file that the host answers with a page of its own is not stored", async ({ tab, page, host }) => {
  await tab.open();
  await isCached(page);
  publish(host, "release-b");
  const styles = host.files["release-b.css"];
  host.files["release-b.css"] = ERROR_PAGE;
  expect(await update(page)).toBe("redundant");
  host.files["release-b.css"] = styles;
  expect(await update(page)).toBe("activated");
  expect(await page.evaluate(async () => (await caches.match("release-b.css")).text())).toBe(String(styles));
});

test("a wrong answer for the program does not outlast a reload", async ({ tab, page, host, errors }) => {
  const program = readdirSync(DIST).find((file) => /^tenpin-.*\.wasm$/.test(file));
  const answers = [ERROR_PAGE];
  Object.defineProperty(host.files, program, { get: () => answers.pop() ?? readFileSync(`${DIST}/${program}`) });
  const fetchedAgain = page.waitForEvent("requestfinished", async (request) => {
    return request.url().endsWith(program) && (await request.sizes()).responseBodySize > 1000;
  });
  await page.goto(tab.url);
  await expect(tab.alert).toContainText("could not be loaded");
  await fetchedAgain;
  await tab.press("Reload");
  await tab.start(["Ann"]);
  errors.length = 0;
});

test("on a local port it gives way to the next project, and its games stay", async ({ sheet, page, host, errors }) => {
  await isCached(page);
  await sheet.start(["Ann"]);
  await sheet.tap("X");
  await sheet.saved();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  host.files = { "index.html": "<!doctype html><h1>Another project</h1>", "service-worker.js": null };
  await page.reload();
  await expect(sheet.role("heading", "Another project")).toBeVisible();
  const left = async () => [...(await navigator.serviceWorker.getRegistrations()), ...(await caches.keys())].length;
  expect(await page.evaluate(left)).toBe(0);
  host.files = {};
  await page.reload();
  await sheet.expectMarks("X");
  // The other project has no icon.
  errors.length = 0;
});

test("Chromium finds it installable", async ({ host }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), CHROMIUM);
  const { page } = await new Sheet(await context.newPage(), host.url).open();
  const tools = await context.newCDPSession(page);
  expect(await tools.send("Page.getAppManifest")).toMatchObject({ url: `${host.url}manifest.json`, errors: [] });
  expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test("the screen is kept awake during a game, and only then", async ({ tab, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  const locks = () => expect.poll(() => page.evaluate(() => window.locks));
  await (await tab.open()).start(["Ann"]);
  await locks().toBe(1);
  await tab.type("X".repeat(12));
  await locks().toBe(0);
});
