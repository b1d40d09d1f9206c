// Prints one table of all the measures, or of the groups that are named.
import { app, baselines } from "./lab.js";
import { event } from "./event.js";
import { importing } from "./importing.js";
import { library } from "./library.js";
import { loading } from "./loading.js";
import { playing } from "./playing.js";
import { season } from "./season.js";
import { restoring } from "./restoring.js";
import { statistics } from "./statistics.js";

const GROUPS = { loading, playing, library, importing, restoring, statistics, season, event };

/** @param {import("./lab.js").Row} row */
function cells({ measure, value, unit, baseline, limit }) {
  const figure = (number) => (number === undefined ? "" : `${Number(number.toPrecision(3))} ${unit}`.trim());
  const verdict = limit === undefined ? "" : value <= limit ? "met" : "missed";
  return [
    measure,
    figure(value),
    figure(baseline),
    baseline ? (value / baseline).toFixed(2) : "",
    figure(limit),
    verdict,
  ];
}

const table = [["Measure", "Tenpin", "Baseline", "Ratio", "Target", "Result"]];
const named = process.argv.slice(2);
for (const [name, measure] of Object.entries(GROUPS)) {
  if (!named.length || named.includes(name)) table.push(...(await measure()).map(cells));
}
const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => "-".repeat(width)),
);
for (const row of table) console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
app.stop();
baselines.stop();
