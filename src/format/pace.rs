use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

type Pause = dyn Fn(usize) -> Pin<Box<dyn Future<Output = ()>>>;

/// Lets long work report progress and give way, so that a page keeps answering. The default never
/// waits: pass the work to [`at_once`].
#[derive(Default)]
pub struct Pace(Option<Box<Pause>>);

impl Pace {
    /// Calls `pause` now and then with the percentage done, and waits for what it returns.
    pub fn new(pause: impl Fn(usize) -> Pin<Box<dyn Future<Output = ()>>> + 'static) -> Self {
        Self(Some(Box::new(pause)))
    }

    /// To be called for each item of a loop.
    pub(crate) async fn step(&self, item: usize, items: usize) {
        const ITEMS_A_PAUSE: usize = 64;
        if let Some(pause) = self.0.as_ref().filter(|_| item.is_multiple_of(ITEMS_A_PAUSE)) {
            pause((item as u64 * 100 / items.max(1) as u64) as usize).await;
        }
    }

    /// Reports progress but does not wait, for work that a pause would end.
    pub fn tell(&self, item: usize, items: usize) {
        let _ = pin!(self.step(item, items)).poll(&mut Context::from_waker(Waker::noop()));
    }
}

/// Runs work with the default [`Pace`] to its end.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
