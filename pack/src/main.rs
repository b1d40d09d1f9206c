//! The steps between the compiler and a static host. It runs in the repository's root.

mod parts;
mod program;
mod site;

use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::process::{Command, Stdio};

const USAGE: &str = "Usage: pack (split | whole) PROGRAM.wasm FOLDER, or pack site FOLDER";

/// What the compiler uses beyond the first WebAssembly, and Binaryen does not expect.
const FEATURES: [&str; 2] = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["split", wasm, folder] => {
            program::split(Path::new(wasm), Path::new(folder))?;
            site::make(Path::new(folder))
        }
        ["whole", wasm, folder] => {
            program::bind(Path::new(wasm), Path::new(folder))?;
            site::make(Path::new(folder))
        }
        // Trunk has bound the program already.
        ["site", folder] => site::make(Path::new(folder)),
        _ => bail!(USAGE),
    }
}

/// Runs a tool, and returns what it printed.
fn run(tool: &mut Command) -> Result<String> {
    let name = tool.get_program().display().to_string();
    let output = tool.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("{name} could not be started"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}
