//! Several scores in one text, in a cell or in notes: `150 171`, `[150, 171]`, `150-171-163=484`.

use super::balls;
use super::words::{runs, start_of};

const LONGEST_LIST: usize = 300;
/// Beside real scores, a number below this is more likely a count, a lane or a rank.
pub const LOWEST_SCORE: u32 = 20;

#[derive(Default)]
pub struct ScoreList {
    /// Never empty.
    pub numbers: Vec<u32>,
    /// Whether brackets stand round the whole list.
    pub is_bracketed: bool,
    /// Numbers that each stand in brackets of their own, as a sum or an average does.
    asides: Vec<u32>,
    /// What follows `=`.
    sum: Option<u32>,
    has_plus: bool,
}

impl ScoreList {
    /// `None` for a text with anything but numbers and the signs between them.
    pub fn read(text: &str) -> Option<Self> {
        let is_listed =
            |c: char| c.is_ascii_digit() || c.is_whitespace() || ",;|/-–+=()[]".contains(c);
        let text = Some(text.trim())
            .filter(|text| text.len() < LONGEST_LIST && text.chars().all(is_listed))?;
        let inner = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
        let inner = inner.filter(|inner| !inner.contains(['(', '[']));
        let mut list =
            Self { is_bracketed: inner.is_some(), has_plus: text.contains('+'), ..Self::default() };
        let text = inner.unwrap_or(text);
        for run in runs(text) {
            // Beside one digit these signs are a spare and a miss.
            if run.starts_with('0') && run.len() > 1 || run.len() == 1 && text.contains(['/', '-'])
            {
                return None;
            }
            let (number, start) = (run.parse::<u16>().ok()?.into(), start_of(run, text));
            let (before, after) =
                (text[..start].trim_end(), text[start + run.len()..].trim_start());
            match list.sum {
                _ if before.ends_with(['(', '[']) && after.starts_with([')', ']']) => {
                    list.asides.push(number)
                }
                Some(_) => return None,
                None if before.ends_with('=') => list.sum = Some(number),
                None => list.numbers.push(number),
            }
        }
        // One number is no sum: `7 = 7` is a ball and its score.
        (list.numbers.len() > usize::from(list.sum.is_some())).then_some(list)
    }

    /// The games that it may mean. Where it is unclear, the list as it stands comes first.
    pub fn readings(&self) -> Result<Vec<Vec<u32>>, String> {
        let all = &self.numbers[..];
        let sum = |games: &[u32]| games.iter().sum::<u32>();
        let is_sum = |total: u32, games: &[u32]| games.len() > 1 && sum(games) == total;
        let is_mean = |mean: u32, games: &[u32]| {
            (mean * games.len() as u32).abs_diff(sum(games)) < games.len() as u32
        };
        if let Some(recorded) = self.sum.filter(|&recorded| recorded != sum(all)) {
            return Err(format!("The games add up to {}, but the file says {recorded}.", sum(all)));
        }
        let with_asides = [all, &self.asides].concat();
        let readings: Vec<&[u32]> = match *all {
            // `150 + 40` may be a score and its handicap.
            [_, ..100] if self.has_plus => vec![all, &all[..1]],
            _ if self.sum.is_some() || self.asides.iter().any(|&aside| is_sum(aside, all)) => {
                vec![all]
            }
            _ if !self.asides.is_empty() => vec![all, &with_asides],
            [ref games @ .., total, mean] if is_sum(total, games) && is_mean(mean, games) => {
                vec![games]
            }
            [ref games @ .., total] if is_sum(total, games) && (total > 300 || games.len() > 2) => {
                vec![games]
            }
            [ref games @ .., total] if is_sum(total, games) => vec![all, games],
            [ref games @ .., mean]
                if games.len() > 2
                    && is_mean(mean, games)
                    && games.iter().any(|&game| game != mean) =>
            {
                vec![all, games]
            }
            _ => vec![all],
        };
        for games in &readings {
            games.iter().try_for_each(|game| balls::score(&game.to_string()).map(drop))?;
            if let Some(low) = games.iter().find(|&&game| game < LOWEST_SCORE && games.len() > 1) {
                return Err(format!("{low} is too low to be taken for a score beside the others."));
            }
        }
        Ok(readings.into_iter().map(<[u32]>::to_vec).collect())
    }
}
