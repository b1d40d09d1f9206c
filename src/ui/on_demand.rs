//! Functions that are downloaded when they are first used.

use leptos::wasm_split::SplitLoaderError;
use std::fmt;
use std::pin::Pin;

/// A part did not arrive. Asking for it again tries again.
#[derive(Clone, Copy, Debug)]
pub struct NotLoaded;

impl From<SplitLoaderError> for NotLoaded {
    fn from(_: SplitLoaderError) -> Self {
        Self
    }
}

impl fmt::Display for NotLoaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This part of Tenpin could not be loaded. Check the connection, and try again.")
    }
}

pub type Loading<T> = Pin<Box<dyn Future<Output = Result<T, NotLoaded>>>>;

/// `on_demand!(name: Type = value)` makes `fn name() -> Loading<Type>`. The value is a function, and
/// all that only it reaches goes into a file of its own. This is Leptos's `#[lazy]`, except that it
/// does not panic where the file fails to load, and that a program in one piece runs too.
macro_rules! on_demand {
    ($visibility:vis $name:ident: $kind:ty = $value:expr) => {
        $visibility fn $name() -> $crate::ui::on_demand::Loading<$kind> {
            #[cfg(feature = "split")]
            #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
            fn $name() -> Result<$kind, $crate::ui::on_demand::NotLoaded> {
                Ok($value)
            }
            #[cfg(not(feature = "split"))]
            async fn $name() -> Result<$kind, $crate::ui::on_demand::NotLoaded> {
                Ok($value)
            }
            Box::pin($name())
        }
    };
}

pub(crate) use on_demand;
