//! A family and a class share the window.

use tempfile::TempDir;

use super::clicks::click_at;
use super::remember::launch;
use super::*;
use crate::controller::Score;
use crate::record::tests::fullest;
use crate::strategy::best_move;

impl Window {
    /// From the start screen and back.
    pub(super) fn names(&mut self, names: [&str; 2]) -> &mut Self {
        for (mark, name) in ["X", "O"].into_iter().zip(names) {
            self.opens_seat(mark)
                .key(Key::Backspace)
                .send(vec![Event::Paste(name.into())])
                .key(Key::Enter);
        }
        self
    }

    pub(super) fn adds(&mut self, name: &str) -> &mut Self {
        self.press("New player")
            .send(vec![Event::Paste(name.into())])
            .key(Key::Enter)
    }

    /// The names of the list's buttons, from the top.
    pub(super) fn table(&self) -> Vec<String> {
        let rows = self.0.query_all_by_label_contains(", won ");
        rows.filter_map(|it| it.accesskit_node().label()).collect()
    }

    pub(super) fn plays_best(&mut self) -> &mut Self {
        for _ in 0..50 {
            let Some((square, _)) = best_move(self.model().record.game().position()) else {
                break;
            };
            self.keys(&square.to_string()).skip(0.4);
        }
        self
    }
}

#[test]
fn a_score_is_the_pairs_and_other_names_begin_at_nothing() {
    let mut window = Window::open();
    window
        .names(["Anna", "Ben"])
        .press("Start")
        .keys(X_WINS)
        .key(Key::Escape);
    window
        .names(["Cara", "Dev"])
        .press("Start")
        .scores([0, 0, 0])
        .key(Key::Escape);
    window
        .names(["ben", "ANNA "])
        .press("Start")
        .scores([0, 1, 0])
        .says("Ben (X) starts");
    assert_eq!(
        window.key(Key::Escape).press("Players").table(),
        [
            "Anna, 0 stars, 0 trophies, won 1, drawn 0, lost 0",
            "Ben, 0 stars, 0 trophies, won 0, drawn 0, lost 1",
            "Cara, 0 stars, 0 trophies, won 0, drawn 0, lost 0",
            "Dev, 0 stars, 0 trophies, won 0, drawn 0, lost 0",
            "Guest, 0 stars, 0 trophies, won 0, drawn 0, lost 0",
        ]
    );
}

#[test]
fn naming_yourself_loses_nothing_and_the_next_pupil_begins_from_nothing() {
    let mut window = Window::studying("Win, 0 of 5");
    window
        .answer(true)
        .key(Key::Escape)
        .key(Key::Escape)
        .press("Start")
        .keys(X_WINS)
        .key(Key::Enter)
        .keys("5");
    window
        .key(Key::Escape)
        .opens_seat("X")
        .send(vec![Event::Paste("Ada".into())])
        .key(Key::Enter)
        .press("Yes, mine")
        .tells("Enter to continue");
    assert!(window.paints("Ada"));
    window
        .press("Continue")
        .scores([1, 0, 0])
        .key(Key::Escape)
        .press("Learn");
    assert!(window.has("Win, 1 of 5"));
    window
        .press("Players")
        .adds("Ben")
        .says("Ada plays X. Ben plays O.")
        .clicks_on("Ben")
        .press("Play as X")
        .key(Key::Escape);
    assert!(window.has("Win, 0 of 5") && window.paints("Ben"));
    window
        .press("Players")
        .press("Ada, 1 star, 0 trophies, won 1, drawn 0, lost 0")
        .press("Play as X");
    assert!(window.key(Key::Escape).has("Win, 1 of 5"));
}

#[test]
fn a_game_keeps_the_players_who_began_it() {
    let mut window = Window::open();
    window
        .names(["Ada", "Ben"])
        .press("Start")
        .keys("1425")
        .key(Key::Escape);
    window.names(["Cara", "Ben"]).tells("Enter to start");
    window.press("Continue").keys("3").says("Ada (X) wins");
}

#[test]
fn a_name_that_is_blank_in_use_or_one_too_many_is_refused() {
    let mut window = Window::open();
    window
        .press("Players")
        .adds("Ada")
        .adds(" ")
        .says("Type a name")
        .key(Key::Escape);
    window
        .adds("ADA")
        .says("in use")
        .key(Key::Escape)
        .adds("Ben")
        .clicks_on("Ben")
        .press("Rename");
    window.keys("ada").key(Key::Enter).says("in use");
    window
        .keys("m")
        .key(Key::Enter)
        .press("Back")
        .says("adam plays O");

    window
        .set(|model| model.record = Record::new(fullest(|it| it.to_string(), Score::default()), 1));
    window
        .press("New player")
        .says("50 players")
        .key(Key::Escape)
        .opens_seat("O")
        .keys("eve")
        .key(Key::Enter)
        .says("50 players");
}

#[test]
fn by_keyboard_the_focus_goes_from_a_player_to_the_seats_and_back() {
    let mut window = Window::open();
    window.press("Players").adds("Ada").adds("Ben");
    let ada = window.table().remove(0);
    assert_eq!(
        window.focus(&ada).key(Key::Enter).focused().unwrap(),
        "Play as X"
    );
    window
        .key(Key::Tab)
        .key(Key::Enter)
        .says("Ben plays X. Ada plays O.");
    assert_eq!(window.focused(), Some(ada));
}

#[test]
fn a_trophy_is_celebrated_once_and_a_draw_with_perfect_is_praised() {
    let mut window = Window::choosing(&["Perfect"]);
    window
        .plays_best()
        .says("draw")
        .says("best result")
        .says("New trophy");
    assert!(window.celebrates());
    window.key(Key::Enter).plays_best().says("best result");
    assert!(!window.celebrates() && !window.status().contains("trophy"));
    window
        .key(Key::Escape)
        .chooses("Vanishing")
        .press("Start")
        .plays_best()
        .says("You win")
        .says("New trophy");
    assert!(window.key(Key::Escape).press("Players").table()[0].contains("2 trophies"));
    assert!(
        window
            .clicks_on("Guest")
            .has("Earned: A win against Perfect in Vanishing.")
    );
    assert!(window.has("Perfect: won 1, drawn 2, lost 0"));
    window
        .press("Not earned yet: Beat Easy in Classic. Do it without Hint, Outcomes or Undo.")
        .says("without Hint");
    window
        .press("Start again")
        .press("Yes, start again")
        .press("Back");
    assert!(window.table()[0].contains("0 trophies"));
}

#[test]
fn a_hint_the_outcomes_or_undo_cost_the_trophy_also_across_a_restart() {
    for keys in [&[Key::I][..], &[Key::O, Key::O], &[Key::Z, Key::Y], &[]] {
        let folder = TempDir::new().unwrap();
        let mut window = launch(&folder);
        window.press("Perfect").press("Start").keys("5").skip(0.4);
        for &key in keys {
            window.ctrl(key);
        }
        drop(window);
        let outcome = if keys.is_empty() {
            "New trophy"
        } else {
            "you earn a trophy"
        };
        launch(&folder)
            .press("Continue")
            .plays_best()
            .says(outcome)
            .is_legible();
    }
}

#[test]
fn a_win_with_help_is_praised_first_and_then_told_how_to_earn_its_trophy() {
    let mut window = Window::choosing(&["Perfect", "Vanishing"]);
    window
        .ctrl(Key::I)
        .plays_best()
        .says("Well done! Do it again without Hint, Outcomes or Undo");
}

#[test]
fn no_clicks_on_one_spot_remove_a_player_or_clear_their_lessons() {
    for size in super::layout::SIZES {
        let mut window = Window::sized(size);
        window
            .set(|model| model.settings.animations = Some(false))
            .press("Players")
            .adds("Ada")
            .clicks_on("Ada");
        for (name, yes) in [
            ("Remove", "Yes, remove"),
            ("Start again", "Yes, start again"),
        ] {
            let asking = window.focus(name).skip(0.6).node(name).rect();
            for _ in 0..3 {
                window.skip(0.6).send(click_at(asking.center()));
            }
            assert!(
                !window.node(yes).rect().intersects(asking),
                "{name} in {size}"
            );
            assert_eq!(
                window
                    .key(Key::Enter)
                    .model()
                    .record
                    .roster()
                    .named()
                    .count(),
                1
            );
        }
        window
            .press("Remove")
            .press("Yes, remove")
            .says("Ada was removed")
            .says("Guest plays X");
    }
}

#[test]
fn fifty_players_open_and_their_list_scrolls() {
    let folder = TempDir::new().unwrap();
    let letters = ["W", "Ж", "李", "ש", "e\u{301}"];
    let name = |number: u8| format!("{number:02}{}", letters[usize::from(number % 5)].repeat(14));
    let saved = fullest(
        name,
        Score {
            x: 2,
            o: 1,
            draws: 1,
        },
    );
    crate::save::tests::write_class(folder.path(), saved);
    let mut window = launch(&folder);
    let table = window.press("Players").table();
    assert_eq!(table.len(), 51);
    assert_eq!(
        table[50],
        "Guest, 105 stars, 7 trophies, won 450, drawn 300, lost 450"
    );
    window.key(Key::Home);
    assert!(window.place(&table[50]).top() > window.place("Add a class").top());
    window.key(Key::End);
    assert!(window.place(&table[50]).bottom() < window.place("Add a class").top());
}

#[test]
fn the_focus_starts_in_view_however_far_down_the_person_is() {
    let mut window = Window::open();
    window
        .set(|model| model.record = Record::new(fullest(|it| it.to_string(), Score::default()), 1));
    let guest = window.key(Key::Tab).key(Key::Enter).focused().unwrap();
    assert!(guest.starts_with("Guest"), "{guest}");
    let [row, footer] = [&guest, "Add a class"].map(|it| window.place(it));
    assert!(row.bottom() < footer.top(), "{row}");
}

#[test]
fn a_new_trophys_cup_is_in_the_status_bar_and_never_on_the_board() {
    let cup = char::from(crate::gui::theme::Glyph::Trophy).to_string();
    let mut window = Window::choosing(&["Perfect"]);
    let board = window.plays_best().writes(&cup).place("Board: ");
    assert!(window.words_in(board).is_empty());
    assert!(
        !window
            .key(Key::Enter)
            .plays_best()
            .visible_status()
            .contains(&cup)
    );
}

#[test]
fn a_players_page_paints_their_own_lessons_and_results() {
    let mut window = Window::open();
    window
        .names(["Ada", "Ben"])
        .press("Start")
        .keys(X_WINS)
        .key(Key::Enter)
        .keys(X_WINS)
        .key(Key::Enter)
        .keys("159287364");
    window
        .key(Key::Escape)
        .press("Learn")
        .press("Win, 0 of 5")
        .answer(true)
        .key(Key::Escape)
        .press("Players");
    for (name, row, stars) in [
        ("Ada", ["Friends", "2", "1", "0"], 1),
        ("Ben", ["Friends", "0", "1", "2"], 0),
    ] {
        let place = window.clicks_on(name).place("Friends: ");
        assert_eq!(window.words_in(place), row);
        assert!(window.paints(&format!("★ {stars}")));
        assert!(
            window
                .place(&format!("Lessons: Win, {stars} of 5."))
                .is_positive()
        );
        window.key(Key::Escape);
    }
}

#[test]
fn a_family_finds_only_the_buttons_that_it_can_use() {
    let others = |window: &Window| -> Vec<String> {
        let names = window
            .0
            .query_all_by_role(Role::Button)
            .filter_map(|it| it.accesskit_node().label());
        names.filter(|it| !it.contains(", won ")).collect()
    };
    let mut window = Window::open();
    assert_eq!(
        others(window.press("Players")),
        ["Add a class", "New player", "Back"]
    );
    assert_eq!(
        others(window.adds("Mia")),
        ["Remove everyone", "Add a class", "New player", "Back"]
    );
    assert!(
        window
            .adds("Leo")
            .says("Mia plays X. Leo plays O.")
            .has("Tournament")
    );
    window.adds("Dad").says("Dad plays X. Leo plays O.");
}
