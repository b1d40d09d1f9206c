// No text overflows or is cut: on every screen, small and large, light and dark, for few and many.
import { misfits } from "./support/fit.js";
import { expect, test } from "./support/fixtures.js";
import { createLeague, shareLeague } from "./support/season.js";

const NAMES = ["Maximiliana Wolkenstein-Oyelaran de la Fuente y Castellanos", "Ada Lovelace", "Christopherson", "Cy"];
const PLACE = "Northside Family Bowling and Entertainment Centre, lane 14";

for (const [count, teams] of [
  [1, 0],
  [4, 0],
  [12, 2],
  [40, 8],
]) {
  test(`all text fits with ${count} players in ${teams} teams`, async ({ sheet, page }, { outputDir }) => {
    const check = async (screen) => {
      for (const [width, height] of [
        [1280, 800],
        [360, 640],
      ]) {
        await page.setViewportSize({ width, height });
        for (const colorScheme of ["dark", "light"]) {
          await page.emulateMedia({ colorScheme });
          const name = `${screen}-${width}-${colorScheme}`;
          expect.soft(await misfits(page), name).toEqual([]);
          if (process.env.TENPIN_PICTURES) await page.screenshot({ path: `${outputDir}/${name}.png` });
        }
      }
    };
    const names = Array.from({ length: count }, (_, place) => NAMES[place] ?? `Player ${place + 1}`);
    await sheet.set({ Players: names.join("\n") });
    await sheet.press("Options");
    if (teams) await sheet.set({ "Split into": `${teams} teams`, [`Average for ${names[1]}`]: 20 });
    await sheet.set({ [`No-tap for ${names[0]}`]: "9", "Absent penalty": 5 });
    await check("options");
    await sheet.press("Start game");
    await expect(sheet.line(0)).toBeVisible();
    await check("unplayed");
    await sheet.type("X".repeat(count > 4 ? 2 : 8 * count) + "S8/ 7");
    await check("game");
    await sheet.frame(0, 1).click();
    await check("correction");
    await sheet.press("Cancel", "Lineup");
    await expect(sheet.button("End game")).toBeVisible();
    await check("lineup");
    await sheet.press("End game", "Done");
    await check("result");
    await sheet.press("Next game", "Share");
    await expect(sheet.button("Copy link")).toBeVisible();
    await check("share");

    await sheet.go("Games");
    const rows = names.map((name, place) => `2025-03-01,${name},"${PLACE}",${100 + place},150,300`);
    await sheet.set({ "Paste games": ["date,player,place,game 1,game 2,game 3", ...rows].join("\n") });
    await expect(sheet.button("Add games")).toBeEnabled();
    await check("import");
    await sheet.addGames();
    await check("games");
    await sheet.go("Statistics");
    await sheet.set({ Player: names[0], ...(count > 1 && { "Compare with": names[2] }) });
    await check("statistics");
    await sheet.open("#/new");
    await expect(sheet.button("Last lineup")).toBeVisible();
    await check("start");
  });
}

test("a match's points name both teams whole, during and after it", async ({ tab, otherDevice }) => {
  const roster = "Northside Thunderbirds: Ann 180\nCustomer Support: Cy 150";
  await createLeague(tab, { "Teams and bowlers": roster, "Games a night": 1 });
  const captain = await otherDevice(await shareLeague(tab));
  await captain.set({ "I am": "Ann" });
  await captain.press("Enter scores", "Bowl on the sheet");
  await captain.expectValues({ "match-won": [0, 0] });
  expect(await misfits(captain.page)).toEqual([]);
  await captain.type("9-".repeat(20));
  await expect(captain.page.getByText("The match is over.")).toBeVisible();
  expect(await misfits(captain.page)).toEqual([]);
});

test("the check finds text that is cut, spills, breaks or stands on end", async ({ page }) => {
  await page.setContent(`
    <p style="width: 2em; overflow: hidden">overflowing</p>
    <p style="width: 3em; height: 1em; overflow: hidden">one two three</p>
    <p style="width: 2em; overflow-wrap: anywhere">Lovelace</p>
    <p style="writing-mode: vertical-rl">Team</p>
    <p>This fits.</p>`);
  const faults = [/runs out of/, /is too tall/, /breaks in Lovelace/, /stands on end/];
  expect(await misfits(page)).toEqual(faults.map((fault) => expect.stringMatching(fault)));
});
