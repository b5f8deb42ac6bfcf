//! The light and dark colours, named for their purpose.

use egui::{Color32, Context, Theme, ThemePreference};

use crate::engine::Mark;
use crate::save;

/// A side's colour, and a background that goes with it. Text on the tint uses the text colour.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub colour: Color32,
    pub tint: Color32,
}

#[derive(Debug)]
pub struct Palette {
    pub background: Color32,
    pub square: Color32,
    pub edge: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    pub x: Side,
    pub o: Side,
    pub bar: Color32,
    pub error: Color32,
    pub error_background: Color32,
    pub good: Color32,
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
    background: rgb(0xF6_F3_EC),
    square: rgb(0xFF_FF_FF),
    edge: rgb(0xDD_D7_C9),
    text: rgb(0x1F_24_30),
    quiet_text: rgb(0x5D_64_72),
    x: side(0x1F_5F_D1, 0xE2_EC_FC),
    o: side(0xC2_41_0C, 0xFC_E9_DD),
    bar: rgb(0xEC_E7_DB),
    error: rgb(0xA6_1B_1B),
    error_background: rgb(0xFB_E3_E0),
    good: rgb(0x17_70_3F),
};

const DARK: Palette = Palette {
    background: rgb(0x17_1A_21),
    square: rgb(0x24_29_35),
    edge: rgb(0x34_3B_4B),
    text: rgb(0xEE_F0_F5),
    quiet_text: rgb(0xA3_AB_BC),
    x: side(0x7D_B0_FF, 0x22_34_4F),
    o: side(0xFF_A0_66, 0x45_30_1F),
    bar: rgb(0x1F_23_2D),
    error: rgb(0xFF_B4_AB),
    error_background: rgb(0x4A_1F_1F),
    good: rgb(0x7B_DC_A0),
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub fn side(&self, mark: Mark) -> Side {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// The colour of chosen options and the main button.
    pub fn accent(&self) -> Side {
        self.x
    }
}

pub fn install_font(ctx: &Context) {
    let mut fonts = egui::FontDefinitions::empty();
    let inter = egui::FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
    fonts.font_data.insert("Inter".into(), inter.into());
    for family in fonts.families.values_mut() {
        family.push("Inter".into());
    }
    ctx.set_fonts(fonts);
    ctx.all_styles_mut(|style| style.visuals.text_options = egui::Visuals::dark().text_options);
}

/// Tells egui which theme the player has chosen.
pub fn apply(ctx: &Context, chosen: save::Theme) {
    let preference = match chosen {
        save::Theme::System => ThemePreference::System,
        save::Theme::Light => ThemePreference::Light,
        save::Theme::Dark => ThemePreference::Dark,
    };
    if ctx.options(|options| options.theme_preference) != preference {
        ctx.set_theme(preference);
        ctx.request_repaint();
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
    fn text_stands_out_from_whatever_it_is_drawn_on() {
        for p in [&LIGHT, &DARK] {
            for (text, grounds) in [
                (
                    p.text,
                    vec![p.background, p.square, p.bar, p.x.tint, p.o.tint],
                ),
                (p.quiet_text, vec![p.background, p.square, p.bar]),
                (p.accent().colour, vec![p.background]),
                (p.good, vec![p.square]),
                (p.error, vec![p.error_background, p.square]),
            ] {
                for ground in grounds {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
        }
    }
}
