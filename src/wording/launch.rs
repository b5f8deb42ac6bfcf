//! Why the window didn't open, and what to do. This is English, like `--help`.

pub const DISPLAY_LOST: &str = "the display was lost, or can no longer be drawn on.";
pub const FAILED: &str = "Tic-Tac-Toe can't open";
pub const NOT_SAVED: &str = "Tic-Tac-Toe could not save";
pub const PLAYING_HERE: &str = "Meanwhile, here is the game as text.";
pub const TRY_TEXT: &str = "To play without a window, run tictactoe-text.";

/// The cause and a remedy on a `system` such as `linux`, given the failing library's error.
pub fn no_window(error: &str, system: &str) -> String {
    let clue = error.to_lowercase();
    let lacks_opengl = clue.contains("glutin") || clue.contains("opengl");
    let mut words = error.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c));
    let library = words.find(|word| word.starts_with("lib") && word.contains(".so"));
    let missing = format!("{} is missing", library.unwrap_or("a system library"));
    let (cause, remedy) = match system {
        "windows" if lacks_opengl => (
            "OpenGL is not available",
            "Install the graphics driver from Windows Update or from the card's maker. In a \
             virtual machine, switch on 3D acceleration.",
        ),
        "windows" | "macos" => (error, "Run it from the desktop of a user who is signed in."),
        _ if lacks_opengl => (
            "OpenGL is not available",
            "Install or update the graphics driver. On Debian and Ubuntu:\n  \
             sudo apt install libgl1 libegl1 libgl1-mesa-dri",
        ),
        _ if library.is_some() || clue.contains("library") => (
            missing.as_str(),
            "Install it. On Debian and Ubuntu:\n  \
             sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 \
             libwayland-client0 libwayland-egl1",
        ),
        _ => (
            "no display answers",
            "Run it from a desktop, or check DISPLAY or WAYLAND_DISPLAY. Over SSH, use ssh -X.",
        ),
    };
    format!("the window can't open: {cause}.\n{remedy}")
}
