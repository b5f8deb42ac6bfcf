//! The colours, named for their purpose.

use egui::Color32;

use crate::engine::Mark;

/// A side's colour, and a background that goes with it. Text on the tint uses the text colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub colour: Color32,
    pub tint: Color32,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    pub is_dark: bool,
    /// The window's background, and also the colour of text on anything that is filled with a
    /// strong colour.
    pub background: Color32,
    pub square: Color32,
    pub edge: Color32,
    /// The outline of small things, for which `edge` is too faint.
    pub strong_edge: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    pub x: Side,
    pub o: Side,
    pub bar: Color32,
    pub error: Color32,
    pub error_background: Color32,
    pub good: Color32,
    pub good_background: Color32,
    /// For stars and trophies, never for text.
    pub gold: Color32,
    pub gold_background: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const fn side(colour: u32, tint: u32) -> Side {
    Side {
        colour: rgb(colour),
        tint: rgb(tint),
    }
}

const LIGHT: Palette = Palette {
    is_dark: false,
    background: rgb(0xF6_F3_EC),
    square: rgb(0xFF_FF_FF),
    edge: rgb(0xDD_D7_C9),
    strong_edge: rgb(0xC6_BF_AD),
    text: rgb(0x1F_24_30),
    quiet_text: rgb(0x5D_64_72),
    x: side(0x1F_5F_D1, 0xE2_EC_FC),
    o: side(0xC2_41_0C, 0xFC_E9_DD),
    bar: rgb(0xEC_E7_DB),
    error: rgb(0xA6_1B_1B),
    error_background: rgb(0xFB_E3_E0),
    good: rgb(0x17_70_3F),
    good_background: rgb(0xDF_F3_E5),
    gold: rgb(0xB3_71_00),
    gold_background: rgb(0xFC_E9_BF),
};

const DARK: Palette = Palette {
    is_dark: true,
    background: rgb(0x17_1A_21),
    square: rgb(0x24_29_35),
    edge: rgb(0x34_3B_4B),
    strong_edge: rgb(0x5E_68_7E),
    text: rgb(0xEE_F0_F5),
    quiet_text: rgb(0xA3_AB_BC),
    x: side(0x7D_B0_FF, 0x22_34_4F),
    o: side(0xFF_A0_66, 0x45_30_1F),
    bar: rgb(0x1F_23_2D),
    error: rgb(0xFF_B4_AB),
    error_background: rgb(0x4A_1F_1F),
    good: rgb(0x7B_DC_A0),
    good_background: rgb(0x1B_3B_2A),
    gold: rgb(0xF2_B1_2E),
    gold_background: rgb(0x47_38_17),
};

const LIGHT_HIGH_CONTRAST: Palette = Palette {
    background: Color32::WHITE,
    edge: Color32::BLACK,
    strong_edge: rgb(0x8C_8C_8C),
    text: Color32::BLACK,
    quiet_text: rgb(0x2A_2A_2A),
    x: side(0x00_3A_B0, 0xD6_E4_FF),
    o: side(0x92_2B_00, 0xFF_E1_CF),
    bar: rgb(0xE8_E8_E8),
    error: rgb(0x8A_00_00),
    good: rgb(0x00_52_26),
    ..LIGHT
};

const DARK_HIGH_CONTRAST: Palette = Palette {
    background: Color32::BLACK,
    square: Color32::BLACK,
    edge: Color32::WHITE,
    strong_edge: rgb(0x70_70_70),
    text: Color32::WHITE,
    quiet_text: rgb(0xE0_E0_E0),
    x: side(0x9C_C8_FF, 0x0E_24_45),
    o: side(0xFF_B8_85, 0x3D_22_0B),
    bar: rgb(0x1C_1C_1C),
    ..DARK
};

static PALETTES: [Palette; 4] = [LIGHT, DARK, LIGHT_HIGH_CONTRAST, DARK_HIGH_CONTRAST];

impl Palette {
    pub fn of(is_dark: bool, has_high_contrast: bool) -> &'static Self {
        &PALETTES[usize::from(is_dark) + 2 * usize::from(has_high_contrast)]
    }

    pub fn side(&self, mark: Mark) -> Side {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// A threat's stripe. It is opaque, so it is no darker where two cross.
    pub fn stripe(&self, mark: Mark) -> Color32 {
        self.square.lerp_to_gamma(self.side(mark).colour, 0.5)
    }

    /// The colour of chosen options and the main button.
    pub fn accent(&self) -> Side {
        self.x
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio that WCAG defines.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(|colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn icons_stand_out_and_small_boards_and_empty_bars_can_be_seen() {
        for p in &PALETTES {
            for ground in [p.background, p.square, p.bar, p.x.tint, p.o.tint] {
                for icon in [p.gold, p.x.colour, p.o.colour] {
                    assert!(contrast(icon, ground) >= 3.0, "{icon:?} on {ground:?}");
                }
            }
            assert!(contrast(p.gold, p.gold_background) >= 3.0);
            assert!(contrast(p.strong_edge, p.square) >= 1.8);
        }
    }

    #[test]
    fn text_stands_out_from_whatever_it_is_drawn_on() {
        for (index, p) in PALETTES.iter().enumerate() {
            let least = if index < 2 { 4.5 } else { 7.0 };
            let plain = vec![p.background, p.square, p.bar, p.x.tint, p.o.tint];
            let tints = vec![p.good_background, p.error_background];
            let strong = vec![p.x.colour, p.o.colour, p.good, p.error, p.quiet_text];
            for (text, grounds) in [
                (p.text, [plain.clone(), tints.clone()].concat()),
                (p.quiet_text, [plain.clone(), tints].concat()),
                (p.background, strong),
                (p.good, [plain.clone(), vec![p.good_background]].concat()),
                (p.error, [plain, vec![p.error_background]].concat()),
            ] {
                for ground in grounds {
                    assert!(contrast(text, ground) >= least, "{text:?} on {ground:?}");
                }
            }
        }
    }
}
