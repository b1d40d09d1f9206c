//! What a merge does to a stored series, in words and in numbers.

use super::align::{Aligned, align};
use super::lines::{Row, goes_on, rows};
use crate::engine::series::takes_part;
use crate::format::Record;
use crate::{Heading, Line, Presence, Series, Sheet};

const NAMES_IN_A_TITLE: usize = 3;

/// What happens to one stored series.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The series in words, such as `Ann and Bob, 2025-03-14`.
    pub title: String,
    /// A sentence for each change, such as `Adds Bob’s game 3: 151.`
    pub sentences: Vec<String>,
    /// Player-games that are new or changed.
    pub new_games: usize,
    /// Those of `new_games` that replace a ball or a total.
    pub corrected_games: usize,
}

impl Preview {
    /// What changes from one state of a series to another.
    pub fn of(old: &Record, new: &Record) -> Self {
        let mut preview = Self { title: title(&old.series), ..Self::default() };
        let Aligned { heading, games, .. } = align(old, new);
        preview.tell_heading(old.series.heading(), &heading);
        for game in 0..games.len().max(old.series.games().len()) {
            let old_sheet = old.series.games().get(game);
            preview.tell_game(
                game + 1,
                (old.series.heading(), old_sheet),
                (&heading, games.get(game)),
            );
        }
        // Absent bowlers count once anybody has bowled, and until then the series had no game.
        if old.game_count() == 0 {
            preview.new_games = preview.new_games.max(new.game_count());
        }
        if preview.sentences.is_empty() {
            preview.say("Leaves the scores as they are here.".into());
        }
        preview
    }

    fn say(&mut self, sentence: String) {
        self.sentences.push(sentence);
    }

    fn tell_heading(&mut self, old: &Heading, new: &Heading) {
        match new.date {
            _ if new.date == old.date => {}
            Some(date) => self.say(format!("Sets the date to {date}.")),
            None => self.say("Clears the date.".into()),
        }
        match new.place.as_str() {
            place if place == old.place => {}
            "" => self.say("Clears the place.".into()),
            place => self.say(format!("Sets the place to {place}.")),
        }
        if new.league != old.league {
            self.say("Changes the league settings.".into());
        }
        for player in &new.players {
            let (name, Some(before)) = (&player.name, old.player(player.id)) else {
                self.say(format!("Adds the player {}.", player.name));
                continue;
            };
            if before.name != *name {
                self.say(format!("Renames {} to {name}.", before.name));
            }
            let figures = [
                ("average", before.average, player.average),
                ("handicap", before.handicap, player.handicap),
            ];
            for (figure, _, now) in figures.into_iter().filter(|(_, was, now)| was != now) {
                self.say(match now {
                    Some(value) => format!("Sets {name}’s {figure} to {value}."),
                    None => format!("Clears {name}’s {figure}."),
                });
            }
        }
    }

    fn tell_game(
        &mut self,
        number: usize,
        (old_heading, old): (&Heading, Option<&Sheet>),
        (heading, new): (&Heading, Option<&Sheet>),
    ) {
        let [old_rows, new_rows] = [old, new].map(|sheet| sheet.map(rows).unwrap_or_default());
        if old.is_none() && !new.is_some_and(Sheet::is_played) {
            return self.say(format!("Starts game {number}."));
        }
        for row in &new_rows {
            let before = old_rows.iter().find(|old| old.owner == row.owner);
            let name = heading.name_of(&row.owner);
            self.tell_line(&format!("{name}’s game {number}"), before, row);
        }
        for gone in old_rows.iter().filter(|old| !new_rows.iter().any(|new| new.owner == old.owner))
        {
            let name = old_heading.name_of(&gone.owner);
            self.say(format!("Removes {name}’s game {number}: {}.", balls_in_words(gone.line)));
        }
        match old.zip(new).map(|(old, new)| (old.ended, new.ended)) {
            Some((false, true)) => self.say(format!("Ends game {number} early.")),
            Some((true, false)) => self.say(format!("Goes on with game {number}.")),
            _ => {}
        }
    }

    fn tell_line(&mut self, whose: &str, old: Option<&Row>, new: &Row) {
        let (line, score) = (new.line, score_in_words(new));
        let sentence = match old {
            Some(old) if !goes_on(line, old.line) => {
                self.corrected_games += 1;
                let (was, is) = (balls_in_words(old.line), balls_in_words(line));
                format!("Changes {whose} from {was} to {is}.")
            }
            Some(old) if goes_on(old.line, line) && old.crew == new.crew => return,
            Some(old) if goes_on(old.line, line) => {
                let standing =
                    if score == score_in_words(old) { "its lineup or options" } else { &score };
                return self.say(format!("Changes {whose}: {standing}."));
            }
            Some(old) if old.line.is_begun() => format!("Adds balls to {whose}: {score}."),
            _ => format!("Adds {whose}: {score}."),
        };
        self.new_games += usize::from(old.is_some() || takes_part(&new.crew, line));
        self.say(sentence);
    }
}

/// A series by its first players and its date.
pub(super) fn title(series: &Series) -> String {
    let Heading { players, date, .. } = series.heading();
    let mut names: Vec<String> = players.iter().map(|player| player.name.clone()).collect();
    if names.len() > NAMES_IN_A_TITLE + 1 {
        names.truncate(NAMES_IN_A_TITLE);
        names.push(format!("{} others", players.len() - NAMES_IN_A_TITLE));
    }
    let last = names.pop().unwrap_or_default();
    let names = if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) };
    date.map_or(names.clone(), |date| format!("{names}, {date}"))
}

fn score_in_words(Row { crew, line, .. }: &Row) -> String {
    let is_all = |presence| crew.iter().all(|seat| seat.presence == presence);
    match line.score() {
        _ if is_all(Presence::Absent) => "absent".into(),
        _ if is_all(Presence::Vacant) => "a vacancy".into(),
        score if line.is_finished() => score.to_string(),
        _ if is_all(Presence::SittingOut) => "sitting out".into(),
        score if line.is_begun() => format!("{score} so far"),
        _ => "no balls yet".into(),
    }
}

/// A line as a person would compare it with another, such as `X 7/ 9- (48)`.
pub fn balls_in_words(line: &Line) -> String {
    match line.total {
        Some(total) => total.to_string(),
        None if line.is_begun() => format!("{} ({})", line.game, line.score()),
        None => "no balls".into(),
    }
}
