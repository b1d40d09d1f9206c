// The first visit.
import { RUNS, app, baselines, inNewProfile, makeSlowPhone, medians, timeToShow } from "./lab.js";
import { CEILING, downloadBytes } from "./size.js";

/**
 * @param {string} address
 * @param {string[]} selectors
 */
const firstVisit = (address, selectors) =>
  inNewProfile(async ({ page }) => {
    await makeSlowPhone(page);
    return timeToShow(page, address, selectors);
  });

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function loading() {
  // A first load varies much, so it gets more runs.
  const { bare, field, start } = await medians(async () => {
    const [bare] = await firstVisit(`${baselines.url}field.html`, ["#players"]);
    const [field, start] = await firstVisit(app.url, ["#players", "#start-game:enabled"]);
    return { bare, field, start };
  }, 3 * RUNS);
  return [
    { measure: "Slow phone, until Players takes typing", value: field, unit: "ms", baseline: bare, limit: 1.3 * bare },
    { measure: "Slow phone, until Start game is enabled", value: start, unit: "ms", baseline: bare, limit: 3.4 * bare },
    {
      measure: "Download before the first ball, gzip -9",
      value: downloadBytes() / 1000,
      unit: "kB",
      limit: CEILING / 1000,
    },
    { measure: "All that is stored for offline use, gzip -9", value: downloadBytes(() => true) / 1000, unit: "kB" },
  ];
}
