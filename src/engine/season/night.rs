//! One bowler's night, scored: the average, the handicap and what each game counts for.

use super::{Average, ByGame, Entry, Pinfall, Points, Score, Settings, Source};
use crate::engine::game::{FRAMES, tenths};

/// One place's game, as it counts for the team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scored {
    /// What was typed or bowled.
    pub score: Score,
    /// The pins that were bowled or given.
    pub pins: u32,
    /// The handicap on top.
    pub handicap: u32,
    /// The place's average.
    pub average: u32,
    /// How many frames the handicap and a given score count for. It is ten unless the game was cut short.
    pub frames: usize,
}

/// One bowler's night, or a vacancy's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Night {
    /// What was typed.
    pub entry: Entry,
    /// The average for the night.
    pub average: Option<Average>,
    /// The handicap for the night.
    pub handicap: Option<u32>,
    /// The same, where it was typed here or on the sheet and does not come from the average.
    pub typed_handicap: Option<u32>,
    /// The games, typed or from the sheet.
    pub games: ByGame<Option<Scored>>,
    /// The games that the match's sheet decides, whatever is typed.
    pub on_sheet: ByGame<bool>,
    /// The bowler points that are their own: those won with games that count for their average.
    pub points: Points,
    /// The bowler's index in the tally.
    pub(super) bowler: Option<usize>,
}

/// A bowler's night before it is scored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LineupRow {
    pub entry: Entry,
    pub scores: ByGame<Option<Score>>,
    pub on_sheet: ByGame<bool>,
    pub missed_frames: ByGame<usize>,
    pub sheet_average: Option<u32>,
    pub sheet_handicap: Option<u32>,
}

impl LineupRow {
    pub fn typed(entry: Entry) -> Self {
        Self {
            scores: entry.scores,
            missed_frames: entry.missed_frames.map(usize::from),
            entry,
            ..Self::default()
        }
    }
}

impl Night {
    pub(super) fn score(settings: &Settings, row: LineupRow, brought: Option<Average>) -> Self {
        let LineupRow { entry, scores, on_sheet, missed_frames, sheet_average, sheet_handicap } =
            row;
        let typed_handicap = entry.handicap.or(sheet_handicap);
        let league = &settings.league;
        let tonight = Pinfall::default().and(scores.iter().flatten().filter_map(|s| s.counted()));
        let is_vacancy = entry.bowler.is_empty();
        let average = Average::of(entry.average, Source::Typed)
            .or(Average::of(is_vacancy.then_some(league.vacancy_score), Source::Vacancy))
            .or(brought)
            .or(Average::of(sheet_average, Source::Sheet))
            .or(Average::of(tonight.average(), Source::Tonight(tonight)));
        let base = average.map(|average| average.pins);
        let handicap_for = |average| typed_handicap.unwrap_or_else(|| settings.handicap(average));
        let scored = |score: Score, frames| {
            // Whoever has no average at all stands as a vacancy does.
            let is_own = is_vacancy || !matches!(score, Score::Vacant(_));
            let base = base.filter(|_| is_own);
            let average = match score {
                Score::Vacant(Some(given)) => given,
                _ => base.unwrap_or(league.vacancy_score),
            };
            let given = match (score, base) {
                (Score::Absent(_), Some(base)) => {
                    settings.rules.absent_score.of(base, league.absent_penalty)
                }
                _ => average,
            };
            let handicap = if is_own { handicap_for(average) } else { settings.handicap(average) };
            let pins = score.number().unwrap_or(given);
            let pins = if score.is_bowled() { pins } else { tenths(pins, frames) };
            Scored { score, pins, handicap: tenths(handicap, frames), average, frames }
        };
        let games =
            std::array::from_fn(|game| Some(scored(scores[game]?, FRAMES - missed_frames[game])));
        let has_bowled = scores.iter().flatten().any(|score| score.is_bowled());
        let handicap = typed_handicap
            .or(base.or(has_bowled.then_some(league.vacancy_score)).map(handicap_for));
        Self {
            entry,
            average,
            handicap,
            typed_handicap,
            games,
            on_sheet,
            points: Points::ZERO,
            bowler: None,
        }
    }

    /// The games that count for the bowler's average.
    pub fn counted(&self) -> impl Iterator<Item = u32> + '_ {
        self.games.iter().flatten().filter_map(|game| game.score.counted())
    }

    /// The night's scratch pins, given ones included.
    pub fn pins(&self) -> u32 {
        self.games.iter().flatten().map(|game| game.pins).sum()
    }

    /// Whether anything but a plain vacancy stands in its games.
    pub fn has_scores(&self) -> bool {
        self.games.iter().flatten().any(|game| game.score != Score::Vacant(None))
    }
}
