//! One spreadsheet that is kept for years: mended, sorted and imported again, on one or two devices.

use crate::reading::*;
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::format::import::{Answers, DateOrder};
use tenpin::format::{Library, Pace, Record, at_once, write_backup};
use tenpin::store::Choice;
use tenpin::store::import::{Decisions, ImportPlan};
use tenpin::{Command, Series};

const SHEET: &str = "Date,Name,Game 1,Game 2,Game 3
2026-09-01,Ann,150,162,171
2026-09-08,Ann,158,126,149
2026-09-15,Anne,166,181,159
2025-09-22,Ann,175,168,190
2026-09-29,Ann,183,1722,164";

fn mended() -> String {
    let sheet = SHEET.replace("126", "162").replace("Anne", "Ann").replace("2025", "2026");
    sheet.replace("1722", "172") + "\n2026-10-06,Ann,140,151,177"
}

fn plan(library: &Library, file: &str, decisions: &Decisions) -> ImportPlan {
    let (import, answers) = (read(file).unwrap(), Answers::default());
    at_once(import.plan(library, &answers, decisions, 1, &Pace::default()))
}

fn backup(library: &Library) -> String {
    at_once(write_backup(library, &Pace::default()))
}

/// Each stored game, such as `2026-09-01 Northside Ann 2 162`, in order.
fn games(library: &Library) -> Vec<String> {
    let mut games = Vec::new();
    for Record { series, .. } in &library.records {
        let (date, place) = (series.heading().date, &series.heading().place);
        let date = date.map(|date| date.to_string()).unwrap_or_default();
        for (number, board) in (1..).zip(series.boards()) {
            let lines = board.lines.iter();
            games
                .extend(lines.map(|l| format!("{date} {place} {} {number} {}", l.name, l.scratch)));
        }
    }
    games.sort();
    games
}

/// Imports a file with these answers to whatever it asks, and returns how many questions it had.
#[track_caller]
fn import(
    library: &mut Library,
    file: &str,
    mut decisions: Decisions,
    choose: impl Fn(&tenpin::store::Conflict) -> Choice,
) -> usize {
    decisions.is_same = decisions.is_same.or(Some(true));
    for _ in 0..5 {
        let plan = plan(library, file, &decisions);
        if plan.is_settled() {
            library.add(&plan.additions);
            let again = self::plan(library, file, &Decisions::default());
            assert!(
                again.is_settled() && again.additions.is_empty(),
                "again: {:?}",
                again.additions
            );
            return plan.additions.conflicts.len() + plan.doubt.iter().len();
        }
        plan.additions
            .conflicts
            .iter()
            .for_each(|one| decisions.choices.choose(one.id, choose(one)));
    }
    panic!("the questions have no end");
}

#[track_caller]
fn unasked(library: &mut Library, file: &str) {
    assert_eq!(import(library, file, Decisions::default(), |_| Choice::Mine), 0);
}

/// After so many questions, the games are those of a first import of the new file.
#[track_caller]
fn check_mend(old: &str, new: &str, questions: usize) {
    let mut library = imported(old);
    assert_eq!(import(&mut library, new, Decisions::default(), |_| Choice::Mine), questions);
    assert_eq!(games(&library), games(&imported(new)));
    assert_eq!(library.records.len(), imported(new).records.len());
}

fn edit(library: &mut Library, series: usize, game: usize, command: Command) {
    library.records[series].edit(7, |series| series.apply(game, command)).unwrap();
}

#[test]
fn four_mends_and_a_new_night() {
    let plan = plan(&imported(SHEET), &mended(), &Decisions::default());
    let counts = [plan.new_games(), plan.additions.corrected_games, plan.additions.known_games];
    assert_eq!(counts, [6, 7, 5]);
    check_mend(SHEET, &mended(), 0);
}

#[test]
fn a_mend_of_every_row_is_asked_about_once() {
    let sheet = mended();
    check_mend(&sheet.replace("Ann", "Anm"), &sheet, 1);
    check_mend(&sheet.replace("2026", "2025"), &sheet, 1);
    let undated: Vec<_> = sheet.lines().map(|row| row.split_once(',').unwrap().1).collect();
    check_mend(&undated.join("\n"), &sheet, 1);

    let file = "date,name,score\n2/3/2025,Ann,150\n2/4/2025,Ann,160";
    let (mut library, mut answers, mut decisions) = <(Library, Answers, Decisions)>::default();
    decisions.is_same = Some(true);
    for order in [DateOrder::MonthFirst, DateOrder::DayFirst] {
        answers.date_order = Some(order);
        let plan =
            at_once(read(file).unwrap().plan(&library, &answers, &decisions, 1, &Pace::default()));
        library.add(&plan.additions);
    }
    assert_eq!(told(&library), ["2025-03-02: Ann 150", "2025-04-02: Ann 160"]);
}

#[test]
fn a_mended_date_or_place_moves_a_game() {
    let file = "date,place,name,score\n2026-09-01,,Ann,150\n2026-09-08,North,Ann,160\n2026-09-08,North,Ben,170";
    for (old, new) in [
        ("08,North,Ben", "01,North,Ben"),
        ("08,North,Ben", "15,North,Ben"),
        ("North,Ben", "Star,Ben"),
        ("North", "Northside"),
        (",,", ",Star,"),
    ] {
        check_mend(file, &file.replace(old, new), 0);
        check_mend(&file.replace(old, new), file, 0);
    }
}

#[test]
fn what_was_changed_here_follows_a_mended_date() {
    let mut library = imported(SHEET);
    edit(&mut library, 3, 0, Command::SetPlace("Home".into()));
    edit(&mut library, 3, 0, Command::SetTotal { line: 0, total: Some(176) });
    unasked(&mut library, &mended());
    assert!(games(&library).contains(&"2026-09-22 Home Ann 1 176".into()));
    assert_eq!(library.game_count(), 18);
}

#[test]
fn one_equal_score_overwrites_nothing() {
    let ben = |scores| format!("2026-09-01\nBen ({scores})");
    let at =
        |rows: &str| format!("date,name,place,score{}", rows.replace('|', "\n2026-09-01,Ann,"));
    for (old, new, counts) in [
        (ben("178, 147, 134"), ben("137, 156, 147"), [3, 6]),
        (ben("178, 147, 134"), ben("134, 156, 147"), [3, 6]),
        (ben("178, 147, 134"), ben("147"), [3, 4]),
        (at("|North,150"), at("|Star,150|Star,171"), [2, 3]),
        (at("|North,150"), at("|Star,150"), [1, 2]),
    ] {
        let (library, mut decisions) = (imported(old), Decisions::default());
        assert!(!plan(&library, &new, &decisions).is_settled(), "{new}");
        for (is_same, count) in [true, false].into_iter().zip(counts) {
            decisions.is_same = Some(is_same);
            let mut library = library.clone();
            import(&mut library, &new, decisions.clone(), |_| Choice::Mine);
            assert_eq!(library.game_count(), count, "{new}");
        }
    }
}

#[test]
fn short_nights_are_known_after_a_mend_of_every_row_in_a_grown_file() {
    let old = "date,name,game 1,game 2\n2026-09-01,Anne,150,162\n2026-09-08,Anne,158,126";
    let more = "\n2026-09-15,Ann,166,181\n2026-09-22,Ann,175,168";
    check_mend(old, &(old.replace("Anne", "Ann") + more), 1);
    let old = "date,name,score\n2025-09-01,Ann,150\n2025-09-08,Ann,160";
    let more = "\n2026-09-15,Ann,166\n2026-09-22,Ann,175";
    check_mend(old, &(old.replace("2025", "2026") + more), 1);
}

#[test]
fn a_row_is_known_after_a_mend_of_its_year_name_and_a_score() {
    check_mend(
        &mended().replace("2026-09-08,Ann,158,162", "2025-09-08,Anne,158,126"),
        &mended(),
        0,
    );
}

#[test]
fn a_backup_asks_about_a_file_that_was_mended_on_every_row() {
    let sheet = mended();
    let undated: Vec<_> = sheet.lines().map(|row| row.split_once(',').unwrap().1).collect();
    // Besides the doubt, one question for the name, or one for each date.
    for (old, questions) in [
        (sheet.replace("Ann", "Anna"), 2),
        (sheet.replace("2026", "2025"), 7),
        (undated.join("\n"), 7),
    ] {
        let (early, late) = (imported(old), imported(&sheet));
        for (choice, chosen) in [(Choice::Mine, &early), (Choice::Theirs, &late)] {
            let (mut library, mut other) = (early.clone(), late.clone());
            assert_eq!(
                import(&mut library, &backup(&late), Decisions::default(), |_| choice),
                questions
            );
            assert_eq!(games(&library), games(chosen));
            unasked(&mut other, &backup(&library));
            assert_eq!(games(&other), games(chosen));
        }
        let (mut library, mut decisions) = (early, Decisions::default());
        decisions.is_same = Some(false);
        import(&mut library, &backup(&late), decisions, |_| Choice::Mine);
        assert_eq!(library.game_count(), 36);
    }
}

#[test]
fn games_that_have_left_the_file_are_listed_and_stay() {
    let rows = ["09-01,Ann,150", "09-08,Ann,160", "09-15,Ann,170", "09-22,Ann,150"];
    let file = |rows: &[&str]| format!("date,name,score\n2026-{}", rows.join("\n2026-"));
    let (mut library, mut decisions) = (imported(file(&rows[..3])), Decisions::default());
    assert_eq!(plan(&library, &file(&rows[1..]), &decisions).left, ["2026-09-01, Ann 150"]);
    let mut without = library.clone();
    unasked(&mut library, &file(&rows[1..]));
    assert_eq!(games(&library), games(&imported(file(&rows))));
    assert!(plan(&library, &file(&rows), &decisions).additions.is_empty());
    decisions.removes_left = true;
    import(&mut without, &file(&rows[1..]), decisions, |_| Choice::Mine);
    assert_eq!(games(&without), games(&imported(file(&rows[1..]))));
}

#[test]
fn a_series_that_was_deleted_comes_back_on_request() {
    let (mut library, mut decisions) = (imported(SHEET), Decisions::default());
    library.records.remove(0);
    let open = plan(&library, SHEET, &decisions);
    assert!(open.additions.is_empty() && open.deleted == ["2026-09-01, Ann 150, 162, 171"]);
    decisions.restores_deleted = true;
    import(&mut library, SHEET, decisions, |_| Choice::Mine);
    assert_eq!(library.game_count(), 12);
    library.records.clear();
    unasked(&mut library, SHEET);
    assert_eq!(library.game_count(), 12);
}

#[test]
fn a_file_of_the_whole_season_takes_the_place_of_the_weekly_ones() {
    let (sheet, mut library) = (mended(), Library::default());
    let rows: Vec<&str> = sheet.lines().collect();
    rows[1..].iter().for_each(|row| unasked(&mut library, &format!("{}\n{row}", rows[0])));
    let (weekly, new) = (backup(&library), sheet.replace("150", "105"));
    assert_eq!(import(&mut library, &new, Decisions::default(), |_| Choice::Mine), 1);
    unasked(&mut library, &weekly);
    assert_eq!(games(&library), games(&imported(new)));
}

#[test]
fn games_that_version_2_imported_are_known_in_a_mended_file() {
    let record = |(id, row): (u32, &str)| {
        let cells: Vec<&str> = row.split(',').collect();
        let (date, name) = (cells[0], cells[1]);
        let game = |total| {
            let said =
                format!("{}\n{}\nStandard\n={total}", name.to_lowercase(), date.replace('-', ""));
            let line = format!(
                r#"{{"frames":"","total":{total},"source":"{:016x}"}}"#,
                crate::readers::fnv(&said)
            );
            format!(r#"{{"lineup":[{{"player":0}}],"lines":[{line}]}}"#)
        };
        let games = Vec::from_iter(cells[2..].iter().map(game)).join(",");
        let json = format!(
            r#"{{"version":2,"id":"{id:016x}","created":{id},"changed":0,"history":[],"heading":{{"date":"{date}","basis":220,
            "percent":90,"absent_penalty":10,"vacancy_score":120,"players":[{{"id":0,"name":"{name}"}}]}},"games":[{games}]}}"#
        );
        Record::read(&json).unwrap()
    };
    let mut library = library_of((1..).zip(SHEET.lines().skip(1).take(4)).map(record).collect());
    assert!(plan(&library, SHEET, &Decisions::default()).additions.is_empty());
    edit(&mut library, 0, 0, Command::SetTotal { line: 0, total: Some(151) });
    unasked(&mut library, &mended());
    assert_eq!(games(&library), games(&imported(mended().replace("150", "151"))));
}

#[test]
fn two_devices_at_different_stages_have_the_same_games() {
    let (early, late) = (imported(SHEET), imported(mended()));
    let mut both = early.clone();
    unasked(&mut both, &mended());
    for (mut library, other) in
        [(early.clone(), &both), (both.clone(), &early), (late.clone(), &both)]
    {
        unasked(&mut library, &backup(other));
        assert_eq!(games(&library), games(&late));
    }
    // Neither is known to be the later. What only one has renamed is not asked about.
    let (mut early, mut late) = (early, late);
    late.records[0].edit(7, |series: &mut Series| series.respell("Ann", "Annie")).unwrap();
    assert_eq!(import(&mut early, &backup(&late), Decisions::default(), |_| Choice::Theirs), 3);
    assert_eq!(games(&early), games(&late));
    unasked(&mut late, &backup(&early));
    assert_eq!(games(&early), games(&late));
}

/// A bowler's night. No score is used twice, so each tells its game.
#[derive(Clone, Debug)]
struct Row {
    day: u32,
    place: u32,
    name: u32,
    scores: Vec<u32>,
}

#[derive(Clone, Default)]
struct Device {
    library: Library,
    /// The rows that have left the file, and were kept.
    kept: Vec<Row>,
    /// The rows of the last import.
    rows: Vec<Row>,
}

fn written(rows: &[Row], is_wide: bool) -> String {
    let mut file =
        format!("date,place,name,{}", if is_wide { "game 1,game 2,game 3" } else { "score" });
    for Row { day, place, name, scores } in rows {
        let start = format!(
            "\n2026-{:02}-{:02},Alley {place},{}",
            1 + day / 20,
            1 + day % 20,
            ["Ann", "Ben", "Cy", "Di"][*name as usize]
        );
        for scores in scores.chunks(if is_wide { 3 } else { 1 }) {
            file += &scores.iter().fold(start.clone(), |row, score| format!("{row},{score}"));
        }
    }
    file
}

/// Mends one cell, sorts, or adds or deletes a row. Between two imports a row is mended only once,
/// since one with nothing left of it is another row.
fn change(
    rows: &mut Vec<Row>,
    past: &mut Vec<Row>,
    fresh: &mut u32,
    [kind, at, value]: [u32; 3],
    last: &[Row],
) {
    let mut score = || {
        *fresh += 1;
        *fresh
    };
    let index = at as usize % rows.len();
    let mut row = rows[index].clone();
    let is_as_imported = last.iter().any(|old| format!("{old:?}") == format!("{row:?}"));
    match kind {
        0 => {
            return rows
                .sort_by_key(|row| [row.day, row.name, row.scores[0] % 7][value as usize % 3]);
        }
        1 if rows.len() > 3 && is_as_imported => return drop(rows.remove(index)),
        2 | 3 => {
            row = Row {
                day: value % 12,
                place: 0,
                name: at % 4,
                scores: vec![score(), score(), score()],
            }
        }
        _ if !is_as_imported => return,
        4 => row.day = value % 40,
        5 => row.name = value % 4,
        6 => row.place = 1 + value % 2,
        _ => row.scores[value as usize % 3] = score(),
    }
    // A new row with an old one's bowler and day would be that row, mended.
    let is_taken = past.iter().any(|old| (old.day, old.name) == (row.day, row.name));
    if is_taken && (2..=5).contains(&kind) {
        return;
    }
    past.push(row.clone());
    if matches!(kind, 2 | 3) { rows.insert(index, row) } else { rows[index] = row }
}

/// A game corrected here has this much added, which no score in the file has.
const CORRECTION: u32 = 150;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_games_are_those_of_a_first_import(
        is_wide: bool,
        steps in prop::collection::vec(
            (prop::collection::vec([0..9u32, 0..99u32, 0..99u32], 0..5), any::<[bool; 3]>(), 0..99usize),
            1..6,
        ),
    ) {
        let first = |row: u32| Row { day: row / 2, place: 0, name: row % 2, scores: (1..4).map(|game| 20 + 3 * row + game).collect() };
        let mut rows: Vec<Row> = (0..6).map(first).collect();
        let (mut past, mut fresh, mut corrected) = (rows.clone(), 50, Vec::new());
        let mut device = Device { library: imported(written(&rows, is_wide)), rows: rows.clone(), ..Device::default() };
        let mut other = device.library.clone();
        let prefer_corrected = |conflict: &tenpin::store::Conflict| {
            if conflict.theirs.parse().is_ok_and(|score: u32| score > CORRECTION) { Choice::Theirs } else { Choice::Mine }
        };
        for (changes, [removes_left, corrects, swaps], place) in steps {
            if corrects {
                let index = place % device.library.records.len();
                let score = device.library.records[index].series.games()[0].lines[0].score();
                if score < CORRECTION {
                    edit(&mut device.library, index, 0, Command::SetTotal { line: 0, total: Some(score + CORRECTION) });
                    corrected.push(score);
                }
            }
            changes.into_iter().for_each(|step| change(&mut rows, &mut past, &mut fresh, step, &device.rows));
            let shares = |one: &Row, other: &Row| one.scores.iter().any(|score| other.scores.contains(score));
            let left = device.rows.iter().filter(|old| !rows.iter().any(|row| shares(old, row)));
            device.kept.extend(left.filter(|_| !removes_left).cloned());
            let mut decisions = Decisions::default();
            decisions.removes_left = removes_left;
            // A score that both have changed is the only question, and takes the file's side.
            let gone = |score: &&u32| !rows.iter().any(|row| row.scores.contains(score));
            let was_in = |score: &&u32| device.rows.iter().any(|old| old.scores.contains(score) && rows.iter().any(|row| shares(old, row)));
            let disputed = corrected.iter().filter(gone).filter(was_in).count();
            let file = written(&rows, is_wide);
            let open = plan(&device.library, &file, &decisions);
            let asked = import(&mut device.library, &file, decisions, |_| Choice::Theirs);
            prop_assert_eq!(asked - open.doubt.iter().len(), disputed);
            // A file that changes no game is not stored, so what has left it is listed again.
            if !open.additions.is_empty() {
                device.rows = rows.clone();
            } else {
                device.kept.retain(|kept| !device.rows.iter().any(|old| shares(old, kept)));
            }
            let mut expected: Vec<Row> = [&device.rows[..], &device.kept].concat();
            for score in expected.iter_mut().flat_map(|row| &mut row.scores) {
                *score += if corrected.contains(score) { CORRECTION } else { 0 };
            }
            let expected = games(&imported(written(&expected, is_wide)));
            prop_assert_eq!(&games(&device.library), &expected);
            if swaps {
                // The other device is at an earlier stage, and its backup brings nothing back.
                import(&mut device.library, &backup(&other), Decisions::default(), |_| Choice::Mine);
                prop_assert_eq!(&games(&device.library), &expected);
                import(&mut other, &backup(&device.library), Decisions::default(), prefer_corrected);
                prop_assert_eq!(&games(&other), &expected);
            }
        }
        // A device that has only ever seen the last version has the same games too.
        if device.kept.is_empty() && device.rows.len() == rows.len() {
            let mut newcomer = imported(written(&rows, is_wide));
            import(&mut newcomer, &backup(&device.library), Decisions::default(), prefer_corrected);
            prop_assert_eq!(games(&newcomer), games(&device.library));
        }
    }
}
