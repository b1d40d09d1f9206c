// An event's screens as its organiser works them.
import { expect } from "@playwright/test";
import { rows } from "./season.js";

/** Sets up an event as far as `Create event`. Each of `stages` has the fields of one after the first. */
export async function setUpEvent(sheet, fields, stages = []) {
  await sheet.open("#/events");
  await sheet.press("New event");
  await sheet.set({ "Event name": "Summer party", ...fields });
  for (const [index, { Kind, ...numbers }] of stages.entries()) {
    await sheet.press("Add stage");
    const group = sheet.role("group", `Stage ${index + 2}`);
    await group.getByLabel("Kind").selectOption(Kind);
    for (const [name, value] of Object.entries(numbers)) await group.getByLabel(name, { exact: true }).fill(`${value}`);
  }
}

export async function chooseEvent(sheet, contents) {
  await sheet.field("Event file").setInputFiles({ name: "event.csv", mimeType: "", buffer: Buffer.from(contents) });
  await sheet.value("import-report").waitFor();
}

export async function createEvent(sheet) {
  await sheet.press("Create event");
  await sheet.value("event-entry").first().waitFor();
}

/** Types into boxes such as `Ann, game 1`, given `game 1` and a score for each name. */
export async function typeScores(sheet, game, scores) {
  for (const [name, pins] of Object.entries(scores)) {
    await sheet.field(`${name}, ${game}`).fill(String(pins));
    await sheet.page.keyboard.press("Enter");
  }
}

export const entries = (sheet) => rows(sheet, "event-entry", ["rank", "name", "games", "pins"]);
export const expectEntries = (sheet, ...expected) => expect.poll(() => entries(sheet)).toEqual(expected);

/** An event file that is the same each time. */
export function madeUpEvent(bowlers, games) {
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const row = (bowler) => [
    `Bowler ${bowler + 1}`,
    ...times(games, (game) => 120 + ((bowler * 31 + game * game * bowler) % 131)),
  ];
  return [["bowler", ...times(games, (game) => `game ${game + 1}`)], ...times(bowlers, row)].join("\n");
}
