// A workbook beside the same games as CSV, a file in which every game has another name, and a mended file.
import { importGames, inNewProfile, medians, scoreFile } from "./lab.js";
import { workbook } from "./workbook.js";

const GAMES = 5000;
const NAMES = 50_000;
const MENDED = 50_000;

/** @param {(game: number) => string} name */
const totals = (name) =>
  `name,score\n${Array.from({ length: NAMES }, (_, game) => `${name(game)},${100 + (game % 150)}`).join("\n")}`;

/**
 * The file with a mended name, date or first frame in every fiftieth row, and its rows in reverse order of their days.
 * @param {string} file
 */
function mended(file) {
  const [header, ...rows] = file.split("\n").map((row) => row.split(","));
  const mends = [
    (row) => row.with(1, "Anna"),
    (row) => row.with(0, row[0].replace(/^\d/, "3").replace("-02-29", "-02-28")),
    (row) => row.with(2, row[2] === "1" ? "2" : "1").with(3, "1"),
  ];
  const changed = rows.map((row, index) => (index % 50 ? row : mends[index % 3](row)));
  return [header, ...changed.sort((one, other) => other[0].localeCompare(one[0]))].join("\n");
}

/** @returns {Promise<import("./lab.js").Row[]>} */
export async function importing() {
  const csv = scoreFile(GAMES);
  const files = {
    csv: [GAMES, csv],
    xlsx: [GAMES, workbook(csv.split("\n").map((row) => row.split(",")))],
    oneName: [NAMES, totals(() => "Ann")],
    allNames: [NAMES, totals((game) => `Bowler ${game}`)],
  };
  const large = scoreFile(MENDED);
  const largeMended = mended(large);
  const times = await medians(async () => {
    const figures = {};
    for (const [kind, [count, file]] of Object.entries(files)) {
      figures[kind] = await inNewProfile((sheet) => importGames(sheet, count, file));
    }
    const [first, again] = await inNewProfile(async (sheet) => {
      const first = await importGames(sheet, MENDED, large);
      await sheet.page.reload();
      return [first, await importGames(sheet, MENDED, largeMended)];
    });
    return { ...figures, first, again };
  });
  const beside = (measure, value, baseline) => ({ measure, value, unit: "ms", baseline, limit: 2 * baseline });
  return [
    beside("Import, 5,000 games in a workbook, beside CSV", times.xlsx, times.csv),
    beside("Import, 50,000 different names, beside one name", times.allNames, times.oneName),
    beside("Import, a mended file of 50,000 games, beside its first import", times.again, times.first),
  ];
}
