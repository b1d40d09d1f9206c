// Import, Games and Statistics, with many games and with ten times as many.
import { app, importGames, inNewProfile, medians, timeToShow } from "./lab.js";

/** Lets the program's memory be read. It never shrinks, so its size is its peak. */
export function exposeMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...values) => {
    const result = await instantiateStreaming(...values);
    window.memory ??= result.instance.exports.memory;
    return result;
  };
}

/** @param {number} count */
const withGames = (count) =>
  inNewProfile(async (sheet) => {
    const { page } = sheet;
    const memory = () => page.evaluate(() => window.memory.buffer.byteLength / 1e6);
    await page.addInitScript(exposeMemory);
    const figures = { [`Import ${count} ms`]: await importGames(sheet, count), [`Import ${count} MB`]: await memory() };
    for (const [screen, testId] of Object.entries({ Games: "series", Statistics: "stat-games" })) {
      const [time] = await timeToShow(page, `${app.url}#/${screen.toLowerCase()}`, [`[data-testid=${testId}]`]);
      Object.assign(figures, { [`${screen} ${count} ms`]: time, [`${screen} ${count} MB`]: await memory() });
    }
    return figures;
  });

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function library() {
  const all = await medians(async () => ({ ...(await withGames(5000)), ...(await withGames(50_000)) }));
  const tenfold = (work, unit, measure) => {
    const baseline = all[`${work} 5000 ${unit}`];
    return { measure, value: all[`${work} 50000 ${unit}`], unit, baseline, limit: 12 * baseline };
  };
  return ["Import", "Games", "Statistics"].flatMap((work) => [
    { measure: `${work}, 5,000 games`, value: all[`${work} 5000 ms`], unit: "ms", limit: 1000 },
    tenfold(work, "ms", `${work}, 50,000 games`),
    tenfold(work, "MB", `${work}, 50,000 games, memory`),
  ]);
}
