//! X, O and the coach's signs, as pen strokes with round ends.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Stroke, Ui, Vec2, vec2};

use crate::engine::Mark;
use crate::gui::theme::{self, Palette};
use crate::strategy::Grade;

/// Draws as much of a mark as `progress`, from 0 to 1, says.
pub fn mark(painter: &Painter, mark: Mark, centre: Pos2, radius: f32, pen: Stroke, progress: f32) {
    match mark {
        Mark::X => {
            let arm = 0.84 * radius;
            let strokes = [(vec2(arm, arm), 0.0), (vec2(-arm, arm), 1.0)];
            for (reach, delay) in strokes {
                let part = 2.0 * progress - delay;
                line(painter, [centre - reach, centre + reach], pen, part);
            }
        }
        Mark::O if progress >= 1.0 => {
            // egui strokes a circle on its outside.
            painter.circle_stroke(centre, radius - pen.width / 2.0, pen);
        }
        Mark::O if progress > 0.0 => {
            let point = |step: u8| {
                let turns = 0.75 - progress * f32::from(step) / 48.0;
                centre + radius * Vec2::angled(TAU * turns)
            };
            stroke(painter, (0..=48).map(point).collect(), pen);
        }
        Mark::O => {}
    }
}

/// A mark that is only imagined. An X has three dashes in each stroke, and an O has eight.
pub fn dashed(painter: &Painter, mark: Mark, centre: Pos2, radius: f32, pen: Stroke) {
    match mark {
        Mark::X => {
            for reach in [vec2(radius, radius), vec2(-radius, radius)] {
                for [from, to] in [[-0.88, -0.44], [-0.28, 0.28], [0.44, 0.88]] {
                    painter.line(vec![centre + from * reach, centre + to * reach], pen);
                }
            }
        }
        Mark::O => {
            for dash in 0..8_u8 {
                let point = |part: f32| {
                    centre + radius * Vec2::angled(TAU * (f32::from(dash) + part) / 8.0)
                };
                painter.line([-0.3, -0.15, 0.0, 0.15, 0.3].map(point).into(), pen);
            }
        }
    }
}

/// A small mark beside a name.
pub fn icon(painter: &Painter, side: Mark, centre: Pos2, radius: f32, colour: Color32) {
    let pen = Stroke::new(0.3 * radius, colour);
    mark(painter, side, centre, radius, pen, 1.0);
}

/// Adds a small mark to a row.
pub fn add(ui: &mut Ui, mark: Mark, size: f32, colour: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(size));
    icon(ui.painter(), mark, rect.center(), size / 2.0, colour);
}

/// Adds a warning sign to a row.
pub fn add_warning(ui: &mut Ui, size: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(size));
    warning(ui.painter(), rect.center(), size / 2.0, theme::palette(ui));
}

/// An exclamation mark in a disc.
pub fn warning(painter: &Painter, centre: Pos2, radius: f32, palette: &Palette) {
    let pen = Stroke::new(0.26 * radius, palette.background);
    let at = |height: f32| centre + vec2(0.0, height * radius);
    painter.circle_filled(centre, radius, palette.error);
    line(painter, [at(-0.48), at(0.1)], pen, 1.0);
    painter.circle_filled(at(0.5), 0.6 * pen.width, pen.color);
}

/// A tick or a cross in a disc.
pub fn grade(painter: &Painter, grade: Grade, centre: Pos2, radius: f32, palette: &Palette) {
    let pen = Stroke::new(0.2 * radius, palette.background);
    let rim = Stroke::new(0.12 * radius, palette.background);
    let at = |x: f32, y: f32| centre + radius * vec2(x, y);
    match grade {
        Grade::Right => {
            painter.circle(centre, radius, palette.good, rim);
            stroke(
                painter,
                vec![at(-0.45, 0.03), at(-0.13, 0.35), at(0.45, -0.3)],
                pen,
            );
        }
        Grade::Wrong => {
            painter.circle(centre, radius, palette.error, rim);
            mark(painter, Mark::X, centre, 0.4 * radius, pen, 1.0);
        }
    }
}

/// Draws as much of a straight stroke as `progress` says.
pub fn line(painter: &Painter, [from, to]: [Pos2; 2], pen: Stroke, progress: f32) {
    if progress > 0.0 {
        stroke(painter, vec![from, from.lerp(to, progress.min(1.0))], pen);
    }
}

fn stroke(painter: &Painter, points: Vec<Pos2>, pen: Stroke) {
    for &end in points.first().into_iter().chain(points.last()) {
        painter.circle_filled(end, pen.width / 2.0, pen.color);
    }
    painter.line(points, pen);
}
