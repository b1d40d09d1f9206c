// Copies of one series on several phones.
import { GAME_167, expect, fixture, test } from "./support/fixtures.js";

const NINETY = "9-".repeat(10);
const PERFECT = "X".repeat(12);

async function linkOf(sheet) {
  await sheet.press("Share");
  const link = await sheet.field("Link").inputValue();
  await sheet.press("Share");
  return link;
}

async function save(sheet, link) {
  await sheet.page.goto(link);
  await sheet.press("Save to my games");
  await expect(sheet.status).toHaveText("Saved to your games.");
}

async function expectStored(sheet, series, games) {
  await sheet.go("Games");
  await sheet.expectValues({ "game-count": games });
  await expect(sheet.value("series")).toHaveCount(series);
}

/** Bowls frames for one line, out of turn. */
async function bowlAlone(sheet, line, frames) {
  for (const frame of frames.split(" ")) {
    await sheet.line(line).getByTestId("name").click();
    await sheet.type(frame);
  }
}

test("two who score their own third game and swap links each have one series", async ({ sheet: ann, otherDevice }) => {
  await ann.start(["Ann", "Bob"]);
  for (let game = 1; game <= 2; game++) {
    await ann.type(NINETY + NINETY);
    await ann.press("Next game");
  }
  const bob = await otherDevice();
  await save(bob, await linkOf(ann));
  await bowlAlone(ann, 0, GAME_167);
  await bowlAlone(bob, 1, "X X X X X X X X X XXX");
  const [anns, bobs] = [await linkOf(ann), await linkOf(bob)];

  await ann.page.goto(bobs);
  await expect(ann.page.getByText(/Adds Bob’s game 3: X X .*300/)).toBeInViewport();
  await save(ann, bobs);
  await save(bob, anns);
  for (const phone of [ann, bob]) {
    await phone.expectValues({ "series-total": [347, 480] });
    await expectStored(phone, 1, 6);
  }
  await ann.go("Statistics");
  await ann.set({ Player: "Ann" });
  await ann.expectValues({ "stat-games": 3, "stat-average": 115 });
  await ann.page.goto(bobs);
  await ann.press("Save to my games");
  await expect(ann.status).toContainText("already");
});

test("a saved 300 counts once after a label and a rename, when the sender bowls on", async ({ sheet, otherDevice }) => {
  await sheet.start(["Ann"]);
  await sheet.type(PERFECT);
  const home = await otherDevice();
  await save(home, await linkOf(sheet));
  await home.go("Games");
  await home.value("series").getByRole("button", { name: "Edit" }).click();
  await home.set({ "Place or note": "Finals" });
  await home.press("Save");
  await expect(home.value("series")).toContainText("Finals");
  await home.go("Statistics");
  home.page.on("dialog", (dialog) => dialog.accept());
  await home.page.getByText("Rename or merge this player").click();
  await home.set({ "New name": "Annie" });
  await home.press("Rename");
  await expect(home.status).toContainText("is now Annie");

  await sheet.press("Next game");
  await sheet.type(NINETY);
  await save(home, await linkOf(sheet));
  await expectStored(home, 1, 2);
  await expect(home.value("series")).toContainText(/Finals.*Annie\s+300\s+90/);
});

test("different balls are both shown, nothing is stored before the choice, and it can be undone", async ({
  sheet,
  otherDevice,
}) => {
  await sheet.start(["Ann"]);
  await sheet.tap("X");
  const home = await otherDevice();
  await save(home, await linkOf(sheet));
  await sheet.tap("72");
  await home.tap("81");
  await home.saved();
  const before = await home.stored();

  await home.page.goto(await linkOf(sheet));
  await expect(home.value("conflict")).toContainText(/Ann’s game 1, frame 2.*Keep mine.*81.*Take theirs.*72/);
  await expect(home.page.getByRole("radio", { checked: true })).toHaveCount(0);
  await expect(home.button("Save to my games")).toBeDisabled();
  await home.role("radio", "Take theirs").check();
  expect(await home.stored()).toEqual(before);
  await home.press("Save to my games");
  await expect(home.role("group", "Pins")).toBeVisible();
  await home.expectMarks("X 72");

  await home.press("Undo import");
  await expect(home.value("conflict")).toBeVisible();
  expect(await home.stored()).toEqual(before);
  await home.role("radio", "Keep mine").check();
  await home.press("Save to my games");
  await expect(home.role("group", "Pins")).toBeVisible();
  await home.expectMarks("X 81");
});

test("an evening that two phones started apart is combined, and a later link finds it", async ({
  sheet,
  otherDevice,
}) => {
  await sheet.start(["Ann"]);
  await sheet.type(GAME_167);
  const bob = await otherDevice();
  await bob.start(["Bob"]);
  await bob.type(NINETY);
  await save(sheet, await linkOf(bob));
  await expectStored(sheet, 2, 2);

  const combine = async () => {
    await sheet.press("Combine series");
    for (const name of ["Choose Ann", "Choose Bob"]) await sheet.page.getByRole("button", { name }).click();
    await expect(sheet.page.getByText(/Adds Bob’s game 1: 9- 9- .*90/)).toBeInViewport();
    await sheet.press("Combine");
    await expect(sheet.value("series")).toHaveText([/Ann\s+167\s*Bob\s+90/]);
  };
  await combine();
  await sheet.press("Undo combining");
  await expect(sheet.value("series")).toHaveCount(2);
  await combine();

  await bob.press("Next game");
  await bob.type(PERFECT);
  await save(sheet, await linkOf(bob));
  await expectStored(sheet, 1, 3);
});

test("doubles that version 1 stored are offered the cure, or are kept apart for good", async ({ sheet, page }) => {
  await sheet.go("Games");
  await sheet.expectValues({ "game-count": 0 });
  const record = JSON.parse(fixture("v1/record.json"));
  const copies = ["00000000000000a1", "00000000000000a2"].map((id, writer) => {
    const history = [...record.history, [writer + 1, 1]];
    return { id, text: JSON.stringify({ ...record, id, history }), changed: 1 };
  });
  await sheet.stored(copies);
  await page.reload();
  const doubled = Number(await sheet.value("game-count").textContent());
  await sheet.press("Combine them", "Combine");
  await sheet.expectValues({ "game-count": doubled / 2 });

  await sheet.press("Undo combining", "Keep both");
  await page.reload();
  await expect(sheet.value("series")).toHaveCount(2);
  await expect(sheet.button("Combine them")).toHaveCount(0);
});

for (const [when, tapTwice] of Object.entries({
  "before it is stored": (button) => button.evaluate((button) => (button.click(), button.click())),
  "over the keypad that follows": (button) => button.dblclick({ delay: 80, position: { x: 30, y: 20 } }),
})) {
  test(`a second tap on Save to my games ${when} does nothing`, async ({ sheet }) => {
    await sheet.open(`#/link/${fixture("v1/link.txt")}`);
    await expect(sheet.button("Save to my games")).toBeEnabled();
    await tapTwice(sheet.button("Save to my games"));
    await expect(sheet.status).toHaveText("Saved to your games.");
    await expect(sheet.alert).toBeEmpty();
    expect(await sheet.stored()).toHaveLength(1);
  });
}

test("a long link is broken up, says what it is, and can be pasted in a message", async ({ sheet, otherDevice }) => {
  await sheet.go("Games");
  const rows = Array.from({ length: 12 }, (_, row) => `2025-03-14,Northside,Bowler ${row},${GAME_167}`);
  await sheet.set({ "Paste games": ["date,place,player,frames", ...rows].join("\n") });
  await sheet.addGames();
  await sheet.value("series").click();
  const link = await linkOf(sheet);
  expect(link.length).toBeGreaterThan(400);
  expect(link).not.toMatch(/[\w-]{300}/);

  const home = await otherDevice(link.slice(link.indexOf("#")));
  await expect(home.page.locator(".snapshot")).toContainText(/Mar 14, 2025 · Northside.*snapshot/s);
  await home.go("Games");
  await home.set({ "Paste games": `Tonight: ${link}. Well bowled!` });
  await home.addGames();
  await home.expectValues({ "game-count": 12 });
});

test("an override in a name turns no sentence around, typed or stored", async ({ sheet, page }) => {
  const hasOverride = () => page.evaluate(() => /[\u202a-\u202e\u2066-\u2069]/.test(document.body.innerHTML));
  await sheet.start(["\u202eAnn", "Bob"]);
  await sheet.tap("7");
  await expect(sheet.status).toContainText("Ann’s 7");
  await sheet.saved();
  expect(await hasOverride()).toBe(false);

  const [entry] = await sheet.stored();
  await sheet.stored([{ ...entry, text: entry.text.replaceAll("Ann", "A\u202enn") }]);
  await page.reload();
  await sheet.press("Undo");
  await expect(sheet.status).toContainText("Took back Ann’s 7");
  await expectStored(sheet, 1, 0);
  expect(await hasOverride()).toBe(false);
});
