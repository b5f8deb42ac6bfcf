//! Which messages a Fluent file offers, and what they need. The build script and the tests use it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Patterns<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Each message with its arguments, but not the file's own helpers, whose ids begin with `part-`.
pub fn outline(source: &str) -> Result<BTreeMap<&str, BTreeSet<&str>>, String> {
    let file = fluent_syntax::parser::parse(source).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut patterns = Patterns::new();
    for entry in file.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = message.value
            && patterns.insert(message.id.name, pattern).is_some()
        {
            return Err(format!("{} is there twice", message.id.name));
        }
    }
    let mut outline = BTreeMap::new();
    for (&id, pattern) in patterns.iter().filter(|(id, _)| !id.starts_with("part-")) {
        add_arguments(pattern, &patterns, outline.entry(id).or_default())?;
    }
    Ok(outline)
}

/// Finds the arguments that a pattern needs, also through the messages that it refers to.
fn add_arguments<'a>(
    pattern: &Pattern<&'a str>,
    all: &Patterns<'a>,
    found: &mut BTreeSet<&'a str>,
) -> Result<(), String> {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline,
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                for variant in variants {
                    add_arguments(&variant.value, all, found)?;
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                // A list comes with its length.
                found.insert(id.name.strip_suffix("-count").unwrap_or(id.name));
            }
            InlineExpression::MessageReference { id, .. } => {
                let helper = all.get(id.name).ok_or(format!("{} is missing", id.name))?;
                add_arguments(helper, all, found)?;
            }
            _ => {}
        }
    }
    Ok(())
}
