//! A teacher runs a tournament.

use egui::OutputCommand;
use tempfile::TempDir;

use super::class::pupils;
use super::clicks::click_at;
use super::remember::launch;
use super::*;
use crate::gui::platform::placement::MIN_SIZE;
use crate::gui::theme::Palette;
use crate::gui::widgets::icon::Glyph;
use crate::wording::{Language, say};

const FOUR: &str = "Ada\nBen\nCy\nDi";
const DRAW: &str = "159287364";
const PROJECTOR: Vec2 = vec2(1280.0, 800.0);

impl Window {
    pub(super) fn is_highlighted(&self, name: &str) -> bool {
        self.fill_of(self.node(name).rect()) == Palette::of(false, false).accent().colour
    }

    pub(super) fn in_tournament(size: Vec2, list: &str) -> Self {
        let mut window = Self::with_class(size, list);
        window.press("Tournament");
        window
    }

    pub(super) fn matches(&self) -> Vec<String> {
        let all = self.0.query_all_by_role(Role::Button);
        let names = all.filter_map(|it| it.accesskit_node().label());
        names.filter(|it| it.contains(" against ")).collect()
    }

    fn standings(&self) -> Vec<String> {
        let rows = self.0.query_all_by_label_contains(", won ");
        rows.filter_map(|it| it.accesskit_node().label()).collect()
    }

    /// Presses a button in the dialog of a player's match.
    fn enters(&mut self, player: &str, result: &str) -> &mut Self {
        let name = self
            .matches()
            .into_iter()
            .find(|it| it.contains(player))
            .unwrap();
        self.press(&name).press(result)
    }

    #[track_caller]
    fn paints_in(&self, name: &str, texts: &[&str]) {
        assert_eq!(self.words_in(self.node(name).rect()), texts);
    }
}

#[test]
fn enter_alone_leads_from_match_to_match_and_to_the_winner() {
    let mut window = Window::in_tournament(SIZE, FOUR);
    assert!(
        window
            .says("Next: Ben and Cy.")
            .is_highlighted("Next match")
    );
    window
        .key(Key::Enter)
        .tells("Round 1, match 1 of 2. Ben plays X. Cy plays O.");
    assert!(window.paints("Round 1, match 1 of 2"));
    window.paints_in("X: Ben", &["Ben"]);
    window
        .keys(X_WINS)
        .says("Ben (X) wins")
        .says("Next: Ada and Di.");
    assert!(window.is_highlighted("Next match"));
    window
        .key(Key::Enter)
        .keys(X_WINS)
        .says("Round 1 is over. Next:");
    for _ in 0..4 {
        window.key(Key::Enter).keys(DRAW);
    }
    let end = "The winners are Ada, Ben!";
    assert!(window.says(end).is_highlighted("Tournament") && !window.has("Next match"));
    window
        .key(Key::Enter)
        .tells(end)
        .says("all who are here have played each other");
    assert!(window.paints(end) && window.is_highlighted("Back") && !window.has("Next match"));
    assert!(window.press("Play on").paints("Round 4") && !window.paints(end));
}

#[test]
fn the_page_paints_each_result_and_each_count_in_its_place() {
    let mut window = Window::in_tournament(PROJECTOR, "Ada\nBen\nCy\nDi\nEve");
    assert_eq!(window.matches(), ["Ben against Cy", "Ada against Di"]);
    assert!(window.paints("Sits out: Eve"));
    window
        .click("Ben against Cy")
        .click("Cy won")
        .says("Ben against Cy, Cy won.");
    window.paints_in(
        "Ben against Cy, Cy won",
        &["Ben", "Cy", &Glyph::Trophy.unicode().to_string()],
    );
    window
        .click("Ada against Di")
        .click("Drawn")
        .says("Round 1 is over");
    window.click("Previous round");
    window.paints_in(
        "Ada against Di, drawn",
        &["Ada", "Di", &Glyph::Handshake.unicode().to_string()],
    );
    assert!(window.paints("Had no match: Eve"));
    for (row, texts) in [
        (
            "1, Cy, 2 points, won 1, drawn 0, lost 0",
            &["1", "Cy", "1", "0", "0", "2"][..],
        ),
        (
            "2, Ada, 1 point, won 0, drawn 1, lost 0",
            &["2", "Ada", "0", "1", "0", "1"],
        ),
        (
            "4, Ben, 0 points, won 0, drawn 0, lost 1",
            &["4", "Ben", "0", "0", "1", "0"],
        ),
        (
            "Eve, 0 points, won 0, drawn 0, lost 0",
            &["Eve", "0", "0", "0", "0"],
        ),
    ] {
        window.paints_in(row, texts);
    }
    let row = window.place("1, Cy");
    let captions = window.words_in(row.translate(vec2(0.0, -20.0)).with_max_y(row.top()));
    assert_eq!(captions, ["Won", "Drawn", "Lost", "Points"]);

    window.click("Ben against Cy, Cy won").click("Ben won");
    assert!(window.paints("Round 1") && window.standings()[0].starts_with("1, Ben, 2 points"));
    window.click("Ben against Cy, Ben won");
    assert!(!window.has("Play") && !window.has("X is away"));
    window.click("Not played").says("Next: Ben and Cy.");
    window.click("Previous round").says("can't use");
    assert!(
        window
            .click("Next round")
            .tells("Round 2.")
            .paints("Round 2")
    );
    assert!(
        window
            .click("Next round")
            .says("can't use")
            .paints("Round 2")
    );
}

#[test]
fn every_match_is_under_the_tournaments_rules_which_the_first_move_fixes() {
    let mut window = Window::in_tournament(SIZE, FOUR);
    window
        .press("Misère")
        .focus("Misère")
        .key(Key::Enter)
        .keys(X_WINS)
        .says("Cy (O) wins");
    window.press("Back");
    assert!(!window.has("Classic") && window.paints("Misère"));
    window.press("Back").press("Back");
    assert!(window.press("Options").is_chosen("Classic"));
    window
        .press("Vanishing")
        .press("Done")
        .press("Start")
        .says("Player 1 (X) starts")
        .key(Key::Escape);
    window
        .press("Tournament")
        .key(Key::Enter)
        .keys(X_WINS)
        .says("Di (O) wins");
}

#[test]
fn a_match_keeps_its_moves_through_other_games_another_class_and_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .press("Players")
        .adds_class("5B", FOUR)
        .press("Tournament");
    window
        .press("Ada against Di")
        .key(Key::Enter)
        .keys("159")
        .ctrl(Key::Z);
    window.key(Key::Escape).says("Still to finish: Ada and Di.");
    window
        .key(Key::Escape)
        .key(Key::Escape)
        .press("Start")
        .keys(X_WINS);
    window
        .press("Reset this score")
        .press("Yes, reset")
        .key(Key::Escape);
    assert!(
        !window
            .press("Players")
            .adds_class("6A", "Eve")
            .has("Tournament")
    );
    drop(window);

    let mut window = launch(&folder);
    assert!(!window.has("Tournament"));
    window
        .press("Players")
        .press("Classes")
        .press("5B, 4 players")
        .press("Back");
    window
        .press("Tournament")
        .key(Key::Enter)
        .tells("Round 1, match 2 of 2");
    window.shows("X...O....").press("Redo").shows("X...O...X");
    window
        .keys("5")
        .says("Square 5 is taken. Di (O)")
        .keys("q")
        .says("not a square");
}

#[test]
fn a_match_has_no_help_and_no_other_game_and_its_review_no_second_try() {
    let mut window = Window::in_tournament(SIZE, FOUR);
    window
        .key(Key::Enter)
        .ctrl(Key::I)
        .says("no help")
        .ctrl(Key::O)
        .says("no help");
    window
        .ctrl(Key::R)
        .says("Finish the game")
        .ctrl(Key::Z)
        .says("nothing to undo");
    window
        .ctrl(Key::B)
        .tells("Ben (X) starts")
        .tells("match 1 of 2");
    let undo = window
        .keys("1")
        .press("O is away")
        .says("has begun")
        .place("Undo");
    assert_eq!(window.keys("4253").place("Undo"), undo);
    window.ctrl(Key::N).says("does nothing").shows("XXXOO....");
    for absent in [
        "Hint",
        "Outcomes",
        "New game",
        "Play again",
        "Reset this score",
        "Draws: 0",
    ] {
        assert!(!window.has(absent), "{absent}");
    }
    window
        .press("Review")
        .says("Cy (O) played")
        .ctrl(Key::Z)
        .says("does nothing");
    assert!(!window.has("Try again") && window.press("Outcomes").is_chosen("Outcomes"));
    window
        .key(Key::Escape)
        .ctrl(Key::Z)
        .key(Key::Escape)
        .says("Still to finish");
}

#[test]
fn an_absence_calls_the_partner_again_and_a_double_click_marks_one() {
    let mut window = Window::in_tournament(SIZE, "Ada\nBen\nCy\nDi\nEve");
    let double_click = click_at(window.key(Key::Enter).node("X is away").rect().center());
    window.send(double_click.clone()).send(double_click);
    window
        .says("Ben is away.")
        .tells("Cy plays X. Eve plays O.")
        .key(Key::Escape);
    window
        .press("Ada against Di")
        .press("O is away")
        .says("Di is away.");
    assert!(window.paints("Sits out: Ada") && window.has("Away: Ben, Di"));
    assert_eq!(window.matches(), ["Cy against Eve"]);

    let mut window = Window::in_tournament(SIZE, "Ada\nBen");
    window
        .key(Key::Enter)
        .press("O is away")
        .says("Ben is away")
        .says("are not away");
    assert!(window.is_highlighted("Back") && !window.has("Next match"));
}

#[test]
fn finish_asks_only_in_mid_round_and_play_on_takes_the_round_up_again() {
    let mut window = Window::in_tournament(SIZE, FOUR);
    window.press("Finish").says("before a match has a result");
    window.press("Ben against Cy").press("Cy won");
    window
        .press("Finish")
        .tells("1 result is missing")
        .press("Yes, finish");
    assert!(window.tells("The winner is Cy").paints("The winner is Cy!"));
    assert!(!window.has("Next match") && !window.press("Ada against Di").has("Play"));
    window
        .key(Key::Enter)
        .press("Play on")
        .says("Next: Ada and Di.");
    window
        .press("Ada against Di")
        .press("Drawn")
        .press("Finish")
        .says("is over");
    assert!(window.paints("Round 1") && !window.press("Back").press("Back").has("Tournament"));
}

#[test]
fn a_new_tournament_asks_and_no_reset_of_the_scores_touches_it() {
    let mut window = Window::in_tournament(SIZE, FOUR);
    let table = window
        .key(Key::Enter)
        .keys(X_WINS)
        .key(Key::Escape)
        .standings();
    assert!(
        window
            .key(Key::Escape)
            .table()
            .iter()
            .all(|it| it.ends_with("won 0, drawn 0, lost 0"))
    );
    window
        .key(Key::Escape)
        .press("Settings")
        .press("Reset scores")
        .press("Yes, reset");
    window
        .key(Key::Escape)
        .press("Tournament")
        .press("New tournament")
        .tells("Clear the");
    assert_eq!(window.key(Key::Enter).standings(), table);
    window
        .press("New tournament")
        .press("Yes, reset")
        .says("table is empty");
    assert!(window.standings().iter().all(|it| it.contains("0 points")) && window.has("Misère"));
}

#[test]
fn the_copied_table_has_a_heading_and_tabs_and_its_names_stay_text() {
    let mut window = Window::open();
    window.press("Players");
    for name in ["=Bo", "-Al", "007", "4 Cy"] {
        window.adds(name);
    }
    window
        .press("Tournament")
        .key(Key::Enter)
        .keys(X_WINS)
        .key(Key::Escape);
    window.node("Copy table").click_accesskit();
    window.0.step();
    let table = "Place\tName\tPoints\tWon\tDrawn\tLost\n1\t'-Al\t2\t1\t0\t0\n2\t'007\t0\t0\t0\t1\n\
                 \t4 Cy\t0\t0\t0\t0\n\t'=Bo\t0\t0\t0\t0\n";
    let commands = &window.0.output().platform_output.commands;
    assert_eq!(*commands, [OutputCommand::CopyText(table.into())]);
    window.wait().says("copied");
}

#[test]
fn a_class_of_32_has_its_round_and_its_table_in_view_in_every_language() {
    let mut window = Window::in_tournament(PROJECTOR, &pupils(32));
    let first = window.matches().remove(0);
    for steps in [&[][..], &[&first, "Drawn"], &["Finish", "Yes, finish"]] {
        for name in steps {
            window.press(name);
        }
        for language in Language::all() {
            window.set(|model| model.language_flag = Some(language.tag().into()));
            assert!(!window.is_legible().has_scrolling(), "{}", language.tag());
            assert!(window.paints(&say!(window.model().words(), "column-points")));
        }
        window.set(|model| model.language_flag = None);
    }
}

#[test]
fn a_reader_hears_who_is_next_and_then_the_round_and_both_players() {
    let mut window = Window::with_reader();
    window
        .press("Players")
        .pastes_class(FOUR)
        .press("Tournament")
        .press("Next match")
        .keys("1425")
        .wait();
    assert!(window.hears(taps("3"))[0].contains("Ben (X) wins! Next: Ada and Di."));
    assert!(
        window.hears(tap(Key::Enter))[0]
            .starts_with("Round 1, match 2 of 2. Ada plays X. Di plays O.")
    );
}

#[test]
fn the_bar_says_what_to_do_with_a_match_and_whose_turn_it_is() {
    let mut window = Window::in_tournament(SIZE, FOUR);
    window
        .press("Ben against Cy")
        .says("Choose how this match ended. Press Esc to cancel.");
    window.click("Cancel").click("Ben against Cy");
    assert_eq!(window.visible_status(), "Choose how this match ended.");
    window.click("Play").keys("5").says("Cy (O), your turn");
}

#[test]
fn choosing_the_rules_does_not_say_the_page_again() {
    let mut window = Window::in_tournament(SIZE, FOUR);
    let said = window.focus("Misère").status();
    assert!(window.key(Key::Space).is_chosen("Misère"));
    assert_eq!(window.status(), said);
}

#[test]
fn every_winner_is_named_in_type_that_gets_smaller_if_it_must() {
    for (size, count) in [(PROJECTOR, 6), (PROJECTOR, 50), (MIN_SIZE, 12)] {
        let mut window = Window::in_tournament(size, &pupils(count));
        for name in window.matches() {
            window.press(&name).press("Drawn");
        }
        let names: Vec<String> = (1..=count).map(|it| format!("Pupil {it}")).collect();
        let all = format!("The winners are {}!", names.join(", "));
        window.press("Finish").tells(&all).focus(&all).is_legible();
        assert!(window.paints(&all) && !window.status().contains("fewer losses"));
        assert!(window.node(&all).rect().height() <= 0.25 * window.0.ctx.content_rect().height());
    }
}

#[test]
fn the_page_says_when_fewer_losses_have_decided() {
    let mut window = Window::in_tournament(PROJECTOR, FOUR);
    window.enters("Ben", "Ben won").enters("Ada", "Drawn");
    window
        .enters("Ben", "Di won")
        .press("Finish")
        .press("Yes, finish");
    assert!(!window.tells("The winner is Di!").paints("fewer losses"));
    window.press("Previous round");
    window.press("Ada against Di, drawn").press("Ada won");
    assert!(
        window
            .tells("The winner is Ada!")
            .tells("fewer losses decided")
            .paints("fewer losses decided")
    );
}

#[test]
fn a_row_of_the_table_and_a_name_among_those_away_open_the_players_page() {
    let mut window = Window::in_tournament(PROJECTOR, FOUR);
    window
        .click("Cy, 0 points, won 0, drawn 0, lost 0")
        .click("Away")
        .click("Back");
    assert_eq!(
        (window.screen(), window.matches().len()),
        ("TournamentScreen", 1)
    );
    assert!(window.has("Away: Cy"));
    window
        .click("Cy")
        .click("Away")
        .says("Cy is here again")
        .click("Back");
    assert_eq!(window.matches(), ["Ada against Di", "Ben against Cy"]);
}

#[test]
fn typing_a_name_leads_to_that_players_match() {
    let mut window = Window::in_tournament(SIZE, "Ann Lee\nAnn Wu\nBen\nCy\nZoe");
    for (typed, name) in [("ann w", "Ann Wu"), ("c", "Cy"), ("a", "Ann Lee")] {
        let focused = window.skip(3.0).keys(typed).says(name).focused().unwrap();
        assert!(
            focused.contains(name) && focused.contains(" against "),
            "{focused}"
        );
    }
    let focused = window
        .skip(3.0)
        .keys("z")
        .says("Zoe has no match in this round.")
        .focused();
    assert!(focused.unwrap().starts_with("Zoe, 0 points"));
    window.skip(3.0).keys("g").says("No name begins with");
}

#[test]
fn two_long_names_that_begin_alike_are_told_apart_by_their_ends() {
    let names = ["Alexandra Featherstone-Hall", "Alexandra Featherstone-Webb"];
    let shows_both = |window: &mut Window| {
        assert!(
            window.paints("Hall") && window.paints("Webb"),
            "{}",
            window.screen()
        );
    };
    let mut window = Window::sized(MIN_SIZE);
    shows_both(window.names(names));
    shows_both(window.opens_seat("X"));
    shows_both(window.key(Key::Escape).press("Start"));
    shows_both(window.key(Key::Escape).press("Players"));
    shows_both(window.press("Tournament"));
    shows_both(window.press("Next match"));
}

#[test]
fn a_winner_has_a_cup_and_a_draw_a_handshake() {
    let mut window = Window::in_tournament(PROJECTOR, FOUR);
    window
        .enters("Ben", "Cy won")
        .enters("Ada", "Drawn")
        .press("Previous round");
    let [cup, handshake] = [Glyph::Trophy, Glyph::Handshake].map(|it| char::from(it).to_string());
    let painted = |name: &str| -> Vec<String> {
        let shapes = window.shapes_in(window.node(name).rect()).into_iter();
        shapes
            .filter_map(|it| match it {
                egui::Shape::Text(text) => Some(text.galley.text().into()),
                _ => None,
            })
            .collect()
    };
    assert_eq!(painted("Ben against Cy, Cy won"), ["Ben", "Cy", &cup]);
    assert_eq!(painted("Ada against Di, drawn"), ["Ada", "Di", &handshake]);
}

#[test]
fn a_finished_tournament_shows_no_round_that_was_never_played() {
    let mut window = Window::in_tournament(PROJECTOR, FOUR);
    window
        .enters("Ben", "Drawn")
        .enters("Ada", "Drawn")
        .press("Finish");
    assert!(
        window
            .press("Next round")
            .says("can't use")
            .paints("Round 1")
    );
    assert!(window.press("Play on").paints("Round 2"));
}

#[test]
fn the_rules_are_free_again_once_the_only_move_is_taken_back() {
    let mut window = Window::in_tournament(PROJECTOR, FOUR);
    assert!(
        !window
            .key(Key::Enter)
            .keys("5")
            .key(Key::Escape)
            .has("Misère")
    );
    window
        .key(Key::Enter)
        .ctrl(Key::Z)
        .key(Key::Escape)
        .press("Misère");
    window
        .press("Next match")
        .ctrl(Key::Y)
        .says("nothing to redo")
        .keys(X_WINS)
        .says("Cy (O) wins");
}

#[test]
fn a_matchs_dialog_marks_the_result_that_it_has() {
    let mut window = Window::in_tournament(SIZE, FOUR);
    window
        .press("Ben against Cy")
        .press("Cy won")
        .press("Ben against Cy, Cy won");
    let is_tinted =
        |name| window.fill_of(window.node(name).rect()) == Palette::of(false, false).accent().tint;
    assert_eq!(
        ["Ben won", "Drawn", "Cy won"].map(is_tinted),
        [false, false, true]
    );
}
