//! From a file's bytes to text or to grids of cells. Each heavy library is behind one function, so
//! that a page can load it when it is needed.

mod grid;
mod kind;
mod ods;
mod separated;
mod text;
mod workbook;

pub use grid::{Grid, MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, Row};
pub(crate) use grid::{NO_VALUE, Spacing, is_error};
pub use kind::{MAX_BYTES, is_workbook};
pub(super) use kind::{check_start, is_json_object, refuse_other_programs};
pub(super) use separated::split_cell;
pub use text::{decode, plain_text};
pub use workbook::read_workbook;

use crate::format::{FormatError, Pace};

impl Grid {
    /// A workbook's sheets, or the one grid of a text in any usual encoding.
    pub async fn read(bytes: &[u8], pace: &Pace) -> Result<Vec<Self>, FormatError> {
        if bytes.len() > MAX_BYTES {
            Err(FormatError::TooLarge)
        } else if is_workbook(bytes) {
            read_workbook(bytes, pace).await
        } else {
            Ok(vec![Self::of_text(&decode(bytes)?, pace).await?])
        }
    }
}
