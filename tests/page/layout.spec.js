import axe from "axe-core";
import { expect, fixture, test } from "./support/fixtures.js";

const FOUR = ["Uncle Bob Martin", "Ada Lovelace", "Cy", "Dee"];
const LONG = ["W".repeat(60), "<img src=x onerror=alert(1)>", "محمد عبد الله", "山田太郎 🎳"];

/** Each locator finds something, and all that it finds is in view. */
async function expectWhollySeen(...locators) {
  for (const locator of locators) {
    await expect(locator).not.toHaveCount(0);
    for (const element of await locator.all()) await expect(element).toBeInViewport({ ratio: 0.99 });
  }
}

function smallestText(page) {
  return page.evaluate(() => {
    const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const seen = [...document.querySelectorAll("body *")].filter((one) => hasText(one) && one.checkVisibility());
    return Math.min(...seen.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  });
}

/** Keys, frames and headers whose text runs over their edge, and so over a neighbour. */
function spilled(page) {
  return page.locator(".keys button, .running, .balls > *, nav a, .bar button").evaluateAll((boxes) => {
    const spills = (box) => {
      const text = new Range();
      text.selectNodeContents(box);
      return text.getBoundingClientRect().width > box.getBoundingClientRect().width + 1;
    };
    return boxes.filter(spills).map((box) => box.outerHTML);
  });
}

/** Calls `check` on each screen, with its panels open and awkward names on it. */
async function tour(sheet, check) {
  await check("start");
  await sheet.set({ Players: LONG.join("\n") });
  await sheet.press("Options");
  await sheet.set({ "Split into": "2 teams" });
  await sheet.set({ [`Average for ${LONG[0]}`]: 301, [`No-tap for ${LONG[1]}`]: "9", "Teams bowl side by side": true });
  await sheet.press("Start game");
  await check("options");
  await sheet.set({ [`Average for ${LONG[0]}`]: 150 });
  await sheet.press("Start game");
  await sheet.type("S8/ 9 F3" + "X".repeat(15));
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
  await sheet.choose(fixture("samples/some-bad.csv"));
  await expect(sheet.button("Add games")).toBeEnabled();
  await check("import");
  await sheet.addGames();
  await sheet.press("Type in scores");
  await sheet.page.getByRole("button", { name: "Edit" }).first().click();
  await expect(sheet.field("Scores")).toBeVisible();
  await check("games");
  await sheet.go("Statistics");
  await sheet.set({ Player: "Ann", Range: "All games" });
  await check("statistics");
  await sheet.open("#/new");
  await expect(sheet.button("Last lineup")).toBeVisible();
  await check("start again");
}

test("four whole cards, the turn and the keypad fit 360 × 640", async ({ sheet, page }) => {
  await sheet.start(FOUR);
  const keys = await Promise.all((await page.locator(".keys button:visible").all()).map((key) => key.boundingBox()));
  expect(keys.map(({ width, height }) => Math.min(width, height) >= 44)).toEqual(Array(15).fill(true));
  for (const balls of ["", "X".repeat(36), "XXX XXX XXX XX"]) {
    await sheet.type(balls);
    await expectWhollySeen(sheet.value("line"), page.locator(".turn"), page.locator(".keys"));
    expect(await smallestText(page)).toBeGreaterThanOrEqual(11);
  }
});

test("with many players the keypad stays and whoever is up stays in view", async ({ sheet }) => {
  await sheet.start(Array.from({ length: 12 }, (_, n) => `Player ${n}`));
  const place = await sheet.button("5").boundingBox();
  for (let ball = 1; ball <= 13; ball++) {
    await sheet.type("X");
    await expectWhollySeen(sheet.line(ball % 12));
  }
  await sheet.type("7 7");
  await expect(sheet.alert).not.toBeEmpty();
  await sheet.frame(0, 1).click();
  expect(await sheet.button("5").boundingBox()).toEqual(place);
});

test("the card grows with the screen", async ({ sheet, page }) => {
  await sheet.start(FOUR);
  let last = await sheet.frame(0, 1).boundingBox();
  for (const [width, height] of [
    [1280, 800],
    [1920, 1080],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    const box = await sheet.frame(0, 1).boundingBox();
    expect(Math.min(box.width / last.width, box.height / last.height)).toBeGreaterThan(1.25);
    await expectWhollySeen(sheet.value("line"), page.locator(".keys"));
    last = box;
  }
});

test("on a laptop the cards fill the width", async ({ sheet, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await sheet.start(FOUR);
  const { width, height } = await sheet.line(0).boundingBox();
  expect([width > 1200, height > 100]).toEqual([true, true]);
});

test("nobody has a rank or a max before the first ball, and one player has no standings", async ({ sheet }) => {
  const noise = [sheet.line(0).getByText("1st"), sheet.inLines("max").first(), sheet.value("standing").first()];
  await sheet.start(["Ann", "Ben"]);
  for (const one of noise) await expect(one).toBeHidden();
  await sheet.tap("7");
  for (const one of noise) await expect(one).toBeVisible();
  await sheet.press("Lineup", "Remove Ben");
  for (const one of [noise[0], noise[2]]) await expect(one).toBeHidden();
});

test("Lineup takes the keypad's room, and a correction gets it back", async ({ sheet }) => {
  await sheet.start(FOUR);
  await sheet.tap("X");
  await sheet.press("Lineup");
  await expect(sheet.button("5")).toBeHidden();
  await expect(sheet.button("Undo")).toBeVisible();
  await sheet.frame(0, 1).click();
  await sheet.tap("54");
  await sheet.expectMarks("54");
});

test("figures are all of one width, so that totals do not shift", async ({ sheet }) => {
  await sheet.start(["Ann"]);
  await expect(sheet.frame(0, 1).getByTestId("running")).toHaveCSS("font-variant-numeric", "tabular-nums");
});

test("a player named like a key is not taken for it", async ({ sheet }) => {
  await sheet.start(["Strike", "10"]);
  await sheet.press("Put 10 up", "10", "Strike");
  await sheet.expectMarks("X", "X");
});

test("names are text, in any script", async ({ sheet, page }) => {
  await sheet.start(LONG);
  await expect(sheet.inLines("name")).toHaveText(LONG);
  await expect(page.locator("img")).toHaveCount(0);
});

for (const [width, height, text] of [
  [320, 568, "100%"],
  [667, 375, "100%"],
  [768, 1024, "100%"],
  [360, 640, "200%"],
]) {
  test(`nothing spills or scrolls sideways at ${width} × ${height}, with text at ${text}`, async ({ sheet, page }) => {
    await page.setViewportSize({ width, height });
    await tour(sheet, async (screen) => {
      await page.evaluate((text) => (document.documentElement.style.fontSize = text), text);
      expect(await spilled(page), screen).toEqual([]);
      const overflow = (parts) => Math.max(...parts.map((part) => part.scrollWidth - part.clientWidth));
      expect(await page.locator("html, .scroll, .cards, .more").evaluateAll(overflow), screen).toBe(0);
      expect(await smallestText(page), screen).toBeGreaterThanOrEqual(11);
    });
  });
}

for (const [colorScheme, width, height] of [
  ["light", 360, 640],
  ["dark", 360, 640],
  ["light", 1280, 800],
]) {
  test(`axe finds nothing in ${colorScheme} at ${width} × ${height}`, async ({ sheet, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await tour(sheet, async (screen) => {
      // Whatever is scrolled under a pinned notice counts as obscured.
      await page.evaluate(() => scrollTo(0, 0));
      await page.evaluate(axe.source);
      const rules = { "target-size": { enabled: true } };
      const { violations } = await page.evaluate((rules) => window.axe.run({ rules }), rules);
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
      expect.soft(found, screen).toEqual([]);
    });
  });
}

test("on paper there are all the cards and no controls", async ({ sheet, page }) => {
  await sheet.start(Array.from({ length: 12 }, (_, n) => `Player ${n}`));
  const controls = ["nav", ".keys", ".tools", ".legend"].map((selector) => page.locator(`${selector}:visible`));
  for (const control of controls) await expect(control).not.toHaveCount(0);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  for (const control of controls) await expect(control).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect(await page.locator(".scroll").evaluate((part) => part.scrollHeight - part.clientHeight)).toBe(0);
});
