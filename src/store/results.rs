//! Results that come in from the lanes. Each is an ordinary sheet, and the one merge takes it in.
//! What is added here is whether it belongs, and what it does to its match.

use super::document::Document;
use super::event_results;
use super::merge::{Additions, Choices, Preview};
use super::not_a_result::NotAResult;
use crate::engine::season::{Edit, Recap, Season, SeasonId, Tally};
use crate::format::season::SeasonRecord;
use crate::format::{Library, Pace, Record, fingerprint};
use crate::{Series, Sheet};

impl std::error::Error for NotAResult {}

impl Library {
    /// Whether a sheet is the result of a match that is scheduled here, in `only` that league if given.
    pub fn check_result(&self, sheet: &Series, only: Option<SeasonId>) -> Result<(), NotAResult> {
        let fixture = sheet.heading().fixture.as_ref().ok_or(NotAResult::NoMatch)?;
        if only.is_some_and(|id| id != fixture.season) {
            return Err(match fixture.stage() {
                Some(_) => NotAResult::OtherEvent(fixture.league.clone()),
                None => NotAResult::OtherLeague(fixture.league.clone()),
            });
        } else if fixture.stage().is_some() {
            return event_results::check(self, sheet, fixture);
        }
        let league = self.leagues.iter().find(|league| league.season.id() == fixture.season);
        let league = league.ok_or_else(|| NotAResult::NotKeptHere(fixture.league.clone()))?;
        let title = || {
            let teams = Recap::of_sheet(sheet).into_iter().flat_map(|recap| recap.teams);
            let teams = Vec::from_iter(teams.map(|side| side.name)).join(" v ");
            format!("{teams} in week {}", fixture.week)
        };
        if !sheet.games().iter().any(Sheet::is_played) {
            return Err(NotAResult::NoScores(title()));
        }
        let tally = tally(&league.season, self.series().chain([sheet]));
        recap_of(&tally, sheet).map(drop).ok_or_else(|| NotAResult::Redrawn(title()))
    }

    /// What results that have passed [`Library::check_result`] do, given the choices made so far.
    pub async fn plan_results(
        &self,
        records: Vec<Record>,
        choices: &Choices,
        pace: &Pace,
    ) -> Additions {
        let incoming = Library { records, ..Library::default() };
        let mut additions = self.plan_merge(&incoming, choices, pace).await;
        for league in &self.leagues {
            add_matches(self, league, &mut additions);
        }
        for stored in &self.events {
            event_results::add_previews(self, &stored.event, &mut additions);
        }
        additions
    }

    fn series(&self) -> impl Iterator<Item = &Series> {
        self.records.iter().map(|record| &record.series)
    }
}

/// Puts first in the preview how each of a league's matches then stands.
fn add_matches(library: &Library, stored: &SeasonRecord, additions: &mut Additions) {
    let sheets = additions.added.iter().chain(&additions.updated).map(|record| &record.series);
    let sheets: Vec<&Series> = sheets.filter(|sheet| stored.season.id().has_sheet(sheet)).collect();
    if sheets.is_empty() {
        return;
    }
    let answered = additions.leagues.extract_if(.., |league| league.key() == stored.key()).next();
    let mut league = answered.unwrap_or_else(|| stored.clone());
    let before = tally(&stored.season, library.series());
    let after = tally(&league.season, library.series().chain(sheets.iter().copied()));
    let recaps: Vec<&Recap> = sheets.iter().filter_map(|sheet| recap_of(&after, sheet)).collect();
    let mut previews: Vec<Preview> = recaps.iter().map(|recap| preview(recap, &before)).collect();
    let changed = Vec::from_iter(after.changes_since(&before).iter().map(ToString::to_string));
    if !changed.is_empty() {
        let title = "Points that change".into();
        previews.push(Preview { title, sentences: changed, ..Preview::default() });
    }
    for recap in recaps {
        // A position week would go on following the standings, and leave the result behind.
        if league.season.plan().matches_in(recap.week).is_empty() {
            let writer = fingerprint(&format!("{:?} {:?}", league.history, recap.sheet)) as u32;
            let stay = Edit::HandOut(recap.week, recap.teams[0].team);
            league.edit(writer, |season| {
                library.series().for_each(|sheet| _ = season.follow(sheet));
                _ = season.apply(stay);
            });
        }
    }
    additions.previews.splice(0..0, previews);
    additions.leagues.extend((league.history != stored.history).then_some(league));
}

fn preview(recap: &Recap, before: &Tally) -> Preview {
    let won = Vec::from_iter(recap.teams.iter().map(|side| side.totals().won.to_string()));
    let mut sentences = vec![match recap.is_over() {
        true => format!("Points: {}.", won.join(" to ")),
        false => "The match is not complete yet.".into(),
    }];
    for side in &recap.teams {
        for night in side.nights.iter().filter(|night| night.has_scores()) {
            let scores = night.games.iter().flatten().map(|game| game.score.to_string());
            let name = if night.entry.bowler.is_empty() { "Vacancy" } else { &night.entry.bowler };
            sentences.push(format!(
                "{name} ({}): {}.",
                side.name,
                Vec::from_iter(scores).join(", ")
            ));
        }
    }
    for night in recap.nights().filter(|night| !night.entry.bowler.is_empty()) {
        if before.roster().bowler(&night.entry.bowler).is_none() {
            sentences
                .push(format!("{} is new to the league, as a substitute.", night.entry.bowler));
        }
        if let Some(handicap) = night.typed_handicap.filter(|_| night.entry.handicap.is_none()) {
            sentences
                .push(format!("The sheet gives {} a handicap of {handicap}.", night.entry.bowler));
        }
    }
    let title = format!("Week {}: {}", recap.week, recap.title());
    Preview { title, sentences, ..Preview::default() }
}

/// A later copy of a sheet stands over an earlier one.
fn tally<'a>(season: &Season, sheets: impl Iterator<Item = &'a Series>) -> Tally {
    let mut season = season.clone();
    sheets.for_each(|sheet| _ = season.follow(sheet));
    season.tally()
}

fn recap_of<'a>(tally: &'a Tally, sheet: &Series) -> Option<&'a Recap> {
    let week = sheet.heading().fixture.as_ref()?.week;
    tally.recaps(week).iter().find(|recap| recap.sheet == Some(sheet.id()))
}
