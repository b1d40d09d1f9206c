//! Tells this site's other tabs that something stored has changed.

use super::page::listen;
use web_sys::BroadcastChannel;

#[derive(Clone)]
pub struct Tabs(Option<BroadcastChannel>);

impl Tabs {
    /// Calls `on_change` whenever another tab announces one.
    pub fn join(on_change: impl Fn() + 'static) -> Self {
        let channel = BroadcastChannel::new("tenpin").ok();
        if let Some(channel) = &channel {
            listen(channel, "message", move |_| on_change());
        }
        Self(channel)
    }

    pub fn announce_change(&self) {
        let _ = self.0.as_ref().map(|channel| channel.post_message(&"changed".into()));
    }
}
