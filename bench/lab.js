// What the measures share: a browser profile, a slow phone, and made-up games.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM, PHONE } from "../tests/page/support/chromium.js";
import { seeded, standing } from "../tests/page/support/model.js";
import { serve } from "../tests/page/support/server.js";
import { Sheet } from "../tests/page/support/sheet.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ measure: string, value: number, unit: string, baseline?: number, limit?: number }} Row */

export const RUNS = Number(process.env.RUNS ?? 5);

// Isolation gives the page a clock of 5 µs in place of 100.
const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
export const app = await serve({ gzip: true, headers });
export const baselines = await serve({ gzip: true, headers, folder: join(import.meta.dirname, "baselines") });

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * The median of each figure over the runs. Each run takes all its figures, so baselines share its noise.
 * @param {() => Promise<Record<string, number>>} run
 * @param {number} count
 * @returns {Promise<Record<string, number>>}
 */
export async function medians(run, count = RUNS) {
  const runs = [];
  while (runs.length < count) runs.push(await run());
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((one) => one[name]))]));
}

/**
 * Works in a new browser with an empty profile on disk.
 * @template T
 * @param {(sheet: Sheet) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function inNewProfile(work) {
  const profile = await mkdtemp(join(tmpdir(), "tenpin-"));
  const context = await chromium.launchPersistentContext(profile, { ...CHROMIUM, viewport: PHONE });
  context.setDefaultTimeout(120_000);
  // A browser that has just started is still busy with itself.
  await context.pages()[0].waitForTimeout(1500);
  try {
    return await work(new Sheet(context.pages()[0], app.url));
  } finally {
    await context.close();
    await rm(profile, { recursive: true, maxRetries: 10 });
  }
}

/**
 * Slows the CPU four times, and the network to 1.6 Mbit/s with 150 ms of latency.
 * @param {Page} page
 */
export async function makeSlowPhone(page) {
  const tools = await page.context().newCDPSession(page);
  const network = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", network);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * Loads an address, and returns the time to the end of the first frame in which each selector matches.
 * @param {Page} page
 * @param {string} address
 * @param {string[]} selectors
 * @param {() => unknown} [act] runs in the page from its start, where `window.shown` has a promise of each time
 * @returns {Promise<number[]>}
 */
export async function timeToShow(page, address, selectors, act = () => {}) {
  await page.goto("about:blank");
  const watch = (selectors) => {
    // Not the frame's start: one page is laid out before that, and another after.
    const afterPaint = (resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now());
      channel.port2.postMessage("");
    };
    const look = (selector, resolve) =>
      requestAnimationFrame(() => (document.querySelector(selector) ? afterPaint(resolve) : look(selector, resolve)));
    window.shown = selectors.map((selector) => new Promise((resolve) => look(selector, resolve)));
  };
  const watcher = await page.addInitScript(`(${watch})(${JSON.stringify(selectors)}); (${act})();`);
  await page.goto(address);
  const times = await page.evaluate(() => Promise.all(window.shown));
  await watcher.dispose();
  return times;
}

/**
 * A score file of one bowler's random games, three to a day.
 * @param {number} count
 * @returns {string}
 */
export function scoreFile(count) {
  const random = seeded(300);
  const frame = (index) => {
    const balls = [];
    for (let most; (most = standing(index, balls)) !== null;) balls.push(random(2) ? most : random(most + 1));
    return [...balls, "", ""].slice(0, index === 9 ? 3 : 2);
  };
  const frames = [...Array(10).keys()];
  const header = [
    "date",
    "player",
    ...frames.flatMap((index) => [1, 2].map((ball) => `f${index + 1}_b${ball}`)),
    "f10_b3",
  ];
  const day = (game) => new Date(Math.floor(game / 3) * 86_400_000).toISOString().slice(0, 10);
  return [header, ...Array.from({ length: count }, (_, game) => [day(game), "Ann", ...frames.flatMap(frame)])].join(
    "\n",
  );
}

/**
 * Imports games, and returns how long that took from choosing the file to the word that they are stored.
 * @param {Sheet} sheet
 * @param {number} count
 * @param {string | Buffer} file has so many games
 * @returns {Promise<number>}
 */
export async function importGames(sheet, count, file = scoreFile(count)) {
  await sheet.open("#/games");
  await sheet.value("game-count").waitFor();
  await sheet.page.evaluate(() => {
    let start;
    addEventListener("change", () => (start = performance.now()), { capture: true });
    window.imported = new Promise((resolve) => {
      new MutationObserver(() => {
        document.querySelector(".report .primary:enabled")?.click();
        if (document.querySelector(".status").textContent) resolve(performance.now() - start);
      }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  });
  await sheet.choose(file);
  const time = await sheet.page.evaluate(() => window.imported);
  await sheet.value("game-count").getByText(String(count)).waitFor();
  return time;
}
