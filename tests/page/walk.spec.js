// A seeded random walk through the page, checked after every step against a second scorer. Any tap may be a double
// one, and any step may be followed by a reload or a visit to another screen.
import { expect, test } from "./support/fixtures.js";
import * as model from "./support/model.js";

const { begunFrames, currentFrame, finished, hasResult, standing, whoIsUp } = model;

const STEPS = 150;
const times = (count, kind) => Array(count).fill(kind);
const WHILE_BOWLING = [...times(32, "ball"), ...times(3, "undo"), ...times(5, "lineup"), "correct", "pick", "end"];
const WHEN_OVER = [...times(3, "undo"), ...times(4, "lineup"), "nextGame", "nextGame", "correct", "end", "end"];
const DETOURS = [...times(13, null), "reload", "reload", "Games", "Statistics", "Scoreboard"];

const newPlayer = (name, team, average, presence = "bowling") => {
  return { name, team, average, presence, frames: [], isPicked: false };
};

class Walk {
  /** The game before each change, for Undo. */
  past = [];
  joined = 0;

  /** An odd seed gives two teams, one of them with a vacancy. */
  constructor(sheet, seed) {
    const teams = seed % 2 ? ["Hawks", "Owls"] : ["", ""];
    const players = [newPlayer("Ann", teams[0], 150), newPlayer("Ben", teams[1], 40), newPlayer("Cy", teams[0])];
    if (teams[1]) players.push(newPlayer("Open", teams[1], undefined, "vacant"));
    const game = { number: 1, players, isEnded: false, waiting: [] };
    Object.assign(this, { sheet, teams, game, random: model.seeded(seed) });
  }

  any = (items) => items[this.random(items.length)];

  async start() {
    const options = {};
    for (const { name, team, average, presence } of this.game.players) {
      Object.assign(options, { [`Team for ${name}`]: team, [`Average for ${name}`]: average ?? "" });
      if (presence === "vacant") options[`${name} is a vacancy`] = true;
    }
    const names = this.game.players.map(({ name }) => name);
    await this.sheet.start(names, options);
  }

  /** Taps a control anywhere along its width, once or twice. Returns whether it was twice. */
  async tap(control, mayBeTwice = true) {
    const target = typeof control === "string" ? this.sheet.button(control) : control;
    const [isTwice, along] = [this.random(3) === 0 && mayBeTwice, this.any([0.15, 0.5, 0.85])];
    const { width, height } = await target.boundingBox();
    await target.click({ position: { x: width * along, y: height / 2 }, clickCount: isTwice ? 2 : 1 });
    return isTwice;
  }

  /** Changes the game as one step to undo. */
  change(edit) {
    const before = structuredClone(this.game);
    edit();
    if (JSON.stringify(this.game) !== JSON.stringify(before)) this.past.push(before);
  }

  /** A pick ends with the player's frame. */
  setFrame(player, index, frame) {
    this.change(() => {
      const before = finished(player);
      player.frames[index] = frame;
      player.isPicked &&= finished(player) <= before;
    });
  }

  anyPins(index, frame) {
    const most = standing(index, frame);
    return this.random(3) ? this.random(most + 1) : most;
  }

  /** A double tap on a key is two balls, where the second is possible. */
  async ball() {
    const turn = () => {
      const player = whoIsUp(this.game);
      return player && { player, index: currentFrame(player), frame: player.frames[currentFrame(player)] ?? [] };
    };
    const pins = this.anyPins(turn().index, turn().frame);
    const bowl = ({ player, index, frame }) =>
      pins <= standing(index, frame) && this.setFrame(player, index, [...frame, pins]);
    const isTwice = await this.tap(String(pins));
    bowl(turn());
    if (isTwice && turn()) bowl(turn());
  }

  /** A double tap takes back two changes, but only one where the first ends or reopens the game. */
  async undo() {
    if (!this.past.length) return;
    const wasOver = !whoIsUp(this.game);
    this.game = this.past.pop();
    const isOver = !whoIsUp(this.game);
    // At a result Split comes and goes beside Undo, so the model cannot know what a second tap would meet.
    const isTwice = await this.tap("Undo", !(wasOver && isOver));
    if (isTwice && wasOver === isOver) this.game = this.past.pop() ?? this.game;
  }

  async correct(player) {
    if (!begunFrames(player).length) return;
    const [index, frame] = [this.any(begunFrames(player)), []];
    await this.tap(this.sheet.frame(this.game.players.indexOf(player), index + 1));
    while (standing(index, frame) !== null) {
      frame.push(this.anyPins(index, frame));
      await this.tap(String(frame.at(-1)), false);
    }
    this.setFrame(player, index, frame);
  }

  async pick(player) {
    await this.tap(`Put ${player.name} up`);
    if (model.hasFramesLeft(player)) {
      this.change(() => this.game.players.forEach((one) => (one.isPicked = one === player)));
    }
  }

  /** Ends the game early, or resumes one that was. */
  async end() {
    const { isEnded } = this.game;
    if (!isEnded && !whoIsUp(this.game)) return;
    for (const name of ["Lineup", isEnded ? "Resume game" : "End game", "Done"]) await this.tap(name);
    this.change(() => (this.game.isEnded = !isEnded));
  }

  async nextGame() {
    await this.tap("Next game");
    this.change(() => {
      const { number, players, waiting } = this.game;
      const next = new Map([...players, ...waiting].map((one) => [one.name, { ...one, frames: [], isPicked: false }]));
      this.game = { number: number + 1, players: [...next.values()], isEnded: false, waiting: [] };
    });
  }

  async lineup(player) {
    await this.tap("Lineup");
    const isWaiting = this.game.waiting.some(({ name }) => name === player.name);
    const kinds = player.presence === "bowling" ? ["sitOut", "markAbsent"] : ["bringBack", "bringBack", "bringBack"];
    const kind =
      isWaiting || player.presence === "vacant" ? "add" : this.any([...kinds, ...kinds, "add", "remove", "move"]);
    await this[kind](player);
    await this.tap("Done");
  }

  /** After a result, whoever comes, sits out or is marked absent does so in the next game. */
  setPresence(player, presence, isSkipping) {
    this.change(() => {
      if (hasResult(this.game)) return this.game.waiting.push({ ...player, presence });
      if (!this.game.players.includes(player)) this.game.players.push(player);
      player.presence = presence;
      if (isSkipping) model.skipMissedFrames(this.game, player);
    });
  }

  async maySkip() {
    const isSkipping = this.random(3) > 0;
    await this.sheet.set({ "Skip missed frames": isSkipping });
    return isSkipping;
  }

  async add() {
    const { players, waiting } = this.game;
    if (players.length + waiting.length >= 5) return;
    const player = newPlayer(`Late${++this.joined}`, this.any(this.teams), 100 + this.random(100));
    await this.sheet.set({ "New player": player.name });
    if (await this.sheet.field(`Average for ${player.name}`).count()) {
      await this.sheet.set({
        [`Team for ${player.name}`]: player.team,
        [`Average for ${player.name}`]: player.average,
      });
    } else {
      Object.assign(player, { team: "", average: undefined });
    }
    const isSkipping = await this.maySkip();
    await this.tap("Add player");
    this.setPresence(player, "bowling", isSkipping);
  }

  async bringBack(player) {
    const isSkipping = await this.maySkip();
    await this.tap(`Bring back ${player.name}`);
    this.setPresence(player, "bowling", isSkipping);
  }

  async markAbsent(player) {
    if (!player.average || (finished(player) === 10 && !hasResult(this.game))) return;
    await this.tap(this.sheet.field(`${player.name} is absent`));
    this.setPresence(player, "absent");
  }

  async sitOut(player) {
    await this.tap(`Sit out ${player.name}`);
    this.setPresence(player, "out");
  }

  async remove(player) {
    if (this.game.players.length < 4) return;
    await this.tap(`Remove ${player.name}`);
    this.change(() => this.game.players.splice(this.game.players.indexOf(player), 1));
  }

  async move(player) {
    const { players } = this.game;
    const place = players.indexOf(player);
    if (place === 0) return;
    await this.tap(`Move ${player.name} up`);
    this.change(() => players.splice(place - 1, 2, player, players[place - 1]));
  }

  async step() {
    const kind = this.any(whoIsUp(this.game) ? WHILE_BOWLING : WHEN_OVER);
    await this[kind](this.any(this.game.players));
    return kind;
  }

  async detour(screen) {
    const { page } = this.sheet;
    if (screen === "reload") return page.reload();
    await this.sheet.go(screen);
    await expect(this.sheet.button("Lineup")).toHaveCount(0);
    await page.goBack();
  }

  expected() {
    const { game } = this;
    const [up, sides] = [whoIsUp(game), Object.entries(model.sides(game))];
    const best = Math.max(...sides.map(([, total]) => total));
    const winners = sides.filter(([, total]) => total === best).map(([name]) => name);
    const line = (player) => {
      const { scratch, handicap = "" } = model.score(game, player);
      return [player.name, model.runningTotals(player), scratch, handicap, player === up].join(" | ");
    };
    return {
      title: `Game ${game.number}`,
      lines: game.players.map(line),
      teams: sides
        .filter(([name]) => this.teams.includes(name))
        .sort()
        .map(String),
      result: hasResult(game) && winners.length ? [String(best), ...winners].sort() : [],
    };
  }
}

/** The same as `Walk.expected`, read from the page. */
function shown() {
  const all = (id, within = document) => [...within.querySelectorAll(`[data-testid=${id}]`)];
  const texts = (within, ids) => ids.map((id) => all(id, within).flatMap((value) => value.textContent || []));
  const line = (one) => [...texts(one, ["name", "running", "total", "handicap"]), one.ariaCurrent === "true"];
  const namesAndTotal = all("result")[0]?.textContent.match(/\b(?!Tied|Nobody)[A-Z\d]\w*/g) ?? [];
  return {
    title: document.querySelector("h1.title")?.textContent.match(/^Game \d+/)?.[0],
    lines: all("line").map((one) => line(one).join(" | ")),
    teams: all("team")
      .map((team) => String(texts(team, ["name", "total"])))
      .sort(),
    result: namesAndTotal.sort(),
  };
}

for (const seed of (process.env.TENPIN_SEEDS ?? "300 167 1895").split(" ").map(Number)) {
  test(`a random walk agrees with a second scorer, from seed ${seed}`, async ({ sheet, page }) => {
    test.slow();
    const walk = new Walk(sheet, seed);
    const check = (message) => expect.poll(() => page.evaluate(shown), { message }).toEqual(walk.expected());
    await walk.start();
    for (let step = 1; step <= STEPS; step++) {
      const message = `step ${step}, ${await walk.step()}`;
      await check(message);
      const detour = walk.any(DETOURS);
      if (!detour) continue;
      await walk.detour(detour);
      await check(`${message}, then ${detour}`);
    }
  });
}
