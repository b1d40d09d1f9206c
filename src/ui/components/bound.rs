use leptos::prelude::*;
use leptos::reactive::wrappers::write::SignalSetter;

/// What a field shows and edits: a signal, or a part of one.
pub struct Bound<T: Send + Sync + 'static> {
    pub value: Signal<T>,
    setter: SignalSetter<T>,
}

impl<T: Send + Sync> Clone for Bound<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Bound<T> {}

impl<T: Send + Sync> From<RwSignal<T>> for Bound<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self { value: signal.into(), setter: signal.into() }
    }
}

impl<T: Clone + PartialEq + Send + Sync> Bound<T> {
    pub fn new(
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        Self { value: Memo::new(move |_| get()).into(), setter: SignalSetter::map(set) }
    }

    /// Shows what is stored until it is edited, and again once something else is stored.
    pub fn over(stored: impl Fn() -> T + Send + Sync + 'static) -> Self {
        // Counted, so that an edit does not come back when an undo stores the old value again.
        let stored = Memo::new(move |last: Option<&(usize, T)>| match (last, stored()) {
            (Some((count, last)), now) => (count + usize::from(*last != now), now),
            (None, now) => (0, now),
        });
        let edited = RwSignal::new(None::<(usize, T)>);
        Self::new(
            move || {
                let stored = stored.get();
                edited.get().filter(|edited| edited.0 == stored.0).unwrap_or(stored).1
            },
            move |value| edited.set(Some((stored.get_untracked().0, value))),
        )
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    pub fn set(self, value: T) {
        self.setter.set(value);
    }

    pub fn update(self, edit: impl FnOnce(&mut T)) {
        let mut value = self.value.get_untracked();
        edit(&mut value);
        self.set(value);
    }

    /// One field of the value.
    pub fn part<P: Clone + PartialEq + Send + Sync>(self, of: fn(&mut T) -> &mut P) -> Bound<P> {
        Bound::new(
            move || of(&mut self.get()).clone(),
            move |part| self.update(|all| *of(all) = part),
        )
    }
}
