use super::app;
use crate::browser::{clock, page};
use crate::format::Pace;
use futures_util::future::{AbortHandle, Abortable};
use leptos::prelude::*;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

/// How long work may hold the page before it gives way.
const SLICE_MS: u64 = 40;

/// Long work of which only the latest matters: starting it again drops what was running.
#[derive(Default)]
pub struct Job(Cell<Option<AbortHandle>>);

impl Job {
    pub fn start(&self, work: impl Future<Output = ()> + 'static) {
        self.start_boxed(Box::pin(work));
    }

    fn start_boxed(&self, work: Pin<Box<dyn Future<Output = ()>>>) {
        self.stop();
        let (handle, registration) = AbortHandle::new_pair();
        self.0.set(Some(handle));
        page::spawn(async { _ = Abortable::new(work, registration).await });
    }

    pub fn stop(&self) {
        if let Some(running) = self.0.take() {
            running.abort();
        }
    }

    /// A pace that keeps the page answering, and shows a progress bar until it is dropped.
    pub fn pace() -> Pace {
        let bar = Rc::new(Bar { slice_start: Cell::new(clock::now()) });
        Pace::new(move |percent| {
            let bar = bar.clone();
            Box::pin(async move {
                if clock::now().abs_diff(bar.slice_start.get()) >= SLICE_MS {
                    app().notices.progress.set(Some(percent));
                    clock::sleep(0).await;
                    bar.slice_start.set(clock::now());
                }
            })
        })
    }
}

struct Bar {
    slice_start: Cell<u64>,
}

impl Drop for Bar {
    fn drop(&mut self) {
        app().notices.progress.set(None);
    }
}
