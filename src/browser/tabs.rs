//! Tells this site's other tabs that something stored has changed.

use super::page::listen;
use web_sys::BroadcastChannel;

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("tenpin").ok();
}

pub fn announce_change() {
    CHANNEL.with(|channel| {
        drop(channel.as_ref().map(|channel| channel.post_message(&"changed".into())))
    });
}

pub fn on_change(handler: fn()) {
    CHANNEL.with(|channel| {
        channel.iter().for_each(|channel| listen(channel, "message", move |_| handler()))
    });
}
