//! Everything fits at every size and in every language, and a window at rest asks for no frames.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::NodeId;
use egui::epaint::{ClippedShape, TextShape};
use egui::{Context, Pos2, RawInput, Shape, ViewportId};
use egui_system_font_provider::SystemFontProvider;

use super::*;
use crate::controller::Seat;
use crate::engine::Mark;
use crate::engine::tests::endless;
use crate::gui::game::status_bar;
use crate::gui::platform::placement::MIN_SIZE;
use crate::gui::screen::status::{Mood, Report};
use crate::gui::screen::{Closing, Kind, SecondWindow};
use crate::gui::theme;
use crate::gui::widgets::can_draw;
use crate::gui::widgets::icon::Glyph;
use crate::learn::{Lesson, Phase};
use crate::players::{Name, Trophy};
use crate::save::TextSize;
use crate::strategy::Opponent;
use crate::wording::tests::SAMPLES;
use crate::wording::{Language, Words, say};

pub const SIZES: [Vec2; 7] = [
    MIN_SIZE,
    SIZE,
    vec2(1280.0, 800.0),
    vec2(1920.0, 1080.0),
    vec2(320.0, 900.0),
    vec2(900.0, 440.0),
    vec2(480.0, 274.0),
];

const EDGE: f32 = 4.0;

/// Of 32 characters each.
pub const LONG_NAMES: [&str; 2] = [
    "Maximiliane Wommelsdorf-Hohenaue",
    "Щербакова-Жуковская Александрина",
];

fn texts(shapes: &[ClippedShape]) -> impl Iterator<Item = (&TextShape, Rect)> {
    shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) if !text.galley.text().is_empty() => Some((text, clipped.clip_rect)),
        _ => None,
    })
}

/// Checks that all text is whole, large enough and clear of other text. What `scrolls` may be cut
/// by the top or the bottom of its area.
#[track_caller]
fn assert_legible(shapes: &[ClippedShape], ctx: &Context, scrolls: bool) {
    let window = ctx.content_rect();
    // A question's backdrop covers all that comes before it.
    let is_backdrop = |it: &ClippedShape| matches!(&it.shape, Shape::Rect(r) if r.rect == window);
    let shapes = &shapes[shapes.iter().rposition(is_backdrop).unwrap_or(0)..];
    let mut places: Vec<Rect> = Vec::new();
    assert!(texts(shapes).next().is_some(), "nothing is painted");
    for (shape, clip) in texts(shapes) {
        let (text, place) = (shape.galley.text(), shape.visual_bounding_rect());
        let sizes = shape
            .galley
            .job
            .sections
            .iter()
            .map(|it| it.format.font_id.size);
        let size = sizes.fold(f32::MAX, f32::min) * ctx.zoom_factor();
        let cut = text
            .split_once('…')
            .filter(|(start, end)| !start.is_empty() && !end.is_empty());
        // What is left before the cut of a long name ends in some of that name's letters.
        let is_cut_from = |name: &str| {
            cut.is_some_and(|(start, _)| {
                name.contains(start.split(' ').next_back().unwrap_or(start))
            })
        };
        let is_long_name = text.contains("WW")
            || LONG_NAMES
                .iter()
                .any(|it| text.contains(it) || is_cut_from(it));
        assert!(size >= 11.0, "{text:?} is {size} points in {window}");
        assert!(
            !shape.galley.elided && (is_long_name || cut.is_none()),
            "{text:?} is elided in {window}"
        );
        let breaks_a_word = |pair: &[egui::epaint::text::PlacedRow]| {
            let ends = [pair[0].glyphs.last(), pair[1].glyphs.first()];
            let is_letter = |c: char| c.is_alphabetic() && c < '\u{2e80}';
            !pair[0].ends_with_newline
                && ends.iter().all(|it| it.is_some_and(|it| is_letter(it.chr)))
        };
        assert!(
            is_long_name || !shape.galley.rows.windows(2).any(breaks_a_word),
            "{text:?} is broken in {window}"
        );

        // No text touches an edge.
        let mut room = clip.intersect(window.shrink(EDGE));
        if text == "W".repeat(32) || LONG_NAMES.contains(&text) {
            // A name scrolls in its field, and is shortened on its card.
            continue;
        }
        if scrolls {
            room = Rect::from_x_y_ranges(room.x_range(), egui::Rangef::EVERYTHING);
        }
        assert!(
            room.expand(0.5).contains_rect(place),
            "{text:?} at {place} is cut by {clip} in {window}"
        );
        let visible = place.intersect(clip).shrink(0.5);
        if visible.is_positive() {
            assert!(
                !places.iter().any(|it| it.intersects(visible)),
                "{text:?} overlaps in {window}"
            );
            places.push(visible);
        }
    }
}

impl Window {
    #[track_caller]
    pub(super) fn is_legible(&mut self) -> &mut Self {
        let ctx = &self.0.ctx;
        assert_legible(&self.0.output().shapes, ctx, self.has_scrolling());
        // No text runs over the edge of a button.
        let is_button = |it: &egui_kittest::kittest::AccessKitNode<'_>| {
            matches!(it.role(), Role::Button | Role::RadioButton | Role::CheckBox)
        };
        // One that has scrolled behind something else doesn't count.
        let is_in_view = |place: &Rect| {
            self.0.output().shapes.iter().any(|it| {
        let is_its_surface = matches!(&it.shape, Shape::Rect(it) if (it.rect.center() - place.center()).length() < 1.0);
        is_its_surface && it.clip_rect.contains_rect(*place)
    })
        };
        let buttons: Vec<Rect> = self
            .0
            .query_all_by(is_button)
            .map(|it| it.rect())
            .filter(is_in_view)
            .collect();
        for (shape, clip) in texts(&self.0.output().shapes).filter(|_| !self.has_question()) {
            let place = shape.visual_bounding_rect();
            let mut around = buttons
                .iter()
                .filter(|it| it.contains(place.center()) && clip.contains_rect(**it));
            let is_status = clip.bottom() >= ctx.content_rect().bottom();
            // The thumb down of a losing line belongs to the band, and not to a square.
            let is_thumb = shape.galley.text() == char::from(Glyph::ThumbsDown).to_string();
            let is_inside = |it: &Rect| it.shrink(1.0).contains_rect(place);
            assert!(
                is_status || is_thumb || around.clone().count() == 0 || around.any(is_inside),
                "{:?} spills",
                shape.galley.text()
            );
        }
        self
    }

    pub(super) fn has_scrolling(&self) -> bool {
        self.0.query_all_by_role(Role::ScrollBar).next().is_some()
    }

    fn has_question(&self) -> bool {
        self.0.state().screens.top().kind() == Kind::Dialog
    }

    /// Visits every screen in its fullest states.
    fn tour(&mut self, mut check: impl FnMut(&mut Self)) {
        self.set(|model| model.settings.animations = Some(false));
        let words = &self.model().words();
        let start = &say!(words, "start");
        check(self);
        check(self.press(&say!(words, "options")));
        self.key(Key::Escape);
        for opponent in Opponent::iter() {
            check(self.press(&words.opponent(opponent)));
        }
        check(self.press(start).keys("1").wait());
        check(self.keys("2").wait().keys("4").wait().keys("9"));
        check(self.ctrl(Key::R));
        check(self.ctrl(Key::O).ctrl(Key::B));
        self.key(Key::Escape)
            .key(Key::Escape)
            .press(&say!(words, "friend"));
        check(
            self.chooses(&say!(words, "misere"))
                .press(start)
                .keys(X_WINS),
        );
        check(self.press(&say!(words, "reset-this-score")));
        check(
            self.key(Key::Escape)
                .key(Key::Escape)
                .chooses(&say!(words, "vanishing")),
        );
        check(self.press(start).ctrl(Key::I));
        check(self.send(taps(&endless(90))).ctrl(Key::I));
        check(self.ctrl(Key::Z).keys("1"));
        check(self.key(Key::Escape).keys("q"));
        check(self.key(Key::F1));
        check(self.key(Key::Escape).press(&say!(words, "settings")));
        check(self.press(&say!(words, "reset-scores")));
        check(
            self.key(Key::Escape)
                .key(Key::Escape)
                .press(&say!(words, "learn")),
        );
        self.tour_players(&mut check);
        self.tour_lessons(&mut check);
        self.0
            .state_mut()
            .screens
            .open(Box::new(SecondWindow), Closing::None);
        check(self.send(Vec::new()));
    }

    /// From Learn and back.
    fn tour_players(&mut self, check: &mut impl FnMut(&mut Self)) {
        let words = &self.model().words();
        check(self.press(&say!(words, "players")));
        let row = |window: &Self, name: &str| {
            let record = &window.model().record;
            let player = record.roster().find(&Name::new(name)).unwrap();
            words.player_in_list(
                &record.roster()[player],
                record.scores().results(player, Opponent::Friend),
            )
        };
        check(self.press(&row(self, "")));
        check(self.press(&words.about_trophy(Trophy::Perfect, false)));
        check(self.press(&say!(words, "start-again")));
        self.key(Key::Escape)
            .key(Key::Escape)
            .press(&say!(words, "new-player"));

        check(self);
        self.types(&say!(words, "name"), taps("ada"))
            .key(Key::Enter);
        check(self.press(&row(self, "ada")).press(&say!(words, "remove")));
        check(self.press(&say!(words, "confirm-remove")));
        check(self.press(&say!(words, "add-class")));
        self.types(
            &say!(words, "names"),
            vec![Event::Paste(format!(
                "Name\nBen\nCara\nben\nGuest\na@example.org\nA{}",
                "W".repeat(32)
            ))],
        );
        check(self);
        check(self.press(&say!(words, "done")));
        self.press(&say!(words, "add-class")).keys("eve");
        check(self.types(
            &say!(words, "class-name"),
            vec![Event::Paste(LONG_NAMES[0].into())],
        ));
        check(self.press(&say!(words, "done")));
        check(self.press(&say!(words, "remove-everyone")));
        check(self.key(Key::Escape).press(&say!(words, "classes")));
        check(self.press(&say!(words, "rename")));
        let first = &self.model().record.closed_classes()[0];
        let count = say!(words, "player-count", count = first.roster.named().count());
        let first = words.commas([words.class(&first.name), count]);
        self.key(Key::Escape).press(&first);
        self.tour_tournament(check);
        check(self.press(&row(self, "Ben")).press(&say!(words, "away")));
        check(self.press(&say!(words, "remove")));
        check(self.key(Key::Escape).key(Key::Escape));
        check(self.press(&say!(words, "remove-everyone")));
        check(self.key(Key::Escape).press(&say!(words, "bring-back")));
        let entry = words
            .listing(crate::record::Binned::Entry(0), &self.model().record)
            .name;
        check(self.press(&say!(words, "delete-named", name = entry)));
        check(self.key(Key::Escape).press(&say!(words, "delete-copies")));
        check(
            self.key(Key::Escape)
                .key(Key::Escape)
                .key(Key::Escape)
                .opens_seat("X"),
        );
        self.key(Key::Escape);
    }

    /// From Players and back.
    fn tour_tournament(&mut self, check: &mut impl FnMut(&mut Self)) {
        let words = &self.model().words();
        let last_match = |window: &Self| {
            let record = &window.model().record;
            let (_, last) = record.tournament().unwrap().matches().last().unwrap();
            words.match_name(last, record.roster())
        };
        check(self.press(&say!(words, "tournament")));
        check(self.press(&last_match(self)));
        check(self.press(&say!(words, "play")));
        check(
            self.keys("1")
                .press(&say!(words, "mark-is-away", mark = Mark::X)),
        );
        check(self.keys("4253"));
        check(self.ctrl(Key::R));
        self.key(Key::Escape).key(Key::Enter).keys("5");
        check(self.key(Key::Escape).press(&say!(words, "finish")));
        self.key(Key::Escape)
            .press(&say!(words, "next-match"))
            .ctrl(Key::Z);
        check(self.press(&say!(words, "mark-is-away", mark = Mark::O)));
        while !self.model().record.tournament().unwrap().is_over() {
            if self.has(&say!(words, "next-match")) {
                self.press(&say!(words, "next-match"));
            }
            self.keys("159287364");
        }
        check(self);
        if self.has(&say!(words, "undo")) {
            check(self.key(Key::Escape));
        }
        check(self.press(&last_match(self)));
        check(self.key(Key::Escape).press(&say!(words, "new-tournament")));
        self.key(Key::Escape).key(Key::Escape);
    }

    fn tour_lessons(&mut self, check: &mut impl FnMut(&mut Self)) {
        let words = &self.model().words();
        check(self.press(&say!(words, "six-rules")));
        self.key(Key::Escape);
        for lesson in Lesson::iter() {
            let progress = words.progress(self.model().record.progress().stars(lesson));
            check(self.press(&words.commas([words.lesson(lesson), progress])));
            let board = self.0.get_by_role(Role::Group).rect();
            check(self.answer(false));
            assert_eq!(self.0.get_by_role(Role::Group).rect().size(), board.size());
            check(self.key(Key::Enter).answer(true));
            if matches!(lesson, Lesson::Traps | Lesson::Exam) {
                for _ in 0..lesson.size() {
                    check(self.key(Key::Enter));
                    self.answer(true);
                }
                check(self);
            }
            self.key(Key::Escape);
        }
        check(self);
        // The guest has stars now, so a new name is asked whose they are.
        self.opens_seat("X").press(&say!(words, "guest"));
        self.opens_seat("X").key(Key::Backspace);
        check(
            self.send(vec![Event::Paste("W".repeat(32))])
                .key(Key::Enter),
        );
        self.key(Key::Escape).key(Key::Escape);
    }

    /// The widgets that a key gives the focus, each in view, until it comes to one a second time.
    fn stops(&mut self, key: &[Event]) -> Vec<NodeId> {
        let mut stops = Vec::new();
        loop {
            self.send(key.to_vec());
            let node = self
                .0
                .get_by(|it| it.is_focused() && it.role() != Role::Window);
            let bar = self.0.get_by_role(Role::Status).rect();
            let view = self.0.ctx.content_rect().with_max_y(bar.top());
            // The text of a field of many lines scrolls by itself.
            let is_long = node.accesskit_node().role() == Role::MultilineTextInput;
            let is_in_view = view.contains_rect(node.rect())
                || node.rect() == bar
                || is_long && view.intersects(node.rect());
            assert!(is_in_view, "{node:?} in {view}");
            let stop = node.accesskit_node().locate().0;
            if stops.contains(&stop) {
                assert_eq!(stop, stops[0], "the focus is trapped at {node:?}");
                return stops;
            }
            stops.push(stop);
        }
    }

    /// Checks that Tab reaches every control in the order drawn and comes round, and that Shift+Tab
    /// goes the same way back.
    fn tabs_through_everything(&mut self) {
        let is_control = |it: &egui_kittest::kittest::AccessKitNode<'_>| {
            matches!(
                it.role(),
                Role::Button
                    | Role::RadioButton
                    | Role::CheckBox
                    | Role::TextInput
                    | Role::MultilineTextInput
            )
        };
        let all = self.0.query_all_by(is_control);
        let mut drawn: Vec<NodeId> = all.map(|it| it.accesskit_node().locate().0).collect();
        if self.has_question() {
            let cancel = say!(self.model().words(), "cancel");
            let dialog = self.0.get_by(|it| it.role() == Role::Dialog);
            assert!(dialog.query_by_label(&cancel).is_some());
            drawn = dialog
                .query_all_by(is_control)
                .map(|it| it.accesskit_node().locate().0)
                .collect();
        }
        let mut forth = self.stops(&tap(Key::Tab));
        let mut back = self.stops(&stroke(Key::Tab, Key::Tab, Modifiers::SHIFT, ""));
        back.reverse();
        assert_eq!(forth, back);
        // Passages are stops too.
        forth.retain(|it| drawn.contains(it));
        let first = forth.iter().position(|&it| it == drawn[0]).unwrap();
        forth.rotate_left(first);
        assert_eq!(forth, drawn);
        self.0.ctx.memory_mut(egui::Memory::stop_text_input);
    }
}

#[test]
fn the_board_is_square_and_still() {
    for size in SIZES {
        let mut window = Window::sized(size);
        let board = window.key(Key::Enter).place("Board: ");
        assert!((board.width() - board.height()).abs() < 0.5, "{board}");
        let is_centred = (board.center().x - window.0.ctx.content_rect().center().x).abs() < 0.5;
        assert_eq!(is_centred, size.x < size.y);
        for keys in ["5", "5", "q", "1397", "4", "2"] {
            assert_eq!(window.keys(keys).is_legible().place("Board: "), board);
        }
    }
}

#[test]
fn in_a_wide_window_the_board_takes_the_height_beside_the_moves() {
    let mut window = Window::sized(vec2(1280.0, 800.0));
    let board = window.key(Key::Enter).keys("15").place("Board: ");
    assert!(board.height() > 0.8 * window.0.ctx.content_rect().height());
    for name in ["Score X", "Move 2: Player 2 (O) played square 5", "Undo"] {
        assert!(window.place(name).left() > board.right());
    }
}

/// The types that implement `Screen` in a folder of the source.
fn screens_in(folder: &Path) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
        if path.ends_with("tests") {
            continue;
        }
        if path.is_dir() {
            found.extend(screens_in(&path));
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        let rests = source
            .lines()
            .filter_map(|it| it.strip_prefix("impl Screen for "));
        found.extend(rests.map(|it| it.trim_end_matches(" {").to_owned()));
    }
    found
}

#[test]
fn the_tour_visits_every_screen() {
    let mut visited = BTreeSet::new();
    Window::open().tour(|window| _ = visited.insert(window.screen().to_owned()));
    assert_eq!(visited, screens_in(Path::new("src/gui")));
}

#[test]
fn every_screen_is_legible_at_every_size() {
    for size in SIZES {
        Window::sized(size).tour(|window| _ = window.is_legible());
    }
}

#[test]
fn tab_and_shift_tab_reach_every_control_of_every_screen_and_come_round() {
    for size in &SIZES[..3] {
        Window::sized(*size).tour(Window::tabs_through_everything);
    }
}

/// With a reader the status bar is a stop too, and it is drawn after the screen.
#[test]
fn tab_and_shift_tab_also_reach_every_control_while_a_screen_reader_runs() {
    Window::with_reader().tour(Window::tabs_through_everything);
}

#[test]
fn the_longest_names_fit_the_smallest_window_in_the_longest_languages() {
    for tag in ["en", "de", "ru"] {
        let mut window = Window::sized(MIN_SIZE);
        window.set(|model| {
            model.language_flag = Some(tag.into());
            model
                .record
                .apply(Command::RenameClass(Name::new(LONG_NAMES[1])))
                .unwrap();
            for (mark, name) in Mark::BOTH.into_iter().zip(LONG_NAMES) {
                model
                    .record
                    .apply(Command::SeatByName(Seat::Friend(mark), Name::new(name)))
                    .unwrap();
            }
        });
        window.tour(|window| _ = window.is_legible());
    }
}

#[test]
fn the_largest_text_and_the_longest_names_are_legible() {
    let mut window = Window::sized(vec2(720.0, 680.0));
    window.set(|model| {
        model.settings.text_size = TextSize::LARGEST;
        for mark in Mark::BOTH {
            let name = Name::new(&"W".repeat(32));
            model
                .record
                .apply(Command::SeatByName(Seat::Friend(mark), name))
                .unwrap();
        }
    });
    assert!((window.0.ctx.zoom_factor() - 2.0).abs() < 0.001);
    window.tour(|window| _ = window.is_legible());
}

/// Every screen, and every kind of the coach's sentences, in the smallest window.
fn assert_fits(language: Language, prepare: impl Fn(&Context)) {
    let mut window = Window::sized(MIN_SIZE);
    prepare(&window.0.ctx);
    window.set(|model| model.language_flag = Some(language.tag().into()));
    assert_eq!(window.model().words().language, language);
    window.tour(|window| _ = window.is_legible());

    let (ctx, words) = (
        Context::default(),
        Words {
            language,
            ..Words::default()
        },
    );
    theme::install_fonts(&ctx);
    prepare(&ctx);
    let hints = SAMPLES
        .hints
        .iter()
        .map(|&(hint, position)| words.hint(hint, position));
    let mistakes = SAMPLES.mistakes.iter().map(|&(mistake, position)| {
        let played = words.reviewed(window.model().choices, position);
        words.sentences([played, words.mistake(mistake)])
    });
    ctx.set_zoom_factor(window.0.ctx.zoom_factor());
    ctx.run_ui(RawInput::default(), |_| ())
        .drop_without_applying_deltas();
    let coach = hints.chain(mistakes).map(|text| (None, text, false));
    let remarks = SAMPLES.remarks.iter().map(|(phase, remarks)| {
        let goes_on = words.sentences([say!(words, "comes-back"), say!(words, "enter-goes-on")]);
        let (headline, more) = match phase {
            Phase::Wrong => (
                Some(say!(words, "not-quite")),
                say!(words, "enter-tries-again"),
            ),
            Phase::Solved => (Some(say!(words, "correct")), goes_on),
            _ => (None, goes_on),
        };
        let text = words.sentences([words.remarks(remarks), more]);
        (headline.map(|it| (it, Mood::Correct)), text, true)
    });
    for (headline, text, is_tall) in coach.chain(remarks) {
        let screen_rect = Some(Rect::from_min_size(
            Pos2::ZERO,
            MIN_SIZE / ctx.zoom_factor(),
        ));
        let input = RawInput {
            screen_rect,
            ..RawInput::default()
        };
        let status = Report {
            is_tall,
            headline,
            shown: text,
            ..Report::default()
        };
        let mut output = ctx.run_ui(input, |ui| _ = status_bar::show(ui, &status));
        output.textures_delta.clear();
        assert_legible(&output.shapes, &ctx, false);
        let (painted, _) = texts(&output.shapes).last().unwrap();
        let size = painted
            .galley
            .job
            .sections
            .last()
            .unwrap()
            .format
            .font_id
            .size;
        assert!(
            !is_tall || size >= theme::BUTTON,
            "{} is small",
            status.shown
        );
    }
}

/// The languages whose script is in the built-in font, or else those whose script isn't.
pub fn languages(are_built_in: bool) -> Vec<Language> {
    let window = Window::open();
    Language::all()
        .filter(|it| can_draw(&window.0.ctx, it.name()) == are_built_in)
        .collect()
}

#[test]
fn every_language_of_the_built_in_font_fits_the_smallest_window() {
    for language in languages(true) {
        assert_fits(language, |_| ());
    }
}

#[test]
#[ignore = "needs fonts for Chinese and any other script"]
fn every_other_language_fits_the_smallest_window() {
    for language in languages(false) {
        assert_fits(language, |ctx| {
            ctx.add_font_provider(Arc::new(SystemFontProvider::new()));
        });
    }
}

#[test]
fn a_window_at_rest_asks_for_no_frames() {
    let is_at_rest = |window: &mut Window| {
        window.0.output().viewport_output[&ViewportId::ROOT].repaint_delay == Duration::MAX
    };
    for moves in ["", "5", "55", X_WINS] {
        assert!(is_at_rest(&mut Window::playing(moves)));
    }
    assert!(is_at_rest(Window::open().click("X: Player 1").wait()));
}

#[test]
fn a_wide_window_has_columns_large_type_and_no_sentence_twice() {
    let mut window = Window::sized(vec2(1920.0, 1080.0));
    for (page, left, right) in [
        ("Settings", "Dark", "Sound"),
        ("Learn", "Win, 0 of 5", "Misère, 0 of 5"),
        ("How to play", "Hint: A dashed", "Ctrl+Q: Quit"),
    ] {
        window.press(page);
        assert!(window.place(left).right() < window.place(&native(right)).left());
        window.key(Key::Escape);
    }
    let pixels = |window: &Window, phrase: &str| {
        let mut all = texts(&window.0.output().shapes).map(|(it, _)| &it.galley);
        let galley = all.find(|it| it.text().starts_with(phrase)).unwrap();
        galley.job.sections[0].format.font_id.size * window.0.ctx.zoom_factor()
    };
    window.key(Key::Enter).keys("159").ctrl(Key::I);
    assert!(pixels(&window, "Play 2") >= 36.0 && pixels(&window, "Player 1") >= 36.0);

    Window::sized(vec2(1920.0, 1080.0)).tour(|window| {
        let all = texts(&window.0.output().shapes).map(|(it, _)| it.galley.text());
        let sentences: Vec<&str> = all.filter(|it| it.ends_with('.')).collect();
        for sentence in &sentences {
            assert_eq!(
                sentences.iter().filter(|it| it.contains(sentence)).count(),
                1,
                "{sentence}"
            );
        }
    });
}

#[test]
fn the_start_screen_fits_the_smallest_window_with_tiles_of_one_width() {
    let mut window = Window::sized(MIN_SIZE);
    assert!(!window.has_scrolling());
    for row in [
        ["Friend", "Medium", "Perfect"],
        ["Classic", "Misère", "Vanishing"],
        ["X", "O", "Take turns"],
    ] {
        if !window.has(row[0]) {
            assert!(!window.press("Options").has_scrolling());
        }
        let widths = row.map(|it| window.node(it).rect().width());
        assert!(
            widths.iter().all(|it| (it - widths[0]).abs() < 1.0),
            "{widths:?}"
        );
    }
    assert!(
        !window
            .key(Key::Escape)
            .key(Key::Enter)
            .keys("5")
            .has_scrolling()
    );
    assert!(!window.key(Key::Escape).has_scrolling());
}

#[test]
fn on_a_projector_nine_moves_fit_their_list_and_a_lessons_card_takes_the_height() {
    let mut window = Window::sized(vec2(1920.0, 1080.0));
    assert!(!window.key(Key::Enter).keys("519328746").has_scrolling());
    assert!(!window.ctrl(Key::R).has_scrolling());
    assert!(
        !window
            .key(Key::Escape)
            .key(Key::Escape)
            .press("Learn")
            .has_scrolling()
    );
    let task = "Make three in a line. You are X. Find the square that finishes your line.";
    let card = window
        .press("Next lesson")
        .0
        .get_by_role_and_label(Role::Label, task)
        .rect();
    assert!(card.height() > 0.75 * window.0.get_by_role(Role::Group).rect().height());
}
