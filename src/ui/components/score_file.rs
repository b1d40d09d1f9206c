//! From a chosen file to its text or its cells. Each heavy library is downloaded only for a file
//! that needs it.

use super::lazy::on_demand;
use crate::browser::files;
use crate::format::import::{
    Grid, Import, MAX_BYTES, decode, is_workbook, plain_text, read_workbook,
};
use crate::format::{FormatError, Pace};
use std::error::Error;
use std::pin::Pin;
use web_sys::File;

type Reading<'a, T> = Pin<Box<dyn Future<Output = Result<T, FormatError>> + 'a>>;
type Decoder = fn(&[u8]) -> Result<String, FormatError>;
type WorkbookReader = for<'a> fn(&'a [u8], &'a Pace) -> Reading<'a, Vec<Grid>>;
type TableReader = for<'a> fn(&'a str, &'a Pace) -> Reading<'a, Grid>;

on_demand!(encodings: Decoder = decode);
on_demand!(workbooks: WorkbookReader = |bytes, pace| Box::pin(read_workbook(bytes, pace)));
on_demand!(tables: TableReader = |text, pace| Box::pin(Grid::of_text(text, pace)));

/// What a file holds.
pub enum Contents {
    Text(String),
    /// Never empty.
    Sheets(Vec<Grid>),
}

/// The refusal is a sentence.
pub async fn read_file(file: &File, pace: &Pace) -> Result<Contents, Box<dyn Error>> {
    let unreadable = "The browser could not read this file.";
    let start = files::read(file, 1024.0).await.ok_or(unreadable)?;
    Import::check_start(&start, file.size() as u64)?;
    let bytes = files::read(file, file.size()).await.ok_or(unreadable)?;
    if is_workbook(&bytes) {
        let read = workbooks().await.map_err(|refusal| refusal.to_string())?;
        return Ok(Contents::Sheets(read(&bytes, pace).await?));
    }
    Ok(Contents::Text(match plain_text(&bytes) {
        Some(text) => text?,
        None => encodings().await.map_err(|refusal| refusal.to_string())?(&bytes)?,
    }))
}

/// A workbook's sheets, or the one grid of a text: what [`Grid::read`] gives.
pub async fn read_grids(file: &File, pace: &Pace) -> Result<Vec<Grid>, Box<dyn Error>> {
    if file.size() > MAX_BYTES as f64 {
        return Err(FormatError::TooLarge.into());
    }
    match read_file(file, pace).await? {
        Contents::Sheets(sheets) => Ok(sheets),
        Contents::Text(text) => {
            let split = tables().await.map_err(|refusal| refusal.to_string())?;
            Ok(vec![split(&text, pace).await?])
        }
    }
}
