//! Packs a record into bytes.

use super::codes::{mark_code, no_tap_code, presence_code, scoring_code};
use crate::format::packed::Writer;
use crate::format::{Record, fixture};
use crate::{Date, Heading, League, Line, Seat, Sheet};

impl Writer {
    pub(super) fn record(&mut self, record: &Record) {
        self.number(record.series.id().0);
        self.number(record.created);
        self.pairs(record.history.pairs());
        self.heading(record.series.heading());
        let mut last_lineup = &[][..];
        self.number(record.series.games().len() as u64);
        for sheet in record.series.games() {
            self.sheet(sheet, last_lineup);
            last_lineup = &sheet.lineup;
        }
        record.stamps.pack(&record.history, self);
        self.list(&record.other_ids, |writer, id| writer.number(id.0));
        let heading = record.series.heading();
        self.pairs(&Vec::from_iter(heading.aliases.pairs()));
        self.list(&heading.renamed_teams, |writer, (name, id)| {
            writer.text(name);
            writer.number((*id).into());
        });
    }

    fn heading(&mut self, heading: &Heading) {
        let League { basis, percent, absent_penalty, vacancy_score, side_by_side } = heading.league;
        let has_regulars = heading.players.iter().any(|player| player.regular.is_some());
        let flags = u32::from(side_by_side)
            | u32::from(heading.fixture.is_some()) << 1
            | u32::from(has_regulars) << 2
            | u32::from(!heading.waiting.is_empty()) << 3;
        self.optional(heading.date.map(Date::number));
        self.text(&heading.place);
        for number in [basis, percent, absent_penalty, vacancy_score, flags] {
            self.number(number.into());
        }
        self.list(&heading.players, |writer, player| {
            writer.number(player.id.0.into());
            writer.text(&player.name);
            writer.optional(player.average);
            writer.optional(player.handicap);
            if has_regulars {
                writer.optional(player.regular.map(|id| id.0));
            }
        });
        if !heading.waiting.is_empty() {
            self.list(&heading.waiting, Self::seat);
        }
        if let Some((season, league, numbers)) = heading.fixture.as_ref().map(fixture::write) {
            self.text(&season);
            self.text(&league);
            self.list(&numbers, |writer, &number| writer.optional(number));
        }
    }

    fn sheet(&mut self, sheet: &Sheet, last_lineup: &[Seat]) {
        let flags = u8::from(sheet.ended) << 2 | u8::from(sheet.serving.is_some()) << 3;
        self.0.push(scoring_code(sheet.scoring) | flags);
        if let Some(team) = &sheet.serving {
            self.text(team);
        }
        // No lineup is empty, so an empty list can stand for the one before.
        self.list(if sheet.lineup == last_lineup { &[] } else { &sheet.lineup }, Self::seat);
        self.list(&sheet.lines, Self::line);
    }

    fn seat(&mut self, seat: &Seat) {
        let Seat { player, ref team, no_tap, presence, given, substitute } = *seat;
        let flags = u8::from(given.is_some()) << 4 | u8::from(substitute.is_some()) << 5;
        self.0.push(no_tap_code(no_tap) | presence_code(presence) << 2 | flags);
        self.number(player.0.into());
        self.text(team);
        for number in given.into_iter().chain(substitute.map(|id| id.0)) {
            self.number(number.into());
        }
    }

    fn line(&mut self, line: &Line) {
        let has_bowlers = line.bowlers.iter().any(Option::is_some);
        let has_no_taps = line.no_taps.iter().any(Option::is_some);
        self.0.push(
            u8::from(line.picked)
                | u8::from(has_bowlers) << 1
                | u8::from(line.source.is_some()) << 2
                | u8::from(has_no_taps) << 3,
        );
        self.optional(line.total);
        let marks: Vec<u8> =
            line.game.to_string().bytes().filter(|&mark| mark != b' ').map(mark_code).collect();
        self.number(marks.len() as u64);
        self.0.extend(marks.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4));
        if has_bowlers {
            line.bowlers.iter().for_each(|bowler| self.optional(bowler.map(|id| id.0)));
        }
        if let Some(source) = line.source {
            self.number(source);
        }
        if has_no_taps {
            line.no_taps
                .iter()
                .for_each(|&no_tap| self.optional(no_tap.map(no_tap_code).map(u32::from)));
        }
    }
}
