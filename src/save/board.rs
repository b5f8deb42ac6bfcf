//! A puzzle's board in the file.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::learn::PuzzleName;

/// It is read without a `String` of its own, because a school's save has tens of thousands. A text
/// that is no board is no damage, and names no puzzle.
pub struct FileBoard(pub Option<PuzzleName>);

impl Serialize for FileBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.map(PuzzleName::written).unwrap_or_default())
    }
}

impl<'de> Deserialize<'de> for FileBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(BoardVisitor)
    }
}

struct BoardVisitor;

impl Visitor<'_> for BoardVisitor {
    type Value = FileBoard;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a board")
    }

    fn visit_str<E: de::Error>(self, board: &str) -> Result<FileBoard, E> {
        Ok(FileBoard(PuzzleName::of(board)))
    }
}
