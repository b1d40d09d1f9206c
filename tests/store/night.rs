//! League night on several devices: the league goes out to be read, and results come back.

use crate::device::{Disk, FakeTab, flush};
use crate::secretary::{bowlers, id, league, table, types};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use tenpin::engine::season::{Edit, Entry, Part, Roster, Score, Season, SeasonId, Settings};
use tenpin::format::season::{SeasonRecord, SharedLeague};
use tenpin::format::{
    FormatError, Library, Pace, Record, at_once, break_up, read_backup, read_link, read_links,
    write_backup, write_result,
};
use tenpin::store::{Additions, Choice, Choices, Kept, NotAResult, OpenLeague, Store};
use tenpin::{Ball, Command, Entrant, Series};

const DOUBLES: &str = "Hawks: Ann 180, Ben 140\nOwls: Cy 150, Di 160\nSubstitutes: Sue 145";
const HAWKS: &str = "Ann 170 190, Ben 120 131";
const OWLS: &str = "Cy 150 151, Di 160 161";

struct Device {
    store: Store<FakeTab>,
    clock: Cell<u64>,
}

fn season_id() -> SeasonId {
    SeasonId::new(7)
}

impl Device {
    fn new(number: u64) -> Self {
        let disk = Rc::new(Disk::default());
        disk.draws.set(1000 * number);
        Self { store: Store::new(FakeTab(disk), drop), clock: Cell::new(0) }
    }

    fn keeping(season: Season) -> Self {
        let device = Self::new(0);
        device.store.save(Arc::new(SeasonRecord::new(season, 0)));
        flush(&device.store);
        device
    }

    fn library(&self) -> Library {
        at_once(self.store.library(&Pace::default())).unwrap()
    }

    fn league(&self) -> OpenLeague {
        at_once(self.store.open_league(season_id())).unwrap()
    }

    fn edits(&self, edit: impl FnOnce(&mut Season)) {
        let mut record = Arc::unwrap_or_clone(self.league().record());
        record.edit(1, edit);
        self.store.save(Arc::new(record));
        flush(&self.store);
    }

    fn shares(&self) -> String {
        self.clock.update(|time| time + 1);
        break_up(&SharedLeague::of(&self.league().record(), self.clock.get()).unwrap().write_link())
    }

    fn opens(&self, link: &str) -> Kept {
        let kept = at_once(self.store.keep_shared(SharedLeague::read_link(link).unwrap()));
        flush(&self.store);
        kept.unwrap()
    }

    fn copy(&self) -> SharedLeague {
        at_once(self.store.shared_league(season_id())).unwrap().unwrap()
    }

    fn notes(&self, note: impl FnOnce(&mut SharedLeague)) {
        let mut copy = self.copy();
        note(&mut copy);
        self.store.save(Arc::new(copy));
        flush(&self.store);
    }

    fn types(&self, week: u32, team: &str, lineup: &str) -> &Self {
        let mut season = self.copy().open_to_type().season().clone();
        types(&mut season, week, team, lineup);
        self.notes(|copy| copy.note_typed(&season));
        self
    }

    fn sends(&self, week: u32, team: &str) -> String {
        let open = self.copy().open_to_type();
        let recap = open.tally().recap(week, id(open.season(), team)).unwrap();
        let sheet = open.season().typed_sheet(recap).unwrap();
        let record = at_once(self.store.keep_typed_sheet(sheet)).unwrap();
        flush(&self.store);
        write_result(&record)
    }

    fn plans(&self, result: &str) -> Result<Additions, NotAResult> {
        let (library, record) = (self.library(), read_link(result).unwrap());
        library.check_result(&record.series, None)?;
        Ok(at_once(library.plan_results(vec![record], &Choices::default(), &Pace::default())))
    }

    /// Returns whether the result had anything new.
    fn adds(&self, result: &str) -> bool {
        let additions = self.plans(result).unwrap();
        at_once(self.store.add(&additions, &Pace::default())).unwrap();
        !additions.is_empty()
    }

    fn imports(&self, incoming: &Library) -> bool {
        let pace = Pace::default();
        let additions = at_once(self.library().plan_merge(incoming, &Choices::default(), &pace));
        at_once(self.store.add(&additions, &pace)).unwrap();
        !additions.is_empty()
    }

    /// Each game's score, and whether it has its balls.
    fn statistics(&self, name: &str) -> Vec<(u32, bool)> {
        let mut library = self.library();
        library.add_typed_games();
        library.counted_games(name).iter().map(|game| (game.score, game.game.is_some())).collect()
    }
}

fn figures(season: &Season) -> [Vec<String>; 2] {
    let last = season.plan().settings.weeks;
    [table(season, last, Part::Season), bowlers(season, last)]
}

fn secretary_and_captain() -> (Device, Device) {
    let (secretary, captain) = (Device::keeping(league(DOUBLES, 2, 2)), Device::new(1));
    assert_eq!(captain.opens(&secretary.shares()), Kept::First);
    (secretary, captain)
}

/// Everyone bowls `9-` in every frame of two games.
fn bowl(series: &mut Series) {
    for game in 0..2 {
        while series.turn(game).is_some() {
            for pins in [9, 0] {
                series.apply(game, Command::Bowl(Ball::new(pins).unwrap())).unwrap();
            }
        }
        if game == 0 {
            series.apply(0, Command::NextGame).unwrap();
        }
    }
}

#[test]
fn a_result_counts_as_if_the_secretary_had_typed_it() {
    for (hawks, owls) in [
        (HAWKS, OWLS),
        ("Ann a a, Ben 120 i73", "Cy 150 ., Di a130 161, Sue . 99"),
        ("Newcomer a 140, Stranger a a", "Cy 150 151, - v v100"),
        ("Ann a a, Ben a a", OWLS),
        ("Ann 0 300, Ben 48 49", OWLS),
    ] {
        let (secretary, captain) = secretary_and_captain();
        let mut typed = secretary.league().season().clone();
        types(&mut typed, 1, "Hawks", hawks);
        types(&mut typed, 1, "Owls", owls);
        let result = captain.types(1, "Hawks", hawks).types(1, "Owls", owls).sends(1, "Hawks");
        assert_eq!(captain.copy().open().tally().results_in(1), (0, 1));
        assert_eq!([(); 2].map(|()| secretary.adds(&result)), [true, false]);
        assert_eq!(figures(secretary.league().season()), figures(&typed), "{hawks}");
        assert_eq!(secretary.league().tally().results_in(1), (1, 1));

        assert_eq!(captain.opens(&secretary.shares()), Kept::Newer);
        assert_eq!(figures(captain.copy().open().season()), figures(&typed), "{hawks}");
    }
}

#[test]
fn a_corrected_result_is_taken_unasked_and_the_first_never_comes_back() {
    let (secretary, captain) = secretary_and_captain();
    let first = captain.types(1, "Hawks", HAWKS).types(1, "Owls", OWLS).sends(1, "Hawks");
    let preview = secretary.plans(&first).unwrap().previews.remove(0);
    assert!(preview.sentences.contains(&"Ben (Hawks): 120, 131.".into()), "{preview:?}");
    secretary.adds(&first);
    assert!(
        secretary.adds(&captain.types(1, "Hawks", "Ann 170 199, Sue 120 131").sends(1, "Hawks"))
    );
    assert!(!secretary.adds(&first));
    assert_eq!(secretary.statistics("Ann"), [(170, false), (199, false)]);
    assert_eq!(secretary.statistics("Ben"), []);
}

#[test]
fn two_captains_may_each_send_their_own_team_and_are_asked_about_where_they_differ() {
    let ((secretary, hawks), owls) = (secretary_and_captain(), Device::new(2));
    owls.opens(&secretary.shares());
    secretary.adds(&hawks.types(1, "Hawks", HAWKS).sends(1, "Hawks"));
    assert_eq!(secretary.league().tally().results_in(1), (0, 1));
    secretary.adds(&owls.types(1, "Owls", "Sue 150 151, Di 160 161").sends(1, "Owls"));
    assert_eq!(secretary.league().tally().results_in(1), (1, 1));
    assert_eq!(secretary.league().tally().faults(1), []);

    let differing = owls.types(1, "Hawks", "Ann 171 190, Ben 120 131").sends(1, "Owls");
    let asked = secretary.plans(&differing).unwrap().conflicts;
    assert_eq!(
        Vec::from_iter(asked.iter().map(|one| (&*one.mine, &*one.theirs))),
        [("170", "171")]
    );
}

#[test]
fn two_captains_who_disagree_on_who_bowled_are_asked_once() {
    for (choice, [stays, goes]) in [(Choice::Mine, ["Di", "Sue"]), (Choice::Theirs, ["Sue", "Di"])]
    {
        let ((secretary, hawks), owls) = (secretary_and_captain(), Device::new(2));
        owls.opens(&secretary.shares());
        secretary.adds(&hawks.types(1, "Hawks", HAWKS).types(1, "Owls", OWLS).sends(1, "Hawks"));
        let result = owls.types(1, "Owls", "Cy 150 151, Sue 160 161").sends(1, "Owls");
        let asked = secretary.plans(&result).unwrap().conflicts;
        assert_eq!(
            Vec::from_iter(asked.iter().map(|one| [&*one.subject, &*one.mine, &*one.theirs])),
            [["Who bowled for Owls", "Di", "Sue"]]
        );

        let (mut choices, pace) = (Choices::default(), Pace::default());
        choices.choose(asked[0].id, choice);
        let results = vec![read_link(&result).unwrap()];
        let additions = at_once(secretary.library().plan_results(results, &choices, &pace));
        at_once(secretary.store.add(&additions, &pace)).unwrap();
        assert_eq!(secretary.league().tally().faults(1), []);
        assert_eq!(secretary.statistics(stays), [(160, false), (161, false)]);
        assert_eq!(secretary.statistics(goes), []);
        assert!(!secretary.adds(&result));
    }
}

#[test]
fn a_substitute_on_a_captains_sheet_has_the_leagues_handicap() {
    let (_, captain) = secretary_and_captain();
    let open = captain.copy().open_to_type();
    let mut sheet = open.season().captains_sheet(&open.tally().recaps(1)[0]).unwrap();
    let player = sheet.heading().player_named("Cy").unwrap().id;
    sheet.apply(0, Command::Substitute { player, substitute: Entrant::named("Sue") }).unwrap();
    let board =
        at_once(captain.store.league_view(&sheet)).unwrap().applied_to(&sheet).board(0).unwrap();
    assert_eq!(board.lines.iter().find(|line| line.name == "Sue").unwrap().handicap, Some(67));
}

#[test]
fn a_result_that_does_not_belong_is_refused_with_its_cause() {
    let four = "Hawks: Ann\nOwls: Cy\nLarks: Di\nWrens: Ed";
    let (secretary, captain) = (Device::keeping(league(four, 1, 1)), Device::new(1));
    captain.opens(&secretary.shares());
    let result = captain.types(1, "Hawks", "Ann 170").sends(1, "Hawks");
    assert_eq!(captain.plans(&result), Err(NotAResult::NotKeptHere("Tuesday".into())));
    let sheet = read_link(&result).unwrap().series;
    let elsewhere = secretary.library().check_result(&sheet, Some(SeasonId::new(8)));
    assert_eq!(elsewhere, Err(NotAResult::OtherLeague("Tuesday".into())));
    let plain = write_result(&Record::new(Series::of(&["Ann"]).unwrap(), 0));
    assert_eq!(secretary.plans(&plain), Err(NotAResult::NoMatch));

    secretary.edits(|season| {
        season.apply(Edit::Pair { week: 1, team: id(season, "Hawks"), opponent: None }).unwrap();
    });
    assert_eq!(secretary.plans(&result), Err(NotAResult::Redrawn("Hawks in week 1".into())));
}

#[test]
fn a_result_holds_the_pairings_of_a_position_week() {
    let (secretary, captain) = (Device::keeping(league(DOUBLES, 2, 2)), Device::new(1));
    secretary.edits(|season| _ = season.apply(Edit::SetPosition(1, true)).unwrap());
    captain.opens(&secretary.shares());
    secretary.adds(&captain.types(1, "Hawks", HAWKS).sends(1, "Hawks"));
    assert_eq!(secretary.league().season().plan().matches_in(1).len(), 1);
}

#[test]
fn an_older_link_never_sets_a_copy_back_and_a_newer_keeps_what_was_noted() {
    let (secretary, captain) = secretary_and_captain();
    let oldest = secretary.shares();
    captain.notes(|copy| copy.me = "Ann".into());
    secretary.adds(&captain.types(1, "Hawks", HAWKS).types(1, "Owls", OWLS).sends(1, "Hawks"));
    captain.types(2, "Hawks", "Ben 201");
    let with_result = secretary.shares();
    assert_eq!([&with_result, &oldest].map(|link| captain.opens(link)), [Kept::Newer, Kept::Older]);

    // The secretary's clock is put back, and the history still tells.
    secretary.clock.set(0);
    secretary.edits(|season| season.respell("Ann", "Anne").unwrap());
    let renamed = secretary.shares();
    let kept = [&renamed, &renamed, &with_result].map(|link| captain.opens(link));
    assert_eq!(kept, [Kept::Newer, Kept::Same, Kept::Older]);
    assert_eq!(captain.copy().my_name(), Some("Anne"));
    let typed = captain.copy().open_to_type();
    assert_eq!(typed.tally().nights_of("Ben").last().unwrap().1.pins(), 201);
    assert_eq!(captain.copy().open().tally().matches_ahead("Anne")[0].0.week, 2);
    assert_eq!((secretary.opens(&renamed), secretary.library().shared), (Kept::OwnLeague, vec![]));
}

#[test]
fn a_copy_travels_in_a_backup_a_file_or_a_pasted_link_and_never_enters_the_league() {
    let ((secretary, captain), pace) = (secretary_and_captain(), Pace::default());
    captain.types(1, "Hawks", HAWKS).notes(|copy| copy.me = "Ann".into());
    let backup =
        at_once(read_backup(&at_once(write_backup(&captain.library(), &pace)), &pace)).unwrap();
    let phone = Device::new(2);
    assert_eq!([(); 2].map(|()| phone.imports(&backup)), [true, false]);
    assert_eq!(phone.copy(), captain.copy());
    let before = secretary.library().leagues;
    secretary.imports(&backup);
    assert_eq!(secretary.library().leagues, before);

    secretary.edits(|season| types(season, 2, "Owls", OWLS));
    let message = format!("This week: https://example.org/#/leagues/shared/{}", secretary.shares());
    assert!(phone.imports(&read_links(&message).unwrap().unwrap()));
    assert!(!phone.imports(&backup));
    assert_eq!(
        (phone.copy().me.as_str(), phone.copy().open().tally().nights_of("Cy").len()),
        ("Ann", 1)
    );

    let file = phone.copy().write_file();
    assert_eq!(SharedLeague::read_file(&file, season_id()), Ok(phone.copy()));
    for (text, id) in [(&file[..file.len() / 2], 7), ("<html>", 7), (&file, 8)] {
        assert_eq!(
            SharedLeague::read_file(text, SeasonId::new(id)),
            Err(FormatError::DamagedLeague)
        );
    }
    let newer = file.replacen("\"version\":3", "\"version\":99", 1);
    assert_eq!(SharedLeague::read_file(&newer, season_id()), Err(FormatError::Newer));
}

#[test]
fn a_bowlers_games_are_in_their_statistics_once() {
    let (secretary, captain) = secretary_and_captain();
    captain.notes(|copy| copy.me = "Ann".into());
    let open = captain.copy().open_to_type();
    let mut sheet = open.season().captains_sheet(&open.tally().recaps(1)[0]).unwrap();
    bowl(&mut sheet);
    at_once(captain.store.add_sheet(sheet.clone(), 5)).unwrap();
    secretary.adds(&write_result(&at_once(captain.store.open(sheet.id())).unwrap()));
    secretary.edits(|season| types(season, 2, "Hawks", "Ann 90 200, Ben 100 100"));
    captain.opens(&secretary.shares());
    assert_eq!(captain.statistics("Ann"), [(90, true), (90, true), (90, false), (200, false)]);

    // She also scored the first game of week 2 for herself, and the secretary corrects week 1.
    let mut own = Series::new(
        tenpin::SeriesId(1),
        "2026-01-13".parse().ok(),
        Default::default(),
        Default::default(),
        &[Entrant::named("Ann")],
    )
    .unwrap();
    own.apply(0, Command::SetTotal { line: 0, total: Some(90) }).unwrap();
    captain.store.save(Arc::new(Record::new(own, 0)));
    let line = sheet.games()[1].line_of(sheet.heading().player_named("Ann").unwrap().id).unwrap();
    let correct = |sheet: &mut Series| {
        let mut frame = sheet.correction(1, line, 0)?;
        [8, 0].into_iter().try_for_each(|pins| frame.bowl(Ball::new(pins)?).map(drop))?;
        sheet.apply(1, Command::Correct(frame))
    };
    let refusals = at_once(secretary.store.edit(&[sheet.id()], &correct, &Pace::default()));
    assert_eq!(refusals, Ok(vec![]));
    captain.opens(&secretary.shares());
    assert_eq!(captain.statistics("Ann"), [(90, true), (89, false), (90, false), (200, false)]);
}

#[test]
fn the_sheet_of_a_match_that_was_redrawn_does_not_count_beside_the_leagues_games() {
    for typed in [170, 171] {
        let four = "Hawks: Ann\nOwls: Cy\nLarks: Di\nWrens: Ed";
        let (secretary, captain) = (Device::keeping(league(four, 1, 1)), Device::new(1));
        captain.opens(&secretary.shares());
        captain.notes(|copy| copy.me = "Ann".into());
        captain.types(1, "Hawks", "Ann 170").sends(1, "Hawks");
        secretary.edits(|season| {
            let team = id(season, "Hawks");
            season.apply(Edit::Pair { week: 1, team, opponent: None }).unwrap();
            types(season, 1, "Hawks", &format!("Ann {typed}"));
        });
        captain.opens(&secretary.shares());
        assert_eq!(captain.statistics("Ann"), [(typed, false)]);
    }
}

/// Twelve teams of five and twelve substitutes, with names as long and as unlike as real ones.
fn full_league(random: &mut impl FnMut(u32) -> u32) -> SeasonRecord {
    let mut name = || {
        let mut word =
            |letters| String::from_iter((0..letters).map(|_| (b'a' + random(26) as u8) as char));
        format!("{} {}", word(6), word(8))
    };
    let teams: Vec<String> = (0..12).map(|_| name()).chain(["Substitutes".into()]).collect();
    let mut line = |team: &String| {
        let count = if team == "Substitutes" { 12 } else { 5 };
        format!(
            "{team}: {}",
            Vec::from_iter((0..count).map(|n| format!("{} {}", name(), 130 + 7 * n + count)))
                .join(", ")
        )
    };
    let mut roster = Roster::read(&Vec::from_iter(teams.iter().map(&mut line)).join("\n")).0;
    roster.bowlers.iter_mut().for_each(|bowler| bowler.entering_average = Some(125 + random(90)));
    let mut settings = Settings::named("Tuesday Night Mixed Classic");
    settings.rules.places = 5;
    let season = Season::new(season_id(), settings, roster, 1, "2026-09-01".parse().ok());
    SeasonRecord::new(season.unwrap(), 1_790_000_000_000)
}

/// One in twenty is absent and one in twelve has a substitute. Games vary by 29 pins, as real ones do.
fn night(season: &Season, team: usize, random: &mut impl FnMut(u32) -> u32) -> Vec<Entry> {
    let bowlers = &season.plan().roster.bowlers;
    let out = random(12) as usize;
    let entry = |place| {
        let bowler = &bowlers[if place == out { 60 + team } else { 5 * team + place }];
        let (mut entry, is_absent) = (Entry::named(&bowler.name), random(20) == 0);
        for score in &mut entry.scores[..3] {
            let pins =
                bowler.entering_average.unwrap() + (0..4).map(|_| random(51)).sum::<u32>() - 100;
            *score = Some(if is_absent { Score::Absent(None) } else { Score::Pins(pins.min(300)) });
        }
        entry
    };
    (0..5).map(entry).collect()
}

fn dice() -> impl FnMut(u32) -> u32 {
    let mut state = 300u64;
    move |sides| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as u32 % sides
    }
}

#[test]
fn a_whole_season_of_twelve_teams_fits_a_link_of_12_000_characters() {
    let mut random = dice();
    let mut record = full_league(&mut random);
    for week in 1..=30 {
        // The league is opened three times a week, and each opening is a writer in its history.
        for teams in [0..4, 4..8, 8..12] {
            record.edit(random(u32::MAX), |season| {
                for index in teams {
                    let (team, entries) =
                        (season.plan().roster.teams[index].id, night(season, index, &mut random));
                    season.apply(Edit::SetLineup { week, team, entries }).unwrap();
                }
            });
        }
    }
    let shared = SharedLeague::of(&record, 1_810_000_000_000).unwrap();
    let link = break_up(&shared.write_link());
    assert!(link.len() < 11_900, "{} characters and an address", link.len());
    assert_eq!(
        figures(&SharedLeague::read_link(&link).unwrap().league.season),
        figures(&record.season)
    );
    assert_eq!(SharedLeague::read_link(&link), Ok(shared));
    assert_eq!(SharedLeague::read_link(&link[..9000]), Err(FormatError::DamagedLink));
}

#[test]
fn the_typed_result_of_two_teams_of_five_fits_a_qr_code_also_once_corrected() {
    let mut random = dice();
    let (secretary, captain) = (Device::keeping(full_league(&mut random).season), Device::new(1));
    captain.opens(&secretary.shares());
    let mut season = captain.copy().open_to_type().season().clone();
    let teams = Vec::from_iter(season.plan().matches_in(1)[0].teams());
    for &team in &teams {
        let entries = night(&season, team.0 as usize - 1, &mut random);
        season.apply(Edit::SetLineup { week: 1, team, entries }).unwrap();
    }
    for pins in [100, 101] {
        let mut entries = season.plan().matches_in(1)[0].lineups[0].entries.clone();
        entries[0].scores[0] = Some(Score::Pins(pins));
        season.apply(Edit::SetLineup { week: 1, team: teams[0], entries }).unwrap();
        captain.notes(|copy| copy.note_typed(&season));
        let link = break_up(&captain.sends(1, season.plan().roster.team_name(teams[0])));
        // The densest code that the page shows holds 1,003 bytes.
        assert!(link.len() < 920, "{} characters and an address", link.len());
    }
}
