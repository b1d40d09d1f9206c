// A seeded random walk through the page, checked after every step against a second scorer.
import { expect, test } from "./support/fixtures.js";
import { finished, runningTotals, seeded, standing, whoIsUp } from "./support/model.js";

const STEPS = 250;
const newPlayer = (name) => ({ name, frames: [], isOut: false, isPicked: false });

class Walk {
  players = ["Ann", "Ben", "Cy"].map(newPlayer);
  past = [];
  joined = 0;

  constructor(sheet, seed) {
    Object.assign(this, { sheet, random: seeded(seed) });
  }

  any = (items) => items[this.random(items.length)];

  async enter(index, frame) {
    const most = standing(index, frame);
    frame.push(this.random(3) ? this.random(most + 1) : most);
    await this.sheet.press(String(frame.at(-1)));
  }

  /** A pick ends with the player's frame. */
  async changeFrames(player, change) {
    const before = finished(player);
    await change();
    player.isPicked &&= finished(player) <= before;
  }

  async ball() {
    const player = whoIsUp(this.players);
    if (!player) return;
    const index = finished(player);
    await this.changeFrames(player, () => this.enter(index, (player.frames[index] ??= [])));
  }

  async correct(player) {
    if (!player.frames.length) return;
    const [index, frame] = [this.random(player.frames.length), []];
    await this.sheet.frame(this.players.indexOf(player), index + 1).click();
    while (standing(index, frame) !== null) await this.enter(index, frame);
    await this.changeFrames(player, () => (player.frames[index] = frame));
  }

  async pick(player) {
    await this.sheet.button(`Put ${player.name} up`).click();
    if (!player.isOut && finished(player) < 10) this.players.forEach((one) => (one.isPicked = one === player));
  }

  async lineup(player) {
    const [place, kind] = [this.players.indexOf(player), this.random(4)];
    const isOver = !whoIsUp(this.players) && this.players.some((one) => one.frames.length);
    await this.sheet.press("Lineup");
    if (kind === 0 && this.players.length < 5) {
      this.players.push(newPlayer(`Late ${++this.joined}`));
      await this.sheet.set({ "New player": this.players.at(-1).name });
      await this.sheet.press("Add player");
    } else if (kind === 1 && this.players.length > 2) {
      this.players.splice(place, 1);
      await this.sheet.press(`Remove ${player.name}`);
    } else if (kind === 2 && place > 0) {
      this.players.splice(place - 1, 2, player, this.players[place - 1]);
      await this.sheet.press(`Move ${player.name} up`);
    } else {
      await this.sheet.press(`${player.isOut ? "Bring back" : "Sit out"} ${player.name}`);
      Object.assign(player, { isOut: !player.isOut, isPicked: false });
    }
    if (isOver && whoIsUp(this.players)) await this.sheet.press("Join this one instead");
    await this.sheet.press("Done");
  }

  async reload() {
    await this.sheet.page.reload();
  }

  async step() {
    const kind = this.any([...Array(14).fill("ball"), "undo", "undo", "correct", "pick", "lineup", "reload"]);
    if (kind === "undo") {
      if (this.past.length) await this.sheet.press("Undo");
      this.players = this.past.length ? JSON.parse(this.past.pop()) : this.players;
    } else {
      const before = JSON.stringify(this.players);
      await this[kind](this.any(this.players));
      if (JSON.stringify(this.players) !== before) this.past.push(before);
    }
    return kind;
  }

  expected() {
    const up = whoIsUp(this.players);
    const line = (one) => [one.name, runningTotals(one).join(), `${runningTotals(one).pop() ?? 0}`, one === up];
    return this.players.map(line);
  }
}

function shown(lines) {
  return lines.map((line) => {
    const texts = (id) => [...line.querySelectorAll(`[data-testid=${id}]`)].map((value) => value.textContent);
    return [...["name", "running", "total"].map((id) => texts(id).filter(Boolean).join()), line.ariaCurrent === "true"];
  });
}

for (const seed of (process.env.TENPIN_SEEDS ?? "300 167 1895").split(" ").map(Number)) {
  test(`a random walk agrees with a second scorer, from seed ${seed}`, async ({ sheet }) => {
    const walk = new Walk(sheet, seed);
    await sheet.start(walk.players.map(({ name }) => name));
    for (let step = 1; step <= STEPS; step++) {
      const message = `step ${step}, ${await walk.step()}`;
      await expect.poll(() => sheet.value("line").evaluateAll(shown), { message }).toEqual(walk.expected());
    }
  });
}
