// IndexedDB that is slow, half made, or gives up in the middle of a write.
import { secondTab } from "./support/faults.js";
import { expect, test } from "./support/fixtures.js";

/** A page of the same origin in which Tenpin does not run. */
async function neighbour({ page, url }) {
  const other = await page.context().newPage();
  await other.route("**/neighbour", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await other.goto(`${url}neighbour`);
  return other;
}

test("a first opening that is held up still makes the store, and saves", async ({ tab }) => {
  const other = await neighbour(tab);
  await other.evaluate(async () => {
    const opening = indexedDB.open("tenpin", 1);
    opening.onerror = (event) => event.preventDefault();
    await new Promise((resolve) => (opening.onupgradeneeded = resolve));
    const store = opening.result.createObjectStore("held");
    const hold = () => (window.isReleased ? opening.transaction.abort() : (store.count().onsuccess = hold));
    hold();
  });
  await tab.page.bringToFront();
  await tab.page.addInitScript(() => (IDBFactory.prototype.deleteDatabase = () => console.error("needed a repair")));
  await (await tab.open("#/new")).start(["Ann"]);
  await tab.tap("X");
  await tab.expectValues({ "save-state": "Not saved" });
  await other.evaluate(() => (window.isReleased = true));
  await tab.saved();
  await (await secondTab(tab)).expectMarks("X");
});

test("a database that was left with no store is repaired", async ({ tab }) => {
  const other = await neighbour(tab);
  await other.evaluate(async () => {
    const opening = indexedDB.open("tenpin", 1);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  });
  await other.close();
  await (await tab.open()).start(["Ann"]);
  await tab.tap("X");
  await tab.saved();
  await expect(tab.alert).toBeEmpty();
  await (await secondTab(tab)).expectMarks("X");
});

// The page waits on every 500th request, so the abort comes during such a wait and after the last.
for (const abortsAt of [200, 550]) {
  test(`a write that aborts at entry ${abortsAt} of 600 fails whole, and can be tried again`, async ({ tab, page }) => {
    const day = (number) => new Date(Date.UTC(2020, 0, number + 1)).toISOString().slice(0, 10);
    await tab.open("#/games");
    await tab.choose(["date,player,score", ...Array.from({ length: 600 }, (_, n) => `${day(n)},Ann,150`)].join("\n"));
    await page.evaluate((left) => {
      const { add } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.add = function (value) {
        const request = add.call(this, value);
        if (--left === 0) request.addEventListener("success", () => this.transaction.abort());
        return request;
      };
    }, abortsAt);
    await tab.press("Add games");
    await expect(tab.alert).toContainText("storage does not answer");
    expect(await tab.stored()).toEqual([]);
    await tab.addGames();
    await tab.expectValues({ "game-count": 600 });
  });
}
