//! Another spelling for a bowler's name.

use super::{Bowler, Season, SeasonError, tidy};
use crate::engine::series::{Series, name_key};

impl Season {
    /// Gives a bowler another name in the roster and every lineup. Where the league already has
    /// that name the two become one bowler, which is refused if they bowl in the same week.
    ///
    /// This mends a spelling, so it cannot be undone, and nor can what came before it. A sheet that
    /// has the old name still counts for the bowler.
    pub fn respell(&mut self, from: &str, to: &str) -> Result<(), SeasonError> {
        let (old_key, new_name) = (name_key(&tidy(from)), tidy(to));
        let mut plan = self.plan.clone();
        let is_in_a_lineup =
            plan.entries_mut().any(|entry| name_key(&entry.bowler) == name_key(to));
        let roster = &mut plan.roster;
        // Only the roster can remember an old name, so a substitute joins it.
        for name in std::iter::once(from).chain(is_in_a_lineup.then_some(to)) {
            if roster.place_of(name).is_none() {
                roster
                    .bowlers
                    .push(Bowler { id: roster.guest_id(name), ..Bowler::new(name, None) });
            }
        }
        let old = roster.place_of(from).ok_or(SeasonError::Inconsistent)?;
        let kept = roster.place_of(to).unwrap_or(old);
        let Bowler { id, team, entering_average, so_far, former_names, .. } =
            roster.bowlers[old].clone();
        let bowler = &mut roster.bowlers[kept];
        if kept != old {
            bowler.team = bowler.team.or(team);
            bowler.entering_average = bowler.entering_average.or(entering_average);
            bowler.so_far.pins += so_far.pins;
            bowler.so_far.games += so_far.games;
            bowler.former_names.extend(former_names);
            roster.aliases.join(id, bowler.id);
        }
        bowler.name.clone_from(&new_name);
        bowler.former_names.push(old_key.clone());
        bowler.former_names.retain(|former| *former != name_key(&new_name));
        bowler.former_names.sort();
        bowler.former_names.dedup();
        if kept != old {
            roster.bowlers.remove(old);
        }
        for entry in plan.entries_mut().filter(|entry| name_key(&entry.bowler) == old_key) {
            entry.bowler.clone_from(&new_name);
        }
        plan.check()?;
        self.plan = plan;
        self.undo.clear();
        Ok(())
    }

    /// Gives a match's sheet the names that the league has for its bowlers now.
    pub(crate) fn respell_sheet(&self, sheet: &mut Series) {
        for player in sheet.heading().players.clone() {
            if let Some(bowler) = self.plan.roster.bowler_on_sheet(player.id, &player.name) {
                // Refused only where the sheet has both names in one game, and then both stay.
                _ = sheet.respell(&player.name, &bowler.name);
            }
        }
    }
}
