// Every test gets its own host and browser storage, and fails on a console error or a foreign request.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";
import { Sheet } from "./sheet.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.stop();
  },
  /** The errors so far. A test that causes some empties the list. */
  errors: async ({ context, host }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(host.url).origin) errors.push(request.url());
    });
    await use(errors);
    expect(errors).toEqual([]);
  },
  /** A tab that has not opened the page yet. */
  tab: async ({ page, host, errors: _watched }, use) => use(new Sheet(page, host.url)),
  sheet: async ({ tab }, use) => use(await tab.open()),
  /** Opens the page in a browser with storage of its own. */
  otherDevice: async ({ browser, host }, use) => {
    const contexts = [];
    await use(async (fragment) => {
      contexts.push(await browser.newContext());
      return new Sheet(await contexts.at(-1).newPage(), host.url).open(fragment);
    });
    for (const context of contexts) await context.close();
  },
});

export const fixture = (name) => readFileSync(join(import.meta.dirname, "../../fixtures", name));

/** A file of the public test data. The test is skipped where there is none. */
export function publicData(name) {
  test.skip(!process.env.TENPIN_DATA, "TENPIN_DATA is not set");
  return readFileSync(join(process.env.TENPIN_DATA, name), "utf8");
}

export const GAME_167 = "X 7/ 9- X -8 8/ -6 X X X81";
