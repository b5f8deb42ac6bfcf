//! Reads the choices, the settings and the window as they were meant. A value that makes no sense
//! takes its default, and costs nothing else in the save.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Damage;

/// A part of the file that holds a `T`.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Preferences<T> {
    value: T,
    /// The path of a key that `T` doesn't have, such as `/thema`.
    #[serde(skip)]
    unknown: Option<String>,
}

impl<T> Preferences<T> {
    pub fn new(value: T) -> Self {
        Self {
            value,
            unknown: None,
        }
    }

    /// The preferences, which stand under `key` in the file.
    pub fn read(self, key: &str) -> Result<T, Damage> {
        match self.unknown {
            Some(path) => Err(Damage::unknown_key(
                &(key.to_owned() + &path.replace('/', ".")),
            )),
            None => Ok(self.value),
        }
    }
}

impl<'de, T: Default + Serialize + DeserializeOwned> Deserialize<'de> for Preferences<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // The value is kept as text, because a `Value` can't hold a number such as 1e999.
        let written = <&RawValue>::deserialize(deserializer)?;
        let mut merged = serde_json::to_value(T::default()).unwrap_or_default();
        let unknown = merge::<T>(&mut merged, "", written).err();
        let value = T::deserialize(merged).unwrap_or_default();
        Ok(Self { value, unknown })
    }
}

/// Replaces the default at `path` with what was written there, as far as that still gives a `T`.
/// Returns the path of an unknown key as the error.
fn merge<T: DeserializeOwned>(
    merged: &mut Value,
    path: &str,
    written: &RawValue,
) -> Result<(), String> {
    if merged.pointer(path).ok_or(path)?.is_object() {
        let keys: BTreeMap<String, &RawValue> =
            serde_json::from_str(written.get()).unwrap_or_default();
        for (key, value) in keys {
            merge::<T>(merged, &format!("{path}/{key}"), value)?;
        }
        return Ok(());
    }
    for reading in readings(written) {
        let mut tried = merged.clone();
        *tried.pointer_mut(path).ok_or(path)? = reading;
        if T::deserialize(&tried).is_ok() {
            *merged = tried;
            break;
        }
    }
    Ok(())
}

/// What a person may have meant: `"Dark"` is `"dark"`, `"120%"` is 120, and 0 is `false`.
fn readings(written: &RawValue) -> Vec<Value> {
    let Ok(value) = serde_json::from_str::<Value>(written.get()) else {
        return Vec::new();
    };
    let text = match &value {
        Value::String(text) => text.trim().to_lowercase().replace('è', "e"),
        Value::Number(number) => number.to_string(),
        _ => return vec![value],
    };
    let meaning = match text.as_str() {
        "1" | "true" | "on" | "yes" => Value::Bool(true),
        "0" | "false" | "off" | "no" => Value::Bool(false),
        number => serde_json::from_str(number.trim_end_matches('%')).unwrap_or_default(),
    };
    vec![value, Value::String(text), meaning]
}
