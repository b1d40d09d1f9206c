//! The figures that answer a bowler's questions.

use crate::support::lane::{Lane, entrant};
use crate::support::{public_data, scorer};
use tenpin::engine::series::LeftOut;
use tenpin::engine::statistics::{Career, Menus, Pinfall, Selection};
use tenpin::{Command, Date, League, NoTap, Presence, Rate, Scoring, Series, SeriesId, Statistics};

const WORKED: &str = "X 7/ 9- X -8 S8/ -6 X X X81";

/// A visit on a day of March, with each game as Ann's and perhaps Ben's notation or total.
fn visit(day: u32, place: &str, games: &[&[&str]]) -> Series {
    let mut lane = Lane::of(&["Ann", "Ben"][..games[0].len()]);
    lane.run(Command::SetDate(Date::new(2025, 3, day).ok())).run(Command::SetPlace(place.into()));
    let sheet = |lines: &&[&str]| {
        let mut sheet = lane.0.games()[0].clone();
        for (line, text) in sheet.lines.iter_mut().zip(*lines) {
            match text.parse() {
                Ok(total) => line.total = Some(total),
                Err(_) => line.game = text.parse().unwrap(),
            }
        }
        sheet
    };
    let (heading, games) = (lane.0.heading().clone(), games.iter().map(sheet).collect());
    Series::from_parts(SeriesId(day.into()), heading, games, Vec::new()).unwrap()
}

fn anns(series: &[Series]) -> Career {
    Career::of(series, "Ann", &Selection::default())
}

fn of_game(balls: &str) -> Statistics {
    Statistics::of(&anns(&[visit(1, "", &[&[balls]])]).games)
}

#[test]
fn the_worked_game() {
    let (figures, form) = (of_game(WORKED), anns(&[visit(1, "", &[&[WORKED]])]).form());
    assert_eq!(
        figures.spares_by_first_ball.map(|rate| rate.to_string()),
        ["0/1", "1/2", "1/1", "0/2"]
    );
    assert_eq!(figures.single_pin_cost_tenths(), Some(110));
    assert_eq!((form.recent.average(), form.earlier.average()), (Some(167), None));
}

#[test]
fn a_missed_single_pin_costs_its_bonus_but_no_fill_ball_is_invented() {
    let cost = |ending| of_game(&format!("{} {ending}", "-- ".repeat(8))).single_pin_cost_tenths();
    assert_eq!(
        ["-- 9-", "X 9F", "-- X9-", "9- 9-", "9/ 8-"].map(cost),
        [10, 20, 10, 110, 0].map(Some)
    );
    assert_eq!(of_game("150").single_pin_cost_tenths(), None);

    // A game known only by its total is no part of the mean.
    let clean = "X".repeat(12);
    let games = anns(&[visit(1, "", &[&[WORKED], &["150"], &[&clean], &[&clean]])]).games;
    assert_eq!(Statistics::of(&games).single_pin_cost_tenths(), Some(37));
}

fn season() -> Vec<Series> {
    vec![
        visit(0, "", &[&["90", "90"]]),
        visit(1, "Northside", &[&["100", "120"], &["150", "150"], &["201", "130"]]),
        visit(8, "Bowl Inn", &[&["180"], &["190"]]),
        visit(15, "NORTHSIDE", &[&["110", "X"], &["201", "100"], &["120", "99"], &["130", "200"]]),
    ]
}

fn told(pinfall: Pinfall) -> (u32, u32) {
    (pinfall.average().unwrap_or(0), pinfall.games)
}

#[test]
fn by_game_and_by_place() {
    let ann = anns(&season());
    let by_game: Vec<_> = ann.by_game().into_iter().map(told).collect();
    assert_eq!(by_game, [(120, 4), (180, 3), (160, 2), (130, 1)]);
    let by_place: Vec<_> = ann.by_place().into_iter().map(|(at, all)| (at, told(all))).collect();
    assert_eq!(by_place, [("Bowl Inn", (185, 2)), ("Northside", (144, 7))]);

    let close = anns(&[visit(1, "A", &[&["150"]]), visit(2, "B", &[&["150"], &["151"]])]);
    assert_eq!(close.by_place()[0].0, "B");

    // Ben's unfinished first game does not make his second one a first.
    let ben = Career::of(&season()[3..], "Ben", &Selection::default());
    assert_eq!(ben.by_game().into_iter().map(told).collect::<Vec<_>>()[..2], [(0, 0), (100, 1)]);
}

#[test]
fn head_to_head_takes_the_games_that_count_for_both() {
    let record = anns(&season()).against(&Career::of(&season(), "Ben", &Selection::default()));
    assert_eq!((record.won, record.lost, record.tied), (3, 2, 2));
}

#[test]
fn the_best_games_and_the_best_series_of_each_length() {
    let ann = anns(&season());
    let best: Vec<_> = ann.best_games(3).iter().map(|g| (g.score, g.series.0, g.index)).collect();
    assert_eq!(best, [(201, 1, 2), (201, 15, 1), (190, 8, 1)]);
    let series: Vec<_> = ann.best_series().iter().map(|s| (s.games.len(), s.pins)).collect();
    assert_eq!(series, [(2, 370), (3, 451), (4, 561)]);
}

#[test]
fn games_are_narrowed_to_a_place_dates_or_the_last_few() {
    let scores = |narrow: fn(&mut Selection)| {
        let mut selection = Selection::default();
        narrow(&mut selection);
        Career::of(&season(), "ANN", &selection).games.iter().map(|g| g.score).collect::<Vec<_>>()
    };
    assert_eq!(scores(|only| only.place = Some("bowl inn".into())), [180, 190]);
    assert_eq!(scores(|only| only.to = Date::new(2025, 3, 1).ok()), [100, 150, 201]);
    assert_eq!(scores(|only| only.from = Date::new(2025, 3, 15).ok()), [110, 201, 120, 130]);
    assert_eq!(scores(|only| only.last = Some(2)), [120, 130]);
    assert_eq!(scores(|only| only.last = Some(12)).len(), 10);
}

#[test]
fn a_range_of_dates_says_how_many_games_have_none() {
    let mut selection = Selection::default();
    assert_eq!(Career::of(&season(), "Ann", &selection).undated, 0);
    selection.from = Date::new(2025, 3, 15).ok();
    assert_eq!(Career::of(&season(), "Ann", &selection).undated, 1);
    selection.place = Some("Northside".into());
    assert_eq!(Career::of(&season(), "Ann", &selection).undated, 0);
}

#[test]
fn the_menus_have_each_name_once_and_no_vacancy() {
    let mut lane = Lane::of(&["Zed", "Vacancy", "ANN"]);
    lane.run(lane.change("Vacancy", |seat| seat.presence = Presence::Vacant));
    let menus = Menus::of([&lane.0].into_iter().chain(&season()));
    assert_eq!(menus.players, ["ANN", "Ben", "Zed"]);
    assert_eq!(menus.places, ["Bowl Inn", "Northside"]);
    assert_eq!(menus.usual_player, "ANN");
    assert_eq!(Menus::of([&lane.0]).usual_player, "Zed");
}

#[test]
fn each_game_that_is_left_out_has_its_cause() {
    let start = |scoring| {
        Lane::new(
            scoring,
            League::default(),
            &[entrant("Ann", "", Some(150)), entrant("Ben", "", None)],
        )
    };
    let cause = |scoring, name, bowl: fn(&mut Lane)| {
        let mut lane = start(scoring);
        bowl(&mut lane);
        let career = Career::of([&lane.0], name, &Selection::default());
        assert!(career.games.is_empty());
        career.left_out.into_keys().next()
    };
    let standard = |name, bowl| cause(Scoring::Standard, name, bowl);
    fn absent(lane: &mut Lane) -> &mut Lane {
        lane.run(lane.change("Ann", |ann| ann.presence = Presence::Absent))
    }
    fn shared(lane: &mut Lane) {
        let substitute = entrant("Sue", "", None);
        let swap = Command::Substitute { player: lane.id("Ann"), substitute };
        lane.total(1, 100).bowl("X").run(swap).bowl(&"X".repeat(11));
    }
    assert_eq!(standard("Ann", |_| {}), None);
    assert_eq!(standard("Ann", |l| _ = l.run(Command::SitOut(l.id("Ann"))).bowl("X")), None);
    assert_eq!(standard("Ann", |l| _ = l.bowl("X")), Some(LeftOut::Unfinished));
    assert_eq!(standard("Ann", |l| _ = absent(l.bowl("X"))), Some(LeftOut::Unfinished));
    assert_eq!(standard("Ann", |l| _ = absent(l).bowl("X")), Some(LeftOut::Absent));
    assert_eq!([standard("Ann", shared), standard("Sue", shared)], [Some(LeftOut::Shared); 2]);
    let no_tap = |l: &mut Lane| _ = l.run(l.change("Ann", |a| a.no_tap = NoTap::Nine)).total(0, 99);
    assert_eq!(standard("Ann", no_tap), Some(LeftOut::NoTap));
    let late = |l: &mut Lane| {
        let back = Command::BringBack { player: l.id("Ann"), skip: true };
        l.run(Command::SitOut(l.id("Ann"))).bowl(&"X".repeat(9)).run(back).bowl("--");
    };
    assert_eq!(standard("Ann", late), Some(LeftOut::JoinedLate));
    assert_eq!(cause(Scoring::Baker, "Ben", |l| _ = l.bowl("X")), Some(LeftOut::Baker));
    assert_eq!(
        cause(Scoring::CurrentFrame, "Ann", |l| _ = l.bowl("X")),
        Some(LeftOut::CurrentFrame)
    );
}

#[test]
fn days_are_counted_over_leap_years() {
    let days = |text: &str| text.parse::<Date>().unwrap().days();
    assert_eq!(days("2025-01-01") - days("1970-01-01"), 20_089);
    assert_eq!(
        [days("2024-03-01") - days("2024-02-28"), days("2100-03-01") - days("2100-02-28")],
        [2, 1]
    );
}

/// A game's pins by frame, and each rack's first ball with its split mark and any second ball.
/// Nothing here uses the engine.
fn read_plainly(notation: &str) -> (scorer::Line, Vec<(u32, bool, Option<u32>)>) {
    let (mut line, mut racks) = (Vec::new(), Vec::<(u32, bool, Option<u32>)>::new());
    for frame in notation.split(' ') {
        let (mut balls, mut is_split, mut first) = (Vec::new(), false, None::<u32>);
        for mark in frame.chars() {
            let pins = match mark {
                'S' => {
                    is_split = true;
                    continue;
                }
                'X' => 10,
                '/' => 10 - first.unwrap(),
                '-' | 'F' => 0,
                digit => digit.to_digit(10).unwrap(),
            };
            balls.push(pins);
            if first.take().is_some() {
                racks.last_mut().unwrap().2 = Some(pins);
            } else {
                racks.push((pins, std::mem::take(&mut is_split), None));
                first = (pins < 10).then_some(pins);
            }
        }
        line.push(balls);
    }
    (line, racks)
}

fn rate(outcomes: impl Iterator<Item = bool>) -> Rate {
    let outcomes: Vec<bool> = outcomes.collect();
    Rate {
        made: outcomes.iter().filter(|&&made| made).count() as u32,
        attempts: outcomes.len() as u32,
    }
}

fn mean(scores: &[u32]) -> u32 {
    scores.iter().sum::<u32>() / scores.len() as u32
}

/// The real games as Ann's, three to a visit and at two places in turn. Ben has them in reverse.
fn real_visits(games: &[&str]) -> Vec<Series> {
    let pairs: Vec<[&str; 2]> =
        games.iter().zip(games.iter().rev()).map(|(a, b)| [*a, *b]).collect();
    let three = |(pairs, id): (&[[&str; 2]], u64)| {
        let games: Vec<&[&str]> = pairs.iter().map(|pair| &pair[..]).collect();
        visit(1, ["East", "West"][id as usize % 2], &games).with_id(SeriesId(id))
    };
    pairs.chunks(3).zip(0..).map(three).collect()
}

#[test]
fn every_figure_of_the_real_games_agrees_with_a_plain_calculation() {
    let Some(text) = public_data("real-games.tsv") else { return };
    let rows: Vec<Vec<&str>> = text.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let games: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    let scores: Vec<u32> = rows.iter().map(|row| row[1].parse().unwrap()).collect();
    let (lines, racks): (Vec<_>, Vec<_>) = games.iter().map(|game| read_plainly(game)).unzip();
    let visits = real_visits(&games);
    let ann = anns(&visits);
    let figures = Statistics::of(&ann.games);
    assert_eq!((figures.games, figures.average()), (799, Some(mean(&scores))));
    assert_eq!(figures.high_game, scores.iter().copied().max());

    let strikes = |racks: &[(u32, bool, Option<u32>)]| rate(racks.iter().map(|rack| rack.0 == 10));
    let spares = |racks: &[(u32, bool, Option<u32>)], is_kind: fn(u32, bool) -> bool| {
        let racks = racks.iter().filter(|rack| is_kind(rack.0, rack.1));
        rate(racks.filter_map(|rack| Some(rack.0 + rack.2? == 10)))
    };
    let all = racks.concat();
    assert_eq!((figures.strikes, figures.spares), (strikes(&all), spares(&all, |_, _| true)));
    assert_eq!(figures.single_pins, spares(&all, |first, _| first == 9));
    assert_eq!(figures.splits, spares(&all, |_, is_split| is_split));
    let kinds: [fn(u32, bool) -> bool; 4] =
        [|n, _| n == 9, |n, _| n == 8, |n, _| n == 7, |n, _| n < 7];
    assert_eq!(figures.spares_by_first_ball, kinds.map(|kind| spares(&all, kind)));
    let first_ball = all.iter().map(|rack| rack.0).sum::<u32>() as f64 / all.len() as f64;
    assert_eq!(figures.first_ball_hundredths(), Some((first_ball * 100.0).round() as u32));
    let is_open = |frame: &Vec<u32>| frame.iter().take(2).sum::<u32>() < 10;
    assert_eq!(figures.open_frames, rate(lines.iter().flatten().map(is_open)));
    assert_eq!(figures.clean_games, rate(lines.iter().map(|line| !line.iter().any(is_open))));

    // In notation, 9 and a miss at one rack is `9-` or `9F` at a frame's start or after a strike.
    let mended = |game: &&str| {
        let game =
            format!(" {game}").replace("9F", "9-").replace(" 9-", " 9/").replace("X9-", "X9/");
        scorer::score(&read_plainly(game.trim()).0)
    };
    let gain = games.iter().map(mended).sum::<u32>() - scores.iter().sum::<u32>();
    assert_eq!(figures.single_pin_cost_tenths(), Some((gain as f64 / 79.9).round() as u32));

    let form = ann.form();
    assert_eq!(
        [told(form.recent), told(form.earlier)],
        [(mean(&scores[787..]), 12), (mean(&scores[775..787]), 12)]
    );
    let rolling = ann.rolling();
    for game in 0..799usize {
        let (start, at) = (game.saturating_sub(11), rolling[game]);
        let racks = racks[start..=game].concat();
        let expected = (mean(&scores[start..=game]), strikes(&racks), spares(&racks, |_, _| true));
        assert_eq!((at.average, at.strikes, at.spares), expected, "game {game}");
    }

    let mean_where = |is_in: &dyn Fn(usize) -> bool| {
        let scores: Vec<u32> =
            (0..799).filter(|&game| is_in(game)).map(|game| scores[game]).collect();
        (mean(&scores), scores.len() as u32)
    };
    let by_game: Vec<_> = ann.by_game().into_iter().map(told).collect();
    assert_eq!(by_game, [0, 1, 2].map(|number| mean_where(&|game| game % 3 == number)));
    let mut by_place: Vec<_> =
        ann.by_place().into_iter().map(|(at, all)| (at, told(all))).collect();
    by_place.sort();
    assert_eq!(
        by_place,
        [("East", 0), ("West", 1)].map(|(at, n)| (at, mean_where(&|game| game / 3 % 2 == n)))
    );

    let high_series = scores.chunks_exact(3).map(|three| three.iter().sum()).max();
    assert_eq!((figures.high_series, Some(ann.best_series()[0].pins)), (high_series, high_series));
    let mut sorted = scores.clone();
    sorted.sort_by(|a, b| b.cmp(a));
    assert_eq!(ann.best_games(10).iter().map(|game| game.score).collect::<Vec<_>>(), sorted[..10]);

    let record = ann.against(&Career::of(&visits, "Ben", &Selection::default()));
    let count = |holds: fn(&u32, &u32) -> bool| {
        scores.iter().zip(scores.iter().rev()).filter(|(ann, ben)| holds(ann, ben)).count() as u32
    };
    assert_eq!(
        [record.won, record.lost, record.tied],
        [count(u32::gt), count(u32::lt), count(u32::eq)]
    );
}
