//! Nothing points back: a folder names only the layers under it.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::Path;

/// Each folder of `src`, and the paths that its code must not name.
const BARRED: [(&str, &[&str]); 6] = [
    (
        "engine",
        &["crate::format", "crate::store", "crate::browser", "crate::ui", "serde", "leptos"],
    ),
    ("format", &["crate::store", "crate::browser", "crate::ui", "leptos"]),
    ("store", &["crate::browser", "crate::ui", "leptos", "web_sys"]),
    ("browser", &["crate::engine", "crate::ui"]),
    ("ui/state", &["components::", "screens::"]),
    ("ui/components", &["screens::"]),
];

/// The lines of code under a path that name something barred.
fn breaches(path: &Path, barred: &[&str]) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| breaches(&entry.unwrap().path(), barred)).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let found = code.filter(|line| barred.iter().any(|name| line.contains(name)));
    found.map(|line| format!("{}: {line}", path.display())).collect()
}

#[test]
fn no_layer_names_one_above_it() {
    for (folder, barred) in BARRED {
        assert_eq!(breaches(&Path::new("src").join(folder), barred), [""; 0]);
    }
}
