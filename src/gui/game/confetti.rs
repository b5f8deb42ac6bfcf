//! A second of confetti over the whole window.

use std::f32::consts::TAU;

use egui::epaint::RectShape;
use egui::{Color32, Id, LayerId, Order, Rect, Ui, Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::gui::theme;

const SECONDS: f32 = 1.1;
const PIECES: usize = 72;
const PIECE: Vec2 = vec2(11.0, 6.0);
const GOLD: Color32 = Color32::from_rgb(0xF2, 0xB1, 0x2E);

/// The confetti bursts when `celebrates` turns true, if animations are on.
pub fn show(ui: &Ui, celebrates: bool) {
    let id = Id::unique("confetti");
    let plays = celebrates && ui.style().animation_time > 0.0;
    let time = ui.animate_bool_with_time(id, plays, if plays { SECONDS } else { 0.0 });
    if time <= 0.0 || time >= 1.0 {
        return;
    }
    let p = theme::palette(ui);
    let window = ui.content_rect();
    let painter = ui.layer_painter(LayerId::new(Order::Foreground, id));
    // Each frame throws the same pieces again, and finds where they have got to.
    let mut rng = Pcg32::seed_from_u64(0);
    for colour in [p.x.colour, p.o.colour, p.good, GOLD]
        .into_iter()
        .cycle()
        .take(PIECES)
    {
        let throw = vec2(rng.random_range(-0.6..0.6), rng.random_range(-1.3..-0.3));
        let fall = vec2(0.0, 1.2 * time * time);
        let place = window
            .lerp_inside(vec2(0.5, 0.45) + throw * time.powf(0.7) * vec2(1.0, 0.6) + fall * 0.6);
        let fading = colour.gamma_multiply((4.0 * (1.0 - time)).min(1.0));
        let piece = RectShape::filled(Rect::from_center_size(place, PIECE), 1.0, fading);
        painter.add(piece.with_angle(TAU * rng.random_range(-2.0..2.0) * (time + 0.3)));
    }
}
