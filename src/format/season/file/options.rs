//! The `settings` cell, which lets an exported season come back whole: `Name: value; Name: value`.

use super::row::Cause;
use crate::engine::season::{MAX_WEEKS, Plan, Setting, Settings};
use crate::name_key;

/// It stands last, since a name may have a semicolon in it.
const NAME: &str = "League name:";
const POSITION_WEEKS: &str = "Position weeks";

pub fn write(plan: &Plan) -> String {
    let settings = &plan.settings;
    let texts = Setting::ALL.into_iter().map(|setting| (setting.name(), settings.text(setting)));
    let texts = texts.filter(|(_, text)| !text.is_empty());
    let mut parts: Vec<String> = texts.map(|(name, text)| format!("{name}: {text}")).collect();
    let weeks = plan.weeks.iter().zip(1..).filter(|(week, _)| week.is_position);
    let weeks: Vec<String> = weeks.map(|(_, number): (_, u32)| number.to_string()).collect();
    if !weeks.is_empty() {
        parts.push(format!("{POSITION_WEEKS}: {}", weeks.join(" ")));
    }
    parts.push(format!("{NAME} {}", settings.name));
    parts.join("; ")
}

/// The settings, and the position weeks.
pub fn read(cell: &str) -> Result<(Settings, Vec<u32>), Cause> {
    let (cell, name) = cell.split_once(NAME).unwrap_or((cell, ""));
    let (mut settings, mut positions) = (Settings::named(name.trim()), Vec::new());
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
