//! Random series, made by random commands.

use proptest::prelude::*;
use tenpin::{Ball, Command, Date, Entrant, League, NoTap, Presence, Scoring, Series, SeriesId};

pub type Step = (u8, usize, usize);

const NAMES: [&str; 12] = [
    "Ann",
    "Zoë",
    "=1+1",
    "-Ben",
    "'Cy",
    "O'Dee, \"Jr\"",
    "李雷",
    "<b>Eli</b>",
    "Malcolm X",
    "@;",
    "7",
    "🎳 +",
];
const TEAMS: [&str; 4] = ["", "Hawks", "+Owls, é", "hawks"];

fn entrant(name: usize, options: usize) -> Entrant {
    let mut entrant = Entrant::named(NAMES[name % NAMES.len()]);
    entrant.team = TEAMS[options % 4].into();
    entrant.average = (!options.is_multiple_of(3)).then_some(options as u32 % 301);
    entrant.handicap = options.is_multiple_of(5).then_some(options as u32 % 61);
    entrant.no_tap = NoTap::from_pins(options as u32 % 19).unwrap_or_default();
    entrant.presence = match options % 11 {
        0 if entrant.average.is_some() => Presence::Absent,
        1 => Presence::Vacant,
        _ => Presence::Bowling,
    };
    entrant.given = (options % 7 < 2).then_some(options as u32 % 200);
    entrant
}

fn league(seed: usize) -> League {
    let mut league = League::default();
    if seed.is_multiple_of(2) {
        (league.basis, league.percent) = (seed as u32 % 301, seed as u32 % 101);
        (league.absent_penalty, league.vacancy_score) = (seed as u32 % 23, seed as u32 % 211);
    }
    league.side_by_side = seed.is_multiple_of(3);
    league
}

/// A game's index and a command for it, which may well be impossible.
pub fn command(series: &Series, (kind, a, b): Step) -> Option<(usize, Command)> {
    let game = if b.is_multiple_of(16) { a % series.games().len() } else { series.last_game() };
    let sheet = &series.games()[game];
    let (player, line) = (sheet.lineup[a % sheet.lineup.len()].player, a % sheet.lines.len());
    let skip = b.is_multiple_of(2);
    let command = match kind {
        0 => Command::AddPlayer { entrant: entrant(a, b), skip },
        1 => Command::ChangePlayer(player, entrant(a + b, b)),
        2 => Command::MovePlayer(player, b % 6),
        3 => Command::SitOut(player),
        4 | 5 => Command::BringBack { player, skip },
        6 => Command::RemovePlayer(player),
        7 => Command::SetLeague(league(b)),
        8 => Command::SetDate(Date::new(2025, a as u32 % 14, b as u32 % 29).ok()),
        9 => Command::SetPlace(NAMES[b % NAMES.len()].into()),
        10 => Command::EndGame,
        11 => Command::ResumeGame,
        12 => Command::SetTotal { line, total: Some(b as u32 % 320) },
        13 => Command::SwitchTeam,
        14 | 15 => Command::Pick(line),
        16..=20 => Command::ToggleSplit,
        21 | 22 => Command::Bowl(Ball::FOUL),
        23..=26 => {
            let mut correction = series.correction(game, line, b % 10).ok()?;
            for pins in [a % 11, b % 7, a % 5] {
                let _ = correction.bowl(Ball::new(pins as i32).unwrap());
            }
            Command::Correct(correction)
        }
        27 | 28 => Command::Substitute { player, substitute: entrant(b, a) },
        29 => Command::SubstituteInstead,
        30 => Command::RenameTeam { from: TEAMS[a % 4].into(), to: TEAMS[b % 4].into() },
        31 => Command::NextGame,
        32 => {
            let (player, mut entrant) = series.entrants(game).swap_remove(a % sheet.lineup.len());
            entrant.presence = Presence::Absent;
            Command::ChangePlayer(player, entrant)
        }
        33 => Command::AddToNextGame(entrant(a, b)),
        34 => Command::SetNextPresence(player, entrant(a, b).presence),
        35 => Command::StopWaiting(series.heading().waiting.first()?.player),
        _ => match series.turn(game) {
            Some(turn) => {
                Command::Bowl(Ball::new((a as u32 % 14).min(turn.rack.standing()) as i32).unwrap())
            }
            None => Command::NextGame,
        },
    };
    Some((game, command))
}

pub fn steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec((0..120u8, 0..1000usize, 0..1000usize), 0..200)
}

pub fn new_series() -> impl Strategy<Value = Series> {
    (any::<u64>(), 0..5usize, 0..1000usize, prop::collection::vec(0..1000usize, 1..5))
        .prop_filter_map("somebody bowls", |(id, scoring, seed, options)| {
            let entrants: Vec<Entrant> =
                (options.iter().zip(seed..)).map(|(&o, name)| entrant(name, o)).collect();
            let scoring = Scoring::ALL.get(scoring).copied().unwrap_or_default();
            let date = Date::new(2024, seed as u32 % 14, 9).ok();
            Series::new(SeriesId(id), date, scoring, league(seed), &entrants).ok()
        })
}

pub fn any_series() -> impl Strategy<Value = Series> {
    (new_series(), steps()).prop_map(|(mut series, steps)| {
        for step in steps {
            if let Some((game, command)) = command(&series, step) {
                let _ = series.apply(game, command);
            }
        }
        series
    })
}
