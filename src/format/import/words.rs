//! Words and numbers as people and spreadsheets write them.

use crate::{Figure, name_key};

/// The runs of letters and the runs of digits in a text.
pub fn runs(text: &str) -> Vec<&str> {
    let (mut runs, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(is_word_part) {
        rest = &rest[start..];
        let is_number = rest.as_bytes()[0].is_ascii_digit();
        let end = rest
            .find(|c: char| !is_word_part(c) || c.is_ascii_digit() != is_number)
            .unwrap_or(rest.len());
        runs.push(&rest[..end]);
        rest = &rest[end..];
    }
    runs
}

/// Wider than a letter or digit, since accents and emoji are parts of names too.
fn is_word_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || (c >= 'À' && !('\u{2000}'..='\u{3000}').contains(&c))
}

/// Where a slice of a text starts in it.
pub fn start_of(part: &str, text: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// Whether a text has no letter but those of notation.
pub fn has_only_marks(text: &str) -> bool {
    !text.chars().any(|c| is_word_part(c) && !c.is_ascii_digit() && !"XxFfGgSsNn×".contains(c))
}

/// Whether a text has a number of three digits, or of four that is no year.
pub fn has_score(text: &str) -> bool {
    runs(text).iter().any(|run| matches!(run.parse(), Ok(100..1900_u32)))
}

/// The text with its full-width digits, signs and X as plain ones.
pub fn narrowed(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='＠' | '［' | '］' | '｜' | 'Ｘ' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// A word or phrase with no case, spaces or signs.
pub fn squeezed(text: &str) -> String {
    runs(&name_key(text)).concat()
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// A number of zero or more, also as `150.0`, `150,0` or `1.50E+02`.
pub fn number(cell: &str) -> Option<f64> {
    let is_digit = |c: char| c.is_ascii_digit();
    if cell.len() > 24 || !cell.starts_with(is_digit) || !cell.ends_with(is_digit) {
        return None;
    }
    // `1,000` and `1.000` may well be a thousand.
    if cell.split_once(['.', ',']).is_some_and(|(whole, rest)| whole.len() < 2 && rest == "000") {
        return None;
    }
    cell.replace(',', ".").parse().ok()
}

/// A [`number`] with no fraction.
pub fn whole_number(cell: &str) -> Option<u32> {
    let whole = || number(cell).filter(|number| number.fract() == 0.0 && *number < 4e9);
    cell.parse().ok().or_else(|| whole().map(|number| number as u32))
}

/// A cell as [`Figure::read`] takes it. The rules drop the fraction of a handicap or an average.
pub fn plain_figure(figure: Figure, cell: &str) -> String {
    let number = match figure {
        Figure::Handicap | Figure::Average => number(cell).map(|number| number as u32),
        _ => whole_number(cell),
    };
    number.map_or(cell.into(), |number| number.to_string())
}

/// "Average" in other languages.
pub const AVERAGE: &str = "schnitt durchschnitt mittelwert moyenne promedio media média gemiddelde \
    snitt gennemsnit keskiarvo średnia průměr átlag среднее средний 平均 평균";

/// Whether a title, such as "Final averages" or "High games", says that no games of a day follow.
pub fn heads_a_summary(line: &str) -> bool {
    const WORDS: &str = "averages avgs standings totals highs bests leaderboard rankings";
    let lower = if line.len() < 80 { name_key(line) } else { return false };
    let runs = runs(&lower);
    let is_of_highs = |pair: &[&str]| {
        is_among(pair[0], "high highest top best") && is_among(pair[1], "games scores series")
    };
    let has_games = runs.iter().any(|run| is_among(run, "scores results"));
    !has_score(line)
        && (runs.windows(2).any(is_of_highs)
            || (!has_games && runs.iter().any(|run| is_among(run, WORDS))))
}

const SUMS: &str = "total totals subtotal average averages avg summe gesamt totaal totale";

/// Whether a cell is just such a word as "Total".
pub fn is_sum_word(cell: &str) -> bool {
    cell.len() < 20 && is_among(&squeezed(cell), SUMS)
}

/// Whether a name is no person's, but such as "Average", "High game" or "Team total".
pub fn is_summary(name: &str) -> bool {
    const ALONE: &str = "sum ave mean median series high highest best low lowest handicap hcp \
        hdcp scratch team pins pinfall overall mannschaft équipe equipo somme suma summa razem \
        yhteensä итого всего сумма 合計 합계";
    const BESIDE: &str = "game games score scores season league night my with w per of to date";
    let lower = if name.len() < 60 { name_key(name) } else { return false };
    let runs = runs(&lower);
    let is_telling =
        |run: &&str| is_among(run, SUMS) || is_among(run, ALONE) || is_among(run, AVERAGE);
    runs.last().is_some_and(|last| is_among(last, SUMS))
        || (runs.iter().any(is_telling)
            && runs.iter().all(|run| is_telling(run) || is_among(run, BESIDE)))
}
