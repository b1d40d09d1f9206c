//! The `settings` cell, which lets an exported season come back whole: `Name: value; Name: value`.

use super::row::Cause;
use crate::engine::season::{MAX_WEEKS, Plan, Setting, Settings};
use crate::name_key;

const FORFEITS: &str = "Byes and forfeits";
const POSITION_WEEKS: &str = "Position weeks";

pub fn write(plan: &Plan) -> String {
    let settings = &plan.settings;
    let number = |setting: Setting| Some(format!("{}: {}", setting.name(), settings.get(setting)?));
    let mut parts: Vec<String> = Setting::ALL.into_iter().filter_map(number).collect();
    parts.push(format!(
        "{FORFEITS}: {}",
        if settings.rules.awards_forfeits { "Awarded" } else { "Earned" }
    ));
    let weeks = plan.weeks.iter().zip(1..).filter(|(week, _)| week.is_position);
    let weeks: Vec<String> = weeks.map(|(_, number): (_, u32)| number.to_string()).collect();
    if !weeks.is_empty() {
        parts.push(format!("{POSITION_WEEKS}: {}", weeks.join(" ")));
    }
    parts.join("; ")
}

/// The settings, and the position weeks.
pub fn read(cell: &str) -> Result<(Settings, Vec<u32>), Cause> {
    let (mut settings, mut positions) = (Settings::default(), Vec::new());
    for part in cell.split(';').filter(|part| !part.trim().is_empty()) {
        let unknown =
            || format!("“{}” is not a setting.", part.trim().chars().take(60).collect::<String>());
        let (name, value) = part.split_once(':').ok_or_else(unknown)?;
        let is = |known: &str| name_key(known) == name_key(name);
        match (
            Setting::ALL.into_iter().find(|setting| is(setting.name())),
            name_key(value).as_str(),
        ) {
            (Some(setting), value) => settings.set(setting, value)?,
            (None, way @ ("earned" | "awarded")) if is(FORFEITS) => {
                settings.rules.awards_forfeits = way == "awarded";
            }
            (None, weeks) if is(POSITION_WEEKS) => {
                let week =
                    |text: &str| text.parse().ok().filter(|week| (1..=MAX_WEEKS).contains(week));
                positions = weeks
                    .split_whitespace()
                    .map(week)
                    .collect::<Option<_>>()
                    .ok_or_else(unknown)?;
            }
            (None, _) => return Err(unknown().into()),
        }
    }
    Ok((settings, positions))
}
