//! The icons that `assets/build/glyphs.rs` lists: the enum `Glyph`, and their font.

include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

pub const FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/glyphs.ttf"));
