use crate::support::lane::{Lane, entrant};
use crate::support::{game, rolled, scorer, tenth_frames};
use tenpin::{Command, Finish, Game, League, Presence, Scoring};

const EIGHT_MISSES: &str = "-- -- -- -- -- -- -- --";

fn needs(lane: &Lane) -> Vec<String> {
    lane.each(|line| line.needs.map(|needs| needs.to_string()).unwrap_or_default())
}

fn against(rival: u32, frames: &str) -> Lane {
    let mut lane = Lane::of(&["Rival", "Ann"]);
    lane.total(0, rival).bowl(frames);
    lane
}

#[test]
fn the_first_state_that_holds_is_shown() {
    assert_eq!(needs(&against(20, "-- -- -- -- -- -- -- -")), ["leads", ""]);
    assert_eq!(needs(&against(20, EIGHT_MISSES)), ["leads", "21"]);
    assert_eq!(needs(&against(0, EIGHT_MISSES)), ["can tie", "1"]);
    assert_eq!(needs(&against(60, EIGHT_MISSES)), ["leads", "can tie"]);
    assert_eq!(needs(&against(61, EIGHT_MISSES)), ["has won", "cannot win"]);
    assert_eq!(needs(against(5, EIGHT_MISSES).bowl("6")), ["cannot win", "has won"]);
    assert_eq!(needs(against(5, EIGHT_MISSES).bowl("-- 5-")), ["tied", "tied"]);
    assert_eq!(needs(Lane::of(&["Ann"]).bowl(EIGHT_MISSES)), [""]);
}

#[test]
fn teams_need_together_with_handicaps_and_whole_given_scores() {
    let mut absent = entrant("Dee", "Owls", Some(110));
    absent.presence = Presence::Absent;
    let entrants = [
        entrant("Ann", "Hawks", None),
        entrant("Ben", "Hawks", None),
        entrant("Cy", "Owls", Some(210)),
        absent,
    ];
    let mut lane = Lane::new(Scoring::Standard, League::default(), &entrants);
    lane.total(0, 124).total(1, 100).bowl(EIGHT_MISSES);
    // Owls have 9 + (100 + 99) against 224.
    assert_eq!(needs(&lane), ["leads", "leads", "17", ""]);
    assert_eq!(lane.each(|line| line.finish), [None; 4]);
    assert_eq!(lane.bowl("--").board().lines[2].finish, Some(Finish::Mark(7)));
}

#[test]
fn needs_gives_its_own_totals_where_those_shown_would_mislead() {
    let vacancy = |name, team| {
        let mut vacancy = entrant(name, team, None);
        vacancy.presence = Presence::Vacant;
        vacancy
    };
    let whole_totals = |lane: &Lane| lane.each(|line| line.whole_totals);
    let entrants =
        [entrant("Ann", "Hawks", None), entrant("Cy", "Owls", None), vacancy("V", "Owls")];
    let mut lane = Lane::new(Scoring::Standard, League::default(), &entrants);
    lane.total(0, 127).bowl(EIGHT_MISSES).bowl("--");
    assert_eq!(lane.each(|line| line.total()), [127, 0, 108]);
    assert_eq!(needs(&lane), ["leads", "8", ""]);
    assert_eq!(whole_totals(&lane), [None, Some((120, 127)), None]);

    assert_eq!(needs(lane.total(0, 115)), ["cannot win", "has won", ""]);
    assert_eq!(whole_totals(&lane), [Some((115, 120)), Some((120, 115)), None]);
    assert_eq!(whole_totals(lane.bowl("--")), [None; 3]);
}

#[test]
fn words_are_for_the_last_bowler_alone() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    lane.bowl("-- 5-").bowl(&"-- ".repeat(16));
    assert_eq!((needs(&lane)[0].as_str(), lane.board().lines[0].finish), ("6", None));
    assert_eq!(
        lane.run(Command::SitOut(tenpin::PlayerId(1))).board().lines[0].finish,
        Some(Finish::Pins(6))
    );
}

#[test]
fn the_words_are_a_bowlers() {
    for (last_frames, points, words) in [
        ("--", 1, "1 pin"),
        ("--", 9, "9 pins"),
        ("--", 10, "a mark"),
        ("--", 17, "a mark and 7"),
        ("--", 23, "a double and 3"),
        ("--", 30, "three strikes"),
        ("X", 12, "6 pins"),
        ("5/", 12, "6 on the first ball"),
        ("5/", 17, "9 on the first ball"),
        ("5/", 18, "9 on the first ball"),
        ("X X", 17, "9 on the next ball"),
        ("5/", 19, "a strike, or 9 and the spare"),
        ("5/", 20, ""),
        ("5/", 27, ""),
        ("5/", 30, "a strike and 10"),
        ("X", 30, "a mark and 10"),
        ("X", 31, "a strike, then 6 on the next ball"),
        ("X", 39, ""),
        ("X", 40, "a double"),
        ("-- 6", 4, "a spare"),
        ("-- 6", 9, "a spare and 5"),
        ("-- X", 10, "a mark"),
        ("-- X", 13, "a strike and 3"),
        ("-- XX", 10, "a strike"),
    ] {
        let game = game(&format!("{EIGHT_MISSES} {last_frames}"));
        assert_eq!(
            Finish::to_add(&game, points).map(|finish| finish.to_string()).unwrap_or_default(),
            words,
            "{last_frames} {points}"
        );
    }
}

/// Whether the rest of a tenth has a strike or a spare.
fn has_mark(standing: u32, rest: &[u32]) -> bool {
    rest.iter().take(2).sum::<u32>() >= standing
}

/// Reads the words as a bowler would, with no help from the engine.
fn fits(words: &str, standing: u32, rest: &[u32]) -> bool {
    let number = words.split(' ').find_map(|word| word.parse().ok()).unwrap_or(0);
    let after = |balls: usize| rest[balls..].iter().sum::<u32>() >= number;
    let starts = |start| words.starts_with(start);
    match () {
        _ if starts("three strikes") => rest == [10, 10, 10],
        _ if starts("a double") => rest.starts_with(&[10, 10]) && after(2),
        _ if starts("a strike, or") => rest[0] >= number && has_mark(standing, rest),
        _ if starts("a strike, then") => rest[0] == 10 && rest[1] >= number,
        _ if starts("a strike") || starts("a spare") => rest[0] == standing && after(1),
        _ if starts("a mark") => has_mark(10, rest) && after(if rest[0] == 10 { 1 } else { 2 }),
        _ if words.ends_with(" ball") => rest[0] >= number,
        _ => after(0),
    }
}

/// Whether the words ask for strikes or a mark that the rest of a tenth does without.
fn asks_for_more(words: &str, standing: u32, rest: &[u32]) -> bool {
    let starts = |start| words.starts_with(start);
    match () {
        _ if starts("three strikes") => rest != [10, 10, 10],
        _ if starts("a double") => !rest.starts_with(&[10, 10]),
        _ if starts("a mark and 10") => !rest.contains(&10),
        _ if starts("a mark") || words.contains("spare") => !has_mark(standing, rest),
        _ => (starts("a strike") || starts("10 ")) && rest[0] != 10,
    }
}

/// Every finish that fits the words wins, and every one that wins has the marks that they ask for.
fn check_words(words: &str, standing: u32, ends: &[(&[u32], u32)], rival: u32, case: &str) {
    assert!(ends.iter().any(|end| fits(words, standing, end.0)), "{case}: {words}");
    for &(rest, score) in ends {
        let is_wrong = match score > rival {
            true => asks_for_more(words, standing, rest),
            false => fits(words, standing, rest),
        };
        assert!(!is_wrong, "{case}: {words}, but {rest:?} makes {score}");
    }
}

#[test]
fn current_frame_words_hold_for_every_tenth_frame() {
    let opens = (0..10).flat_map(|first| (0..=10 - first).map(move |second| vec![first, second]));
    let tenths: Vec<Vec<u32>> = opens.chain([vec![10]]).collect();
    let score = |tenth: &[u32]| match *tenth {
        [10] => 30,
        [first, second] if first + second == 10 => 10 + first,
        _ => tenth.iter().sum(),
    };
    let words_for = |start: &[u32], rival| {
        let entrants = ["Rival", "Ann"].map(|name| entrant(name, "", None));
        let mut lane = Lane::new(Scoring::CurrentFrame, League::default(), &entrants);
        lane.total(0, rival).bowl(&"--".repeat(9));
        start.iter().for_each(|pins| _ = lane.bowl(&pins.to_string()));
        lane.board().lines[1].finish.map(|finish| finish.to_string())
    };
    assert_eq!(
        [6, 9, 16, 19].map(|rival| words_for(&[], rival).unwrap()),
        ["7 pins", "a mark", "a strike, or 7 and the spare", "a strike"]
    );
    for start in (0..10).map(|first| vec![first]).chain([vec![]]) {
        let standing = 10 - start.iter().sum::<u32>();
        let ends = || {
            let ends = tenths.iter().filter(|tenth| tenth.starts_with(&start));
            ends.map(|tenth| (&tenth[start.len()..], score(tenth)))
        };
        for rival in score(&start)..=30 {
            let (words, case) = (words_for(&start, rival), format!("{start:?} against {rival}"));
            assert_eq!(words.is_some(), ends().any(|end| end.1 > rival), "{case}");
            let Some(words) = words else { continue };
            check_words(&words, standing, &ends().collect::<Vec<_>>(), rival, &case);
        }
    }
}

#[test]
fn needs_and_its_words_hold_for_every_tenth_frame() {
    let tenths = tenth_frames();
    let mut starts: Vec<&[u32]> =
        tenths.iter().flat_map(|t| (0..t.len()).map(|n| &t[..n])).collect();
    starts.sort();
    starts.dedup();
    let kinds = [vec![7, 2], vec![7, 3], vec![10]];
    for (eighth, ninth) in
        kinds.iter().flat_map(|eighth| kinds.iter().map(move |ninth| (eighth, ninth)))
    {
        let nine: scorer::Line =
            [vec![vec![0, 0]; 7], vec![eighth.clone(), ninth.clone()]].concat();
        let score = |tenth: &[u32]| scorer::score(&[nine.clone(), vec![tenth.to_vec()]].concat());
        for &start in &starts {
            let so_far = rolled(Game::new(), &[nine.concat(), start.to_vec()].concat());
            let ends: Vec<_> = tenths
                .iter()
                .filter(|t| t.starts_with(start))
                .map(|t| (&t[start.len()..], score(t)))
                .collect();
            let best = ends.iter().map(|end| end.1).max().unwrap();
            let mut lane = against(0, &so_far.to_string());
            for rival in score(start)..=best + 1 {
                let ann = lane.total(0, rival).board().lines[1].clone();
                let case = format!("{so_far} against {rival}");
                let expected = match rival.cmp(&best) {
                    std::cmp::Ordering::Less => (rival + 1 - score(start)).to_string(),
                    std::cmp::Ordering::Equal => "can tie".into(),
                    std::cmp::Ordering::Greater => "cannot win".into(),
                };
                assert_eq!(ann.needs.unwrap().to_string(), expected, "{case}");
                let standing = scorer::standing(9, start).unwrap();
                match ann.finish {
                    Some(words) => check_words(&words.to_string(), standing, &ends, rival, &case),
                    // Only a bonus that is owed can leave a winning number without short words.
                    None => {
                        assert!(rival >= best || (*ninth != [7, 2] && start.len() < 2), "{case}")
                    }
                }
            }
        }
    }
}
