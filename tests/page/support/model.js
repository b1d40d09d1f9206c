// A second scorer, which shares nothing with the engine.
// A game is { players, isEnded }. A player has a name, a team, perhaps an average, a presence (bowling, out,
// absent or vacant) and a list of frames of pins, in which a skipped frame is null.
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const tenths = (whole, frames) => Math.floor((whole * frames) / 10);
const FRAMES = [...Array(10).keys()];
const VACANCY = 120;

/** The pins standing for a frame's next ball, or null when it is over. */
export function standing(index, frame = []) {
  if (frame === null) return null;
  const [first, second, third] = frame;
  if (first === undefined) return 10;
  if (second === undefined) return first < 10 ? 10 - first : index === 9 ? 10 : null;
  if (index < 9 || third !== undefined || first + second < 10) return null;
  return first === 10 && second < 10 ? 10 - second : 10;
}

const unfinished = ({ frames }) => FRAMES.filter((index) => standing(index, frames[index]) !== null);
export const currentFrame = (player) => unfinished(player)[0];
export const finished = (player) => 10 - unfinished(player).length;
export const begunFrames = ({ frames }) => FRAMES.filter((index) => frames[index]);
export const hasFramesLeft = (player) => player.presence === "bowling" && finished(player) < 10;
const hasBowled = (player) => begunFrames(player).length > 0;
const isMissing = ({ presence }) => presence === "absent" || presence === "vacant";
const takesPart = (player) => player.presence !== "out" || hasBowled(player);

export function runningTotals(player) {
  const frames = player.frames.filter(Boolean);
  let total = 0;
  return frames.map((frame, index) => {
    const counted = sum(frame) >= 10 ? 3 : frame.length;
    return (total += sum(frames.slice(index).flat().slice(0, counted)));
  });
}

export function whoIsUp({ players, isEnded }) {
  const waiting = isEnded ? [] : players.filter(hasFramesLeft);
  const fewest = Math.min(...waiting.map(finished));
  return (
    waiting.find((player) => player.isPicked) ??
    waiting.find((player) => player.frames[currentFrame(player)]) ??
    waiting.find((player) => finished(player) === fewest)
  );
}

export const hasResult = (game) => !whoIsUp(game) && game.players.some(hasBowled);

/** Takes a player to the frame being bowled. Those who are catching up do not set it. */
export function skipMissedFrames(game, player) {
  const others = game.players.filter((other) => other !== player && other.presence === "bowling");
  if (game.isEnded || !others.some(hasFramesLeft)) return;
  const leader = Math.max(...others.map(finished));
  const frame = Math.min(9, ...others.map(finished).filter((frames) => frames >= leader - 1));
  for (let index = 0; index < frame; index++) player.frames[index] ??= null;
}

/** The frames that a team's absent and vacancy scores have built up for. */
function pace({ players }, team) {
  const mates = players.filter((player) => player.team === team && player.presence === "bowling");
  const bowling = (mates.length ? mates : players).filter(hasFramesLeft);
  if (bowling.length) return Math.min(...bowling.map(finished));
  const done = players.filter((player) => hasBowled(player) && !isMissing(player));
  return done.length ? Math.max(...done.map(finished)) : 10;
}

/** A line's scratch score and handicap, by the default settings. */
export function score(game, player) {
  const isOver = !whoIsUp(game);
  const blank = (first) => FRAMES.slice(0, first).filter((index) => player.frames[index] === undefined).length;
  const given = (first) => (hasBowled(player) ? blank(first) : first);
  const isVacant = player.presence === "vacant";
  let [scratch, frames] = [runningTotals(player).pop() ?? 0, begunFrames(player).length];
  if (isMissing(player)) {
    const built = given(pace(game, player.team));
    scratch += tenths(isVacant ? VACANCY : player.average - 10, built);
    frames += isOver ? built : given(10);
  } else if (!isOver && player.presence === "bowling") {
    frames += blank(10);
  }
  const hasAverages = game.players.some((one) => takesPart(one) && one.average);
  const average = isVacant && hasAverages ? VACANCY : player.average;
  if (!average || !takesPart(player)) return { scratch };
  return { scratch, handicap: tenths(Math.floor(((220 - average) * 90) / 100), frames) };
}

/** Each team's total with handicap, and that of each player who has none, by name. */
export function sides(game) {
  const totals = {};
  for (const player of game.players.filter((one) => takesPart(one) && (one.team || !isMissing(one)))) {
    const [name, { scratch, handicap = 0 }] = [player.team || player.name, score(game, player)];
    totals[name] = (totals[name] ?? 0) + scratch + handicap;
  }
  return totals;
}

/** A repeatable source of whole numbers below a limit (the Lehmer generator). */
export function seeded(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}
