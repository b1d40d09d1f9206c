//! A season without its sheets, for a file or a link that holds no balls.

use super::{Entry, Forfeit, Night, Plan, Recap, Season, Source};
use crate::engine::game::FRAMES;

impl Season {
    /// The plan with what the sheets give put in as if it were typed, so that it has the same
    /// results by itself. A game that is still being bowled is left out.
    pub(crate) fn as_typed(&self) -> Plan {
        let (mut plan, tally) = (self.plan.clone(), self.tally());
        for played in &mut plan.matches {
            let Some(recap) = tally.recap(played.week, played.lineups[0].team) else { continue };
            for (lineup, side) in played.lineups.iter_mut().zip(&recap.teams) {
                lineup.forfeit = side.forfeits.then_some(Forfeit::Entered);
                let is_roster = lineup.entries.is_empty()
                    && !recap.is_bowled()
                    && !side.nights.iter().any(Night::has_scores);
                if !is_roster {
                    lineup.entries = side.nights.iter().map(|night| entry(recap, night)).collect();
                }
            }
        }
        plan
    }
}

fn entry(recap: &Recap, night: &Night) -> Entry {
    let given =
        night.average.filter(|average| matches!(average.source, Source::Typed | Source::Sheet));
    let mut entry = Entry {
        bowler: night.entry.bowler.clone(),
        average: given.map(|average| average.pins),
        handicap: night.typed_handicap,
        ..Entry::default()
    };
    for (game, scored) in night.games.into_iter().enumerate() {
        let Some(scored) = scored else { continue };
        if !recap.live[game] {
            entry.scores[game] = Some(scored.score);
            entry.missed_frames[game] = (FRAMES - scored.frames) as u8;
        } else if !scored.score.is_bowled() {
            entry.scores[game] = Some(scored.score);
        }
    }
    entry
}
