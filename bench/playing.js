// A tap, and the way back into a game.
import { app, baselines, importGames, inNewProfile, makeSlowPhone, median, medians, timeToShow } from "./lab.js";

/** Four players' game of fours, but for its last ball. */
const TAPS = 79;

/**
 * Taps the key 4 at the start of a frame. Returns the median time to the last change of the DOM, and
 * to the end of that frame's style, layout and paint.
 * @param {import("./lab.js").Page} page
 * @returns {Promise<{ updated: number, painted: number }>}
 */
async function tap(page) {
  const times = await page.evaluate(async (taps) => {
    const key = [...document.querySelectorAll(".pins button")].find((key) => key.textContent === "4");
    const [times, everything] = [[], { subtree: true, childList: true, attributes: true, characterData: true }];
    let changed;
    new MutationObserver(() => (changed = performance.now())).observe(document.body, everything);
    while (times.length < taps) {
      do await new Promise((resolve) => setTimeout(resolve, 40));
      while (document.querySelector("[data-testid=save-state]")?.textContent === "Saving");
      await new Promise(requestAnimationFrame);
      const [afterPaint, start] = [new MessageChannel(), performance.now()];
      afterPaint.port2.postMessage("");
      key.click();
      await new Promise((resolve) => (afterPaint.port1.onmessage = resolve));
      if (!(changed >= start)) throw new Error("The tap changed nothing.");
      times.push([changed - start, performance.now() - start]);
    }
    return times;
  }, TAPS);
  return { updated: median(times.map((time) => time[0])), painted: median(times.map((time) => time[1])) };
}

/**
 * @param {import("../tests/page/support/sheet.js").Sheet} sheet
 * @param {number} players
 */
async function bowl(sheet, players) {
  await sheet.open("#/new");
  await sheet.start(Array.from({ length: players }, (_, place) => `Player ${place + 1}`));
  const times = await tap(sheet.page);
  await sheet.saved();
  return times;
}

/** @param {import("./lab.js").Page} page */
async function reopen(page) {
  const times = [];
  while (times.length < 5) times.push(...(await timeToShow(page, app.url, ["[data-testid=line]"])));
  return median(times);
}

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function playing() {
  const all = await medians(async () => {
    const few = await inNewProfile(async (sheet) => {
      const { page } = sheet;
      const tapBare = () => page.goto(`${baselines.url}tap.html`).then(() => tap(page));
      const [bare, four] = [await tapBare(), await bowl(sheet, 4)];
      let requests = 0;
      page.on("response", (response) => (requests += response.fromServiceWorker() ? 0 : 1));
      const figures = { bare: bare.updated, four: four.updated, open: await reopen(page), requests };
      const many = await bowl(sheet, 48);
      await makeSlowPhone(page);
      return {
        ...figures,
        many: many.updated,
        painted: (await bowl(sheet, 4)).painted,
        barePainted: (await tapBare()).painted,
      };
    });
    return inNewProfile(async (sheet) => {
      await importGames(sheet, 10_000);
      return { ...few, stored: (await bowl(sheet, 4)).updated, openStored: await reopen(sheet.page) };
    });
  });
  const timed = (measure, value, baseline, limit) => ({ measure, value, unit: "ms", baseline, limit });
  return [
    { measure: "Later visits, requests before the game shows", value: all.requests, unit: "", limit: 0 },
    timed("Tap until updated, 4 players", all.four, all.bare),
    timed("Tap until painted, CPU slowed 4 times", all.painted, all.barePainted, 4.5 * all.barePainted),
    timed("Tap until updated, 48 players", all.many, all.four, 2 * all.four),
    timed("Tap until updated, 10,000 stored games", all.stored, all.four, 2 * all.four),
    timed("Opening the game, 10,000 stored games", all.openStored, all.open, 1.25 * all.open),
  ];
}
