//! The one type that components return.

use leptos::prelude::*;

/// Any view, one pointer wide. An `AnyView` is fourteen words, and the code that moved those about
/// was a good part of the download.
pub struct View(Box<AnyView>);

impl View {
    /// The view as Leptos takes it.
    pub fn unboxed(self) -> AnyView {
        *self.0
    }
}

pub trait IntoBoxed: IntoAny + Sized {
    fn boxed(self) -> View {
        View(Box::new(self.into_any()))
    }
}

impl<T: IntoAny> IntoBoxed for T {}

/// Views as the children of an element.
pub fn children(views: Vec<View>) -> Vec<AnyView> {
    views.into_iter().map(View::unboxed).collect()
}
