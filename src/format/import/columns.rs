//! What a table's headers mean.

pub(super) use super::words::{is_among, is_word_part, runs, squeezed};
use crate::{FRAMES, name_key};

/// Frames and balls count from 0, games from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Player,
    Name,
    FirstName,
    LastName,
    Date,
    Place,
    Team,
    Series,
    GameNumber,
    Scoring,
    Frames,
    Scratch,
    Score,
    Total,
    Handicap,
    TypedHandicap,
    Average,
    Status,
    NoTap,
    Basis,
    Percent,
    AbsentPenalty,
    VacancyScore,
    SideBySide,
    Ended,
    BakerLineup,
    BakerBowlers,
    Game(usize),
    Roll(usize),
    Frame(usize),
    Running(usize),
    Bowler(usize),
    Ball(usize, usize),
    Split(usize, usize),
}

impl Column {
    fn is_name(self) -> bool {
        matches!(self, Self::Player | Self::Name | Self::FirstName)
    }
}

/// Columns headed `1`, `2`, `3` are games up to this many, and frames where there are ten.
const MOST_BARE_GAMES: usize = 6;

const WORDS: [(Column, &str); 27] = [
    (Column::Player, "player bowler playername bowlername players bowlers spieler joueur jugador"),
    (Column::Name, "name fullname who person nom nombre naam"),
    (Column::FirstName, "firstname first givenname"),
    (Column::LastName, "lastname last surname familyname"),
    (
        Column::Date,
        "date day when datetime gamedate datebowled dateplayed played playedat playedon timestamp datum fecha",
    ),
    (Column::Place, "place location center centre alley house venue bowlingcenter bowlingalley"),
    (Column::Team, "team teamname"),
    (Column::Series, "series seriesid seriestotal seriesnumber session sessionid"),
    (Column::GameNumber, "game gamenum gamenumber gameno gamenr gm"),
    (Column::Scoring, "scoring gametype type format mode"),
    (Column::Frames, "frames notation line balls rolls throws marks scoresheet scorecard"),
    (Column::Scratch, "scratch scratchscore scratchtotal scorescratch"),
    (Column::Score, "score scores gamescore finalscore final result"),
    (Column::Total, "total totalscore totalpins gametotal pins pinfall sum summe gesamt"),
    (Column::Handicap, "handicap hcp hdcp hdc hc"),
    (Column::TypedHandicap, "typedhandicap"),
    (Column::Average, "average avg"),
    (Column::Status, "status"),
    (Column::NoTap, "notap"),
    (Column::Basis, "handicapbasis"),
    (Column::Percent, "handicappercent"),
    (Column::AbsentPenalty, "absentpenalty"),
    (Column::VacancyScore, "vacancyscore"),
    (Column::SideBySide, "sidebyside"),
    (Column::Ended, "endedearly"),
    (Column::BakerLineup, "bakerlineup"),
    (Column::BakerBowlers, "bakerbowlers"),
];

pub(super) fn is_known_header(cell: &str) -> bool {
    cell.len() < 60 && cell.contains(char::is_alphabetic) && meaning(cell).is_some()
}

fn meaning(header: &str) -> Option<Column> {
    let named = |text: &str| {
        let word = squeezed(text);
        WORDS.iter().find(|(_, words)| is_among(&word, words)).map(|&(column, _)| column)
    };
    // A hint may follow in brackets, as in "Date (dd/mm/yyyy)".
    let hinted = || named(header.split_once('(')?.0).filter(|&column| column == Column::Date);
    named(header).or_else(hinted).or_else(|| numbered(header))
}

/// Whether a cell is the header over names or dates.
pub(super) fn heads_a_table(cell: &str) -> bool {
    meaning(cell).is_some_and(|column| column.is_name() || column == Column::Date)
}

/// Headers such as `f1_t1`, `Frame 1 Ball 1`, `1a`, `10th` and `Game 2`.
fn numbered(header: &str) -> Option<Column> {
    let lower = name_key(header);
    let (mut shape, mut numbers) = (String::new(), Vec::new());
    for run in runs(&lower) {
        match run.parse::<usize>() {
            Ok(number) => {
                numbers.push(number.checked_sub(1)?);
                shape.push('#');
            }
            Err(_) if is_among(run, "st nd rd th") => {}
            Err(_) => shape += run,
        }
    }
    let first = *numbers.first()?;
    if is_among(&shape, "game# g# gm# #game score# game#score spiel#") {
        return (first < 1000).then_some(Column::Game(first + 1));
    }
    if is_among(&shape, "ball# roll# throw# b# r# t#") {
        return (first < 21).then_some(Column::Roll(first));
    }
    let rest = ["frame#", "#frame", "frm#", "fr#", "f#", "#"]
        .iter()
        .find_map(|start| shape.strip_prefix(start))?;
    let (ball, kind) = match rest.split_once('#') {
        Some((word, kind)) if word.is_empty() || is_among(word, "ball b throw t roll r shot s") => {
            (Some(numbers[1]), kind)
        }
        Some(_) => return None,
        None => match ["a first firstball", "b second secondball", "c third thirdball fill bonus"]
            .iter()
            .position(|words| is_among(rest, words))
        {
            Some(ball) => (Some(ball), ""),
            None => (None, rest),
        },
    };
    match (ball, kind) {
        _ if first >= FRAMES || ball > Some(2) => None,
        (Some(ball), "" | "pins" | "ball") => Some(Column::Ball(first, ball)),
        (_, "split") => Some(Column::Split(first, ball.unwrap_or(0))),
        (None | Some(0), "bowler" | "player") => Some(Column::Bowler(first)),
        (None, "") => Some(Column::Frame(first)),
        (None, "score" | "total" | "running") => Some(Column::Running(first)),
        _ => None,
    }
}

/// A table's columns, by place.
pub(super) struct Layout {
    pub columns: Vec<(Column, usize)>,
    pub width: usize,
}

impl Layout {
    /// `None` for a row that names no column of scores.
    pub fn of(headers: &[String]) -> Option<Self> {
        // No real header is longer, and a row of data may be very long.
        let places = headers.iter().enumerate().take(1000).filter(|(_, header)| header.len() < 60);
        let columns =
            places.filter_map(|(place, header)| Some((meaning(header)?, place))).collect();
        let mut layout = Self { columns, width: headers.len() };
        let has_names = layout.columns.iter().any(|&(column, _)| column.is_name());
        if has_names && layout.has(Column::Frame(1)) && !layout.has(Column::Frame(MOST_BARE_GAMES))
        {
            for (column, place) in &mut layout.columns {
                if let Column::Frame(index) = *column
                    && !name_key(&headers[*place]).contains('f')
                {
                    *column = Column::Game(index + 1);
                }
            }
        }
        if !(0..FRAMES).all(|frame| layout.has(Column::Frame(frame))) {
            layout.columns.retain(|(column, _)| !matches!(column, Column::Frame(_)));
        }
        if !layout.has(Column::Ball(FRAMES - 1, 0)) {
            layout.columns.retain(|(column, _)| !matches!(column, Column::Ball(..)));
        }
        use Column::*;
        let scores =
            [Frames, Scratch, Score, Total, Game(1), Roll(0), Frame(0), Running(0), Ball(0, 0)];
        if !scores.into_iter().any(|column| layout.has(column)) {
            // With nothing else to hold the game, a column called "game" does.
            let has_others = layout.columns.len() > 1;
            layout.columns.iter_mut().find(|(column, _)| has_others && *column == GameNumber)?.0 =
                Score;
        }
        Some(layout)
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.iter().any(|(known, _)| *known == column)
    }
}
