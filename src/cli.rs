//! The two launchers: flags in, an exit code out.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anstream::AutoStream;
use clap::builder::PossibleValuesParser;
use clap::{Args, Parser};

use crate::controller::{Controller, First, Game, Scores, Setup};
use crate::engine::{Mark, RuleSet};
use crate::save::{self, Store};
use crate::strategy::Opponent;
use crate::wording::{Language, Words, launch};
use crate::{alert, gui, terminal};

/// Tic-tac-toe in a window: press Enter, then click squares or press 1 to 9.
#[derive(Parser)]
#[command(name = "tictactoe", version)]
struct WindowFlags {
    #[command(flatten)]
    game: GameFlags,
    /// Where the save lives [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The window's language, for this run only [default: as in Settings]
    #[arg(long, ignore_case = true, value_parser = language_tags())]
    lang: Option<String>,
}

fn language_tags() -> PossibleValuesParser {
    PossibleValuesParser::new(Language::all().map(Language::tag).chain(["system"]))
}

/// Tic-tac-toe in the terminal: type a square (5), or a row and column (1 2).
#[derive(Parser)]
#[command(name = "tictactoe-text", version)]
struct TextFlags {
    #[command(flatten)]
    game: GameFlags,
    /// Read a game's moves from each line (such as 1593), and write its outcomes as JSON
    #[arg(long)]
    analyze: bool,
}

#[derive(Args)]
struct GameFlags {
    /// How a game is won [default: classic]
    #[arg(long, ignore_case = true)]
    rules: Option<RuleSet>,
    /// Whom you play against [default: friend]
    #[arg(long, ignore_case = true)]
    opponent: Option<Opponent>,
    /// Your mark against the computer [default: x]
    #[arg(long, ignore_case = true)]
    side: Option<Mark>,
    /// Who moves first [default: x]
    #[arg(long, ignore_case = true)]
    first: Option<First>,
    /// Make the computer's choices and the puzzles repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl GameFlags {
    /// The setup that these flags give. Where a flag is missing, the value comes from `choices`.
    fn over(&self, choices: Setup) -> Setup {
        Setup {
            rules: self.rules.unwrap_or(choices.rules),
            opponent: self.opponent.unwrap_or(choices.opponent),
            first: self.first.unwrap_or(choices.first),
            side: self.side.unwrap_or(choices.side),
        }
    }

    fn first_game(&self) -> Game {
        Game::new(self.over(Setup::default()))
    }

    fn seed(&self) -> u64 {
        // Without `--seed`, any random number will do. The standard library fills every
        // `RandomState` from the system's randomness, which saves a dependency.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

/// Runs `tictactoe` with the process's arguments.
///
/// Where no window can open it says why, and plays as text if a person is at the terminal.
#[must_use]
pub fn run_window() -> ExitCode {
    let flags = WindowFlags::parse();
    let folder = flags.data_dir.or_else(save::usual_folder);
    let begin = |store: Store| {
        let choices = flags.game.over(store.saved().choices);
        let mut model = gui::Model::new(store, choices, flags.game.seed());
        model.language_flag = flags.lang;
        model
    };
    let why = match gui::run(folder.as_deref(), begin) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(gui::Failure::NoWindow(error)) => launch::no_window(&error, std::env::consts::OS),
        Err(gui::Failure::NotSaved(why)) => {
            let text = Words::default().not_saved(&why);
            complain("tictactoe", &text);
            alert::show(launch::NOT_SAVED, &text);
            return ExitCode::FAILURE;
        }
        Err(gui::Failure::DisplayLost) => {
            complain("tictactoe", launch::DISPLAY_LOST);
            return ExitCode::FAILURE;
        }
    };
    // On Windows the program has no console, and so no terminal.
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        complain("tictactoe", &format!("{why}\n{}\n", launch::PLAYING_HERE));
        play_text(&flags.game)
    } else {
        complain("tictactoe", &format!("{why}\n{}", launch::TRY_TEXT));
        alert::show(
            launch::FAILED,
            &format!("Sorry, {why}\n\n{}", launch::TRY_TEXT),
        );
        ExitCode::FAILURE
    }
}

/// Runs `tictactoe-text` with the process's arguments, standard input and standard output.
#[must_use]
pub fn run_text() -> ExitCode {
    let flags = TextFlags::parse();
    if !flags.analyze {
        return play_text(&flags.game);
    }
    let start = flags.game.first_game().position();
    exit_code(terminal::analyze(
        start,
        io::stdin().lock(),
        io::stdout().lock(),
    ))
}

fn play_text(flags: &GameFlags) -> ExitCode {
    let controller = Controller::new(flags.first_game(), Scores::default(), flags.seed());
    let output = AutoStream::auto(io::stdout().lock());
    let played = terminal::play(controller, io::stdin().lock(), output);
    exit_code(played.map(|()| true))
}

fn exit_code(succeeded: io::Result<bool>) -> ExitCode {
    match succeeded {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The program that reads the output has closed it, as `head` does.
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
