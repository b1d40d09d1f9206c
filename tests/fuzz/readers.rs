//! Fuzzes the reader that `READER` names, or all of them.
#![no_main]

#[path = "../format/readers.rs"]
mod readers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match std::env::var("READER").as_deref() {
        Ok("notation") => readers::notation(bytes),
        Ok("file") => readers::file(bytes),
        Ok("record") => readers::record(bytes),
        Ok("link") => readers::link(bytes),
        _ => readers::all(bytes),
    }
});
