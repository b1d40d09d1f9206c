import { GAME_167, expect, fixture, test } from "./support/fixtures.js";

test.beforeEach(({ sheet }) => sheet.go("Games"));

const sample = (name) => fixture(`samples/more/${name}`);

async function expectGames(sheet, games) {
  const told = (rows) =>
    rows.map((row) => ["name", "total"].map((id) => row.querySelector(`[data-testid=${id}]`).textContent).join(" "));
  await expect.poll(async () => (await sheet.value("import-game").evaluateAll(told)).join(", ")).toBe(games);
}

async function add(sheet, file) {
  await sheet.choose(file);
  await sheet.addGames();
}

test("a proposal waits, can be set right, and is remembered for its header", async ({ sheet, page }) => {
  const file = "Date,Wren,Otto,Lane\n2025-06-17,134,98,7\n";
  await sheet.choose(file);
  await expectGames(sheet, "Wren 134, Otto 98");
  await expect(sheet.field("Column 2")).toHaveValue("This player's scores");
  await expect(sheet.button("Add games")).toBeDisabled();
  await sheet.press("Use these columns");
  await expect(sheet.button("Add games")).toBeEnabled();
  await sheet.set({ "Column 3": "Ignore" });
  await expectGames(sheet, "Wren 134");
  await expect(sheet.button("Add games")).toBeDisabled();
  await sheet.press("Use these columns");
  await sheet.addGames();

  await page.reload();
  await sheet.choose(`${file}2025-06-24,120,101,8`);
  await expectGames(sheet, "Wren 120");
  await expect(sheet.field("Column 1")).toBeHidden();
  await sheet.addGames();
  await sheet.expectValues({ "game-count": 2 });
});

test("the columns of a known header are folded away, and can still be changed", async ({ sheet, page }) => {
  await sheet.choose("Name,Scratch,Total\nAnn,150,190");
  await expectGames(sheet, "Ann 150");
  await expect(sheet.field("Column 2")).toBeHidden();
  await page.getByText("Columns", { exact: true }).click();
  await sheet.set({ "Column 2": "Ignore", "Column 3": "Score" });
  await expectGames(sheet, "Ann 190");
});

test("workbooks of each kind give their likeliest sheet, and any other", async ({ sheet }) => {
  for (const kind of ["xlsx", "xls", "ods"]) {
    await sheet.choose(fixture(`workbooks/league.${kind}`));
    await expectGames(sheet, "Zoë 150, Ben 98, Zoë 171, Ben 120");
    await sheet.set({ Sheet: "Averages" });
    await expect(sheet.value("import-report")).toContainText("no single games");
    await expect(sheet.button("Add games")).toBeDisabled();
    await sheet.set({ Sheet: "Practice" });
    await expectGames(sheet, "Dee 133");
  }
  await sheet.choose(sample("windows-1251.csv"));
  await expectGames(sheet, "Иван Петров 150, Ann 160");
  await expect(sheet.field("Sheet")).toHaveCount(0);
});

test("a corrected file mends its games, and the import can be undone later", async ({ sheet }) => {
  const file = (second) => `date,name,score\n${[150, second, 170].map((it) => `2025-03-14,Ann,${it}\n`).join("")}`;
  await add(sheet, file(160));
  const before = await sheet.stored();
  await sheet.choose(`${file(165)}2025-03-21,Ann,120`);
  await sheet.expectValues({ "import-new": 1, "import-changed": 1, "import-known": 2 });
  await sheet.addGames();
  await expect(sheet.status).toHaveText("Added 1 game, and corrected 1.");
  await sheet.go("Statistics");
  await sheet.expectValues({ "stat-games": 4, "stat-high-series": 485 });
  await sheet.go("Games");
  await sheet.press("Undo import");
  await sheet.expectValues({ "game-count": 3 });
  expect(await sheet.stored()).toEqual(before);
  await expect(sheet.button("Undo import")).toHaveCount(0);
});

test("a correction made here stays until the file's is chosen", async ({ sheet }) => {
  const file = (first) => `2025-03-14\nAnn: ${GAME_167.replace("X 7/", first)}\nBen: 150`;
  await add(sheet, file("X 7/"));
  await sheet.value("series").getByRole("link").click();
  await sheet.frame(0, 1).click();
  await sheet.tap("9-");
  await sheet.saved();
  await sheet.go("Games");
  await sheet.choose(file("X 71"));
  await expect(sheet.value("conflict")).toHaveCount(1);
  await expect(sheet.button("Add games")).toBeDisabled();
  await sheet.role("radio", "Take theirs").check();
  await expectGames(sheet, "Ann 154");
  await sheet.addGames();
  await sheet.expectValues({ "game-count": 2 });
});

test("a game that may be a stored one is asked about", async ({ sheet }) => {
  await add(sheet, "Ann: 150");
  await sheet.choose("Ann: 171 150");
  await expect(sheet.value("import-question")).toContainText("Ann 171, 150");
  await expect(sheet.button("Add games")).toBeDisabled();
  await sheet.role("radio", "The same games: bring them up to date").check();
  await sheet.expectValues({ "import-new": 1, "import-known": 1 });
  await sheet.role("radio", "Other games: keep both").check();
  await sheet.expectValues({ "import-new": 2, "import-known": 0 });
  await sheet.addGames();
  await sheet.expectValues({ "game-count": 3 });
});

test("a mended spreadsheet doubles nothing, lists what has left it, and is undone whole", async ({ sheet }) => {
  const rows = ["2026-09-01,Ann,150,162,171", "2026-09-08,Ann,158,126,149", "2025-09-15,Ann,166,181,159"];
  const file = (rows) => ["Date,Name,Game 1,Game 2,Game 3", ...rows].join("\n");
  await add(sheet, file([...rows, "2026-09-22,Ann,175,168,190"]));
  const mended = file(rows).replace("126", "162").replace("2025", "2026");
  for (const isUndone of [true, false]) {
    await sheet.choose(mended);
    await sheet.expectValues({ "import-new": 0, "import-changed": 4, "import-known": 5 });
    await expect(sheet.value("import-left")).toContainText("2026-09-22, Ann 175, 168, 190");
    await sheet.role("checkbox", "Remove these games").check();
    await sheet.addGames();
    await sheet.expectValues({ "game-count": 9 });
    if (isUndone) await sheet.press("Undo import");
    await sheet.expectValues({ "game-count": isUndone ? 12 : 9 });
  }
});

test("a refusal gives its true cause, and goes with its file", async ({ sheet }) => {
  await sheet.choose(sample("log.yaml"));
  await expect(sheet.alert).toContainText("YAML");
  await expect(sheet.alert).toBeInViewport();
  await expect(sheet.button("Add games")).toHaveCount(0);
  await sheet.choose(sample("footer.csv"));
  await sheet.expectValues({ "import-new": 9, "import-unread": 1 });
  await expect(sheet.alert).toBeEmpty();
});

test("scores typed in three times are one series", async ({ sheet }) => {
  await sheet.press("Type in scores");
  for (const [index, Scores] of ["150", "160", "170"].entries()) {
    await sheet.set({ Bowler: "Ann", Scores });
    await sheet.press("Add scores");
    await sheet.expectValues({ "game-count": index + 1 });
  }
  await expect(sheet.value("series")).toHaveCount(1);
});

test("José is one player, however he is typed", async ({ sheet }) => {
  const [whole, apart] = ["Jos\u00e9", "Jose\u0301"];
  await add(sheet, `2025-03-14\n${whole}: 150\n${apart}: 160`);
  await sheet.press("Type in scores");
  await sheet.set({ Bowler: apart, Scores: "170" });
  await sheet.press("Add scores");
  await sheet.expectValues({ "game-count": 3 });
  await sheet.press("New game");
  await sheet.set({ Players: `${whole}\n${apart}` });
  await sheet.press("Start game");
  await expect(sheet.alert).toContainText(whole);
  await sheet.start([apart]);
  await sheet.type(GAME_167);
  await sheet.saved();
  await sheet.go("Statistics");
  await sheet.expectValues({ "stat-games": 4 });
  await expect(sheet.field("Player").getByRole("option")).toHaveText([whole]);
});

test("a new name in notes is confirmed once, and can be turned down", async ({ sheet }) => {
  await sheet.choose("Ann 150\nPizza 120");
  await expectGames(sheet, "Ann 150, Pizza 120");
  await expect(sheet.button("Add games")).toBeDisabled();
  await sheet.role("checkbox", "Pizza").uncheck();
  await expectGames(sheet, "Ann 150");
  await sheet.press("Use these names", "Add games");
  await sheet.expectValues({ "game-count": 1 });
  await sheet.choose("2025-03-14\nAnn 160");
  await expect(sheet.button("Add games")).toBeEnabled();
  await expect(sheet.button("Use these names")).toHaveCount(0);
});

test("a line with two readings waits for one", async ({ sheet }) => {
  await sheet.choose("Ann: 150\nAnn: 100 110 210");
  await sheet.press("Use these names");
  await expect(sheet.button("Add games")).toBeDisabled();
  await sheet.set({ "Line 2": "Ann: 100, 110" });
  await expectGames(sheet, "Ann 150, Ann 100, Ann 110");
  await sheet.addGames();
});

test("columns of bare numbers are unset, and one tap sets a run of them", async ({ sheet }) => {
  await sheet.choose("Ann,150,160,170\nBen,120,130,110");
  await sheet.press("Use these columns");
  await expect(sheet.value("import-report")).toContainText("No column is set to hold scores");
  await expect(sheet.button("Add games")).toBeDisabled();
  await sheet.set({ "Column 2": "Score" });
  await sheet.press("Same for the next 2", "Use these columns");
  await sheet.addGames();
  await sheet.expectValues({ "game-count": 6 });
});

test("sheets of one layout are read together, or one alone", async ({ sheet, page }) => {
  await sheet.choose(fixture("samples/doubtful/sheet-per-night.xlsx"));
  await sheet.expectValues({ "import-new": 8 });
  await sheet.set({ Sheet: "Night 2" });
  await expectGames(sheet, "Piet 158, Runa 196, Piet 139, Runa 172");
  await expect(page.getByText("Sheets left out: Night 1.")).toBeVisible();
});

test("the report shows a date both ways, notes the future, and keeps what was not read", async ({ sheet, page }) => {
  await sheet.choose("date,score\n2/3/2025,150\n4/4/2099,160\n5/5/2025,1722");
  const report = sheet.value("import-report");
  await expect(report).toContainText("Feb 3, 2025 with the month first, and Mar 2, 2025 with the day first");
  await expect(report).toContainText(/Line 3 has a date in the future.*Line 4: “1722”.*Add games/s);
  await sheet.set({ "Date order": "Day first", "Whose games": "Zed" });
  await sheet.addGames();
  await expect(sheet.button("Add games")).toHaveCount(0);
  await expect(report).toContainText("Line 4: “1722”");

  await page.reload();
  await sheet.choose("date,score\n2025-06-17,170");
  await expect(sheet.field("Whose games")).toHaveValue("Zed");
  await expectGames(sheet, "Zed 170");
});
