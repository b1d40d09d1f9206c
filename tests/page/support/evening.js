// An evening of any size, brought to its last ball through an import, which is quicker than bowling it.
const GAMES = [
  "X 7/ 9- X -8 S8/ -6 X X 81",
  "81 -9 2/ X 63 7- 52 X -6 72",
  "-2 31 F4 8- -- 25 1- 6/ 3- 44",
  "9/ 9/ X X X 7/ 81 X 9/ 9-",
  "-- 1- -3 -- 2- 41 -- -1 3- -2",
  "54 36 7/ 45 9- 8/ 72 61 X 53",
  "63 X X 44 S7/ 52 9- -7 8- 6-",
];
const NAMES = ["Ada Lovelace", "Cy", "Uncle Bob Martin", "Dee", "Grace", "Alan", "Zoë", "Mia", "Tom", "Priya", "Olu"];

export const LONG_NAMES = [
  "Maria del Carmen Fernández de Córdoba y Álvarez de Toledo Jr",
  "Wolfeschlegelsteinhausen",
  "محمد عبد الله",
  "山田太郎".repeat(10),
];
export const TEAMS = [
  "Accounts",
  "Customer Support and Success",
  "Sales",
  "Warehouse",
  "Design",
  "IT",
  "Legal",
  "Board",
];

export const players = (count) =>
  Array.from({ length: count }, (_, n) =>
    `${NAMES[n % NAMES.length]} ${"BCDE"[Math.floor(n / NAMES.length) - 1] ?? ""}`.trim(),
  );

/** Opens the sheet with the last player's tenth frame still to bowl. */
export async function evening(sheet, names, { teams = 0, games = 2 } = {}) {
  const rows = ["date,place,player,team,game,frames"];
  for (let game = 1; game <= games; game++) {
    for (const [index, name] of names.entries()) {
      const frames = GAMES[(index * game + game - 1) % GAMES.length];
      const isLast = game === games && index === names.length - 1;
      const team = teams ? TEAMS[Math.floor((index * teams) / names.length)] : "";
      rows.push(["2026-03-14", "Star Lanes", name, team, game, isLast ? frames.slice(0, -3) : frames].join());
    }
  }
  await sheet.open("#/games");
  await sheet.choose(rows.join("\n"));
  await sheet.addGames();
  await sheet.value("series").getByRole("link").first().click();
  await sheet.line(0).waitFor();
}
