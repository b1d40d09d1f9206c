//! The few reactive shapes that the views are built from. Leptos compiles a view anew for every
//! closure type in it, so closures are boxed here into a handful of types, which keeps the page small.

use crate::ui::view::{IntoBoxed, View};
use leptos::prelude::*;
use std::sync::Arc;

/// A text that may change.
pub type Text = Signal<String>;
/// What a control does.
pub type Action = Arc<dyn Fn() + Send + Sync>;

/// A function that a view can hold.
pub trait Reads<T>: Fn() -> T + Send + Sync + 'static {}
impl<T, F: Fn() -> T + Send + Sync + 'static> Reads<T> for F {}

pub fn live(text: impl Reads<String>) -> Text {
    fn derive(text: Box<dyn Reads<String>>) -> Text {
        Signal::derive(text)
    }
    derive(Box::new(text))
}

pub fn fixed(text: &str) -> Text {
    let text = text.to_string();
    live(move || text.clone())
}

pub fn flag(is_so: impl Reads<bool>) -> Signal<bool> {
    fn derive(is_so: Box<dyn Reads<bool>>) -> Signal<bool> {
        Signal::derive(is_so)
    }
    derive(Box::new(is_so))
}

/// A view that is brought up to date whenever what it reads changes.
pub fn dynamic(view: impl Reads<View>) -> View {
    fn erase(view: Box<dyn Reads<View>>) -> View {
        (move || view().unboxed()).boxed()
    }
    erase(Box::new(view))
}

pub fn nothing() -> View {
    all(Vec::new())
}

pub fn all(views: Vec<View>) -> View {
    super::view::children(views).boxed()
}

/// Runs now, and again whenever what it reads changes, for as long as the component is shown.
pub fn watch(effect: impl Reads<()>) {
    fn start(effect: Box<dyn Reads<()>>) {
        StoredValue::new_local(RenderEffect::new(move |_| effect()));
    }
    start(Box::new(effect));
}

/// A view that is built anew only when a number changes.
pub fn keyed(key: impl Reads<usize>, view: impl Fn(usize) -> View + Send + Sync + 'static) -> View {
    fn build(key: Box<dyn Reads<usize>>, view: Box<dyn Fn(usize) -> View + Send + Sync>) -> View {
        let key = Memo::new(move |_| key());
        dynamic(move || {
            let key = key.get();
            untrack(|| view(key))
        })
    }
    build(Box::new(key), Box::new(view))
}

pub fn when(is_shown: impl Reads<bool>, view: impl Reads<View>) -> View {
    fn build(is_shown: Box<dyn Reads<bool>>, view: Box<dyn Reads<View>>) -> View {
        keyed(move || is_shown().into(), move |shown| if shown == 0 { nothing() } else { view() })
    }
    build(Box::new(is_shown), Box::new(view))
}

/// One item of [`rows`].
pub struct Row<T> {
    values: Arc<std::sync::Mutex<Vec<T>>>,
    index: usize,
    changed: ArcTrigger,
}

impl<T: Clone> Row<T> {
    pub fn get(&self) -> T {
        self.changed.track();
        self.values.lock().unwrap_or_else(|poisoned| poisoned.into_inner())[self.index].clone()
    }
}

impl<T> Clone for Row<T> {
    fn clone(&self) -> Self {
        Self { values: self.values.clone(), index: self.index, changed: self.changed.clone() }
    }
}

/// A list in which only the rows that differ are told of a change. A memo for each row would do
/// the same, but would wake every row to find that out, and a ball would cost more with every player.
pub fn rows<T: PartialEq + Send + 'static>(
    items: impl Reads<Vec<T>>,
    view: impl Fn(usize, Row<T>) -> View + Send + Sync + 'static,
) -> View {
    let values = Arc::new(std::sync::Mutex::new(Vec::new()));
    let kept = values.clone();
    let update = move |mark_changed: &dyn Fn(usize)| {
        let items = items();
        let (count, mut kept) =
            (items.len(), kept.lock().unwrap_or_else(|poisoned| poisoned.into_inner()));
        // Values past the end stay, for a row that is read once more before it goes.
        for (index, item) in items.into_iter().enumerate() {
            match kept.get_mut(index) {
                Some(old) if *old == item => continue,
                Some(old) => *old = item,
                None => kept.push(item),
            }
            mark_changed(index);
        }
        count
    };
    list(
        Box::new(update),
        Box::new(move |index, changed| view(index, Row { values: values.clone(), index, changed })),
    )
}

type Update = dyn Fn(&dyn Fn(usize)) -> usize + Send + Sync;

fn list(update: Box<Update>, view: Box<dyn Fn(usize, ArcTrigger) -> View + Send + Sync>) -> View {
    let triggers = StoredValue::new(Vec::<ArcTrigger>::new());
    let count = move || {
        update(&|index| {
            _ = triggers.with_value(|triggers| triggers.get(index).map(ArcTrigger::notify))
        })
    };
    keyed(count, move |count| {
        let fresh: Vec<ArcTrigger> = (0..count).map(|_| ArcTrigger::new()).collect();
        triggers.set_value(fresh.clone());
        all(fresh.into_iter().enumerate().map(|(index, changed)| view(index, changed)).collect())
    })
}
