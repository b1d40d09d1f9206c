// A workbook beside the same games as CSV, and a file in which every game has another name.
import { importGames, inNewProfile, medians, scoreFile } from "./lab.js";
import { workbook } from "./workbook.js";

const GAMES = 5000;
const NAMES = 50_000;

/** @param {(game: number) => string} name */
const totals = (name) =>
  `name,score\n${Array.from({ length: NAMES }, (_, game) => `${name(game)},${100 + (game % 150)}`).join("\n")}`;

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function importing() {
  const csv = scoreFile(GAMES);
  const files = {
    csv: [GAMES, csv],
    xlsx: [GAMES, workbook(csv.split("\n").map((row) => row.split(",")))],
    oneName: [NAMES, totals(() => "Ann")],
    allNames: [NAMES, totals((game) => `Bowler ${game}`)],
  };
  const times = await medians(async () => {
    const figures = {};
    for (const [kind, [count, file]] of Object.entries(files)) {
      figures[kind] = await inNewProfile((sheet) => importGames(sheet, count, file));
    }
    return figures;
  });
  const beside = (measure, value, baseline) => ({ measure, value, unit: "ms", baseline, limit: 2 * baseline });
  return [
    beside("Import, 5,000 games in a workbook, beside CSV", times.xlsx, times.csv),
    beside("Import, 50,000 different names, beside one name", times.allNames, times.oneName),
  ];
}
