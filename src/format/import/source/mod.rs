//! From a file's bytes to text or to grids of cells. Each heavy library is behind one function, so
//! that a page can load it when it is needed.

mod grid;
mod kind;
mod ods;
mod separated;
mod text;
mod workbook;

pub(super) use grid::Spacing;
pub use grid::{Grid, MAX_ROWS, Row};
pub use kind::is_workbook;
pub(super) use kind::{check_start, is_json_object, refuse_other_programs};
pub(super) use separated::split_cell;
pub use text::{decode, plain_text};
pub use workbook::{MAX_CELLS, MAX_UNPACKED_BYTES, read_workbook};
