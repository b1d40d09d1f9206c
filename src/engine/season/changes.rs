use super::{Points, Recap, Tally};
use std::fmt;

/// A match whose points a correction changed. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChangedResult {
    /// Its week.
    pub week: u32,
    /// Its teams, as [`Recap::title`] has them.
    pub title: String,
    /// The points that each team had won.
    pub before: Vec<Points>,
    /// The points that each has now.
    pub after: Vec<Points>,
}

impl ChangedResult {
    /// Adds it to those of earlier corrections. A match stays listed once, and only while its
    /// points differ from what they first were.
    pub fn add_to(self, list: &mut Vec<Self>) {
        match list
            .iter_mut()
            .find(|listed| (listed.week, &listed.title) == (self.week, &self.title))
        {
            Some(listed) => listed.after = self.after,
            None => list.push(self),
        }
        list.retain(|listed| listed.before != listed.after);
        list.sort_by_key(|listed| listed.week);
    }
}

impl fmt::Display for ChangedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before, after] = [&self.before, &self.after]
            .map(|points| points.iter().map(Points::to_string).collect::<Vec<_>>().join(" to "));
        write!(f, "Week {}, {}: now {after}, was {before}.", self.week, self.title)
    }
}

impl Tally {
    /// The results that differ from an earlier tally's. A match that only gained or lost scores is
    /// being entered, not corrected, and is left out.
    pub fn changes_since(&self, before: &Self) -> Vec<ChangedResult> {
        let points = |recap: &Recap| -> Vec<Points> {
            recap.teams.iter().map(|side| side.totals().won).collect()
        };
        let boxes = |recap: &Recap| recap.nights().flat_map(|night| night.games).flatten().count();
        let changed = |now: &Recap| {
            let teams = now.teams.iter().map(|side| side.team);
            let then = before.recap(now.week, now.teams.first()?.team)?;
            let is_same_match = then.teams.iter().map(|side| side.team).eq(teams);
            let (before, after) = (points(then), points(now));
            let is_corrected = then.is_bowled() && now.is_bowled() && boxes(then) == boxes(now);
            (is_same_match && before != after && is_corrected).then(|| ChangedResult {
                week: now.week,
                title: now.title(),
                before,
                after,
            })
        };
        self.through(u32::MAX).filter_map(changed).collect()
    }
}
