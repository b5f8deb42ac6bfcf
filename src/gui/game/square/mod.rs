//! What one square looks like, and what it is called. Each sign has one meaning:
//!
//! | sign | meaning |
//! |---|---|
//! | a tint, and a dot unless marks vanish | the last move |
//! | a dashed mark | a move that could be made |
//! | a green outline | the move to make |
//! | a red outline | a move that was refused or wrong |
//! | a tick or a cross | a pupil's move that was right or wrong |
//! | three dots | how long a vanishing mark has left |
//! | a warning sign | a square to avoid |

mod captions;

use egui::{Color32, Rect, Stroke, Ui, vec2};

use super::band;
use crate::engine::{Ending, Mark, Square};
use crate::gui::theme::{HAIRLINE, OUTLINE, Palette, THICK};
use crate::gui::widgets::button::Surface;
use crate::gui::widgets::marks;
use crate::strategy::{Finish, Forecast, Grade, Outcome, Picture};
use crate::wording::{Words, say};

// These three are fractions of the square's side.
const MARK: f32 = 0.255;
const PEN: f32 = 0.078;
/// From a corner to the middle of what stands in it.
const INSET: f32 = 0.14;

pub struct Face<'a> {
    pub square: Square,
    pub rect: Rect,
    pub picture: &'a Picture,
    pub words: &'a Words,
    pub palette: &'static Palette,
    /// How far the band of a finished line has been drawn, from 0 to 1.
    pub band: f32,
    /// In an illustration, nothing fades around a finished line.
    pub is_illustration: bool,
}

impl Face<'_> {
    fn mark(&self) -> Option<Mark> {
        self.picture.position.board().get(self.square)
    }

    fn is_hidden(&self) -> bool {
        self.picture.sketch.hidden == Some(self.square)
    }

    fn is_to_play(&self) -> bool {
        self.picture
            .sketch
            .play
            .is_some_and(|(_, it)| it == self.square)
    }

    fn grade(&self) -> Option<Grade> {
        let (square, grade) = self.picture.graded?;
        (square == self.square).then_some(grade)
    }

    /// The mark that the coach imagines here.
    fn imagined(&self) -> Option<Mark> {
        let imagined = self.picture.sketch.imagined(self.square);
        imagined.filter(|_| self.mark().is_none())
    }

    /// The caption at the square's foot, and its colour: `Mistake` or `Better` in a review, and
    /// `Rule 3` in a lesson.
    fn judgement(&self) -> Option<(String, Color32)> {
        if let Some((number, square)) = self.picture.sketch.by_rule {
            let rule = say!(self.words, "rule-number", number = number);
            (square == self.square).then_some((rule, self.palette.quiet_text))
        } else if !self.picture.is_judged {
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

    /// `7 ways for O to lose`
    pub fn traps(&self) -> Option<String> {
        let (count, _) = self.picture.forecast(self.square)?.traps?;
        let them = self.picture.outcomes_of?.mover().other();
        Some(say!(self.words, "traps-for", count = count, them = them))
    }

    /// The fill and outline at rest, and under the mouse.
    pub fn surfaces(&self) -> [Surface; 2] {
        let p = self.palette;
        let position = self.picture.position;
        let plain = |fill: Color32| Surface::new(fill, HAIRLINE, p.edge);
        let mut surface = match (self.mark(), position.ending()) {
            (_, Some(Ending::Won(_))) if self.is_illustration => plain(p.square),
            (_, Some(Ending::Won(_))) => plain(p.square.lerp_to_gamma(p.background, 0.6)),
            (_, Some(Ending::Drawn)) if self.picture.finish == Finish::Praised => {
                plain(p.good_background)
            }
            (_, Some(Ending::Drawn)) => plain(p.bar),
            (Some(mark), None) if position.last_move() == Some(self.square) => {
                plain(p.side(mark).tint)
            }
            (_, None) => plain(match self.picture.forecast(self.square) {
                Some(forecast) => self.colours(forecast).1,
                None => p.square,
            }),
        };
        if self.grade() == Some(Grade::Wrong) {
            surface = Surface::new(p.error_background, THICK, p.error);
        } else if self.picture.blamed == Some(self.square) {
            surface.edge = Stroke::new(THICK, p.error);
        } else if self.grade() == Some(Grade::Right) && !self.is_in_line() {
            surface = Surface::new(p.good_background, THICK, p.good);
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

    /// Whether the square is in a finished line, and so has the band behind its mark.
    fn is_in_line(&self) -> bool {
        self.picture.position.is_in_line(self.square)
    }

    /// Whether the mark stands on a filled band, and so takes the background's colour.
    fn is_on_filled_band(&self) -> bool {
        band::is_filled(self.picture)
            && band::has_reached(self.picture, self.square, self.band)
            && self.picture.forecast(self.square).is_none()
    }

    /// The colours of an outcome's text and background.
    fn colours(&self, forecast: Forecast) -> (Color32, Color32) {
        let p = self.palette;
        match forecast.outcome {
            Outcome::Win(_) => (p.good, p.good_background),
            Outcome::Draw => (p.text, p.bar),
            Outcome::Loss(_) => (p.error, p.error_background),
        }
    }

    /// Paints all but the text. `progress` says how far a mark is drawn, given whether it is there.
    pub fn paint_signs(&self, ui: &Ui, progress: impl Fn(Mark, bool) -> f32) {
        let p = self.palette;
        let position = self.picture.position;
        let side = self.rect.width();
        let corner = self.rect.right_top() + side * vec2(-INSET, INSET);
        // A mark shrinks and moves aside where the square also has an outcome or a caption.
        let (centre, scale) = if self.picture.forecast(self.square).is_some() {
            (corner, 0.3 * side)
        } else if self.judgement().is_some() {
            (self.rect.center() - vec2(0.0, 0.04 * side), 0.8 * side)
        } else {
            (self.rect.center(), side)
        };

        if centre == corner && self.is_in_line() {
            // The band may or may not run through this corner, so the mark gets a ground of its own.
            ui.painter().circle_filled(corner, 0.42 * scale, p.square);
        }
        for mark in Mark::BOTH {
            let (ink, pen) = self.pen(mark);
            let progress = progress(mark, self.mark() == Some(mark) && !self.is_hidden());
            if self.is_on_filled_band() && self.band < 1.0 {
                // An outline keeps the mark in sight while the band passes under it.
                let outline = Stroke::new(1.4 * pen * scale, p.side(mark).colour);
                marks::mark(ui.painter(), mark, centre, MARK * scale, outline, progress);
            }
            let pen = Stroke::new(pen * scale, ink);
            marks::mark(ui.painter(), mark, centre, MARK * scale, pen, progress);
            if self.imagined() == Some(mark) {
                let pen = Stroke::new(0.7 * PEN * scale, self.faded(mark, 0.2));
                marks::dashed(ui.painter(), mark, centre, MARK * scale, pen);
            }
        }
        if self.picture.sketch.avoid.contains(self.square) {
            marks::warning(ui.painter(), centre, (0.15 * scale).max(0.09 * side), p);
        }
        if let Some(grade) = self.grade() {
            marks::grade(ui.painter(), grade, corner, 0.1 * side, p);
        } else if let (Some(mark), None) = (self.mark(), position.ending())
            && position.last_move() == Some(self.square)
            && centre != corner
            // Where marks vanish, a dot says how long a mark has left.
            && !position.rules().marks_vanish()
        {
            ui.painter()
                .circle_filled(corner, 0.04 * side, p.side(mark).colour);
        }
    }

    fn faded(&self, mark: Mark, part: f32) -> Color32 {
        let [rest, _] = self.surfaces();
        self.palette
            .side(mark)
            .colour
            .lerp_to_gamma(rest.fill, part)
    }

    /// A mark's colour, and the width of its strokes.
    fn pen(&self, mark: Mark) -> (Color32, f32) {
        let p = self.palette;
        let position = self.picture.position;
        match position.ending() {
            _ if self.is_on_filled_band() => (p.background, PEN),
            Some(Ending::Won(_)) if !self.is_in_line() && !self.is_illustration => {
                (self.faded(mark, 0.6), PEN)
            }
            Some(Ending::Drawn) if self.picture.finish != Finish::Praised => (p.quiet_text, PEN),
            _ if position.vanishes_next(self.square) => (self.faded(mark, 0.2), PEN / 2.0),
            _ => (p.side(mark).colour, PEN),
        }
    }

    /// Three dots, of which as many are full as the mark has moves left before it vanishes.
    pub fn paint_lifetime(&self, ui: &Ui) {
        let lifetime = self.picture.position.lifetime(self.square);
        let (Some(mark), Some(moves), false) = (self.mark(), lifetime, self.is_hidden()) else {
            return;
        };
        let side = self.rect.width();
        let colour = self.palette.side(mark).colour;
        let height = if self.judgement().is_some() {
            0.1
        } else {
            0.89
        };
        for (dot, x) in [(1, 0.39), (2, 0.5), (3, 0.61)] {
            let centre = self.rect.lerp_inside(vec2(x, height));
            let fill = if dot <= moves {
                colour
            } else {
                self.palette.square
            };
            ui.painter().circle(
                centre,
                0.028 * side,
                fill,
                Stroke::new(0.012 * side, colour),
            );
        }
    }
}
