// A league's screens as its secretary works them.
import { expect } from "@playwright/test";

/** The worked example of docs/leagues.md. */
export const EXAMPLE = `week,team,opponent,bowler,entering average,game 1,game 2,game 3
1,Hawks,Owls,Ann,180,170,190,183
1,Hawks,Owls,Ben,,120,131,140
1,Owls,Hawks,Cy,150,a,160,165
1,Owls,Hawks,,,v,v,v
2,Hawks,bye,Ann,180,160,200,150
2,Hawks,bye,Ben,,125,125,125
`;

export async function chooseSeason(sheet, contents) {
  await sheet.field("Season file").setInputFiles({ name: "season.csv", mimeType: "", buffer: Buffer.from(contents) });
}

export async function createLeague(sheet, fields, file) {
  await sheet.open("#/leagues");
  await sheet.press("New league");
  await sheet.set({ "League name": "Tuesday", ...fields });
  if (file) await chooseSeason(sheet, file);
  await sheet.press("Create league");
  await sheet.value("league-team").first().waitFor();
}

/** Each row's values, joined by spaces. */
export function rows(sheet, id, parts) {
  const read = (all, parts) =>
    all.map((row) => parts.map((part) => row.querySelector(`[data-testid=${part}]`).textContent).join(" "));
  return sheet.value(id).evaluateAll(read, parts);
}

export const teams = (sheet) => rows(sheet, "league-team", ["name", "won", "lost", "pins", "scratch"]);
export const bowlers = (sheet) => rows(sheet, "league-bowler", ["name", "games", "average", "handicap"]);

export async function expectTeams(sheet, ...expected) {
  await sheet.go("Standings");
  await expect.poll(() => teams(sheet)).toEqual(expected);
}

export async function expectBowlers(sheet, ...expected) {
  await sheet.go("Bowlers");
  await expect.poll(() => bowlers(sheet)).toEqual(expected);
}

/** Returns the fragment of the link to the open league. */
export async function shareLeague(sheet) {
  await sheet.go("Hand out");
  await sheet.press("Share league");
  return new URL(await sheet.field("Link").inputValue()).hash;
}

/** Types boxes by keyboard, from the one with this label on. */
export async function typeScores(sheet, first, scores) {
  await sheet.field(first).focus();
  await sheet.page.keyboard.type(scores.replaceAll(" ", "\n") + "\n");
}

/** A season file of teams of five, in which every week is bowled. */
export function madeUpSeason(teamCount, weeks) {
  const lines = ["week,team,opponent,bowler,entering average,game 1,game 2,game 3"];
  const last = teamCount - 1;
  for (let week = 1; week <= weeks; week++) {
    for (let team = 0; team < teamCount; team++) {
      // A round robin: two teams meet whose numbers add up to twice the week's, and the last takes the one left.
      const turn = week % last;
      const opponent = team === last ? turn : team === turn ? last : (2 * turn - team + last) % last;
      for (let place = 0; place < 5; place++) {
        const bowler = team * 5 + place;
        const games = [1, 2, 3].map((game) => 110 + ((bowler * 37 + week * week * 11 + game * week * 29) % 131));
        const name = `Bowler Number ${bowler + 1}`;
        lines.push([week, `Lane Team ${team + 1}`, `Lane Team ${opponent + 1}`, name, 150 + (bowler % 40), ...games]);
      }
    }
  }
  return lines.join("\n");
}
