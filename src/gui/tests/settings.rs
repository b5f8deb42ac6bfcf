//! Settings and How to play.

use egui::Theme;
use mundy::{ColorScheme, Contrast, ReducedMotion};

use super::*;

#[test]
fn the_theme_follows_the_desktop_until_one_is_chosen() {
    let mut window = Window::open();
    window.click("Settings");
    for (choice, desktop, theme) in [
        ("System", ColorScheme::Dark, Theme::Dark),
        ("Light", ColorScheme::Dark, Theme::Light),
        ("Dark", ColorScheme::Light, Theme::Dark),
        ("System", ColorScheme::Light, Theme::Light),
    ] {
        window.set(|model| model.desktop.preferences.color_scheme = desktop);
        assert_eq!(window.click(choice).0.ctx.theme(), theme);
    }
}

#[test]
fn high_contrast_is_followed() {
    let mut window = Window::open();
    window.set(|model| model.desktop.preferences.contrast = Contrast::More);
    let visuals = window.0.ctx.global_style().visuals.clone();
    assert_eq!(
        (visuals.panel_fill, visuals.text_color()),
        (egui::Color32::WHITE, egui::Color32::BLACK)
    );
}

#[test]
fn animations_are_off_where_the_desktop_asks_until_switched_on() {
    let frames_for_a_move = |window: &mut Window| {
        window.key(Key::Escape).click("Start").0.input_mut().events = taps("5");
        window.0.run()
    };
    let mut window = Window::open();
    window.set(|model| model.desktop.preferences.reduced_motion = ReducedMotion::Reduce);
    assert!(!window.click("Settings").is_chosen("Animations"));
    assert!(frames_for_a_move(&mut window) <= 2);
    window
        .key(Key::Escape)
        .wait()
        .click("Settings")
        .click("Animations");
    assert!(window.is_chosen("Animations"));
    assert!(frames_for_a_move(&mut window) >= 7);
}

#[test]
fn reset_scores_asks_first() {
    let mut window = Window::playing(X_WINS);
    window.click("Menu").click("Settings");
    for decline in [Key::Escape, Key::Enter] {
        window
            .wait()
            .click("Reset scores")
            .tells("Reset every score")
            .key(decline);
    }
    window.click("Back").key(Key::Enter).scores([1, 0, 0]);
    window
        .click("Menu")
        .click("Settings")
        .click("Reset scores")
        .click("Yes, reset")
        .says("0 again");
    window.click("Back").key(Key::Enter).scores([0, 0, 0]);
    window.click("Undo").says("nothing to undo");
}

#[test]
fn how_to_play_lists_the_keys_and_leads_back() {
    let mut window = Window::choosing(&["Perfect"]);
    window.keys("1").key(Key::F1).key(Key::F1).wait();
    assert!(
        window.has(&native("Ctrl+Z: Undo")) && window.has(&native("Ctrl+Shift+Z or Ctrl+Y: Redo"))
    );
    window
        .keys("5")
        .says("Esc to go back")
        .key(Key::Escape)
        .shows("X........");
    window
        .key(Key::Escape)
        .click("How to play")
        .click("Back")
        .tells("Enter to continue");
}

#[test]
fn the_size_of_text_that_is_told_is_the_one_in_effect() {
    let mut window = Window::open();
    for _ in 0..10 {
        window.ctrl(Key::Plus);
    }
    window.says("130%").says("window wider");
    assert!((window.0.ctx.zoom_factor() - 1.3).abs() < 0.001);
    assert!(
        !window
            .ctrl(Key::Minus)
            .says("120%")
            .status()
            .contains("wider")
    );
    assert!((window.0.ctx.zoom_factor() - 1.2).abs() < 0.001);
}

#[test]
fn settings_has_the_size_of_text_and_the_full_screen() {
    let mut window = Window::open();
    window.click("Settings").press("Larger text").says("110%");
    window
        .press("Smaller text")
        .says("100%")
        .press("Full screen")
        .says(&native("F11 to leave"));
    assert!(window.has("Text size"));
}
