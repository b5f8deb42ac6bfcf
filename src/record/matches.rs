//! The commands of the tournament. They change no seat, score or game outside it, and no other
//! command touches it, but for those that change who is here.

use super::{Event, Record, Refusal, require};
use crate::controller::{GameEvent, GameRefusal, Move, PlayerId};
use crate::engine::{Ending, RuleSet};
use crate::tournament::{Match, MatchId, Play, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TournamentCommand {
    /// Draws the first round, unless there is a tournament already.
    Open,
    /// Begins anew, under the same rules until others are chosen.
    New,
    Rules(RuleSet),
    Move(MatchId, Move),
    /// Gives a match a result in place of its moves, or with none makes it a match still to be played.
    Enter(MatchId, Option<Ending>),
    /// Marks one of a match's two as away, which its board allows until the first move.
    CallOff(MatchId, PlayerId),
    Finish,
    PlayOn,
}

impl Record {
    /// The tournament, once its page has been opened.
    pub fn tournament(&self) -> Option<&Tournament> {
        self.open.tournament.as_ref()
    }

    pub(super) fn apply_in_tournament(
        &mut self,
        command: TournamentCommand,
    ) -> Result<Event, Refusal> {
        if command == TournamentCommand::New {
            self.put_tournament_in_bin();
        }
        let tournament = self.open.tournament.get_or_insert_default();
        let rules = tournament.rules;
        match command {
            TournamentCommand::Open => {}
            TournamentCommand::New => tournament.rounds.clear(),
            TournamentCommand::Rules(rules) => {
                require(!tournament.has_begun())?;
                tournament.choose_rules(rules);
            }
            TournamentCommand::Move(id, step) => {
                require(!tournament.is_finished)?;
                let played = tournament.get_mut(id).ok_or(Refusal::NotOffered)?;
                return Ok(Event::Match(move_in(played, step, rules)?));
            }
            TournamentCommand::Enter(id, result) => {
                let played = tournament.get_mut(id).ok_or(Refusal::NotOffered)?;
                played.play = result.map_or(Play::NotBegun, Play::Entered);
            }
            TournamentCommand::CallOff(id, absent) => {
                let played = tournament.get(id).ok_or(Refusal::NotOffered)?;
                require(id.seats.has(absent))?;
                if played.has_begun() {
                    return Err(Refusal::MatchHasBegun);
                }
                return self.mark_away(absent, true);
            }
            TournamentCommand::Finish => {
                if !tournament.has_results() {
                    return Err(Refusal::NoResultYet);
                }
                require(!tournament.is_over())?;
                tournament.is_finished = true;
            }
            TournamentCommand::PlayOn => {
                require(tournament.is_over())?;
                tournament.play_on(&self.open.roster);
                tournament.next_match().ok_or(Refusal::TooFewForAMatch)?;
            }
        }
        Ok(Event::Done)
    }
}

fn move_in(played: &mut Match, step: Move, rules: RuleSet) -> Result<GameEvent, Refusal> {
    require(!matches!(played.play, Play::Entered(_)))?;
    let mut game = played.game(rules);
    let event = match step {
        Move::Play(square) => {
            game.play(square).map_err(GameRefusal::Illegal)?;
            GameEvent::Played
        }
        Move::Undo if game.can_undo() => {
            game.undo();
            // Help only matters for a trophy, and a match earns none.
            game.is_aided = false;
            GameEvent::Undone
        }
        Move::Redo if game.can_redo() => {
            game.redo();
            GameEvent::Redone
        }
        Move::Undo => return Err(GameRefusal::NothingToUndo.into()),
        Move::Redo => return Err(GameRefusal::NothingToRedo.into()),
    };
    played.play = Play::Moves(game);
    Ok(event)
}
