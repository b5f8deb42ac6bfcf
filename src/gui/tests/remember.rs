//! The save, as a player meets it.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::gui::platform::placement::Monitor;
use crate::gui::platform::placement::{self, MIN_SIZE};
use crate::save::ReadAhead;
use crate::save::tests::open;

pub fn launch(folder: impl AsRef<Path>) -> Window {
    Window::with(open(folder), MIN_SIZE)
}

#[test]
fn the_next_launch_has_the_board_history_choices_settings_and_score() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window
        .click("Settings")
        .click("Dark")
        .click("Back")
        .chooses("Take turns");
    window
        .key(Key::Enter)
        .keys(X_WINS)
        .key(Key::Enter)
        .keys("159")
        .ctrl(Key::Z);
    drop(window);

    let mut window = launch(&folder);
    assert!(window.press("Options").is_chosen("Take turns"));
    assert!(window.key(Key::Escape).has("Start") && window.0.ctx.theme() == egui::Theme::Dark);
    window
        .tells("Enter to continue")
        .key(Key::Enter)
        .shows("O...X....")
        .scores([1, 0, 0]);
    window.click("Redo").shows("O...X...O");
}

#[test]
fn a_pending_reply_is_played_after_continue() {
    let folder = TempDir::new().unwrap();
    launch(&folder).click("Perfect").key(Key::Enter).keys("1");
    launch(&folder)
        .wait()
        .click("Continue")
        .shows("X........")
        .wait()
        .shows("X...O....");
    launch(&folder).click("Continue").shows("X...O....");
}

#[test]
fn a_damaged_save_is_reported_until_a_game_begins() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), "{").unwrap();
    let mut window = launch(&folder);
    window
        .says("could not be read")
        .says("save-unreadable-1.json")
        .tells("Enter to start");
    window.key(Key::Enter).key(Key::Escape);
    assert_eq!(window.status(), "Press Enter to start.");
}

#[test]
fn not_saved_stands_on_the_start_screen_and_comes_once_in_a_game() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), r#"{"version": 99}"#).unwrap();
    let mut window = launch(&folder);
    window.says("not saved").says("newer version").is_legible();
    window.key(Key::Enter).says("not saved").is_legible();
    assert!(
        !window
            .keys("5")
            .shows("....X....")
            .status()
            .contains("not saved")
    );
    assert!(
        !window
            .key(Key::Escape)
            .says("not saved")
            .key(Key::Enter)
            .status()
            .contains("not saved")
    );
}

#[test]
fn not_saved_stands_on_a_players_page_the_bin_and_the_tournament_and_comes_in_a_match() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("save.json"), r#"{"version": 99}"#).unwrap();
    let mut window = launch(&folder);
    window
        .press("Players")
        .pastes_class("Ada\nBen\nCy")
        .clicks_on("Cy")
        .press("Remove")
        .press("Yes, remove");
    window.clicks_on("Ada").says("not saved").press("Back");
    window
        .press("Bring back")
        .says("not saved")
        .says("Choose what you want back")
        .press("Back");
    window.press("Tournament").says("not saved");
    window.press("Next match").says("not saved");
}

#[test]
fn a_second_window_says_in_a_lesson_that_stars_are_not_saved_and_what_to_do() {
    let folder = TempDir::new().unwrap();
    let first = launch(&folder);
    let mut second = launch(&folder);
    second
        .press("Play without saving")
        .press("Learn")
        .key(Key::Enter)
        .says("stars are not saved")
        .is_legible();
    drop(first);
    second
        .answer(true)
        .says("another window came first. Close all")
        .is_legible();
}

#[test]
fn a_save_that_is_replaced_during_a_game_is_kept_and_that_is_said() {
    let folder = TempDir::new().unwrap();
    let mut window = launch(&folder);
    window.key(Key::Enter).keys("1");
    fs::write(folder.path().join("save.json"), r#"{"version": 3}"#).unwrap();
    window.keys("5").says("save-replaced-1.json");
    assert!(!window.keys("9").status().contains("save"));
    window.key(Key::Escape).says("save-replaced-1.json");
}

#[test]
#[cfg(unix)]
fn trouble_during_a_game_outlasts_the_reply_and_ends_with_its_cause() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    let mut window = launch(&folder);
    window.click("Perfect").key(Key::Enter);
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    window
        .keys("1")
        .says("not saved")
        .wait()
        .shows("X...O....")
        .says("not saved");
    assert!(!window.keys("9").status().contains("not saved"));

    fs::remove_file(&folder).unwrap();
    assert!(!window.key(Key::Escape).status().contains("not saved"));
    drop(window);
    launch(&folder).click("Continue").shows("X...O...X");
}

#[test]
fn the_windows_size_and_the_size_of_text_are_remembered() {
    let folder = TempDir::new().unwrap();
    let start = || Window::with(open(&folder), vec2(900.0, 680.0));
    start()
        .resize(vec2(960.0, 680.0))
        .ctrl(Key::Plus)
        .ctrl(Key::Equals)
        .ctrl(Key::Plus)
        .ctrl(Key::Minus)
        .says("120%");
    let saved = ReadAhead::start(folder.path()).placement;
    assert_eq!(vec2(saved.width, saved.height), vec2(960.0, 680.0));
    let mut window = start();
    assert!((window.0.ctx.zoom_factor() - 1.2).abs() < 0.001);
    assert!((window.ctrl(Key::Num0).0.ctx.zoom_factor() - 1.0).abs() < 0.001);

    // That window was cut to a smaller monitor, which is not the player's choice.
    assert_eq!(ReadAhead::start(folder.path()).placement, saved);
}

#[test]
fn any_remembered_size_opens_wholly_on_the_screen_with_room_to_spare() {
    for monitor in [
        vec2(1024.0, 600.0),
        vec2(683.0, 384.0),
        vec2(1920.0, 1080.0),
    ] {
        for (width, height) in [(480.0, 680.0), (3840.0, 2160.0), (0.0, 0.0)] {
            let monitor = Rect::from_min_size(egui::pos2(1920.0, 0.0), monitor);
            let saved = Placement {
                width,
                height,
                maximized: true,
            };
            let opened = placement::open(
                egui::ViewportBuilder::default(),
                saved,
                &[Monitor {
                    points: monitor,
                    scale: 1.0,
                }],
            );
            let (size, least) = (opened.inner_size.unwrap(), opened.min_inner_size.unwrap());
            let with_bars = Rect::from_min_size(opened.position.unwrap(), size + vec2(0.0, 70.0));
            assert!(monitor.contains_rect(with_bars) && size.max(least) == size);
            assert_eq!(opened.maximized, Some(true));
        }
    }
}

#[test]
fn a_size_that_only_the_second_screen_has_room_for_opens_there() {
    let monitors = [(0.0, 1366.0, 768.0), (1366.0, 2560.0, 1440.0)]
        .map(|(x, width, height)| Rect::from_min_size(egui::pos2(x, 0.0), vec2(width, height)));
    let saved = Placement {
        width: 1800.0,
        height: 1200.0,
        maximized: false,
    };
    let opened = placement::open(
        egui::ViewportBuilder::default(),
        saved,
        &monitors.map(|points| Monitor { points, scale: 1.0 }),
    );
    assert_eq!(opened.inner_size, Some(vec2(1800.0, 1200.0)));
    assert!(monitors[1].contains(opened.position.unwrap()));
}

#[test]
fn beside_a_laptop_at_150_percent_the_window_opens_on_the_projector() {
    use egui::os::OperatingSystem::{Mac, Windows};
    let monitors = [(0.0, 1.5), (1920.0, 1.0)].map(|(x, scale)| Monitor {
        points: Rect::from_min_size(egui::pos2(x, 0.0), vec2(1920.0, 1080.0)) / scale,
        scale,
    });
    let place = |saved, scale, system| {
        placement::corrected_place(saved, &monitors, scale, system).map(|it| it.x)
    };
    assert_eq!(place(Placement::FIRST, 1.5, Windows), Some(2640.0));
    let low = Placement {
        height: 440.0,
        ..Placement::FIRST
    };
    assert_eq!(place(low, 1.0, Windows), Some(600.0));
    assert_eq!(place(low, 1.5, Windows), None);
    assert_eq!(place(low, 1.0, Mac), None);
}

impl Window {
    fn is_reported_maximised(&mut self) -> &mut Self {
        let viewports = &mut self.0.input_mut().viewports;
        viewports
            .entry(egui::ViewportId::ROOT)
            .or_default()
            .maximized = Some(true);
        self.send(Vec::new())
    }
}

#[test]
fn a_maximised_size_that_is_reported_too_early_is_not_kept_as_the_ordinary_one() {
    let mut window = Window::open();
    window.0.ctx.set_os(egui::os::OperatingSystem::Nix);
    window
        .resize(vec2(900.0, 600.0))
        .resize(vec2(1280.0, 880.0));
    let expected = Placement {
        width: 900.0,
        height: 600.0,
        maximized: true,
    };
    assert_eq!(window.is_reported_maximised().model().window, expected);
}

#[test]
fn on_macos_a_window_is_not_saved_as_maximised() {
    let mut window = Window::open();
    window.0.ctx.set_os(egui::os::OperatingSystem::Mac);
    assert!(!window.is_reported_maximised().model().window.maximized);
}
