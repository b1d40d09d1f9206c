//! Puts the page around the program, and names each file by its content.

use crate::run;
use anyhow::{Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

const MAIN: &str = "tenpin_bg.wasm";
/// The oldest browsers that the page runs in. It needs `:has()`, container queries and strict durability.
const BROWSERS: &str = "--target=chrome105,firefox126,safari16";

/// The loader must parse in a browser that is too old, so that it can say so.
const OLD_SYNTAX: [&str; 3] =
    ["--format=esm", "--target=es2017", "--supported:dynamic-import=true"];

/// wasm-bindgen lists the loader of the parts once for each part.
const REPEATED_IMPORTS: &str = "--log-override:duplicate-object-key=silent";

type Files = BTreeMap<String, Vec<u8>>;

/// Replaces the bound program in a folder with the whole site.
pub fn make(folder: &Path) -> Result<()> {
    let mut site = read(Path::new("assets"), "")?;
    let script = minified(&folder.join("tenpin.js"), &["--format=esm", REPEATED_IMPORTS])?;

    // The parts fit only the program that they were split from, so all share one hash.
    let mut parts = read(folder, ".wasm")?;
    let build = hash(parts.values());
    let wasm = format!("tenpin-{build}.wasm");
    site.extend(parts.remove(MAIN).map(|main| (wasm.clone(), main)));
    site.extend(parts.into_iter().map(|(name, part)| (format!("part-{build}-{name}"), part)));

    // A program in one piece has no place for the hash.
    let program = add(&mut site, "js", script.replace("@BUILD@", &build));
    let styles = add(&mut site, "css", minified(Path::new("style/screens.css"), &[])?);
    let loader = minified(Path::new("src/browser/loader.js"), &OLD_SYNTAX)?;
    let loader = fill(loader, &[("PROGRAM", &program), ("WASM", &wasm), ("STYLES", &styles)])?;
    let page = fill(
        fs::read_to_string("index.html")?,
        &[
            ("LOADER_HASH", &integrity(&loader)),
            ("LOADER", &loader),
            ("FIRST_STYLES", &minified(Path::new("style/first.css"), &[])?),
        ],
    )?;

    let worker = fs::read_to_string("src/browser/service-worker.js")?;
    let release =
        hash(site.values().map(Vec::as_slice).chain([page.as_bytes(), worker.as_bytes()]));
    let files = site.iter().map(|(name, bytes)| format!("{name},{}", integrity(bytes)));
    let files = files.collect::<Vec<_>>().join(" ");
    let worker = fill(worker, &[("RELEASE", &release), ("FILES", &files)])?;
    site.insert("service-worker.js".into(), worker.into());
    site.insert("index.html".into(), fill(page, &[("RELEASE", &release)])?.into());

    fs::remove_dir_all(folder)?;
    fs::create_dir(folder)?;
    Ok(site.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?)
}

fn read(folder: &Path, ending: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if name.ends_with(ending) {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Adds a file under a name made from its content, and returns that.
fn add(site: &mut Files, extension: &str, text: String) -> String {
    let name = format!("tenpin-{}.{extension}", hash([&text]));
    site.insert(name.clone(), text.into());
    name
}

fn hash(contents: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let digest = contents.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    format!("{digest:x}")[..16].into()
}

/// A hash in the form that browsers check.
fn integrity(content: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64.encode(Sha256::digest(content)))
}

/// A script or style sheet, with all that it imports.
fn minified(file: &Path, options: &[&str]) -> Result<String> {
    let usual = ["--bundle", "--minify", "--charset=utf8", "--log-level=warning", BROWSERS];
    Ok(run(Command::new("esbuild").arg(file).args(usual).args(options))?.trim().into())
}

/// Puts each value where its name stands between @ signs.
fn fill(mut text: String, values: &[(&str, &str)]) -> Result<String> {
    for (name, value) in values {
        let place = format!("@{name}@");
        ensure!(text.contains(&place), "There is no {place} to fill in");
        text = text.replace(&place, value);
    }
    Ok(text)
}
