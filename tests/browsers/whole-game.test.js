// A whole game, a reload and a backup, in each engine that people's phones run.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { CHROMIUM } from "../page/support/chromium.js";
import { serve } from "../page/support/server.js";
import { eventually, launch } from "./webdriver.js";

const { CHROMEDRIVER, FIREFOX, GECKODRIVER = "geckodriver", TENPIN_BROWSERS = "chromium firefox webkit" } = process.env;
const chromiumFlags = ["--headless", ...CHROMIUM.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
const BROWSERS = {
  chromium: {
    command: [CHROMEDRIVER],
    capabilities: { "goog:chromeOptions": { binary: CHROMIUM.executablePath, args: chromiumFlags } },
  },
  firefox: { command: [GECKODRIVER], capabilities: { "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless"] } } },
  webkit: { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: {} },
};

const ENTER = "\uE007";
const ZOE = "Strike,7 Spare,9 0,Strike,0 8,8 Split Spare,0 6,Strike,Strike,Strike 8 1".split(",");

for (const [name, setUp] of Object.entries(BROWSERS)) {
  test(name, { skip: !TENPIN_BROWSERS.includes(name) && "not in TENPIN_BROWSERS" }, async (context) => {
    const home = await mkdtemp(join(tmpdir(), "tenpin-"));
    const browser = await launch(setUp, home);
    const hosts = [await serve(), await serve()];
    context.after(async () => {
      hosts.forEach((host) => host.stop());
      await browser.quit();
      await rm(home, { recursive: true, maxRetries: 10 });
    });
    const press = (label) =>
      browser.click(`//*[self::a or self::button][normalize-space()="${label}"][not(@disabled)]`);
    const texts = (selector) => [...document.querySelectorAll(selector)].map((value) => value.textContent).join();
    const check = (selector, text) => eventually(async () => assert.equal(await browser.run(texts, selector), text));
    const checkTotals = (totals) => check("[data-testid=line] [data-testid=total]", totals);

    await browser.open(hosts[0].url);
    await browser.type("//textarea", `Zoë${ENTER}Ben`);
    await press("Start game");
    for (const [frame, keys] of ZOE.entries()) {
      for (const key of [...keys.split(" "), "4", "5"]) await press(key);
      if (frame === 4) {
        await check("[data-testid=save-state]", "Saved");
        await browser.reload();
        await checkTotals("74,45");
      }
    }
    await check("[data-testid=result]", "Zoë won with 167.");

    // WebDriver has no command for downloads, so the file is taken as the page hands it over.
    await browser.run(() => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (file) => (file.text().then((text) => (window.backup = text)), createObjectURL(file));
    });
    await press("Games");
    await press("Download backup");
    const backup = join(home, "backup.json");
    await eventually(async () => writeFile(backup, await browser.run(() => window.backup)));

    await browser.open(`${hosts[1].url}#/games`);
    await check("[data-testid=game-count]", "0");
    await browser.type("//input[@type='file']", backup);
    await press("Add games");
    await browser.click("//*[@data-testid='series']/a");
    await checkTotals("167,90");
    await check("[data-split]", "8");
    await check("[role=alert]", "");
  });
}
