//! The coach's sentences.
//!
//! "Blocks" and "makes a fork" describe the hinted move only. In a hint or a mistake, counts are
//! spelled out, so that every digit is a square.

use super::sentences;
use crate::engine::{Line, Mark, Position, Square, Squares};
use crate::strategy::Outcome;
use crate::strategy::hint::{Aside, Hint, Reason};
use crate::strategy::review::{Attack, AttackKind, Danger, Mistake, Slip};

pub const MISTAKE: &str = "Mistake";
pub const BETTER: &str = "Better";
pub const PRAISE: &str = "Well played: no mistakes in this game!";

/// The squares that a hint or a mistake names.
pub fn named(text: &str) -> Squares {
    let digits = text.chars().filter_map(crate::digit::value);
    digits.filter_map(Square::new).collect()
}

pub fn outcome(outcome: Outcome) -> String {
    match (outcome, outcome.moves()) {
        (Outcome::Win(_), Some(moves)) => format!("Wins in {moves}"),
        (Outcome::Loss(_), Some(moves)) => format!("Loses in {moves}"),
        _ => "Draws".into(),
    }
}

/// What switching the outcomes did.
pub fn outcomes_switched(on: bool) -> &'static str {
    if on {
        "Outcomes are on, for best play by both sides."
    } else {
        "Outcomes are off."
    }
}

pub fn hint(hint: &Hint, position: Position) -> String {
    let (square, does) = (hint.square, reason(hint, position));
    let why = if hint.blocks && !matches!(hint.reason, Reason::Stops(_) | Reason::Lost(_)) {
        format!(
            "Play {square}: it blocks {} and {does}",
            position.mover().other()
        )
    } else {
        format!("Play {square}: it {does}")
    };
    let more = hint.aside.map(|more| aside(more, position));
    sentences(&[&why, &more.unwrap_or_default()])
}

/// What follows "Play 5: it".
fn reason(hint: &Hint, position: Position) -> String {
    let them = position.mover().other();
    let left = position.board().empty() - hint.square;
    match hint.reason {
        Reason::Completes(line) => {
            format!("wins, with {} in {}.", all(line.squares()), line_name(line))
        }
        Reason::Fork(threats) => format!("makes a fork. You then threaten both {}.", all(threats)),
        Reason::AwaitsTheGap(gap) => format!(
            "threatens {gap}. The {them} there vanishes next and opens your line, so {them} can't stop you."
        ),
        Reason::NoSafeSquare(rest) => {
            format!(
                "leaves {them} no safe square. {them} must complete a line with {}.",
                any(rest)
            )
        }
        Reason::Outlasts { moves, safe } => {
            let now = match safe.len() {
                _ if safe == left => String::new(),
                1 => format!(" Only {} is safe for {them} now.", all(safe)),
                _ => format!(" Only {} are safe for {them} now.", all(safe)),
            };
            format!(
                "wins by force in {}: {them} runs out of safe squares first.{now}",
                count(moves)
            )
        }
        Reason::ForcesFork { threat, fork } => format!(
            "threatens {threat}. {them} must stop you there, and then you can fork with {fork} and win."
        ),
        Reason::PreparesFork { reply, fork } => format!(
            "prepares a fork that {them} can't prevent. If {them} takes {reply}, you can fork with {fork} and win."
        ),
        Reason::ForcedWin {
            moves,
            ref lead,
            threat,
        } => {
            format!(
                "wins by force in {}. {}",
                count(moves),
                plan(lead, threat, them)
            )
        }
        Reason::LastMove => "is the last move, and ends the game in a draw.".into(),
        Reason::Stops(line) => {
            let theirs = all(line.squares() - hint.square);
            format!("blocks {them}, who has {theirs} in {}.", line_name(line))
        }
        Reason::PreventsFork(forks) => {
            format!(
                "prevents a fork. {them} could get two ways to win with {}.",
                any(forks)
            )
        }
        Reason::CountersFork(threat) => {
            format!("threatens {threat}, so {them} must stop you and has no time to fork.")
        }
        Reason::OnlyDraw => "is the only move that holds the draw.".into(),
        Reason::Threatens(threat) => {
            format!("threatens {threat}. {them} must stop you there, or lose.")
        }
        Reason::Trap { losing, safe } if losing.len() > safe.len() => {
            format!("sets a trap. Any reply but {} loses for {them}.", any(safe))
        }
        Reason::Trap { losing, .. } => format!(
            "sets a trap. If {them} answers {}, you can win.",
            any(losing)
        ),
        Reason::Holds => "holds the draw.".into(),
        Reason::AnyDraws => {
            format!("is safe. Any move draws here, and so does any reply by {them}.")
        }
        Reason::Lost(danger) => lost(danger, hint.blocks, position),
    }
}

fn lost(danger: Danger, blocks: bool, position: Position) -> String {
    let (us, them) = (position.mover(), position.mover().other());
    let Danger::Allows(way) = danger else {
        return if position.plies_left() == 1 {
            "is the last square, and completes your line. This game is lost.".into()
        } else {
            "completes your line, but so does every square left. This game is lost.".into()
        };
    };
    let why = match way.kind {
        _ if blocks => format!("blocks {them}, but {them} can still {}", attack(way, us)),
        AttackKind::WinsInTheGap => format!(
            "is as good as any. Your mark on {} vanishes and opens {them}'s line",
            way.square
        ),
        _ => format!("lasts longest, but {them} can still {}", attack(way, us)),
    };
    format!("{why}. The game is lost unless {them} slips.")
}

/// The way to the first threat of a long win.
fn plan(lead: &[[Square; 2]], threat: Square, them: Mark) -> String {
    let Some(([reply, answer], later)) = lead.split_first() else {
        return format!("First {them} must stop you at {threat}.");
    };
    let later: Vec<String> = later
        .iter()
        .map(|[r, a]| format!("; after {r}, play {a}"))
        .collect();
    format!(
        "If {them} takes {reply}, play {answer}{} to threaten {threat}.",
        later.concat()
    )
}

fn aside(aside: Aside, position: Position) -> String {
    let (us, them) = (position.mover(), position.mover().other());
    match aside {
        Aside::Harmless { gap, vanishing } => {
            format!("{them}'s line to {gap} is harmless: its mark on {vanishing} vanishes next.")
        }
        Aside::Pitfall {
            losing,
            example,
            danger,
        } => {
            let why = match danger {
                Danger::OwnLine(_) => "completes your own line".into(),
                Danger::Allows(way) => format!("lets {them} {}", attack(way, us)),
            };
            let empty = position.board().empty();
            let corners = empty.iter().filter(|square| square.is_corner()).collect();
            let sides = empty - corners - Square::CENTRE;
            let warning = match losing.len() {
                1 => return format!("Avoid {example}: it {why}."),
                _ if losing == corners => format!("A corner ({}) loses", any(losing)),
                _ if losing == sides => format!("A side ({}) loses", any(losing)),
                _ if (empty - losing).len() == 1 => "The rest lose".into(),
                _ => format!("Avoid {}", all(losing)),
            };
            format!("{warning}: {example} {why}.")
        }
    }
}

/// What a side can do to its `victim`.
fn attack(Attack { square, kind }: Attack, victim: Mark) -> String {
    match kind {
        AttackKind::Wins => format!("win with {square}"),
        AttackKind::WinsInTheGap => format!("win with {square}, where the {victim} vanishes"),
        AttackKind::Forks => format!("fork with {square}"),
        AttackKind::ForksNext => format!("play {square} and fork next"),
        AttackKind::AwaitsTheGap(gap) => {
            format!("play {square} and win when the {victim} on {gap} vanishes")
        }
        AttackKind::LeavesNoSafeSquare => {
            format!("play {square} and leave {victim} no safe square")
        }
        AttackKind::Forces => format!("force a win with {square}"),
    }
}

/// Why a move by `mover` was a mistake, and a better one.
pub fn mistake(mistake: Mistake, mover: Mark) -> String {
    let other = mover.other();
    let slip = match mistake.slip {
        Slip::Loses(Danger::OwnLine(line)) => format!("completes {}", line_name(line)),
        Slip::Loses(Danger::Allows(way)) => format!("lets {other} {}", attack(way, mover)),
        Slip::Misses(way) => format!("misses the chance to {}", attack(way, other)),
    };
    let result = if mistake.outcome == Outcome::Draw {
        "drawn"
    } else {
        "won"
    };
    format!(
        "{MISTAKE}! This {slip}. Square {} would have {result}.",
        mistake.better
    )
}

/// The move that led to a position, and what was wrong with it.
pub fn reviewed(position: Position, wrong: Option<Mistake>) -> String {
    let Some(square) = position.last_move() else {
        return "The empty board, before the first move.".into();
    };
    let mover = position.mover().other();
    let verdict = wrong.map(|wrong| mistake(wrong, mover)).unwrap_or_default();
    sentences(&[
        &format!("Move {}: {mover} played {square}.", position.plies()),
        &verdict,
    ])
}

fn line_name(line: Line) -> &'static str {
    let numbers: Vec<u8> = line.squares().iter().map(Square::number).collect();
    match numbers[..] {
        [1, 2, 3] => "the top row",
        [4, 5, 6] => "the middle row",
        [7, 8, 9] => "the bottom row",
        [1, 4, 7] => "the left column",
        [2, 5, 8] => "the middle column",
        [3, 6, 9] => "the right column",
        _ => "a diagonal",
    }
}

fn count(moves: u8) -> String {
    const WORDS: [&str; 8] = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let word = WORDS.get(usize::from(moves).wrapping_sub(2));
    format!("{} moves", word.unwrap_or(&"a few"))
}

fn all(squares: Squares) -> String {
    list(squares, " and ")
}

fn any(squares: Squares) -> String {
    list(squares, " or ")
}

fn list(squares: Squares, last_joint: &str) -> String {
    let mut text = String::new();
    for (square, after) in squares.iter().zip((0..squares.len()).rev()) {
        text.push(char::from(b'0' + square.number()));
        text.push_str(match after {
            0 => "",
            1 => last_joint,
            _ => ", ",
        });
    }
    text
}
