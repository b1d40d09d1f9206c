//! How a player bowls, over the games that count.
//!
//! ```
//! use tenpin::engine::statistics::{Career, Selection};
//! use tenpin::{Command, Series, Statistics};
//!
//! let mut series = Series::of(&["Ann"])?;
//! series.apply(0, Command::SetTotal { line: 0, total: Some(167) })?;
//! let career = Career::of([&series], "ann", &Selection::default());
//! assert_eq!(Statistics::of(&career.games).average(), Some(167));
//! assert_eq!(career.form().earlier.average(), None);
//! # Ok::<(), tenpin::BowlingError>(())
//! ```

mod best;
mod career;
mod counted;
mod earlier;
mod figures;
mod groups;
mod highlight;
mod menus;
mod trends;

pub use best::BestSeries;
pub use career::{Career, Selection};
pub use counted::CountedGame;
pub use earlier::EarlierGames;
pub use figures::{Rate, Statistics};
pub use groups::{HeadToHead, Pinfall};
pub use highlight::{Average, Highlight};
pub use menus::Menus;
pub use trends::{FORM_GAMES, Form, Rolling};
