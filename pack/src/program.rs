//! From the compiler's one file to `tenpin.js`, `tenpin_bg.wasm` and the parts that load on demand.

use crate::run;
use anyhow::{Result, anyhow};
use std::fs;
use std::path::Path;
use std::process::Command;
use wasm_bindgen_cli_support::Bindgen;

const WASM_OPT: &[&str] = &[
    "-Oz",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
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
    let parts = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    bind(&main, folder)?;
    fs::remove_file(main)?;
    for file in parts.split_modules.iter().chain([&folder.join("tenpin_bg.wasm")]) {
        run(Command::new("wasm-opt").args(WASM_OPT).arg(file).arg("-o").arg(file))?;
    }
    Ok(())
}

pub fn bind(wasm: &Path, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    // The parts find the main program's memory and table by its exports.
    bindgen.input_path(wasm).out_name("tenpin").web(true)?.keep_lld_exports(true).demangle(false);
    bindgen.generate(folder)
}
