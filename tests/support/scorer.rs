//! A second scorer that shares nothing with the engine. A line is a list of frames of pins.

pub type Line = Vec<Vec<u32>>;

/// The pins standing for the next ball of a frame, or `None` when it is over.
pub fn standing(index: usize, frame: &[u32]) -> Option<u32> {
    match (index == 9, frame) {
        (_, []) | (true, [10] | [10, 10]) => Some(10),
        (false, [10]) => None,
        (_, [first]) => Some(10 - first),
        (true, [10, second]) => Some(10 - second),
        (true, [first, second]) if first + second == 10 => Some(10),
        _ => None,
    }
}

pub fn finished_frames(line: &Line) -> usize {
    (0..line.len()).filter(|&index| standing(index, &line[index]).is_none()).count()
}

/// Adds a ball if it is possible.
pub fn roll(line: &mut Line, pins: u32) -> bool {
    let index = finished_frames(line);
    let frame = line.get(index).map_or(&[][..], Vec::as_slice);
    if index == 10 || standing(index, frame).is_none_or(|standing| pins > standing) {
        return false;
    }
    line.resize(index + 1, Vec::new());
    line[index].push(pins);
    true
}

pub fn running_totals(line: &Line) -> Vec<u32> {
    let balls = line.concat();
    let (mut start, mut total, mut totals) = (0, 0, Vec::new());
    for frame in line {
        let counted = if frame.iter().sum::<u32>() >= 10 { 3 } else { frame.len() };
        total += balls[start..].iter().take(counted).sum::<u32>();
        totals.push(total);
        start += frame.len();
    }
    totals
}

pub fn score(line: &Line) -> u32 {
    running_totals(line).pop().unwrap_or(0)
}

pub fn max(line: &Line) -> u32 {
    let mut best = line.clone();
    while (0..=10).rev().any(|pins| roll(&mut best, pins)) {}
    score(&best)
}
