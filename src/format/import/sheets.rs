//! Which of a workbook's sheets to read.

use super::role::Role;
use super::source::Grid;
use super::table::{Certainty, Table};
use std::sync::Arc;

/// One sheet of a workbook, or all those of one layout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheets {
    /// What a form calls it.
    pub name: String,
    /// Whether it is the one choice that most plainly holds games.
    pub is_likeliest: bool,
    /// Never empty.
    pub grids: Vec<Arc<Grid>>,
}

impl Sheets {
    /// Each sheet, and then each set of sheets with the same header and roles.
    pub fn choices(grids: Vec<Grid>) -> Vec<Self> {
        let (mut choices, mut layouts) = (Vec::new(), Vec::<(Table, Vec<Arc<Grid>>)>::new());
        for grid in grids.into_iter().map(Arc::new) {
            let table = Table::of(&grid);
            choices.push(((doubt(table.as_ref()), 1), grid.name.clone(), vec![grid.clone()]));
            let Some(table) = table.filter(|table| table.header().is_some()) else { continue };
            match layouts.iter_mut().find(|(first, _)| first.has_layout_of(&table)) {
                Some((_, grids)) => grids.push(grid),
                None => layouts.push((table, vec![grid])),
            }
        }
        for (table, grids) in layouts.into_iter().filter(|(_, grids)| grids.len() > 1) {
            // With no names, each sheet may be another bowler's.
            let has_names =
                table.roles().iter().any(|role| matches!(role, Role::Player | Role::PlayerScores));
            let name = format!("All {} sheets like {}", grids.len(), grids[0].name);
            choices.push(((doubt(Some(&table)), if has_names { 0 } else { 2 }), name, grids));
        }
        let likeliest = (0..choices.len()).min_by_key(|&index| choices[index].0);
        let choice = |(index, (_, name, grids))| Self {
            name,
            is_likeliest: Some(index) == likeliest,
            grids,
        };
        choices.into_iter().enumerate().map(choice).collect()
    }
}

/// Least for a sheet that plainly holds games.
fn doubt(table: Option<&Table>) -> u8 {
    match table {
        Some(table) if table.rows().is_empty() || table.certainty() == Certainty::Summary => 4,
        Some(table) if table.certainty() == Certainty::Known => 0,
        Some(table) if table.holds_games() => 1,
        Some(_) => 2,
        None => 3,
    }
}
