//! The part of the file that is one class: its players, its seats, its game, its tournament and its bin.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::bin::{self, FileEntry};
use super::players::{self, FilePlayer, FileSeats, Reader};
use super::preferences::Preferences;
use super::scores::{self, FileTable, name_of};
use super::tournament::{self, FileTournament};
use super::{Damage, older};
use crate::controller::{Controller, First, Game, Lineup, PlayerId, Seat, Seats, Setup};
use crate::engine::{Mark, RuleSet, Square};
use crate::players::{Name, Roster};
use crate::record::{Class, RemovedClass, Step};
use crate::strategy::Opponent;

/// A closed class stands in the file like this. The open one has the same parts, but where version 3
/// had them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileClass {
    pub name: String,
    /// Who has the friends' seats.
    pub names: FileSeats,
    /// The solo player's name. Before version 6 there is none, and the solo player is whoever has X.
    pub solo: Option<String>,
    /// In a file from before there were `players`, this is what whoever is seated has earned.
    pub guest: FilePlayer,
    pub players: Option<Vec<FilePlayer>>,
    /// The part of the players' totals that the cards leave out.
    pub earlier: FileTable,
    pub game: FileGame,
    pub tournament: Option<FileTournament>,
    pub bin: Vec<FileEntry>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FileGame {
    rules: RuleSet,
    opponent: Opponent,
    first: Option<First>,
    side: Mark,
    starter: Option<Mark>,
    moves: Vec<u8>,
    cursor: Option<usize>,
    names: Option<Preferences<FileSeats>>,
    aided: Option<bool>,
}

/// A removed class. The keys before `class` are those of a copy that was made by version 5.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FileCopy {
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(default, skip_serializing, rename = "earned_since")]
    _earned_since: IgnoredAny,
    class: FileClass,
}

pub fn encode_copy(removed: &RemovedClass) -> FileCopy {
    let (before, player) = removed.copied_before.clone().unzip();
    FileCopy {
        before,
        player: player.map(|it| it.typed().into()),
        _earned_since: IgnoredAny,
        class: encode(&removed.class),
    }
}

#[derive(Deserialize)]
#[serde(from = "FileCopy")]
pub struct ReadCopy(pub Result<RemovedClass, Damage>);

impl From<FileCopy> for ReadCopy {
    fn from(file: FileCopy) -> Self {
        let player = Name::new(&file.player.unwrap_or_default());
        Self(decode(file.class).map(|class| RemovedClass {
            class: class.into(),
            copied_before: file.before.map(|step| (step, player)),
        }))
    }
}

#[derive(Deserialize)]
#[serde(from = "FileClass")]
pub struct ReadClass(pub Result<Class, Damage>);

impl From<FileClass> for ReadClass {
    fn from(file: FileClass) -> Self {
        Self(decode(file))
    }
}

pub fn encode(class: &Class) -> FileClass {
    let mut totals = scores::write(class.scores(), &class.roster);
    let bin = bin::encode(class, &mut totals);
    let mut players = class
        .roster
        .ids()
        .map(|it| players::write(&class.roster[it], &mut totals));
    FileClass {
        name: class.name.typed().into(),
        names: FileSeats::new(class.seats(), &class.roster),
        solo: Some(name_of(class.controller.solo_player(), &class.roster)),
        guest: players.next().unwrap_or_default(),
        players: Some(players.collect()),
        earlier: scores::write(class.controller.earlier(), &class.roster),
        game: encode_game(class.game(), &class.roster),
        tournament: class
            .tournament
            .as_ref()
            .map(|it| tournament::encode(it, &class.roster)),
        bin,
    }
}

pub fn decode(file: FileClass) -> Result<Class, Damage> {
    let mut game = decode_game(&file.game)?;
    let has_players = file.players.is_some();
    let mut reader = Reader::default();
    let listed = file.players.unwrap_or_default();
    let ids = listed.iter().map(|it| reader.admit_listed(it, false));
    let ids: Vec<PlayerId> = ids.collect::<Result<_, Damage>>()?;
    let removed = bin::admit_players(&file.bin, &mut reader)?;
    for (id, player) in ids.into_iter().zip(listed) {
        reader.read(player, Seats { x: id, o: id })?;
    }
    let bin = bin::decode(file.bin, &removed, &mut reader)?;
    let seats = reader.seats(&file.names).unwrap_or_default();
    let players = match file.game.names {
        Some(names) => reader.seats(&names.read("game.names")?)?,
        None => seats,
    };
    game.seat(Lineup::new(game.setup(), players, players.x));
    reader.read(
        file.guest,
        older::owners_of_the_guests_part(has_players, seats),
    )?;
    let earlier = reader.read_table(file.earlier)?;
    let solo = file
        .solo
        .and_then(|name| reader.player(&name).ok())
        .unwrap_or(seats.x);
    let mut tournament = match &file.tournament {
        Some(it) if it.rounds.is_some() => Some(tournament::decode(it, &reader)?),
        Some(it) => Some(older::tournament(
            it.called.as_ref(),
            it.cycle,
            &mut game,
            &mut reader,
        )?),
        None => None,
    };
    if let Some(tournament) = &mut tournament {
        tournament.settle(&reader.roster);
    }
    let mut controller = Controller::new(game, reader.scores, 0).with_earlier(&earlier);
    controller.seat_friends(seats);
    controller.seat(Seat::Solo, solo);
    for player in removed {
        controller.unseat(player);
    }
    Ok(Class {
        name: Name::new(&file.name).tidied(),
        roster: reader.roster,
        controller,
        tournament,
        bin,
    })
}

fn encode_game(game: &Game, roster: &Roster) -> FileGame {
    FileGame {
        rules: game.setup().rules,
        opponent: game.setup().opponent,
        first: Some(game.setup().first),
        side: game.setup().side,
        starter: Some(game.starter()),
        moves: game.moves().map(Square::number).collect(),
        cursor: Some(game.cursor()),
        names: Some(Preferences::new(FileSeats::new(
            scores::seats_of(game.lineup()),
            roster,
        ))),
        aided: Some(game.is_aided),
    }
}

/// Replays the moves through the rules, so that no file can hold an impossible game.
fn decode_game(file: &FileGame) -> Result<Game, Damage> {
    let implied = if file.starter == Some(Mark::O) {
        First::O
    } else {
        First::X
    };
    let setup = Setup {
        rules: file.rules,
        opponent: file.opponent,
        first: file.first.unwrap_or(implied),
        side: file.side,
    };
    let mut game = Game::started_by(setup, file.starter.unwrap_or(setup.first.starter()));
    for (index, &number) in file.moves.iter().enumerate() {
        let played = Square::new(number).and_then(|square| game.play(square).ok());
        played.ok_or(Damage::Move(index + 1))?;
    }
    game.is_aided = older::was_aided(file.aided, &file.moves);
    game.wound_to(file.cursor.unwrap_or(file.moves.len()))
        .ok_or(Damage::Cursor)
}
