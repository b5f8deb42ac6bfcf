//! Cargo's build script. It lets the compiler check the program's use of the English messages, and
//! gives the Windows programs their icon and version.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

#[path = "../src/wording/outline.rs"]
mod outline;

const ENGLISH: &str = "assets/locales/en.ftl";
const ICON: &str = "assets/windows/tictactoe.ico";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    println!("cargo::rerun-if-changed={ICON}");
    let english = fs::read_to_string(ENGLISH)?;
    let checks = checks(&outline::outline(&english)?)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("checks.rs"), checks)?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        add_resources();
    }
    Ok(())
}

/// A struct for each message with a field for each argument, and a macro that fills it in. So a
/// wrong id or argument is an error, and a message that nothing uses is dead code.
fn checks(messages: &BTreeMap<&str, BTreeSet<&str>>) -> Result<String, std::fmt::Error> {
    let mut structs = String::new();
    let mut arms = String::new();
    for (id, arguments) in messages {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        let name: String = id.split('-').map(capitalised).collect();
        writeln!(structs, "pub struct {name}Message {{")?;
        for argument in arguments {
            writeln!(structs, "    pub {argument}: (),")?;
        }
        writeln!(structs, "}}")?;
        let filled = format!("$crate::wording::checks::{name}Message {{ $($name: ()),* }}");
        writeln!(
            arms,
            "({id:?} $($name:ident)*) => {{ let {filled} = {filled}; }};"
        )?;
    }
    Ok(format!(
        "{structs}macro_rules! check {{\n{arms}}}\npub(crate) use check;\n"
    ))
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
