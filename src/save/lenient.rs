//! Reads a preference as it was meant. One that makes no sense costs only itself, not the save.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// A value, unless it is missing or makes no sense.
#[derive(Serialize)]
pub struct Lenient<T>(pub Option<T>);

impl<T> Default for Lenient<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<T> for Lenient<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Value::deserialize(deserializer)?;
        let read = |value: &Value| T::deserialize(value).ok();
        let meant = read(&written).or_else(|| other_readings(&written).iter().find_map(read));
        Ok(Self(meant))
    }
}

/// What else a person may have meant: `"Dark"` is `"dark"`, `"120%"` is 120, and 0 is `false`.
fn other_readings(written: &Value) -> Vec<Value> {
    let text = match written {
        Value::String(text) => text.trim().to_lowercase().replace('è', "e"),
        Value::Number(number) => number.to_string(),
        _ => return Vec::new(),
    };
    let meaning = match text.as_str() {
        "1" | "true" | "on" | "yes" => Value::Bool(true),
        "0" | "false" | "off" | "no" => Value::Bool(false),
        number => serde_json::from_str(number.trim_end_matches('%')).unwrap_or_default(),
    };
    vec![Value::String(text), meaning]
}
