// The page as a user works it: by the names of its controls and values.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

const KEYS = { X: "Strike", "/": "Spare", "-": "0", F: "Foul", T: "10" };
const SECRETARY = ["Scores", "Hand out", "Roster", "Schedule", "Settings"];

/** Opens the `details` that a control is folded into. */
async function unfold(control) {
  await control.first().evaluate((element) => element.closest("details")?.setAttribute("open", ""));
}

export class Sheet {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.alert = page.getByRole("alert");
    this.status = page.getByRole("status");
  }

  role = (role, name) => this.page.getByRole(role, { name, exact: true });
  button = (name) => this.role("button", name);
  field = (name) => this.page.getByLabel(name, { exact: true });
  value = (id) => this.page.getByTestId(id);
  line = (index) => this.value("line").nth(index);
  frame = (line, number) =>
    this.line(line)
      .getByTestId("frame")
      .nth(number - 1);
  inLines = (id) => this.value("line").getByTestId(id);

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    return this.loaded();
  }

  /** Waits until the program runs. */
  async loaded() {
    await expect(this.page.locator("#start-game:enabled:not([data-early])")).toBeAttached();
    return this;
  }

  /** Deletes the one series that Games lists. */
  async deleteSeries() {
    for (const name of ["Edit", "Delete"]) await this.value("series").getByRole("button", { name }).click();
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async go(screen) {
    if (SECRETARY.includes(screen)) await unfold(this.page.locator("nav").getByText(screen, { exact: true }));
    await this.role("link", screen).click();
  }

  /** Sets fields by their labels. */
  async set(fields) {
    for (const [name, value] of Object.entries(fields)) {
      const field = this.field(name);
      await unfold(field);
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate((element) => element.tagName === "SELECT")) await field.selectOption(value);
      else await field.fill(String(value));
    }
  }

  async start(names, options) {
    await this.set({ Players: names.join("\n") });
    if (options) {
      await this.press("Options");
      await this.set(options);
    }
    await this.press("Start game");
    await expect(this.line(0)).toBeVisible();
  }

  /** Taps balls in sheet notation. T is the key 10. */
  async tap(notation) {
    for (const [, split, mark] of notation.matchAll(/(S?)(\S)/g)) {
      await this.press(KEYS[mark] ?? mark);
      if (split) await this.press("Split");
    }
  }

  /** The same by keyboard, which is quicker. */
  async type(notation) {
    await this.page.keyboard.type(notation.replace(/S(.)/g, "$1s").replace(/\s/g, ""));
  }

  /** A line's balls, as notation. */
  marks(line) {
    return this.line(line)
      .getByTestId("frame")
      .evaluateAll((frames) => {
        const mark = (ball) => (ball.hasAttribute("data-split") ? "S" : "") + ball.textContent;
        const balls = (frame) => [...frame.querySelectorAll("[data-testid=ball]")].map(mark).join("") || "_";
        return frames
          .map(balls)
          .join(" ")
          .replace(/( ?_)+$/, "");
      });
  }

  async expectMarks(...lines) {
    for (const [index, marks] of lines.entries()) await expect.poll(() => this.marks(index)).toBe(marks);
  }

  /** Provisional totals end in a question mark. */
  async expectRunning(line, totals) {
    const read = (all) => all.map((total) => total.textContent + (total.hasAttribute("data-provisional") ? "?" : ""));
    const running = this.line(line).getByTestId("running");
    await expect.poll(async () => (await running.evaluateAll(read)).join(" ").trim()).toBe(totals);
  }

  /** Checks values by their test ids. An array stands for all that have the id. */
  async expectValues(values, within = this.page) {
    const text = (value) => (value instanceof RegExp ? value : String(value));
    for (const [id, value] of Object.entries(values)) {
      await expect(within.getByTestId(id), id).toHaveText(Array.isArray(value) ? value.map(text) : text(value));
    }
  }

  async saved() {
    await expect(this.value("save-state")).toHaveText("Saved");
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFile(await download.path());
  }

  async choose(contents) {
    await this.field("Import file").setInputFiles({ name: "file", mimeType: "", buffer: Buffer.from(contents) });
  }

  async addGames() {
    const [add, names] = [this.button("Add games"), this.button("Use these names")];
    await expect(async () => {
      if (await names.isVisible()) await names.click();
      await expect(add).toBeEnabled({ timeout: 500 });
    }).toPass({ timeout: 60_000 });
    await add.click();
    await expect(this.status).toContainText("Added");
  }

  /** The stored entries, after `put` has been written among them behind the program's back. */
  stored(put = []) {
    return this.page.evaluate(async (put) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("tenpin"));
      const store = database.transaction("series", "readwrite").objectStore("series");
      put.forEach((entry) => store.put(entry));
      const entries = await done(store.getAll());
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
      database.close();
      return entries;
    }, put);
  }
}
