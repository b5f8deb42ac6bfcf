//! Cuts the Lucide font, which is a megabyte, down to the icons that the window draws.

use std::fmt::{self, Write};

use font_subset::{Font, ParseError};
use lucide_icons::{Icon, LUCIDE_FONT_BYTES};

const USED: &[Icon] = &[
    Icon::ArrowLeft,
    Icon::ArrowRight,
    Icon::Bot,
    Icon::Calculator,
    Icon::ChartNoAxesColumnIncreasing,
    Icon::Check,
    Icon::ChevronLeft,
    Icon::ChevronRight,
    Icon::CircleCheck,
    Icon::CircleQuestionMark,
    Icon::CircleX,
    Icon::Eraser,
    Icon::Eye,
    Icon::Ghost,
    Icon::GraduationCap,
    Icon::Handshake,
    Icon::House,
    Icon::Lightbulb,
    Icon::ListOrdered,
    Icon::Lock,
    Icon::Maximize,
    Icon::Medal,
    Icon::Monitor,
    Icon::Moon,
    Icon::PartyPopper,
    Icon::Pencil,
    Icon::Phone,
    Icon::Play,
    Icon::Power,
    Icon::Redo2,
    Icon::Repeat,
    Icon::RotateCcw,
    Icon::Search,
    Icon::Settings,
    Icon::Signpost,
    Icon::Sparkles,
    Icon::StepForward,
    Icon::Sun,
    Icon::Trash2,
    Icon::Trophy,
    Icon::Type,
    Icon::Undo2,
    Icon::User,
    Icon::UserPlus,
    Icon::Users,
    Icon::Volume2,
    Icon::X,
    Icon::ZoomIn,
    Icon::ZoomOut,
];

pub fn font() -> Result<Vec<u8>, ParseError> {
    let characters = USED.iter().copied().map(char::from).collect();
    let whole = Font::opentype(LUCIDE_FONT_BYTES)?;
    Ok(whole.subset(&characters)?.to_opentype())
}

/// An enum of just those, so a missing one is an error, and one that nothing draws is dead code.
pub fn source() -> Result<String, fmt::Error> {
    let mut variants = String::new();
    let mut arms = String::new();
    for &icon in USED {
        writeln!(variants, "{icon:?},")?;
        writeln!(arms, "Glyph::{icon:?} => {:?},", char::from(icon))?;
    }
    Ok(format!(
        "#[derive(Clone, Copy, Debug)]
        pub enum Glyph {{ {variants} }}
        impl From<Glyph> for char {{
            fn from(glyph: Glyph) -> Self {{ match glyph {{ {arms} }} }}
        }}"
    ))
}
