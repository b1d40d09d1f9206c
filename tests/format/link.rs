use crate::readers::sealed;
use crate::reading::GAME_167;
use crate::support::any_series::any_series;
use crate::support::lane::{Lane, entrant};
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::format::{FormatError, Record, read_link, read_links, write_link, write_result};
use tenpin::{Command, League, Scoring};

fn team_of_five() -> String {
    let names =
        ["Uncle Bob Martin", "Ada Lovelace", "Grace Hopper", "Alan Turing", "Edsger Dijkstra"];
    let mut lane = Lane::new(
        Scoring::Standard,
        League::default(),
        &names.map(|name| entrant(name, "Gutter Kings", Some(170))),
    );
    for game in 0..3 {
        if game > 0 {
            lane.run(Command::NextGame);
        }
        (0..5).for_each(|line| _ = lane.bowl_for(line, GAME_167));
    }
    write_link(&Record::new(lane.0, 1_742_000_000_000))
}

#[test]
fn a_team_of_five_over_three_games_is_short_enough_to_scan() {
    assert!(team_of_five().len() < 560, "{}", team_of_five().len());
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    let link = team_of_five();
    for at in 0..link.len() {
        assert_eq!(read_link(&link[..at]), Err(FormatError::DamagedLink));
        for other in ["A", "b", "2", "é", ""] {
            let changed = [&link[..at], other, &link[at + 1..]].concat();
            assert!(changed == link || read_link(&changed) == Err(FormatError::DamagedLink));
        }
    }
}

#[test]
fn a_link_from_a_newer_version_says_so() {
    assert_eq!(read_link(&sealed("9AAAA")), Err(FormatError::Newer));
    assert_eq!(read_link(&sealed("1AAAA")), Err(FormatError::DamagedLink));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_link_brings_back_any_series(series in any_series(), created: u64, writers: Vec<u32>) {
        let mut record = Record::new(series, created);
        writers.into_iter().for_each(|writer| _ = record.edit(writer, tenpin::Series::undo));
        record.series = crate::reading::without_undo(&record.series);
        let link = write_link(&record);
        prop_assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        prop_assert_eq!(read_link(&link), Ok(record));
    }
}

#[test]
fn a_number_that_never_ends_is_refused() {
    let endless = crate::readers::sealed(&format!("1{}", "_".repeat(16)));
    assert_eq!(read_link(&endless), Err(FormatError::DamagedLink));
}

#[test]
fn a_result_is_the_same_series_in_fewer_characters() {
    let record = read_link(&team_of_five()).unwrap();
    let result = write_result(&record);
    assert!(result.len() < team_of_five().len());
    assert_eq!(read_link(&result[..result.len() - 1]), Err(FormatError::DamagedLink));
    let message = format!("Ours: https://example.org/#/result/{result}. Good night!");
    assert_eq!(read_links(&message).unwrap().unwrap().records, [record]);
}
