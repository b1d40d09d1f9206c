//! What the words of a header mean.

use super::role::Column;
use super::words::{AVERAGE, is_among, narrowed, runs, squeezed};
use crate::{FRAMES, name_key};

const LONGEST_HEADER: usize = 60;

const WORDS: [(Column, &str); 47] = [
    (Column::Player, "player bowler playername bowlername players bowlers spieler joueur jugador"),
    (Column::Name, "name fullname who person nom nombre naam"),
    (Column::FirstName, "firstname first givenname"),
    (Column::LastName, "lastname last surname familyname"),
    (
        Column::Date,
        "date datetime gamedate datebowled dateplayed played playedat playedon timestamp datum fecha",
    ),
    (Column::Day, "day when"),
    (Column::Month, "month"),
    (Column::Year, "year"),
    (Column::Place, "place location center centre alley house venue bowlingcenter bowlingalley"),
    (Column::Team, "team teamname"),
    (Column::Series, "series seriesid seriesnumber session sessionid"),
    (Column::SeriesTotal, "seriestotal scratchseries seriesscratch seriesscore ss ser"),
    (Column::GameNumber, "game gamenum gamenumber gameno gamenr gameid gm"),
    (Column::Games, "games gms gp gamesplayed gamesbowled gamecount totalgames ofgames numgames"),
    (Column::Scoring, "scoring gametype type format mode"),
    (Column::Frames, "frames notation line balls rolls throws marks scoresheet scorecard"),
    (Column::FrameNumber, "frame frameno framenum framenumber framenr frm"),
    (
        Column::BallNumber,
        "ball roll throw shot ballno ballnum ballnumber rollno rollnum rollnumber thrownumber shotnumber",
    ),
    (Column::Pins, "pinsdown pinsknocked pinsknockeddown knockeddown pinshit"),
    (Column::Roll(0), "firstball firstroll firstthrow"),
    (Column::Roll(1), "secondball secondroll secondthrow"),
    (Column::Roll(2), "thirdball thirdroll thirdthrow fillball bonusball"),
    (Column::SoFar, "running runningtotal runningscore framescore cumulative cumulativescore"),
    (Column::Scratch, "scratch scratchscore scorescratch"),
    (Column::Score, "score scores gamescore finalscore final result"),
    (
        Column::Total,
        "total totalscore totalpins gametotal scratchtotal pins pinfall sum summe gesamt",
    ),
    (Column::Handicap, "handicap hcp hdcp hdc hc"),
    (Column::Average, "average avg ave"),
    (Column::Status, "status"),
    (Column::Absent, "absent absentee blind isabsent isblind"),
    (Column::NoTap, "notap"),
    (Column::TypedHandicap, "typedhandicap"),
    (Column::Basis, "handicapbasis"),
    (Column::Percent, "handicappercent"),
    (Column::AbsentPenalty, "absentpenalty"),
    (Column::VacancyScore, "vacancyscore"),
    (Column::SideBySide, "sidebyside"),
    (Column::Ended, "endedearly"),
    (Column::BakerLineup, "bakerlineup"),
    (Column::BakerBowlers, "bakerbowlers"),
    (Column::Given, "givenscore"),
    (Column::Substitute, "substitute"),
    (Column::SubstituteAverage, "substituteaverage"),
    (Column::SubstituteHandicap, "substitutehandicap"),
    (Column::SharedBowlers, "sharedbowlers"),
    (Column::FrameNoTaps, "framenotaps"),
    (Column::CopyMark, "copymark"),
];

/// A header with one of these words is over figures about games, and not over games.
const STATISTICS: &str = "average averages avg ave mean high highest hi low lowest best hg hs hgs \
    hss won lost wins losses strike strikes spare spares splits opens pct percent rate diff";
const ASIDES: &str = "id no nr lane lanes week wk rank pos position age note notes comment \
    comments oil pattern league event season time weekday opponent opp handicap hcp hdcp \
    left leave leaves standing remaining";

/// Whether a cell is a word that Tenpin knows over a column.
pub fn is_known_header(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_alphabetic())
        && !matches!(meaning(cell), Column::Unknown | Column::Ignored)
}

/// The name in a heading such as `Ann`, `Ann's score` or `Ann game 2`.
pub fn player_in(heading: &str) -> &str {
    let is_sign = |c: char| matches!(c, ' ' | '_' | '-' | '#');
    let stem = heading.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(is_sign);
    let Some((name, last)) = stem.rsplit_once(is_sign) else { return heading };
    let labels = if stem == heading { "score scores" } else { "score game gm g" };
    let name = name.trim_end_matches(is_sign);
    let name = name.strip_suffix("'s").or(name.strip_suffix("’s")).unwrap_or(name);
    if is_among(&name_key(last), labels) && !name.is_empty() { name } else { heading }
}

pub fn meaning(header: &str) -> Column {
    if header.len() >= LONGEST_HEADER {
        return Column::Unknown;
    }
    let header = &narrowed(header);
    let named = |text: &str| {
        let word = squeezed(text);
        WORDS.iter().find(|(_, words)| is_among(&word, words)).map(|&(column, _)| column)
    };
    // A hint may follow in brackets, as in "Date (dd/mm/yyyy)".
    let hinted = || named(header.split_once('(')?.0).filter(|&column| column == Column::Date);
    let lower = name_key(header);
    let runs = runs(&lower);
    let found = named(header).or_else(hinted).or_else(|| numbered(&runs));
    found.unwrap_or_else(|| by_any_word(&runs))
}

fn by_any_word(runs: &[&str]) -> Column {
    let has = |words| runs.iter().any(|run| is_among(run, words));
    match runs {
        // "Week 1" may well be over scores.
        ["week" | "wk", number] if number.parse::<u32>().is_ok() => Column::Unknown,
        _ if has(STATISTICS) || has(AVERAGE) => Column::Statistic,
        _ if has(ASIDES) => Column::Ignored,
        _ => Column::Unknown,
    }
}

/// Headers such as `f1_t1`, `Frame 1 Ball 1`, `1a`, `10th` and `Game 2`.
fn numbered(runs: &[&str]) -> Option<Column> {
    let (mut shape, mut numbers) = (String::new(), Vec::new());
    for run in runs {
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
    if is_among(&shape, "game# g# gm# #g #game score# game#score game#scratch spiel#") {
        return (first < 1000).then_some(Column::Game(first + 1));
    }
    if is_among(&shape, "ball# roll# throw# shot# b# r# t# #ball #roll #throw") {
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
        (Some(ball), "" | "ball") => Some(Column::Ball(first, ball)),
        (Some(ball), "pins") => Some(Column::BallPins(first, ball)),
        (_, "split") => Some(Column::Split(first, ball.unwrap_or(0))),
        (None | Some(0), "bowler" | "player") => Some(Column::Bowler(first)),
        (Some(_), "bowler" | "player") => Some(Column::Ignored),
        (None, "pins") => Some(Column::Ignored),
        (None, "") => Some(Column::Frame(first)),
        (None, "score" | "total" | "running") => Some(Column::Running(first)),
        _ => None,
    }
}
