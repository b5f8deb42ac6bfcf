//! The game in a window.

// Windows would otherwise open a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tictactoe::run_window()
}
