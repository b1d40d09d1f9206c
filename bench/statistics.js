// Changing what Statistics shows, with 5,000 games stored.
import { importGames, inNewProfile, medians } from "./lab.js";

/** Each step is a measure, the field that it changes, and the option that it takes. */
const STEPS = [
  ["another player", "Player", "Ann"],
  ["the last 12 games", "Range", "Last 12 games"],
  ["all games", "Range", "All games"],
  ["a comparison", "Compare with", "Ben"],
];

/**
 * Takes an option, and returns the time to the end of the frame that shows the result.
 * @param {HTMLSelectElement} select
 * @param {string} option
 * @returns {Promise<number>}
 */
async function timeToChoose(select, option) {
  const figures = () => [...document.querySelectorAll(".figure")].map((figure) => figure.textContent).join();
  const [before, start] = [figures(), performance.now()];
  select.value = option;
  select.dispatchEvent(new Event("change", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (figures() === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

const changes = () =>
  inNewProfile(async (sheet) => {
    await importGames(sheet, 5000);
    await sheet.page.reload();
    await sheet.choose("date,player,score\n1970-01-01,Ben,150");
    await sheet.press("Add games");
    await sheet.value("game-count").getByText("5001").waitFor();
    await sheet.open("#/statistics?player=Ben");
    await sheet.value("stat-games").waitFor();
    const times = {};
    for (const [measure, field, option] of STEPS)
      times[measure] = await sheet.field(field).evaluate(timeToChoose, option);
    return times;
  });

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function statistics() {
  return Object.entries(await medians(changes)).map(([change, value]) => ({
    measure: `Statistics, 5,000 games, ${change}`,
    value,
    unit: "ms",
    limit: 100,
  }));
}
