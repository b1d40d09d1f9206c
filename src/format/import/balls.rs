//! Games from cells and words, and the choice between two ways to read them.

use super::words::{is_among, squeezed, whole_number};
use crate::engine::game::notation::{read_ball, words};
use crate::{BowlingError, FRAMES, Figure, Game, Line, NoTap, Scoring};

pub const NO_GAME: &str = "The line has no score and no balls.";

/// One way to read a row: its line, or why it fails.
pub type Reading = Result<Line, String>;

pub fn sentence(error: BowlingError) -> String {
    error.to_string()
}

/// A score from a cell; `None` for one that is empty or says that no game was bowled.
pub fn score(cell: &str) -> Result<Option<u32>, String> {
    if is_blank(cell) {
        return Ok(None);
    }
    whole_number(cell.trim())
        .filter(|&score| score <= Figure::Score.max())
        .map(Some)
        .ok_or_else(|| format!("“{}” is not a score from 0 to 300.", shortened(cell)))
}

/// Whether a cell is empty, or has only signs or a word for nothing.
pub fn is_blank(cell: &str) -> bool {
    let is_nothing = |word: String| word.is_empty() || is_among(&word, "na null nan none dnb dnp");
    cell.len() < 8 && !cell.starts_with(|c: char| c.is_ascii_digit()) && is_nothing(squeezed(cell))
}

pub fn shortened(text: &str) -> String {
    text.char_indices().nth(40).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn total_only(total: u32, scoring: Scoring) -> Line {
    Line { total: Some(total), ..Line::new(Game::with_scoring(scoring)) }
}

pub fn notation(text: &str, scoring: Scoring) -> Reading {
    Game::parse(text, scoring).map(Line::new).map_err(sentence)
}

pub fn agreeing(line: Line, recorded: Option<u32>) -> Reading {
    match recorded {
        Some(recorded) if recorded != line.score() => {
            Err(format!("The frames give {}, but the file says {recorded}.", line.score()))
        }
        _ => Ok(line),
    }
}

/// The different readings that give a whole game, or else those that work. Where none works, the
/// first tells why.
pub fn likeliest<T: PartialEq>(
    readings: Vec<Result<T, String>>,
    is_whole: fn(&T) -> bool,
) -> Result<Vec<T>, String> {
    let has_whole = readings.iter().flatten().any(is_whole);
    let (mut kept, mut cause) = (Vec::new(), None);
    for reading in readings {
        match reading {
            Ok(reading) if is_whole(&reading) == has_whole && !kept.contains(&reading) => {
                kept.push(reading)
            }
            Ok(_) => {}
            Err(why) => cause = cause.or(Some(why)),
        }
    }
    if kept.is_empty() { Err(cause.unwrap_or_else(|| NO_GAME.into())) } else { Ok(kept) }
}

/// The one [`likeliest`] reading of a row's frames.
pub fn only(readings: Vec<Reading>) -> Reading {
    let [line] = likeliest(readings, Line::is_finished)?.try_into().map_err(
        |_| "The frames can be read in two ways. Add a column with the score, or write X, / and -.",
    )?;
    Ok(line)
}

/// A game from the words of each frame, in which `10` is one ball.
fn by_frames(frames: &[Vec<&str>], scoring: Scoring, no_tap: NoTap) -> Reading {
    let mut game = Game::with_scoring(scoring);
    for (index, words) in frames.iter().enumerate().filter(|(_, words)| !words.is_empty()) {
        if let Some(earlier) = game.current_frame().filter(|&current| current < index) {
            return Err(sentence(BowlingError::InFrame(
                earlier + 1,
                BowlingError::UnfinishedFrame.into(),
            )));
        }
        let read = words.iter().try_for_each(|word| bowl_word(&mut game, index, word, no_tap));
        read.map_err(|cause| sentence(BowlingError::InFrame(index + 1, cause.into())))?;
    }
    Ok(Line::new(game))
}

fn bowl_word(game: &mut Game, index: usize, word: &str, no_tap: NoTap) -> Result<(), BowlingError> {
    let mut rest = if word == "10" { "X" } else { word }.chars();
    while let Some(mark) = rest.next() {
        match game.frames()[index].rack() {
            Some(rack) => game.bowl(read_ball(rack, mark, &mut rest)?, no_tap)?,
            // Many sheets fill the box after a strike, or an unearned third one.
            None if matches!(mark, '0' | '-') && (word.len() < 3 || index == FRAMES - 1) => {}
            None => return Err(BowlingError::FrameOver),
        }
    }
    Ok(())
}

/// The balls of one frame from a cell for each.
fn boxes<'a>(cells: &[&'a str]) -> Result<Vec<&'a str>, String> {
    let mut balls = Vec::new();
    let is_empty = |cell: &str| cell.is_empty() || (cell.chars().count() > 1 && is_blank(cell));
    for (place, cell) in cells.iter().enumerate().filter(|(_, cell)| !is_empty(cell)) {
        // Only a strike may stand after an empty box, as it does on paper.
        if place > balls.len() && !cell.eq_ignore_ascii_case("x") {
            return Err("A ball is missing before another in its frame.".into());
        }
        balls.push(
            match cell.parse().ok().or(whole_number(cell).map(|pins| pins.min(99) as i32)) {
                Some(pins) => ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "X"]
                    [crate::Ball::new(pins).map_err(sentence)?.pins() as usize],
                None => cell,
            },
        );
    }
    Ok(balls)
}

/// A game from a cell for each frame and ball.
pub fn by_boxes<'a>(
    cell: impl Fn(usize, usize) -> &'a str,
    scoring: Scoring,
    no_tap: NoTap,
) -> Reading {
    let frames = (0..FRAMES).map(|frame| boxes(&[0, 1, 2].map(|ball| cell(frame, ball))));
    by_frames(&frames.collect::<Result<Vec<_>, _>>()?, scoring, no_tap)
}

/// The readings of a cell for each ball: ball after ball, or two boxes a frame with a gap or a 0
/// after each strike.
pub fn ball_cells(cells: &[&str], scoring: Scoring, no_tap: NoTap) -> Vec<Reading> {
    let boxed = |frame, ball| match ball < 2 || frame == FRAMES - 1 {
        true => cells.get(2 * frame + ball).copied().unwrap_or(""),
        false => "",
    };
    let plain = |cell: &&str| whole_number(cell).map_or(cell.to_string(), |pins| pins.to_string());
    let in_a_row: Vec<String> = cells.iter().map(plain).collect();
    vec![notation(&in_a_row.join(" "), scoring), by_boxes(boxed, scoring, no_tap)]
}

/// The readings of a game in one text.
pub fn written(text: &str, scoring: Scoring) -> Vec<Reading> {
    let marks = notation(text, scoring);
    if marks.is_ok() && !text.contains(" /") {
        return vec![marks];
    }
    let frames: Vec<&str> = match text.contains([',', ';', '|']) {
        true => {
            text.split([',', ';', '|']).map(str::trim).filter(|frame| !frame.is_empty()).collect()
        }
        false => text.split_whitespace().collect(),
    };
    let parted = (frames.len() == FRAMES).then(|| parted(&frames, scoring, NoTap::Off));
    parted.flatten().into_iter().chain([marks]).collect()
}

/// Frames such as `7 / 2` or `10-9-1`, in which a sign parts the balls and is no mark. `None` where
/// no frame before the tenth shows that.
fn parted(cells: &[&str], scoring: Scoring, no_tap: NoTap) -> Option<Reading> {
    let is_count = |part: &str| part.trim().parse::<u32>().is_ok_and(|pins| pins <= 10);
    let parts = |sign: &char| {
        let mut pairs = cells.iter().take(FRAMES - 1).filter_map(|cell| cell.split_once(*sign));
        pairs.any(|(first, second)| is_count(first) && is_count(second))
    };
    let sign = ['/', '-', '+', ',', ';', '|', ' '].into_iter().find(parts)?;
    let ball = |frame: usize, ball| cells[frame].splitn(3, sign).nth(ball).unwrap_or("").trim();
    Some(by_boxes(ball, scoring, no_tap))
}

/// The readings of a cell for each frame: as counts, as marks with `10` either way, and as running
/// totals.
pub fn frame_cells(cells: &[&str], scoring: Scoring, no_tap: NoTap) -> Vec<Reading> {
    let with_ten_as = |ten| {
        let frames: Vec<Vec<&str>> = cells
            .iter()
            .map(|&cell| if cell == "10" { vec![ten] } else { words(cell).collect() })
            .collect();
        by_frames(&frames, scoring, no_tap)
    };
    let mut readings = Vec::from_iter(parted(cells, scoring, no_tap));
    // Where the other frames' balls are set apart, 10 is one ball.
    if !(cells.contains(&"10") && readings.iter().any(Result::is_ok)) {
        readings.push(with_ten_as("1-"));
    }
    if cells.contains(&"10") && !cells.iter().any(|cell| cell.contains(['X', 'x'])) {
        readings.push(with_ten_as("X"));
    }
    readings.extend(running_totals(cells, scoring));
    readings
}

/// `None` where the cells cannot be running totals.
pub fn running_totals(cells: &[&str], scoring: Scoring) -> Option<Reading> {
    let mut total = 0;
    let filled = cells.iter().rposition(|cell| !cell.is_empty())? + 1;
    for cell in &cells[..filled] {
        total = score(cell).ok()?.filter(|next| (total..=total + 30).contains(next))?;
    }
    Some(match filled {
        FRAMES => Ok(total_only(total, scoring)),
        _ => Err("The running totals stop before the tenth frame.".into()),
    })
}
