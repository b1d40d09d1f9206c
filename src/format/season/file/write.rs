use super::columns::Column;
use super::{options, regulars::regulars};
use crate::engine::season::{
    Adjustment, Bowler, Entry, Match, Night, Plan, Roster, Season, Tally, Team, TeamId, Totals,
};
use crate::format::cells::CsvFile;
use crate::name_key;
use std::collections::{HashMap, HashSet};

type WrittenRow = HashMap<Column, String>;

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A season file that reads back as the same season. A game that was bowled on a sheet is given by
/// its score. No cell can run as a formula.
pub fn write_season_csv(season: &Season) -> String {
    let (plan, tally) = (&season.as_typed(), season.tally());
    let roster = tally.roster();
    let matches = &plan.matches;
    let entering: HashMap<String, Option<u32>> = roster
        .bowlers
        .iter()
        .map(|bowler| (name_key(&bowler.name), bowler.entering_average))
        .collect();
    let mut rows =
        if nights_tell(plan, roster, matches) { Vec::new() } else { roster_rows(roster) };
    for (week, number) in plan.weeks.iter().zip(1..) {
        let in_week: Vec<&Match> = matches.iter().filter(|played| played.week == number).collect();
        if week.date.is_some()
            && (in_week.is_empty() || in_week.iter().any(|played| played.date.is_some()))
        {
            rows.push([(Column::Week, number.to_string()), (Column::Date, text(week.date))].into());
        }
        for (played, side) in
            in_week.iter().flat_map(|played| played.lineups.iter().map(move |side| (played, side)))
        {
            let opponent =
                played.opponent_of(side.team).map_or("bye", |team| roster.team_name(team));
            let division = roster.team(side.team).map(|team| &team.division);
            let start = WrittenRow::from([
                (Column::Week, number.to_string()),
                (Column::Date, text(played.date.or(week.date))),
                (Column::Lanes, text(played.lane)),
                (Column::Team, roster.team_name(side.team).into()),
                (Column::Opponent, opponent.into()),
                (Column::Division, text(division)),
                (Column::Forfeit, text(side.forfeit.map(|_| "yes"))),
            ]);
            if side.entries.is_empty()
                && (side.team == played.lineups[0].team
                    || side.forfeit.is_some()
                    || !division.is_none_or(String::is_empty))
            {
                rows.push(start.clone());
            }
            for (entry, night) in side.entries.iter().zip(nights(&tally, number, side.team)) {
                let entering = entering.get(&name_key(&entry.bowler)).copied().flatten();
                rows.push(night_row(start.clone(), entry, night, entering));
            }
        }
        rows.extend(
            roster
                .teams
                .iter()
                .filter_map(|team| Some(adjustment_row(team, team.adjustment(number)?))),
        );
    }
    if let Some(first) = rows.first_mut() {
        first.insert(Column::Settings, options::write(plan));
    }
    table(plan.settings.rules.games as usize, &rows)
}

fn nights(tally: &Tally, week: u32, team: TeamId) -> &[Night] {
    tally.recap(week, team).and_then(|recap| recap.team(team)).map_or(&[], |side| &side.nights)
}

fn adjustment_row(team: &Team, Adjustment { week, points, reason }: &Adjustment) -> WrittenRow {
    WrittenRow::from([
        (Column::Week, week.to_string()),
        (Column::Team, team.name.clone()),
        (Column::Adjustment, points.to_string()),
        (Column::Reason, reason.clone()),
    ])
}

/// Whether a reader would work out this very roster from the nights alone.
fn nights_tell(plan: &Plan, roster: &Roster, matches: &[Match]) -> bool {
    let regulars = regulars(matches, plan.settings.rules.places as usize);
    let (mut teams, mut names) = (HashSet::new(), HashSet::new());
    let lineups = || matches.iter().flat_map(|played| &played.lineups);
    let met_teams = lineups().map(|side| side.team).filter(|&team| teams.insert(team));
    let met_names = lineups().flat_map(|side| &side.entries).map(|entry| name_key(&entry.bowler));
    let met_names = met_names.filter(|name| !name.is_empty() && names.insert(name.clone()));
    let is_plain = |bowler: &Bowler| {
        bowler.so_far == Default::default()
            && bowler.team == regulars.get(&name_key(&bowler.name)).copied()
    };
    met_teams.eq(roster.teams.iter().map(|team| team.id))
        && met_names.eq(roster.bowlers.iter().map(|bowler| name_key(&bowler.name)))
        && roster
            .teams
            .iter()
            .all(|team| team.so_far == [Totals::default(); 2] && team.leaves.is_none())
        && roster.bowlers.iter().all(is_plain)
}

fn roster_rows(roster: &Roster) -> Vec<WrittenRow> {
    let mut rows = Vec::new();
    for team in &roster.teams {
        for (totals, half) in team.so_far.into_iter().zip(1..) {
            let mut row = WrittenRow::from([
                (Column::Team, team.name.clone()),
                (Column::Division, team.division.clone()),
                (Column::Leaves, text(team.leaves)),
            ]);
            if totals != Totals::default() {
                row.extend([
                    (Column::Half, text(Some(half).filter(|&half: &u32| half == 2))),
                    (Column::WonSoFar, totals.won.to_string()),
                    (Column::LostSoFar, totals.lost.to_string()),
                    (Column::PinsSoFar, totals.pins.to_string()),
                    (Column::ScratchSoFar, totals.scratch.to_string()),
                ]);
            } else if half == 2 {
                continue;
            }
            rows.push(row);
        }
    }
    rows.extend(roster.bowlers.iter().map(|bowler| {
        let so_far = Some(bowler.so_far).filter(|so_far| so_far.games > 0);
        WrittenRow::from([
            (Column::Team, text(bowler.team.map(|team| roster.team_name(team)))),
            (Column::Bowler, bowler.name.clone()),
            (Column::EnteringAverage, text(bowler.entering_average)),
            (Column::PinsSoFar, text(so_far.map(|so_far| so_far.pins))),
            (Column::GamesSoFar, text(so_far.map(|so_far| so_far.games))),
        ])
    }));
    rows
}

fn night_row(
    mut row: WrittenRow,
    entry: &Entry,
    night: &Night,
    entering: Option<u32>,
) -> WrittenRow {
    row.extend(
        entry.scores.iter().enumerate().map(|(game, &score)| (Column::Game(game), text(score))),
    );
    row.extend([
        (Column::Bowler, entry.bowler.clone()),
        (Column::EnteringAverage, text(entering)),
        (Column::TypedAverage, text(entry.average)),
        (Column::TypedHandicap, text(entry.handicap)),
        (Column::Average, text(night.average.map(|average| average.pins))),
        (Column::Handicap, text(night.handicap)),
    ]);
    if let Some(last) = entry.missed_frames.iter().rposition(|&frames| frames > 0) {
        let frames = entry.missed_frames[..=last].iter().map(u8::to_string);
        row.insert(Column::MissedFrames, Vec::from_iter(frames).join(" "));
    }
    row
}

/// The columns that few seasons need are left out where they are empty.
fn table(games: usize, rows: &[WrittenRow]) -> String {
    use Column::*;
    let rare = [
        Lanes,
        Division,
        MissedFrames,
        Adjustment,
        Reason,
        Leaves,
        Half,
        WonSoFar,
        LostSoFar,
        PinsSoFar,
        ScratchSoFar,
        GamesSoFar,
    ];
    let is_used = |column: &Column| {
        rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()))
    };
    let mut columns = Column::all(games);
    columns.retain(|column| !rare.contains(column) || is_used(column));
    let mut csv = CsvFile::with_header(columns.iter().map(|column| column.header()));
    for row in rows {
        csv.push(columns.iter().map(|column| row.get(column).map_or("", String::as_str)));
    }
    csv.finish()
}
