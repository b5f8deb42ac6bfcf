//! The game on an ASCII grid.

mod analyze;
mod lines;
mod parse;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};

use crate::controller::{Command, Controller, Event, Refusal};
use crate::wording::{self, coach, terminal as words};
pub use analyze::analyze;
use lines::Lines;
use parse::Request;

/// Plays until `quit` or the end of the input.
pub fn play(controller: Controller, input: impl Read, output: impl Write) -> io::Result<()> {
    let mut lines = Lines::new(input);
    let mut table = Table {
        controller,
        output,
        changed: true,
        outcomes: false,
    };
    table.say(wording::TITLE)?;
    table.help()?;
    loop {
        table.prompt()?;
        let line = lines.read();
        // A pipe echoes no Enter, and the answer should begin a line there too.
        table.say("")?;
        let Some(line) = line? else { break };
        match line.and_then(parse::request) {
            Ok(Request::Quit) => break,
            Ok(request) => table.answer(request)?,
            Err(bad) => table.say(&words::invalid(&words::bad_line(&bad)))?,
        }
    }
    table.output.flush()
}

/// The controller, and the screen that it is shown on.
struct Table<W> {
    controller: Controller,
    output: W,
    /// Whether the position is new since the last prompt, so that a result is printed once.
    changed: bool,
    outcomes: bool,
}

impl<W: Write> Table<W> {
    fn answer(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::Nothing | Request::Quit => Ok(()),
            Request::Play(square) => self.apply(Command::Play(square)),
            Request::Undo => self.apply(Command::Undo),
            Request::Redo => self.apply(Command::Redo),
            Request::New => self.apply(Command::New(self.controller.game().setup())),
            Request::Hint => match self.controller.hint() {
                Ok(hint) => self.say(&coach::hint(&hint, self.controller.position())),
                Err(refusal) => self.refuse(refusal),
            },
            Request::Outcomes => {
                self.outcomes = !self.outcomes;
                self.say(coach::outcomes_switched(self.outcomes))
            }
            Request::Review => match self.controller.review() {
                Ok(history) => self.say(&words::review(history)),
                Err(refusal) => self.refuse(refusal),
            },
            Request::Help => self.help(),
        }
    }

    fn apply(&mut self, command: Command) -> io::Result<()> {
        match self.controller.apply(command) {
            Ok(event) => self.report(event),
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> io::Result<()> {
        self.say(&words::invalid(&wording::refusal(
            refusal,
            self.controller.game(),
        )))
    }

    fn report(&mut self, event: Event) -> io::Result<()> {
        self.changed = true;
        let game = self.controller.game();
        let news = match event {
            Event::Played => [String::new(), wording::vanished(game)],
            Event::Replied => [words::reply(game), wording::vanished(game)],
            _ => [wording::event(event).unwrap_or("").into(), String::new()],
        };
        news.iter().try_for_each(|line| self.mention(line))
    }

    fn help(&mut self) -> io::Result<()> {
        self.say(&words::help(self.controller.game().setup().rules))
    }

    fn prompt(&mut self) -> io::Result<()> {
        if let Some(event) = self.controller.reply() {
            self.report(event)?;
        }
        let position = self.controller.position();
        self.say(&words::board(position))?;
        self.mention(&wording::limit(position))?;
        if self.outcomes {
            self.mention(&words::outcomes(position))?;
        }
        if let (true, Some(ending)) = (std::mem::take(&mut self.changed), position.ending()) {
            let (game, score) = (self.controller.game(), self.controller.score());
            self.say(&words::game_over(game, ending, score))?;
        }
        write!(self.output, "{}", words::prompt(self.controller.game()))?;
        self.output.flush()
    }

    /// Says something, if there is anything to say.
    fn mention(&mut self, text: &str) -> io::Result<()> {
        if text.is_empty() {
            Ok(())
        } else {
            self.say(text)
        }
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }
}
