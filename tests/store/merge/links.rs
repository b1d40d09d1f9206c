//! Links on their way through chat apps.

use super::phone::{library_of, sharing};
use tenpin::format::{FormatError, Record, break_up, find_link, read_link, read_links, write_link};
use tenpin::{Ball, Command, Series};

#[test]
fn a_long_link_is_broken_up_and_opens_however_its_breaks_arrive() {
    let names: Vec<String> = (0..48).map(|number| format!("Bowler {number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let (_, phone) = sharing(&names, |lane| lane.bowl(&"9-".repeat(200)));
    let link = break_up(&write_link(phone.record()));
    assert!(link.len() > 900 && link.split('+').all(|piece| piece.len() <= 200));
    for gap in ["+", "%2B", "%20", ""] {
        let message = format!("Look: <https://example.org/#/link/{}>.", link.replace('+', gap));
        assert_eq!(read_link(find_link(&message).unwrap()).as_ref(), Ok(phone.record()));
    }
    assert_eq!(read_link(&link[..201]), Err(FormatError::DamagedLink));
    assert_eq!(find_link("Ann: X 7/"), None);
}

#[test]
fn every_link_in_a_message_is_read_or_none_is() {
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| write_link(sharing(&[name], |lane| lane).0.record()));
    let message =
        format!("Mine: https://a.example/#/link/{ann}\nBob’s: https://a.example/#/link/{bob}");
    assert_eq!(read_links(&message).unwrap().unwrap().names(), ["Ann", "Bob"]);
    assert_eq!(read_links(&message[..message.len() - 1]), Some(Err(FormatError::DamagedLink)));
    assert_eq!(read_links("Ann: X 7/"), None);
}

#[test]
fn nothing_that_sets_the_direction_of_text_comes_in_with_a_name_or_a_place() {
    let (mut phone, _) = sharing(&["\u{202e}Ann", "\u{2067}שרה", "Ann~"], |lane| lane.bowl("7"));
    phone.run(Command::SetPlace("\u{202b}North~side".into()));
    assert_eq!(phone.0.names(), ["Ann", "שרה", "Ann~"]);

    // Version 1 stored them, and a name that differed in nothing else stays another's.
    let stored = phone.record().write();
    let place = Record::read(&stored.replace("h~", "h\u{202e}")).unwrap();
    assert_eq!(place.series.heading().place, "Northside");
    let twins = Record::read(&stored.replace('~', "\u{202e}")).unwrap();
    assert_eq!(library_of([twins]).names(), ["Ann", "שרה", "Ann\u{fffd}"]);

    let (mut heading, games) = (place.series.heading().clone(), place.series.games().to_vec());
    heading.players[0].name = "A\u{202e}nn".into();
    let series = Series::from_parts(place.series.id(), heading, games, Vec::new()).unwrap();
    let linked = read_link(&write_link(&Record::new(series, 0))).unwrap();
    assert_eq!(linked.series.heading(), place.series.heading());
}

#[test]
fn a_link_of_eight_players_game_or_of_two_players_three_games_fits_a_code() {
    let names =
        ["Annabel", "Benedict", "Cyrus", "Dorothy", "Edward", "Florence", "Gustav", "Harriet"];
    for (players, games) in [(8, 1), (2, 3)] {
        let mut record = sharing(&names[..players], |lane| lane).0.record().clone();
        while record.series.games().len() < games || record.series.is_unfinished() {
            let (game, done) = (record.series.last_game(), record.series.undo_steps().len());
            let ball = record.series.turn(game).map(|_| Command::Bowl(Ball::new(4).unwrap()));
            // The page is opened anew now and then.
            let writer = u32::MAX - done as u32 / 40;
            record
                .edit(writer, |series| series.apply(game, ball.unwrap_or(Command::NextGame)))
                .unwrap();
        }
        assert!(write_link(&record).len() < 940, "{}", write_link(&record).len());
    }
}
