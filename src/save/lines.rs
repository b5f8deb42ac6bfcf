//! A list in the file whose items are large.

use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::value::to_raw_value;

/// Items, and what turns one into its part of the file. Each is written on one line, as indenting
/// would make it three times as long.
pub struct Lines<'a, Item, Part>(pub &'a [Item], pub fn(&Item) -> Part);

impl<Item, Part: Serialize> Serialize for Lines<'_, Item, Part> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(items, encode) = self;
        let mut list = serializer.serialize_seq(Some(items.len()))?;
        for item in *items {
            let line = to_raw_value(&encode(item)).map_err(S::Error::custom)?;
            list.serialize_element(&line)?;
        }
        list.end()
    }
}
