// A second scorer, which shares nothing with the engine. A line is a list of frames of pins.
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The pins standing for a frame's next ball, or null when it is over. */
export function standing(index, [first, second, third]) {
  if (first === undefined) return 10;
  if (second === undefined) return first < 10 ? 10 - first : index === 9 ? 10 : null;
  if (index < 9 || third !== undefined || first + second < 10) return null;
  return first === 10 && second < 10 ? 10 - second : 10;
}

export const finished = ({ frames }) => frames.filter((frame, index) => standing(index, frame) === null).length;

export function runningTotals({ frames }) {
  let total = 0;
  return frames.map((frame, index) => {
    const counted = sum(frame) >= 10 ? 3 : frame.length;
    return (total += sum(frames.slice(index).flat().slice(0, counted)));
  });
}

export function whoIsUp(players) {
  const waiting = players.filter((player) => !player.isOut && finished(player) < 10);
  const fewest = Math.min(...waiting.map(finished));
  return (
    waiting.find((player) => player.isPicked) ??
    waiting.find((player) => player.frames.length > finished(player)) ??
    waiting.find((player) => finished(player) === fewest)
  );
}

/** A repeatable source of whole numbers below a limit (the Lehmer generator). */
export function seeded(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}
