//! The two launchers: flags in, an exit code out.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Args, Parser};

use crate::controller::{Controller, First, Game, Setup};
use crate::wording::terminal as words;
use crate::{gui, terminal};

/// Tic-tac-toe in a window: press Enter, then click squares or press 1 to 9.
#[derive(Parser)]
#[command(name = "tictactoe", version)]
struct WindowFlags {
    #[command(flatten)]
    game: GameFlags,
}

/// Tic-tac-toe in the terminal: type a square (5), or a row and column (1 2).
#[derive(Parser)]
#[command(name = "tictactoe-text", version)]
struct TextFlags {
    #[command(flatten)]
    game: GameFlags,
}

#[derive(Args)]
struct GameFlags {
    /// Who moves first [default: x]
    #[arg(long, ignore_case = true)]
    first: Option<First>,
}

impl GameFlags {
    /// These flags laid over other choices.
    fn over(&self, choices: Setup) -> Setup {
        Setup {
            first: self.first.unwrap_or(choices.first),
        }
    }
}

/// Runs `tictactoe` with the process's arguments.
///
/// Where no window can open it says why, and plays as text if a person is at the terminal.
#[must_use]
pub fn run_window() -> ExitCode {
    let flags = WindowFlags::parse();
    let Err(error) = gui::run(flags.game.over(Setup::default())) else {
        return ExitCode::SUCCESS;
    };
    let why = words::no_window(&error);
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        complain("tictactoe", &format!("{why}\n{}\n", words::PLAYING_HERE));
        play_text(&flags.game)
    } else {
        complain("tictactoe", &format!("{why}\n{}", words::TRY_TEXT));
        ExitCode::FAILURE
    }
}

/// Runs `tictactoe-text` with the process's arguments, standard input and standard output.
#[must_use]
pub fn run_text() -> ExitCode {
    play_text(&TextFlags::parse().game)
}

fn play_text(flags: &GameFlags) -> ExitCode {
    let controller = Controller::new(Game::new(flags.over(Setup::default())));
    let played = terminal::play(controller, io::stdin().lock(), io::stdout().lock());
    exit_code(played.map(|()| ExitCode::SUCCESS))
}

fn exit_code(result: io::Result<ExitCode>) -> ExitCode {
    match result {
        Ok(code) => code,
        // The reader has had enough, as `head` does.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            complain("tictactoe-text", &error.to_string());
            ExitCode::FAILURE
        }
    }
}

fn complain(program: &str, message: &str) {
    // `eprintln!` would panic if standard error is closed, and then nobody is left to tell.
    let _ = writeln!(io::stderr(), "{program}: {message}");
}
