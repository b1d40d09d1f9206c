// The first visit.
import { RUNS, app, baselines, inNewProfile, makeSlowPhone, medians, timeToShow } from "./lab.js";
import { downloadBytes } from "./size.js";

/** In the page: types four names in the two seconds after their field shows, and presses Start game. */
async function typeAndStart() {
  const shown = await window.shown[0];
  const field = document.getElementById("players");
  const names = ["Ann", "Ben", "Cy", "Dee"];
  for (const [index, name] of names.entries()) {
    const due = shown + (2000 * (index + 1)) / names.length;
    await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
    field.value += `${name}\n`;
    field.dispatchEvent(new Event("input"));
  }
  document.getElementById("start-game").click();
}

/**
 * The times until the field shows, and until the sheet does.
 * @param {string} address
 */
const firstVisit = (address) =>
  inNewProfile(async ({ page }) => {
    await makeSlowPhone(page);
    return timeToShow(page, address, ["#players", "[data-testid=line]"], typeAndStart);
  });

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function loading() {
  // A first load varies much, so it gets more runs.
  const all = await medians(async () => {
    const [bareField, bareSheet] = await firstVisit(`${baselines.url}field.html`);
    const [field, sheet] = await firstVisit(app.url);
    return { bareField, bareSheet, field, sheet };
  }, 3 * RUNS);
  const timed = (measure, value, baseline, times) => ({
    measure,
    value,
    unit: "ms",
    baseline,
    limit: times * baseline,
  });
  return [
    timed("Slow phone, address to sheet, with two seconds of typing", all.sheet, all.bareSheet, 1.12),
    timed("Slow phone, until Players takes typing", all.field, all.bareField, 1.3),
    { measure: "Download before the first ball, gzip -9", value: downloadBytes() / 1000, unit: "kB" },
    { measure: "All that is stored for offline use, gzip -9", value: downloadBytes(() => true) / 1000, unit: "kB" },
  ];
}
