// A league of 48 teams of five over 36 weeks with bowler points, and one with a tenth of its games.
import { createLeague, madeUpSeason, shareLeague } from "../tests/page/support/season.js";
import { app, inNewProfile, makeSlowPhone, median, medians, timeToShow } from "./lab.js";
import { exposeMemory } from "./library.js";

/**
 * Corrects a score of the week that is shown, and turns to the standings.
 * @param {number} pins
 * @returns {Promise<number>} The time to the end of the frame that shows them.
 */
function correct(pins) {
  const box = document.querySelector(".boxes input");
  const standings = document.querySelector(".views a");
  const start = performance.now();
  box.value = String(pins);
  for (const name of ["input", "change"]) box.dispatchEvent(new Event(name, { bubbles: true }));
  // Without its week, the address leads to the standings after the last one.
  location.hash = standings.hash.replace(/\/\d+$/, "");
  return new Promise((resolve) => {
    const painted = new MessageChannel();
    painted.port1.onmessage = () => resolve(performance.now() - start);
    const look = () =>
      document.querySelector("[data-testid=league-team]") ? painted.port2.postMessage("") : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

/**
 * @param {string} size
 * @param {number} teams
 * @param {number} weeks
 */
const withLeague = (size, teams, weeks) =>
  inNewProfile(async (sheet) => {
    const { page } = sheet;
    await page.addInitScript(exposeMemory);
    await createLeague(sheet, { "Point system": "Match points" }, madeUpSeason(teams, weeks));
    await sheet.saved();
    const [open] = await timeToShow(page, page.url(), ["[data-testid=league-team]"]);
    const corrections = [];
    for (const pins of [100, 290, 101, 291, 102]) {
      await sheet.set({ Week: "Week 1" });
      await sheet.go("Matches");
      await sheet.role("link", "Type scores").first().click();
      await page.locator(".boxes input").first().focus();
      await page.waitForTimeout(200);
      corrections.push(await page.evaluate(correct, pins));
      await sheet.saved();
    }
    const memory = await page.evaluate(() => window.memory.buffer.byteLength / 1e6);
    return { [`${size} open`]: open, [`${size} correct`]: median(corrections), [`${size} memory`]: memory };
  });

/** A whole season's link, on a slow phone that has the page and not yet the league. */
async function sharedLink() {
  const link = await inNewProfile(async (sheet) => {
    await createLeague(sheet, {}, madeUpSeason(12, 30));
    return shareLeague(sheet);
  });
  return inNewProfile(async (sheet) => {
    await sheet.open();
    await sheet.page.evaluate(() => navigator.serviceWorker.ready);
    await makeSlowPhone(sheet.page);
    const [shared] = await timeToShow(sheet.page, app.url + link, ["[data-testid=league-team]"]);
    return { shared };
  });
}

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function season() {
  const all = await medians(async () => ({
    ...(await withLeague("small", 16, 11)),
    ...(await withLeague("large", 48, 36)),
    ...(await sharedLink()),
  }));
  const tenfold = (figure, unit, what) => {
    const [value, baseline] = [all[`large ${figure}`], all[`small ${figure}`]];
    return { measure: `League, ten times the games, ${what}`, value, unit, baseline, limit: 12 * baseline };
  };
  return [
    { measure: "League of 48 teams, 36 weeks, opening", value: all["large open"], unit: "ms", limit: 1000 },
    { measure: "League of 48 teams, correction to standings", value: all["large correct"], unit: "ms", limit: 50 },
    { measure: "Slow phone, link to a league of 12 teams, opening", value: all.shared, unit: "ms", limit: 1000 },
    tenfold("open", "ms", "opening"),
    tenfold("correct", "ms", "correction"),
    tenfold("memory", "MB", "memory"),
  ];
}
