//! Lets the compiler check the program's use of the English messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

/// A struct for each message with a field for each argument, and a macro that fills it in. So a
/// wrong id or argument is an error, and a message that nothing uses is dead code.
pub fn checks(messages: &BTreeMap<&str, BTreeSet<&str>>) -> Result<String, std::fmt::Error> {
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
