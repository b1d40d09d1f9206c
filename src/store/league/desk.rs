use crate::engine::season::{ChangedResult, Disagreement, Edit, Season, SeasonError, Tally};
use crate::format::season::SeasonRecord;
use crate::{Series, SeriesId};

/// Another copy of a league that contradicts this one, and waits for someone to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dispute {
    /// The key that the copy is kept under.
    pub key: String,
    /// Where the two differ.
    pub disagreements: Vec<Disagreement>,
    copy: SeasonRecord,
}

/// What an edit did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Done {
    /// The edit in words.
    pub what: String,
    /// The results that it changed, in its own week and in later ones.
    pub changed: Vec<ChangedResult>,
}

/// An open league: its record, the sheets that it follows, and its tally, kept in step.
#[derive(Clone, Debug)]
pub struct Desk {
    /// How many of its sheets are damaged or newer, and so are left out.
    pub unread_sheets: usize,
    record: SeasonRecord,
    sheets: Vec<Series>,
    tally: Tally,
    disputes: Vec<Dispute>,
    writer: u32,
}

impl Desk {
    /// `writer` is a random number, under which this desk's changes are counted.
    pub fn new(mut record: SeasonRecord, mut sheets: Vec<Series>, writer: u32) -> Self {
        sheets.retain(|sheet| record.season.follow(sheet));
        Self {
            tally: record.season.tally(),
            record,
            sheets,
            disputes: Vec::new(),
            writer,
            unread_sheets: 0,
        }
    }

    /// What is stored.
    pub fn record(&self) -> &SeasonRecord {
        &self.record
    }

    /// What was entered.
    pub fn season(&self) -> &Season {
        &self.record.season
    }

    /// What follows from it.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The copies that wait for a choice.
    pub fn disputes(&self) -> &[Dispute] {
        &self.disputes
    }

    /// Carries out an edit. `None` if it changed nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<Done>, SeasonError> {
        Ok(self.record.season.apply(edit)?.map(|what| self.changed(what)))
    }

    /// Takes back the last edit.
    pub fn undo(&mut self) -> Result<Done, SeasonError> {
        self.record.season.undo().map(|what| self.changed(what))
    }

    /// Gives a bowler another name. Returns the sheets whose stored copies need it too.
    pub fn respell(&mut self, from: &str, to: &str) -> Result<(Vec<SeriesId>, Done), SeasonError> {
        let named = self.sheets.iter().filter(|sheet| sheet.heading().player_named(from).is_some());
        let mut sheets: Vec<Series> = named.cloned().collect();
        sheets.iter_mut().try_for_each(|sheet| sheet.respell(from, to))?;
        self.record.season.respell(from, to)?;
        let ids: Vec<SeriesId> = sheets.iter().map(Series::id).collect();
        sheets.iter().for_each(|sheet| _ = self.record.season.follow(sheet));
        self.sheets.retain(|sheet| !ids.contains(&sheet.id()));
        self.sheets.append(&mut sheets);
        Ok((ids, self.changed(format!("renaming {from} to {to}"))))
    }

    /// Ends a dispute, with the other copy's side in these weeks. Its key may then be deleted.
    pub fn settle(&mut self, key: &str, take_theirs: &[u32]) -> Result<Done, SeasonError> {
        let place = self.disputes.iter().position(|dispute| dispute.key == key);
        let place = place.ok_or(SeasonError::Inconsistent)?;
        if !take_theirs.is_empty() {
            self.record.season.combine(&self.disputes[place].copy.season, take_theirs)?;
        }
        self.record.history.add(&self.disputes.remove(place).copy.history);
        Ok(self.changed("the choice between two copies".into()))
    }

    /// Each sheet whose averages or rules are no longer the league's, as it was and as it should be.
    pub fn stale_sheets(&mut self) -> Vec<(Series, Series)> {
        let mut stale = Vec::new();
        for sheet in &mut self.sheets {
            if let Some(new) = self.record.season.retuned(&self.tally, sheet) {
                stale.push((std::mem::replace(sheet, new.clone()), new));
            }
        }
        stale
    }

    /// Takes in what other copies have. Returns the keys of those that have nothing more to give.
    pub(super) fn take_in(&mut self, copies: Vec<(String, SeasonRecord)>) -> Vec<String> {
        let mut spent = Vec::new();
        for (key, copy) in &copies {
            // A later copy from the same tab holds all of an earlier one, corrections included.
            let is_later = |(_, other): &(String, SeasonRecord)| {
                other.history.includes(&copy.history) && !copy.history.includes(&other.history)
            };
            let disagreements = match copies.iter().any(is_later) {
                true => Ok(Vec::new()),
                false => self.record.take_in(copy, self.writer),
            };
            match disagreements {
                Ok(none) if none.is_empty() => spent.push(key.clone()),
                Ok(disagreements) => self.disputes.push(Dispute {
                    key: key.clone(),
                    disagreements,
                    copy: copy.clone(),
                }),
                Err(error) => {
                    let (mine, theirs) =
                        ("this copy".into(), format!("a copy that does not fit. {error}"));
                    let disagreements =
                        vec![Disagreement { week: Disagreement::SET_UP, mine, theirs }];
                    self.disputes.push(Dispute {
                        key: key.clone(),
                        disagreements,
                        copy: copy.clone(),
                    });
                }
            }
            self.sheets.iter().for_each(|sheet| _ = self.record.season.follow(sheet));
        }
        if !copies.is_empty() {
            self.tally = self.record.season.tally();
        }
        spent
    }

    fn changed(&mut self, what: String) -> Done {
        self.record.history.count(self.writer);
        let before = std::mem::replace(&mut self.tally, self.record.season.tally());
        Done { what, changed: self.tally.changes_since(&before) }
    }
}
