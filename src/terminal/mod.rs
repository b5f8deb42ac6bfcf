//! The game on an ASCII grid.

mod analyze;
mod grid;
mod lines;
mod parse;
#[cfg(test)]
mod tests;

use std::io::{self, Read, Write};

use crate::controller::{Controller, GameCommand, GameEvent, GameRefusal};
use crate::strategy::{review, solver};
use crate::wording::{Words, say, terminal as own};
pub use analyze::analyze;
use lines::Lines;
use parse::Request;

/// Plays until `quit` or the end of the input.
pub fn play(controller: Controller, input: impl Read, output: impl Write) -> io::Result<()> {
    let mut lines = Lines::new(input);
    let mut console = Console {
        controller,
        words: own::words(),
        output,
        is_changed: true,
        shows_outcomes: false,
    };
    console.say(own::TITLE)?;
    console.help()?;
    loop {
        console.prompt()?;
        let line = lines.read();
        // A pipe doesn't echo Enter as a terminal does, so the answer would begin on the prompt's
        // line.
        console.say("")?;
        let Some(line) = line? else { break };
        let is_over = console.controller.game().is_over();
        match line.and_then(|line| parse::request(line, is_over)) {
            Ok(Request::Quit) => break,
            Ok(request) => console.answer(request)?,
            Err(bad) => console.say(&own::invalid(&own::bad_line(&bad, is_over)))?,
        }
    }
    console.output.flush()
}

/// The controller, and the screen that it is shown on.
struct Console<W> {
    controller: Controller,
    words: Words,
    output: W,
    /// Whether the position is new since the last prompt, so that a result is printed once.
    is_changed: bool,
    shows_outcomes: bool,
}

impl<W: Write> Console<W> {
    fn answer(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::Nothing | Request::Quit => Ok(()),
            Request::Play(square) => self.apply(GameCommand::Play(square)),
            Request::Undo => self.apply(GameCommand::Undo),
            Request::Redo => self.apply(GameCommand::Redo),
            Request::New => self.apply(GameCommand::New(self.controller.game().setup())),
            Request::Hint => match self.controller.hint() {
                Ok(hint) => self.say(&self.words.hint(hint, self.controller.position())),
                Err(refusal) => self.refuse(refusal),
            },
            Request::Outcomes => {
                self.shows_outcomes = !self.shows_outcomes;
                self.say(&self.words.outcomes_switched(self.shows_outcomes))
            }
            Request::Review => self.review(),
            Request::Help => self.help(),
        }
    }

    fn apply(&mut self, command: GameCommand) -> io::Result<()> {
        match self.controller.apply(command) {
            Ok(event) => self.report(event),
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn refuse(&mut self, refusal: GameRefusal) -> io::Result<()> {
        self.say(&own::invalid(
            &self.words.refusal(refusal, self.controller.game()),
        ))
    }

    fn report(&mut self, event: GameEvent) -> io::Result<()> {
        self.is_changed = true;
        let game = self.controller.game();
        let lines = match event {
            GameEvent::Played => [String::new(), self.words.vanished(game)],
            GameEvent::ComputerMoved => [own::computers_move(game), self.words.vanished(game)],
            _ => [self.words.event(event), String::new()],
        };
        lines.iter().try_for_each(|line| self.mention(line))
    }

    fn review(&mut self) -> io::Result<()> {
        let history = match self.controller.review() {
            Ok(history) => history.to_vec(),
            Err(refusal) => return self.refuse(refusal),
        };
        for (step, &position) in history.iter().enumerate().skip(1) {
            self.say(&own::reviewed(position, review::mistake(&history, step)))?;
        }
        if review::mistakes(&history).next().is_none() {
            self.say(&say!(self.words, "praise"))?;
        }
        Ok(())
    }

    fn help(&mut self) -> io::Result<()> {
        self.say(&own::help(self.controller.game().setup().rules))
    }

    fn prompt(&mut self) -> io::Result<()> {
        if let Some(event) = self.controller.move_computer() {
            self.report(event)?;
        }
        let position = self.controller.position();
        self.say(&grid::grid(position))?;
        self.mention(&self.words.limit(position))?;
        if self.shows_outcomes {
            for (square, outcome) in solver::outcomes(position) {
                self.say(&own::outcome(square, outcome))?;
            }
        }
        if std::mem::take(&mut self.is_changed)
            && let Some(ending) = position.ending()
        {
            let game = self.controller.game();
            let score = self.controller.score();
            let cause = self.words.cause_of_result(game.setup(), ending);
            let result = own::game_over(game, ending, score);
            self.mention(&cause)?;
            self.say(&result)?;
        }
        write!(self.output, "{}", own::prompt(self.controller.game()))?;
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
