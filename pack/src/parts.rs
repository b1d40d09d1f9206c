//! The splitter makes a chunk for each set of parts that share some code, which comes to hundreds.
//! Here small ones are joined, so that a screen takes a few requests and little that it does not need.

use crate::{FEATURES, run};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walrus::{ExportItem, ImportKind, Module, ModuleConfig};

/// How many bytes of unoptimised code are worth loading in vain, to save a request.
const A_REQUEST: i64 = 40_000;

struct Bundle {
    chunks: Vec<PathBuf>,
    bytes: i64,
    /// The parts that load it.
    users: BTreeSet<String>,
}

impl Bundle {
    fn gain_by_joining(&self, other: &Self) -> i64 {
        let both = self.users.intersection(&other.users).count();
        let waste = |of: &Self, users: usize| of.bytes * (users - both) as i64;
        A_REQUEST * both as i64 - waste(self, other.users.len()) - waste(other, self.users.len())
    }
}

/// Takes the chunks that each part needs, by the stems of their files. Returns the new files.
pub fn gather(needs: HashMap<String, Vec<String>>, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut loads: BTreeMap<_, _> = needs.keys().map(|part| (part.clone(), Vec::new())).collect();
    let mut files = Vec::new();
    for (number, bundle) in join(chunks(needs, folder)?).into_iter().enumerate() {
        let name = match Vec::from_iter(&bundle.users)[..] {
            [only] => only.clone(),
            _ => format!("shared{number}"),
        };
        files.push(folder.join(format!("{name}.wasm")));
        merge(&bundle.chunks, &files[number])?;
        bundle.users.into_iter().for_each(|part| loads.entry(part).or_default().push(name.clone()));
    }
    let mut script = fs::read_to_string("src/browser/parts.js")?;
    script += "import { initSync } from './tenpin.js';\n";
    for (part, files) in loads {
        script +=
            &format!("export const __wasm_split_load_{part} = loader(initSync, {files:?});\n");
    }
    fs::write(folder.join("__wasm_split.js"), script)?;
    Ok(files)
}

/// A bundle for each chunk.
fn chunks(needs: HashMap<String, Vec<String>>, folder: &Path) -> Result<Vec<Bundle>> {
    let mut users = BTreeMap::<PathBuf, BTreeSet<String>>::new();
    for (part, chunks) in needs {
        for chunk in chunks {
            users.entry(folder.join(format!("{chunk}.wasm"))).or_default().insert(part.clone());
        }
    }
    let bundle = |(chunk, users): (PathBuf, _)| {
        // wasm-merge stumbles over segments with like names, so the names go.
        let mut module = ModuleConfig::new().generate_name_section(false).parse_file(&chunk)?;
        module.emit_wasm_file(&chunk)?;
        Ok(Bundle { bytes: fs::metadata(&chunk)?.len() as i64, chunks: vec![chunk], users })
    };
    users.into_iter().map(bundle).collect()
}

/// Joins each bundle, smallest first, to the one with which that gains most, until none gains.
fn join(mut bundles: Vec<Bundle>) -> Vec<Bundle> {
    loop {
        bundles.sort_by_key(|bundle| bundle.bytes);
        let best_mate = |first: usize| {
            let gain = |second: usize| (bundles[first].gain_by_joining(&bundles[second]), second);
            let (gain, second) = (first + 1..bundles.len()).map(gain).max()?;
            (gain > 0).then_some((first, second))
        };
        let Some((first, second)) = (0..bundles.len()).find_map(best_mate) else { return bundles };
        let mate = bundles.remove(second);
        bundles[first].chunks.extend(mate.chunks);
        bundles[first].users.extend(mate.users);
        bundles[first].bytes += mate.bytes;
    }
}

fn merge(chunks: &[PathBuf], file: &Path) -> Result<()> {
    pass_imports_on(&chunks[0])?;
    let mut merge = Command::new("wasm-merge");
    for (place, chunk) in chunks.iter().enumerate() {
        merge.arg(chunk).arg(if place == 0 { "__wasm_split".into() } else { place.to_string() });
    }
    // Until the last is joined they seem to have a memory each. wasm-opt validates the outcome.
    run(merge.args(FEATURES).args(["--no-validation", "-o"]).arg(file))?;
    Ok(chunks.iter().try_for_each(fs::remove_file)?)
}

/// Each chunk imports the memory and the table. One takes them from the main program for all.
fn pass_imports_on(chunk: &Path) -> Result<()> {
    let mut module = Module::from_file(chunk)?;
    for import in module.imports.iter_mut() {
        import.module = "main".into();
        let item: ExportItem = match import.kind {
            ImportKind::Function(id) => id.into(),
            ImportKind::Table(id) => id.into(),
            ImportKind::Memory(id) => id.into(),
            ImportKind::Global(id) => id.into(),
            ImportKind::Tag(id) => id.into(),
        };
        module.exports.add(&import.name, item);
    }
    module.emit_wasm_file(chunk)
}
