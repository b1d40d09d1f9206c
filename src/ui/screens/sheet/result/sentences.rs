//! A series and an average, in words.

use crate::engine::statistics::Average;
use crate::ui::words;
use crate::{Board, Heading, Owner, SeriesResult};

/// More who tie are counted, not named. The standings name them.
const MOST_NAMED: usize = 4;

/// Who leads after these games. Only a league's match is known to be over, and so can be won.
pub fn series(heading: &Heading, boards: &[Board]) -> Option<String> {
    let mut sides = SeriesResult::of_sides(boards);
    sides.retain(SeriesResult::has_played);
    let best = sides.first()?;
    let leaders = SeriesResult::winners(&sides, boards);
    let games = words::count(boards.iter().filter(|board| board.is_played).count(), "game");
    let has_handicap = best.total() != best.scratch();
    let handicap = if has_handicap { ", handicap included" } else { "" };
    let score = format!("{} after {games}{handicap}", best.total());

    let (fixture, is_team) = (heading.fixture.as_ref(), matches!(best.owner, Owner::Team(_)));
    // Points decide a league's match, and the pins only its series.
    let contest = if is_team && fixture.is_none() { "match" } else { "series" };
    let is_decided = fixture.is_some_and(|fixture| boards.len() >= fixture.rules.games as usize);
    let names: Vec<&str> = leaders.iter().map(|side| side.name.as_str()).collect();
    Some(match names[..] {
        [] => format!("{} {} {score}.", best.name, if is_team { "have" } else { "has" }),
        [name] => {
            let verb = match (is_decided, is_team) {
                (true, _) => "won",
                (false, true) => "lead",
                (false, false) => "leads",
            };
            let margin = best.total() - sides.get(1).map_or(0, SeriesResult::total);
            format!("{name} {verb} the {contest} by {margin}, with {score}.")
        }
        _ if names.len() > MOST_NAMED => {
            format!("{} are level in the {contest}, with {score}.", names.len())
        }
        _ => format!("{} are level in the {contest}, with {score}.", words::list(&names)),
    })
}

pub fn beside_average(score: u32, Average { pins, games, .. }: Average) -> String {
    let by = words::count(score.abs_diff(pins) as usize, "pin");
    let distance = match score {
        _ if score > pins => format!("{by} over"),
        _ if score < pins => format!("{by} under"),
        _ => "Right on".into(),
    };
    let source = games.map(|games| format!(", from {}", words::count(games as usize, "game")));
    format!("{distance} an average of {pins}{}.", source.unwrap_or_default())
}
