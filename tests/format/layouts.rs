//! Games written in any supported layout come back the same, or the reader asks: never as others.

use crate::reading::*;
use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use std::ops::Range;
use tenpin::format::import::Answers;
use tenpin::format::{Library, Pace, at_once};
use tenpin::store::import::Decisions;
use tenpin::{Game, NoTap};

const NAMES: [&str; 8] =
    ["Ann", "April", "Malcolm X", "José", "Jan de Wit", "Max", "李雷", "O'Hara"];
const LAYOUTS: usize = 13;

/// One bowler's games on one day.
#[derive(Clone, Debug)]
struct Night {
    day: u32,
    name: &'static str,
    games: Vec<Game>,
}

fn any_game() -> impl Strategy<Value = Game> {
    prop::collection::vec(0..16_i32, 21).prop_map(|wishes| {
        let mut game = Game::new();
        for wish in wishes {
            if let Some(rack) = game.rack().filter(|_| game.roll(wish).is_err()) {
                game.bowl(rack.clearing_ball(), NoTap::Off).unwrap();
            }
        }
        game
    })
}

fn any_nights(games: Range<usize>) -> impl Strategy<Value = Vec<Night>> {
    let shape = (subsequence(NAMES.to_vec(), 1..4), 1..4_u32, games);
    shape.prop_flat_map(|(names, days, count)| {
        let night = |(day, name)| {
            prop::collection::vec(any_game(), count).prop_map(move |games| Night {
                day,
                name,
                games,
            })
        };
        let each = (14..14 + days).flat_map(|day| names.iter().map(move |&name| (day, name)));
        each.map(night).collect::<Vec<_>>()
    })
}

fn numbered(word: &str, count: usize) -> String {
    (1..=count).map(|number| format!("{word}{number}")).collect::<Vec<_>>().join("\t")
}

fn frames(game: &Game, frame: impl Fn(Vec<String>) -> String) -> String {
    let pins = |it: &tenpin::Frame| it.throws().map(|it| it.ball().pins().to_string()).collect();
    game.frames().iter().map(|it| frame(pins(it))).collect::<Vec<_>>().join("\t")
}

/// The file, with tabs between its cells.
fn written(nights: &[Night], layout: usize) -> String {
    let count = nights[0].games.len();
    let by_night = |header: &str, row: &dyn Fn(&str, &str, &str, u32) -> String, between: &str| {
        let rows = nights.iter().map(|night| {
            let scores: Vec<String> = night.games.iter().map(|it| it.score().to_string()).collect();
            let sum = night.games.iter().map(Game::score).sum();
            row(&format!("2025-03-{}", night.day), night.name, &scores.join(between), sum) + "\n"
        });
        format!("{header}\n{}", rows.collect::<String>())
    };
    let by_game = |header: &str, cells: &dyn Fn(&str, usize, &Game) -> String| {
        let rows = nights.iter().flat_map(|night| {
            let start = format!("2025-03-{}\t{}", night.day, night.name);
            (1..).zip(&night.games).map(move |(number, game)| cells(&start, number, game) + "\n")
        });
        format!("{header}\n{}", rows.collect::<String>())
    };
    let book =
        |date: &str, name: &str, scores: &str, sum: u32| format!("{date}\t{name}\t{scores}\t{sum}");
    let by_frame = format!("Date\tName\t{}\tScore", numbered("Frame ", 10));
    match layout {
        0 => by_game("Date\tName\tGame\tScore", &|at, number, game| {
            format!("{at}\t{number}\t{}", game.score())
        }),
        1 => by_game("Päivä\tNimi\tSarja\tTulos", &|at, number, game| {
            format!("{at}\t{number}\t{}", game.score())
        }),
        2 => by_game("Date\tName\tFrames", &|at, _, game| format!("{at}\t{game}")),
        3 => by_game(&by_frame, &|at, _, game| {
            format!("{at}\t{}\t{}", game.to_string().replace(' ', "\t"), game.score())
        }),
        4 => by_game(&by_frame, &|at, _, game| {
            format!("{at}\t{}\t{}", frames(game, |it| it.join(" / ")), game.score())
        }),
        5 => by_game(&format!("Date\tName\t{}", numbered("Roll ", 21)), &|at, _, game| {
            format!(
                "{at}\t{}",
                frames(game, |it| it.join("\t") + if it.len() == 1 { "\t" } else { "" })
            )
        }),
        6 => by_game("Date\tName\tGame\tFrame\tBall\tPins", &|at, number, game| {
            let balls = (1..).zip(game.frames()).flat_map(|(frame, it)| {
                (1..).zip(it.throws()).map(move |(ball, it)| {
                    format!("{at}\t{number}\t{frame}\t{ball}\t{}", it.ball().pins())
                })
            });
            balls.collect::<Vec<_>>().join("\n")
        }),
        7 => by_night(&format!("Date\tBowler\t{}\tSeries", numbered("Game ", count)), &book, "\t"),
        8 if count > 1 => by_night("", &book, "\t"),
        8 => by_night("", &|date, name, score, _| format!("{date}\t{name}\t{score}"), ""),
        9 => by_night("Date\tBowler\tScores\tTotal", &book, "-"),
        10 => {
            by_night("", &|date, name, scores, _| format!("* {date}\n  - {name} ({scores})"), ", ")
        }
        11 => by_game("", &|at, _, game| format!("{}: {game}", at.replace('\t', "\n"))),
        _ => {
            let days: Vec<&[Night]> = nights.chunk_by(|one, other| one.day == other.day).collect();
            let names: String = days[0].iter().map(|night| format!("\t{}", night.name)).collect();
            let rows = days.iter().flat_map(|day| {
                (0..count).map(move |game| {
                    let scores = day.iter().map(|night| format!("\t{}", night.games[game].score()));
                    format!("2025-03-{}\t{}{}\n", day[0].day, game + 1, scores.collect::<String>())
                })
            });
            format!("Date\tGame{names}\n{}", rows.collect::<String>())
        }
    }
}

fn games_in(library: &Library) -> Vec<(u32, String, usize, u32)> {
    let mut games = Vec::new();
    for series in library.records.iter().map(|record| &record.series) {
        let day = series.heading().date.map_or(0, |date| date.parts().2);
        for (game, board) in series.boards().enumerate() {
            games.extend(board.lines.into_iter().map(|line| (day, line.name, game, line.scratch)));
        }
    }
    games.sort();
    games
}

fn games_of(nights: &[Night]) -> Vec<(u32, String, usize, u32)> {
    let games = nights.iter().flat_map(|night| {
        night
            .games
            .iter()
            .enumerate()
            .map(|(game, it)| (night.day, night.name.into(), game, it.score()))
    });
    let mut games: Vec<_> = games.collect();
    games.sort();
    games
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn games_come_back_the_same_or_are_asked_about(
        nights in any_nights(1..5),
        layout in 0..LAYOUTS,
        separator in select(vec!["\t", ";", ","]),
        title in select(vec!["", "Tuesday league\n\n"]),
    ) {
        let file = format!("{title}{}", written(&nights, layout).replace('\t', separator));
        let (import, bowled) = (read(&file).unwrap(), games_of(&nights));
        let games = games_in(&stored_from(&import));
        prop_assert!(games.iter().all(|game| bowled.contains(game)), "{}\n{:?}", file, games);
        if import.asks_columns() {
            prop_assert!([1, 8, 12].contains(&layout), "{}", file);
            let accepted = games_in(&confirmed(&file));
            let is_true = |(day, name, game, score): &(u32, String, usize, u32)| {
                bowled.contains(&(*day, name.clone(), *game, *score))
                    || (name == "?" && bowled.iter().any(|game| (game.0, game.3) == (*day, *score)))
            };
            prop_assert!(accepted.iter().all(is_true), "{}\n{:?}", file, accepted);
        } else if import.unread().is_empty() && import.unclear_lines().is_empty() {
            prop_assert_eq!(games, bowled, "{}", file);
        } else {
            // Only a bare list of numbers can be unclear.
            prop_assert!([8, 10].contains(&layout), "{}\n{:?}", file, import.unread());
        }
    }

    #[test]
    fn a_file_that_was_corrected_and_has_grown_gives_what_it_holds_now(
        nights in any_nights(4..5),
        layout in select(vec![0, 2, 3, 6, 7, 9, 11]),
        typo in any_game(),
        place: (prop::sample::Index, prop::sample::Index),
    ) {
        let mut earlier = nights.clone();
        earlier.iter_mut().for_each(|night| night.games.truncate(3));
        *place.1.get_mut(&mut place.0.get_mut(&mut earlier).games) = typo;
        let mut library = imported(written(&earlier, layout));
        // It may have no whole night left, and is then asked about.
        let (file, mut decisions) = (read(written(&nights, layout)).unwrap(), Decisions::default());
        decisions.is_same = Some(true);
        let plan = at_once(file.plan(&library, &Answers::default(), &decisions, 1, &Pace::default()));
        library.add(&plan.additions);
        prop_assert_eq!(games_in(&library), games_of(&nights));
    }
}
