//! What one square looks like, and what it is called. Each sign has one meaning:
//!
//! | sign | meaning |
//! |---|---|
//! | a tint and a dot | the last move |
//! | a faint mark | a move that could be made |
//! | a green outline | the move to make |
//! | a red outline | a move that was refused or wrong |
//! | a warning sign | a square to avoid |

use egui::{Align, Align2, Color32, Rect, RichText, Stroke, Ui, Vec2, vec2};

use super::button::Surface;
use super::marks;
use super::text::{lay_out, paint};
use crate::engine::{Ending, Mark, Square};
use crate::gui::theme::{self, BUTTON, HAIRLINE, OUTLINE, Palette, SMALL, THICK};
use crate::strategy::{Forecast, Outcome, Picture};
use crate::wording::{Words, say};

// As parts of the square's side.
const MARK: f32 = 0.255;
const PEN: f32 = 0.078;
const DIGIT: f32 = 0.24;
const VERDICT: f32 = 0.16;
const CAPTION: f32 = 0.11;
/// From a corner to the middle of what stands in it.
const INSET: f32 = 0.14;

pub struct Face<'a> {
    pub square: Square,
    pub rect: Rect,
    pub picture: &'a Picture,
    pub words: &'a Words,
    pub palette: &'static Palette,
}

impl Face<'_> {
    fn mark(&self) -> Option<Mark> {
        self.picture.position.board().get(self.square)
    }

    fn is_to_play(&self) -> bool {
        self.picture
            .sketch
            .play
            .is_some_and(|(_, it)| it == self.square)
    }

    /// The mark that the coach imagines here.
    fn imagined(&self) -> Option<Mark> {
        let sketch = &self.picture.sketch;
        let mut moves = sketch.reply.into_iter().chain(sketch.play);
        let found = moves.find(|&(_, square)| square == self.square);
        found
            .map(|(mark, _)| mark)
            .filter(|_| self.mark().is_none())
    }

    /// In a review: `Mistake` or `Better`, and its colour.
    fn judgement(&self) -> Option<(String, Color32)> {
        if !self.picture.is_judged {
            None
        } else if self.picture.blamed == Some(self.square) {
            Some((say!(self.words, "mistake"), self.palette.error))
        } else {
            self.is_to_play()
                .then(|| (say!(self.words, "better"), self.palette.good))
        }
    }

    pub fn name(&self) -> String {
        let words = self.words;
        let forecast = self.picture.forecast(self.square);
        let traps = forecast.and_then(|it| it.traps);
        let parts = [
            Some(words.square_in(self.picture.position, self.square)),
            forecast.map(|it| words.outcome(it.outcome)),
            traps.map(|(count, total)| words.losing_replies(count, total)),
            self.judgement().map(|(text, _)| text),
        ];
        words.commas(parts.into_iter().flatten())
    }

    /// The fill and outline at rest, and under the mouse.
    pub fn surfaces(&self) -> [Surface; 2] {
        let p = self.palette;
        let position = self.picture.position;
        let plain = |fill: Color32| Surface::new(fill, HAIRLINE, p.edge);
        let mut surface = match (self.mark(), position.ending()) {
            (Some(_), _) if self.is_in_line(true) => {
                Surface::new(p.error_background, THICK, p.error)
            }
            (Some(mark), _) if self.is_in_line(false) => {
                Surface::new(p.side(mark).colour, HAIRLINE, p.side(mark).colour)
            }
            (_, Some(Ending::Won(_))) => plain(p.square.lerp_to_gamma(p.background, 0.6)),
            (_, Some(Ending::Drawn)) => plain(p.bar),
            (Some(mark), None) if position.last_move() == Some(self.square) => {
                plain(p.side(mark).tint)
            }
            (_, None) => plain(match self.picture.forecast(self.square) {
                Some(forecast) => self.colours(forecast).1,
                None => p.square,
            }),
        };
        if self.picture.blamed == Some(self.square) {
            surface.edge = Stroke::new(THICK, p.error);
        } else if self.is_to_play() {
            surface.edge = Stroke::new(THICK, p.good);
        }
        let mut hovered = surface;
        if let (Some(mark), None) = (self.picture.invites, self.mark()) {
            hovered.fill = p.side(mark).tint;
            if !self.is_to_play() {
                hovered.edge = Stroke::new(OUTLINE, p.side(mark).colour);
            }
        }
        [surface, hovered]
    }

    /// Whether the square is in a finished line that `loses`, or in one that wins.
    fn is_in_line(&self, loses: bool) -> bool {
        let position = self.picture.position;
        position.is_in_line(self.square) && position.rules().line_loses() == loses
    }

    /// A verdict's ink and ground.
    fn colours(&self, forecast: Forecast) -> (Color32, Color32) {
        let p = self.palette;
        match forecast.outcome {
            Outcome::Win(_) => (p.good, p.good_background),
            Outcome::Draw => (p.text, p.bar),
            Outcome::Loss(_) => (p.error, p.error_background),
        }
    }

    /// The line at the foot of the square.
    fn caption(&self) -> Option<(String, Color32)> {
        let words = self.words;
        let quiet = self.palette.quiet_text;
        let traps = self.picture.forecast(self.square).and_then(|it| it.traps);
        let traps =
            traps.map(|(count, total)| say!(words, "count-of", count = count, total = total));
        let vanishes = self.picture.position.vanishes_next(self.square);
        let note = traps.or_else(|| vanishes.then(|| say!(words, "vanishes")));
        self.judgement().or(note.map(|text| (text, quiet)))
    }

    /// Paints all but the text. `progress` says how far a mark is drawn, given whether it is there.
    pub fn paint_signs(&self, ui: &Ui, progress: impl Fn(Mark, bool) -> f32) {
        let p = self.palette;
        let position = self.picture.position;
        let painter = ui.painter();
        let side = self.rect.width();
        let corner = self.rect.right_top() + side * vec2(-INSET, INSET);
        // A sign makes room for a verdict or a caption.
        let (centre, scale) = if self.picture.forecast(self.square).is_some() {
            (corner, 0.3 * side)
        } else if self.caption().is_some() {
            (self.rect.center() - vec2(0.0, 0.07 * side), 0.85 * side)
        } else {
            (self.rect.center(), side)
        };

        for mark in Mark::BOTH {
            let colour = p.side(mark).colour;
            let progress = progress(mark, self.mark() == Some(mark));
            let faded = |part: f32| colour.lerp_to_gamma(self.surfaces()[0].fill, part);
            let (ink, pen) = match position.ending() {
                _ if self.is_in_line(false) => (p.background, PEN),
                _ if self.is_in_line(true) => (p.error, PEN),
                Some(Ending::Won(_)) => (faded(0.6), PEN),
                Some(Ending::Drawn) => (p.quiet_text, PEN),
                None if position.vanishes_next(self.square) => (faded(0.3), PEN / 2.0),
                None => (colour, PEN),
            };
            marks::mark(
                painter,
                mark,
                centre,
                MARK * scale,
                Stroke::new(pen * scale, ink),
                progress,
            );
            if self.imagined() == Some(mark) {
                let pen = Stroke::new(PEN * scale, faded(0.5));
                marks::mark(painter, mark, centre, 0.85 * MARK * scale, pen, 1.0);
            }
        }
        if self.picture.sketch.avoid.contains(self.square) {
            marks::warning(painter, centre, (0.15 * scale).max(0.09 * side), p);
        }
        if let (Some(mark), None) = (self.mark(), position.ending())
            && position.last_move() == Some(self.square)
        {
            painter.circle_filled(corner, 0.04 * side, p.side(mark).colour);
        }
    }

    pub fn paint_text(&self, ui: &Ui) {
        let p = self.palette;
        let rect = self.rect;
        let side = self.rect.width();
        let forecast = self.picture.forecast(self.square);
        let caption = self.caption();
        let small = SMALL.max(CAPTION * side);
        if self.mark().is_none() && self.picture.position.turn().is_some() {
            let digit = self.words.numbering.number(self.square).to_string();
            let digit = RichText::new(digit).color(p.quiet_text);
            let has_sign =
                self.imagined().is_some() || self.picture.sketch.avoid.contains(self.square);
            let (height, place) = if has_sign || forecast.is_some() {
                (small, rect.min + Vec2::splat(SMALL.max(INSET * side)))
            } else {
                (DIGIT * side, rect.center())
            };
            paint(
                ui,
                lay_out(ui, digit.size(height), side, Align::LEFT),
                Align2::CENTER_CENTER,
                place,
            );
        }
        if let Some(forecast) = forecast {
            let verdict = theme::bold(
                self.words.outcome(forecast.outcome),
                BUTTON.max(VERDICT * side),
            );
            let verdict = verdict.color(self.colours(forecast).0);
            let galley = lay_out(ui, verdict, side - OUTLINE, Align::Center);
            paint(ui, galley, Align2::CENTER_CENTER, rect.center());
        }
        if let Some((text, colour)) = caption {
            let colour = if self.is_in_line(false) {
                p.background
            } else {
                colour
            };
            let foot = rect.center_bottom() - vec2(0.0, 0.05 * side);
            let text = RichText::new(text).size(small).color(colour);
            paint(
                ui,
                lay_out(ui, text, f32::INFINITY, Align::LEFT),
                Align2::CENTER_BOTTOM,
                foot,
            );
        }
    }
}
