// An event of 512 bowlers and 12 games, and one with a tenth of its games.
import { chooseEvent, createEvent, madeUpEvent, setUpEvent } from "../tests/page/support/event.js";
import { inNewProfile, median, medians, timeToShow } from "./lab.js";
import { exposeMemory } from "./library.js";

/**
 * Types a score into the first box, and turns to the leaderboard.
 * @param {number} pins
 * @returns {Promise<number>} The time to the end of the frame that shows it.
 */
function type(pins) {
  const box = document.querySelector(".event-boxes input");
  const leaderboard = document.querySelector(".event-views a");
  const start = performance.now();
  box.value = String(pins);
  for (const name of ["input", "change"]) box.dispatchEvent(new Event(name, { bubbles: true }));
  location.hash = leaderboard.hash;
  return new Promise((resolve) => {
    const painted = new MessageChannel();
    painted.port1.onmessage = () => resolve(performance.now() - start);
    const look = () =>
      document.querySelector("[data-testid=event-entry]") ? painted.port2.postMessage("") : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

/**
 * @param {string} size
 * @param {number} bowlers
 */
const withEvent = (size, bowlers) =>
  inNewProfile(async (sheet) => {
    const { page } = sheet;
    await page.addInitScript(exposeMemory);
    await setUpEvent(sheet, {});
    await chooseEvent(sheet, madeUpEvent(bowlers, 12));
    await createEvent(sheet);
    await sheet.saved();
    const [open] = await timeToShow(page, page.url(), ["[data-testid=event-entry]"]);
    const times = [];
    for (const pins of [100, 290, 101, 291, 102]) {
      await sheet.go("Scores");
      await page.locator(".event-boxes input").first().focus();
      await page.waitForTimeout(200);
      times.push(await page.evaluate(type, pins));
      await sheet.saved();
    }
    const memory = await page.evaluate(() => window.memory.buffer.byteLength / 1e6);
    return { [`${size} open`]: open, [`${size} type`]: median(times), [`${size} memory`]: memory };
  });

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function event() {
  const all = await medians(async () => ({ ...(await withEvent("small", 51)), ...(await withEvent("large", 512)) }));
  const tenfold = (figure, unit, what) => {
    const [value, baseline] = [all[`large ${figure}`], all[`small ${figure}`]];
    return { measure: `Event, ten times the games, ${what}`, value, unit, baseline, limit: 12 * baseline };
  };
  return [
    { measure: "Event of 512 bowlers, 12 games, opening", value: all["large open"], unit: "ms", limit: 1000 },
    { measure: "Event of 512 bowlers, typed score to leaderboard", value: all["large type"], unit: "ms", limit: 50 },
    tenfold("open", "ms", "opening"),
    tenfold("type", "ms", "typed score"),
    tenfold("memory", "MB", "memory"),
  ];
}
