//! Merges one game of two copies, line by line.

use super::align::Aligned;
use super::{Choice, Choices, Conflict, Unfit};
use crate::format::Record;
use crate::format::past::{Entered, Past, TakenBack, entered};
use crate::{Game, Heading, Line, NoTap, Owner, Presence, Scoring, Seat, Sheet, name_key};

/// A line with those who bowl on it.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub owner: Owner,
    pub crew: Vec<&'a Seat>,
    pub line: &'a Line,
}

pub(super) fn rows(sheet: &Sheet) -> Vec<Row<'_>> {
    let crews = sheet.crews().into_iter().zip(&sheet.lines);
    crews.map(|(crew, line)| Row { owner: sheet.owner(crew[0]), crew, line }).collect()
}

/// Whether a line has all that an earlier one has. Balls go on from a total that they add up to.
pub(super) fn goes_on(line: &Line, earlier: &Line) -> bool {
    let held = entered(line);
    entered(earlier).iter().all(|ball| held.contains(ball))
        || (line.game.is_over() && earlier.total == Some(line.score()))
}

/// Which copy's line stands.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Equal,
    Stands(Choice),
    Disputed,
}

/// One copy's version of a line, and what that copy has taken back from it.
struct Version<'a> {
    row: Option<&'a Row<'a>>,
    taken_back: Vec<Entered>,
    is_removed: bool,
    is_from_file: bool,
}

impl Version<'_> {
    fn has_taken_back_any(&self, line: &Line, own: &[Entered]) -> bool {
        entered(line).iter().any(|ball| !own.contains(ball) && self.taken_back.contains(ball))
    }

    fn balls(&self) -> Vec<Entered> {
        self.row.map(|row| entered(row.line)).unwrap_or_default()
    }

    /// A file has no history, so only its content can show that it is an old state of this line.
    fn has_outgrown(&self, file: &Self) -> bool {
        let Some(old) = file.row.filter(|_| file.is_from_file && !self.is_from_file) else {
            return false;
        };
        let (own, source) = (self.balls(), self.row.and_then(|row| row.line.source));
        let was_here = |ball: &Entered| own.contains(ball) || self.taken_back.contains(ball);
        (source.is_some() && source == old.line.source && own != file.balls())
            || (self.has_taken_back_any(old.line, &own) && file.balls().iter().all(was_here))
    }

    /// Whether the other copy's line can replace this one with nothing lost and nothing put back.
    fn gives_way_to(&self, other: &Self) -> bool {
        match (self.row, other.row) {
            (Some(own), Some(new)) => {
                goes_on(new.line, own.line) && !self.has_taken_back_any(new.line, &self.balls())
            }
            (None, Some(new)) => !self.is_removed && !self.has_taken_back_any(new.line, &[]),
            (Some(own), None) => {
                let is_given_a_score = own.crew.iter().any(|seat| seat.presence.is_missing());
                other.is_removed && !own.line.is_begun() && !is_given_a_score
            }
            (None, None) => true,
        }
    }
}

fn verdict(mine: &Version, theirs: &Version) -> Verdict {
    match (mine.gives_way_to(theirs), theirs.gives_way_to(mine)) {
        _ if mine.has_outgrown(theirs) => Verdict::Stands(Choice::Mine),
        _ if theirs.has_outgrown(mine) => Verdict::Stands(Choice::Theirs),
        (true, true) => Verdict::Equal,
        (true, false) => Verdict::Stands(Choice::Theirs),
        (false, true) => Verdict::Stands(Choice::Mine),
        (false, false) => Verdict::Disputed,
    }
}

/// Two copies on their way to being one.
pub(super) struct Joining<'a> {
    pub mine: &'a Record,
    pub theirs: &'a Record,
    pub aligned: &'a Aligned,
    /// Has the players of both.
    pub heading: &'a Heading,
    /// Has the names of both, and gets what is given up here.
    pub past: Past,
    pub choices: &'a Choices,
    pub conflicts: Vec<Conflict>,
}

impl Joining<'_> {
    pub fn game(&mut self, game: usize) -> Result<Sheet, Unfit> {
        // A game that a copy lacks is one in which it has no ball.
        let (mine, theirs) = (self.mine.series.games().get(game), self.aligned.games.get(game));
        let blank = mine.or(theirs).map(blanked).expect("one copy has the game");
        let (mine, theirs) = (mine.unwrap_or(&blank), theirs.unwrap_or(&blank));
        if mine.scoring != theirs.scoring {
            return Err(Unfit::OtherScoring);
        }
        let (my_rows, their_rows) = (rows(mine), rows(theirs));
        let mut draft = Draft { lineup: mine.lineup.clone(), lines: Vec::new() };
        for row in &my_rows {
            let other = their_rows.iter().find(|other| other.owner == row.owner);
            self.row(game, Some(row), other, [mine, theirs], &mut draft);
        }
        for row in &their_rows {
            if !my_rows.iter().any(|own| own.owner == row.owner) {
                self.row(game, None, Some(row), [mine, theirs], &mut draft);
            }
        }
        draft.finish(mine, theirs)
    }

    fn row(
        &mut self,
        game: usize,
        my_row: Option<&Row>,
        their_row: Option<&Row>,
        [my_sheet, their_sheet]: [&Sheet; 2],
        draft: &mut Draft,
    ) {
        let seats: Vec<&Seat> =
            my_row.iter().chain(&their_row).flat_map(|row| row.crew.clone()).collect();
        let owner = my_sheet.owner(seats[0]);
        let mine = self.version(self.mine, my_sheet, game, my_row, &seats);
        let theirs = self.version(self.theirs, their_sheet, game, their_row, &seats);
        let (verdict, is_chosen) = match verdict(&mine, &theirs) {
            Verdict::Disputed => (Verdict::Stands(self.ask(game, &owner, my_row, their_row)), true),
            verdict => (verdict, false),
        };
        let (kept, other) = match verdict {
            Verdict::Stands(Choice::Theirs) => (their_row, my_row),
            Verdict::Equal if game > self.mine.series.last_game() => (their_row, my_row),
            _ => (my_row, their_row),
        };
        if is_chosen {
            self.give_up(game, other, kept.is_none());
        }
        let Some(kept) = kept else {
            return draft.lineup.retain(|seat| my_sheet.owner(seat) != owner);
        };
        for seat in their_row.iter().flat_map(|row| &row.crew) {
            match draft.lineup.iter_mut().find(|own| own.player == seat.player) {
                // A Baker team that only they have takes its members along with its balls.
                Some(own) if my_row.is_none() && kept.line.is_begun() => *own = (*seat).clone(),
                Some(own) => fill_in(own, seat, verdict, my_sheet.scoring),
                None if my_row.is_some() && self.has_removed(self.mine, game, seat) => {}
                None => draft.lineup.push((*seat).clone()),
            }
        }
        if their_row.is_some() {
            // A member who left a Baker team takes no ball along.
            let has_left = |seat: &Seat| {
                their_sheet.seat(seat.player).is_none() && self.has_removed(self.theirs, game, seat)
            };
            let mut staying = draft.lineup.clone();
            staying.retain(|seat| my_sheet.owner(seat) != owner || !has_left(seat));
            if staying.iter().any(|seat| my_sheet.owner(seat) == owner) {
                draft.lineup = staying;
            }
        }
        let can_have_bowled =
            |seat: &Seat| my_sheet.owner(seat) == owner && !seat.presence.is_missing();
        if kept.line.is_begun() && !draft.lineup.iter().any(can_have_bowled) {
            // Balls need somebody who was there.
            kept.crew.iter().for_each(|seat| draft.seat(seat));
        }
        let picked = my_row.is_some_and(|own| own.line.picked && own.line.game == kept.line.game);
        let mut line = Line { picked, ..kept.line.clone() };
        if let Some(other) = other.filter(|other| goes_on(&line, other.line)) {
            // The other copy may know that a substitute bowled some of these frames.
            let bowlers = line.bowlers.iter_mut().zip(other.line.bowlers);
            bowlers.for_each(|(bowler, known)| *bowler = bowler.or(known));
        }
        draft.lines.push((owner, line));
    }

    fn version<'r>(
        &self,
        copy: &Record,
        sheet: &Sheet,
        game: usize,
        row: Option<&'r Row<'r>>,
        seats: &[&Seat],
    ) -> Version<'r> {
        let gone = seats.iter().flat_map(|seat| self.taken_back(copy, game, seat));
        let is_removed =
            |seat: &&Seat| sheet.seat(seat.player).is_none() && self.has_removed(copy, game, seat);
        Version {
            row,
            taken_back: gone.flat_map(|gone| gone.balls.iter().copied()).collect(),
            is_removed: seats.iter().all(is_removed),
            is_from_file: copy.history.is_only_imported(),
        }
    }

    fn taken_back<'r>(&self, copy: &'r Record, game: usize, seat: &Seat) -> Vec<&'r TakenBack> {
        let names = self.past.names(self.heading, seat.player);
        let all = copy.past.taken_back.iter();
        all.filter(|gone| gone.game == game && names.contains(&gone.name)).collect()
    }

    fn has_removed(&self, copy: &Record, game: usize, seat: &Seat) -> bool {
        self.taken_back(copy, game, seat).iter().any(|gone| gone.seat)
    }

    fn ask(
        &mut self,
        game: usize,
        owner: &Owner,
        mine: Option<&Row>,
        theirs: Option<&Row>,
    ) -> Choice {
        let [mine, theirs] = [mine, theirs].map(|row| row.map(|row| row.line.clone()));
        let name = self.heading.name_of(owner);
        let conflict = Conflict::new(&self.mine.series, game, name, mine, theirs, self.choices);
        let choice = conflict.choice.unwrap_or(Choice::Mine);
        self.conflicts.push(conflict);
        choice
    }

    /// What loses by a choice counts as taken back, so that a third copy does not bring it again.
    fn give_up(&mut self, game: usize, row: Option<&Row>, is_removed: bool) {
        let Some(Row { crew, line, .. }) = row else { return };
        for seat in crew {
            let name = name_key(self.heading.name(seat.player));
            self.past.take_back(TakenBack { game, name, balls: entered(line), seat: is_removed });
        }
    }
}

fn blanked(sheet: &Sheet) -> Sheet {
    let lines = vec![Line::new(Game::with_scoring(sheet.scoring)); sheet.lines.len()];
    Sheet { lines, ..sheet.clone() }
}

/// Whether someone bowls goes with the line that stands. The rest stays, unless it is empty.
fn fill_in(own: &mut Seat, theirs: &Seat, verdict: Verdict, scoring: Scoring) {
    let is_unsaid = verdict == Verdict::Equal && own.presence == Presence::Bowling;
    if is_unsaid || verdict == Verdict::Stands(Choice::Theirs) {
        (own.presence, own.given) = (theirs.presence, theirs.given);
    } else if own.presence == theirs.presence {
        own.given = own.given.or(theirs.given);
    }
    own.substitute = own.substitute.or(theirs.substitute);
    if own.no_tap == NoTap::Off {
        own.no_tap = theirs.no_tap;
    }
    // In Baker, those in no team are a team.
    if own.team.is_empty() && scoring != Scoring::Baker {
        own.team.clone_from(&theirs.team);
    }
}

struct Draft {
    lineup: Vec<Seat>,
    lines: Vec<(Owner, Line)>,
}

impl Draft {
    fn seat(&mut self, seat: &Seat) {
        match self.lineup.iter_mut().find(|own| own.player == seat.player) {
            Some(own) => (own.presence, own.given) = (seat.presence, seat.given),
            None => self.lineup.push(seat.clone()),
        }
    }

    fn finish(mut self, mine: &Sheet, theirs: &Sheet) -> Result<Sheet, Unfit> {
        if self.lineup.is_empty() {
            // Each has removed whom the other kept, and a game needs somebody.
            return Ok(blanked(mine));
        }
        // Nobody bowls in two places.
        let mut placed: Vec<_> = self.lineup.iter().map(|seat| seat.player).collect();
        for seat in &mut self.lineup {
            seat.substitute.take_if(|substitute| placed.contains(substitute));
            placed.extend(seat.substitute);
        }
        let mut sheet = Sheet::new(mine.scoring, self.lineup);
        let owners: Vec<Owner> = rows(&sheet).into_iter().map(|row| row.owner).collect();
        for (owner, line) in owners.iter().zip(&mut sheet.lines) {
            if let Some(index) = self.lines.iter().position(|(known, _)| known == owner) {
                *line = self.lines.swap_remove(index).1;
            }
        }
        if self.lines.iter().any(|(_, line)| line.is_begun()) {
            return Err(Unfit::OtherTeams);
        }
        // An early end holds unless the other copy has bowled on.
        let has_all = |copy: &Sheet| {
            let own = rows(copy);
            rows(&sheet).iter().filter(|row| row.line.is_begun()).all(|row| {
                own.iter().any(|own| own.owner == row.owner && goes_on(own.line, row.line))
            })
        };
        sheet.ended = (mine.ended && theirs.ended)
            || [mine, theirs].into_iter().any(|copy| copy.ended && has_all(copy));
        sheet.serving.clone_from(&mine.serving);
        Ok(sheet)
    }
}
