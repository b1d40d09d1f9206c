use crate::support::lane::{Lane, entrant};
use tenpin::{Command, Entrant, League, NoTap, PlayerId, Presence, Rate, Scoring, Statistics};

fn of(lane: &Lane) -> Statistics {
    Statistics::of(&lane.0.counted_games(PlayerId(0)))
}

fn rates(s: &Statistics) -> String {
    [s.strikes, s.spares, s.single_pins, s.splits, s.open_frames, s.clean_games]
        .map(|rate| rate.to_string())
        .join(" ")
}

#[test]
fn the_worked_game() {
    let figures = of(Lane::of(&["Ann"]).bowl("X 7/ 9- X -8 ⑧/ -6 X X X81"));
    assert_eq!(rates(&figures), "5/11 2/6 0/1 1/1 3/10 0/1");
    assert_eq!(
        (figures.average(), figures.high_game, figures.high_series),
        (Some(167), Some(167), None)
    );
    assert_eq!((figures.first_ball_hundredths(), figures.strikes.percent()), (Some(745), Some(45)));
    assert_eq!(
        (Rate { made: 2, attempts: 3 }.percent(), Rate::default().percent()),
        (Some(67), None)
    );
}

#[test]
fn the_tenths_extra_racks_count_but_a_last_leave_is_no_attempt() {
    let ending = |tenth| rates(&of(Lane::of(&["Ann"]).bowl("XXXXXXXXX").bowl(tenth)));
    assert_eq!(ending("XXX"), "12/12 0/0 0/0 0/0 0/10 1/1");
    assert_eq!(ending("X9/"), "10/11 1/1 1/1 0/0 0/10 1/1");
    assert_eq!(ending("9/⑦"), "9/11 1/1 1/1 0/0 0/10 1/1");
}

#[test]
fn a_missed_game_is_no_zero() {
    let mut lane = Lane::new(Scoring::Standard, League::default(), &[entrant("Ann", "", Some(99))]);
    lane.total(0, 150).run(Command::NextGame);
    lane.run(lane.change("Ann", |ann| ann.presence = Presence::Absent)).run(Command::NextGame);
    lane.run(lane.change("Ann", |ann| ann.presence = Presence::Bowling)).total(0, 170);
    assert_eq!((of(&lane).games, of(&lane).average(), of(&lane).high_series), (2, Some(160), None));
    assert_eq!(
        (rates(&of(&lane)).as_str(), of(&lane).first_ball_hundredths()),
        ("0/0 0/0 0/0 0/0 0/0 0/0", None)
    );
}

#[test]
fn a_high_series_is_the_first_three_games() {
    let mut lane = Lane::of(&["Ann"]);
    for total in [100, 111, 120, 250] {
        lane.total(0, total).run(Command::NextGame);
    }
    let games = lane.0.counted_games(PlayerId(0));
    assert_eq!((of(&lane).high_series, of(&lane).high_game), (Some(331), Some(250)));
    assert_eq!(Statistics::of(&games[1..]).high_series, None);
}

#[test]
fn only_whole_standard_games_count() {
    let alone = |scoring, entrant: Entrant| Lane::new(scoring, League::default(), &[entrant]);
    let (ann, mut kid) = (Entrant::named("Ann"), Entrant::named("Kid"));
    kid.no_tap = NoTap::Nine;
    assert_eq!(of(alone(Scoring::Baker, ann.clone()).bowl("XXXXXXXXXXXX")).games, 0);
    assert_eq!(of(alone(Scoring::CurrentFrame, ann.clone()).bowl("XXXXXXXXXX")).games, 0);
    assert_eq!(of(alone(Scoring::Standard, kid.clone()).bowl("XXXXXXXXXXXX")).games, 0);
    assert_eq!(
        of(alone(Scoring::Standard, ann.clone()).bowl("X").run(Command::EndGame)).average(),
        None
    );

    let mut switched_off = alone(Scoring::Standard, kid);
    switched_off.bowl("9").run(Command::ChangePlayer(PlayerId(0), ann)).bowl("XXXXXXXXXXX");
    assert_eq!(of(&switched_off).games, 0);

    let mut late = Lane::of(&["Ann"]);
    late.bowl("XXXXXXXXX")
        .run(Command::AddPlayer { entrant: Entrant::named("Ben"), skip: true })
        .bowl("-- --");
    assert_eq!((of(&late).games, late.0.counted_games(late.id("Ben")).len()), (1, 0));
}
