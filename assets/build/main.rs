//! Cargo's build script. It writes the checks that `wording` includes and the vocabulary that
//! `players` includes, and gives the Windows programs their icon and version.

mod messages;
#[path = "../../src/wording/outline.rs"]
mod outline;
mod vocabulary;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

const LOCALES: &str = "assets/locales";
const ENGLISH: &str = "assets/locales/en.ftl";
const ICON: &str = "assets/windows/tictactoe.ico";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    println!("cargo::rerun-if-changed={ICON}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = fs::read_to_string(ENGLISH)?;
    let checks = messages::checks(&outline::outline(&english)?)?;
    fs::write(out.join("checks.rs"), checks)?;
    fs::write(
        out.join("vocabulary.rs"),
        vocabulary::constants(&locales()?)?,
    )?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        add_resources();
    }
    Ok(())
}

fn locales() -> io::Result<Vec<String>> {
    let mut texts = Vec::<String>::new();
    for entry in fs::read_dir(LOCALES)? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "ftl") {
            texts.push(fs::read_to_string(path)?);
        }
    }
    // The folder's own order differs between machines.
    texts.sort();
    Ok(texts)
}

fn add_resources() {
    let mut resources = winresource::WindowsResource::new();
    resources
        .set_icon(ICON)
        .set("ProductName", "Tic-Tac-Toe")
        .set("FileDescription", "Tic-Tac-Toe");
    // The game builds with Rust alone, which has no resource compiler.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the programs get no icon: {error}");
    }
}
