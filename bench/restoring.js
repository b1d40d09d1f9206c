// Restoring a backup of the usual size and of ten times that, and how long the page stands still.
import { inNewProfile, medians } from "./lab.js";

const GAME = { lineup: [{ player: 0 }], lines: [{ frames: "X 7/ 9- X -8 8/ -6 X X X81" }] };
const HEADING = { basis: 220, percent: 90, absent_penalty: 10, vacancy_score: 120, players: [{ id: 0, name: "Ann" }] };
const GAMES_A_SERIES = 2;

/** @param {number} number */
const id = (number) => number.toString(16).padStart(16, "0");

/** Each makes the contents of a backup with so many items. */
const KINDS = {
  /** @param {number} count */
  games: (count) => ({
    series: Array.from({ length: count / GAMES_A_SERIES }, (_, index) => ({
      ...{ version: 2, id: id(index + 1), created: index, changed: index, history: [[index + 1, 40]] },
      ...{ heading: HEADING, games: Array(GAMES_A_SERIES).fill(GAME) },
    })),
  }),
  /** @param {number} count */
  "unreadable records": (count) => ({
    unreadable: Array.from({ length: count }, (_, index) => ({
      key: id(index + 1),
      text: `{"version":99,"n":${index}}`,
    })),
  }),
};

/**
 * The time from choosing the file to the word that it is stored, and the longest task on the way.
 * @param {object} contents
 * @returns {Promise<{ time: number, stall: number }>}
 */
const restore = (contents) =>
  inNewProfile(async (sheet) => {
    await sheet.open("#/games");
    await sheet.value("game-count").waitFor();
    await sheet.page.evaluate(() => {
      let [start, stall] = [Infinity, 0];
      addEventListener("change", () => (start = performance.now()), { capture: true });
      new PerformanceObserver((tasks) => {
        // Before the start, the test tool is still handing the file over.
        for (const task of tasks.getEntries()) if (task.startTime > start) stall = Math.max(stall, task.duration);
      }).observe({ type: "longtask" });
      window.restored = new Promise((resolve) => {
        new MutationObserver(() => {
          document.querySelector(".report .primary:enabled")?.click();
          if (document.querySelector(".status").textContent) resolve({ time: performance.now() - start, stall });
        }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      });
    });
    await sheet.choose(
      JSON.stringify({ format: "tenpin-backup", version: 2, series: [], unreadable: [], ...contents }),
    );
    return sheet.page.evaluate(() => window.restored);
  });

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function restoring() {
  const rows = [];
  for (const [kind, make] of Object.entries(KINDS)) {
    const { usual, time, stall } = await medians(async () => ({
      usual: (await restore(make(5000))).time,
      ...(await restore(make(50_000))),
    }));
    rows.push(
      { measure: `Restore, 5,000 ${kind}`, value: usual, unit: "ms", limit: 1000 },
      { measure: `Restore, 50,000 ${kind}`, value: time, unit: "ms", baseline: usual, limit: 12 * usual },
      { measure: `Restore, 50,000 ${kind}, longest pause`, value: stall, unit: "ms", limit: 250 },
    );
  }
  return rows;
}
