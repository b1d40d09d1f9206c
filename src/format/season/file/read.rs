//! From a table's rows to a [`SeasonFile`].

use super::columns::{Column, SeasonColumns};
use super::refusal::NotASeasonFile;
use super::row::{self, Cells, Said};
use super::{SeasonFile, options};
use crate::format::Pace;
use crate::format::import::finder::{self, Copies};
use crate::format::import::{Grid, Origin, Unread};

/// More rows than the largest season has.
const MAX_ROWS: usize = 70_000;

impl SeasonFile {
    /// Whether a table has a season file's header.
    pub(crate) fn is_one(grid: &Grid) -> bool {
        SeasonColumns::find(grid).is_ok()
    }

    /// Reads every row that it can, and lists the others.
    pub async fn read(grid: &Grid, pace: &Pace) -> Result<Self, NotASeasonFile> {
        let columns = SeasonColumns::find(grid)?;
        if grid.rows.len() > MAX_ROWS {
            return Err(NotASeasonFile::TooLong);
        }
        let (mut file, mut rows) =
            (Self { ignored: columns.ignored.clone(), ..Self::default() }, Vec::new());
        let mut team_notes = Vec::new();
        file.tells_forfeits = columns.has(Column::Forfeit);
        let header = &grid.rows[columns.row];
        let (mut copies, mut last_header) = (Copies::default(), Origin::default());
        for (index, row) in grid.rows.iter().enumerate().skip(columns.row + 1) {
            pace.step(index, grid.rows.len()).await;
            let origin = Origin { sheet: 0, line: row.line };
            if finder::repeats(header, row) {
                last_header = origin;
                continue;
            }
            let mut note = |cause: row::Cause| {
                file.unread.push(Unread { line: row.line, cause: cause.to_string() })
            };
            let mut read = || -> Result<Said, row::Cause> {
                finder::check_row(grid, Some(header), row, columns.needed())?;
                let cells = Cells { columns: &columns, row };
                let (said, notes) = (cells.read()?, cells.team_notes()?);
                if matches!(&said, Said::Night(night) if night.entry.is_some()) {
                    let cells: Vec<&str> = columns.needed().map(|place| row.cell(place)).collect();
                    copies.check(cells, last_header, origin)?;
                }
                team_notes.extend(notes.map(|notes| (row.line, notes)));
                Ok(said)
            };
            match read() {
                Ok(said) => rows.push((row.line, said)),
                Err(cause) => note(cause),
            }
            let cell = columns.cell(row, Column::Settings);
            if !cell.is_empty() {
                match options::read(cell) {
                    Ok((settings, weeks)) => {
                        (file.settings, file.position_weeks) = (Some(settings), weeks)
                    }
                    Err(cause) => note(cause),
                }
            }
        }
        file.gather(&rows);
        file.gather_team_notes(team_notes);
        file.unread.sort_by_key(|unread| unread.line);
        Ok(file)
    }
}
