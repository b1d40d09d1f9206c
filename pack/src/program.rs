//! From the compiler's one file to `tenpin.js`, `tenpin_bg.wasm` and the parts that load on demand.

use crate::{FEATURES, parts, run};
use anyhow::{Result, anyhow};
use std::fs;
use std::path::Path;
use std::process::Command;
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

/// Functions that stay apart, and stand beside their like, compress better.
const WASM_OPT: &[&str] = &[
    "-Oz",
    "--one-caller-inline-max-function-size=20",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
];

/// Splits at each `on_demand!`. That must come before wasm-bindgen, which drops the relocations.
pub fn split(wasm: &Path, folder: &Path) -> Result<()> {
    let (bytes, main) = (fs::read(wasm)?, folder.join("main.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&bytes);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.main_module = "./tenpin.js";
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    let parts = parts::gather(split.prefetch_map, folder)?;
    bind(&main, folder)?;
    fs::remove_file(main)?;
    let main = folder.join("tenpin_bg.wasm");
    shorten_imports(&main, &folder.join("tenpin.js"))?;
    for file in parts.iter().chain([&main]) {
        run(Command::new("wasm-opt").args(FEATURES).args(WASM_OPT).arg(file).arg("-o").arg(file))?;
    }
    Ok(())
}

/// wasm-bindgen ends each import's name with a hash. No minifier can shorten a name that two files share.
fn shorten_imports(wasm: &Path, script: &Path) -> Result<()> {
    let (mut module, mut text) = (Module::from_file(wasm)?, fs::read_to_string(script)?);
    let imports = module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    for (number, import) in imports.enumerate() {
        let long = std::mem::replace(&mut import.name, format!("i{number}"));
        text = text.replace(&long, &import.name);
    }
    fs::write(script, text)?;
    module.emit_wasm_file(wasm)
}

pub fn bind(wasm: &Path, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    // The parts find the main program's memory and table by its exports.
    bindgen.input_path(wasm).out_name("tenpin").web(true)?.keep_lld_exports(true).demangle(false);
    bindgen.generate(folder)
}
