//! The players: the tournament table, and what can be done for the chosen one.

use egui::Ui;

use super::naming::Naming;
use super::question::Question;
use super::{Reaction, Screen};
use crate::controller::PlayerId;
use crate::engine::Mark;
use crate::gui::input::AnyAction;
use crate::gui::message::Message;
use crate::gui::model::Model;
use crate::gui::status::Status;
use crate::gui::theme::{GAP, HEADING};
use crate::gui::widgets::button::Button;
use crate::gui::widgets::icon::Glyph;
use crate::gui::widgets::row::{self, Row};
use crate::gui::widgets::{self, in_visual_order, page, standing, tile, trophies};
use crate::players::{BadName, Trophy};
use crate::record::Command;
use crate::wording::{Words, say};

#[derive(Default)]
pub struct Players {
    /// Without one, whoever plays X.
    chosen: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Choose(PlayerId),
    Trophy(Trophy),
    PlayAs(Mark),
    Rename,
    StartAgain,
    Remove,
    NewPlayer,
    Back,
}

impl Players {
    fn chosen(&self, model: &Model) -> PlayerId {
        let is_there = |&chosen: &PlayerId| model.record.roster().ids().any(|it| it == chosen);
        self.chosen
            .filter(is_there)
            .unwrap_or(model.record.seats().x)
    }

    fn table(&self, ui: &mut Ui, model: &Model, words: &Words) {
        ui.spacing_mut().item_spacing.y = tile::PADDING;
        standing::captions(ui, words, |ui| {
            widgets::heading(ui, &self.title(model), HEADING);
        });
        let chosen = self.chosen(model);
        for standing in model
            .record
            .roster()
            .table(model.record.controller().scores())
        {
            let row = standing::PlayerRow {
                player: &model.record.roster()[standing.player],
                standing,
                seats: model.record.seats(),
                is_chosen: standing.player == chosen,
            };
            let response = row.show(ui, &AnyAction::new(Action::Choose(standing.player)), words);
            widgets::describe(&response, || {
                words.sentences(row.marks().into_iter().map(|it| words.seated(it)))
            });
        }
    }

    fn buttons(&self, model: &Model, words: &Words) -> [Row; 2] {
        let play_as = |mark: Mark| {
            Button::new(Action::PlayAs(mark), say!(words, "play-as", mark = mark)).icon(mark)
        };
        [
            Mark::BOTH.map(play_as).into(),
            vec![
                Button::new(Action::Rename, say!(words, "rename")).icon(Glyph::Pencil),
                Button::new(Action::StartAgain, say!(words, "start-again")).icon(Glyph::Eraser),
                Button::new(Action::Remove, say!(words, "remove"))
                    .icon(Glyph::Trash2)
                    .idle(self.chosen(model) == PlayerId::GUEST, words),
            ],
        ]
    }
}

fn ask_to_start_again(player: PlayerId, name: &str, words: &Words) -> Reaction {
    Reaction::open(Question {
        title: say!(words, "start-again"),
        text: say!(words, "start-again-question", name = name),
        yes: say!(words, "confirm-start-again"),
        asker: AnyAction::new(Action::StartAgain),
        command: Command::StartAgain(player),
        done: say!(words, "started-again", name = name),
    })
}

fn ask_to_remove(player: PlayerId, name: &str, words: &Words) -> Reaction {
    Reaction::open(Question {
        title: say!(words, "remove"),
        text: say!(words, "remove-question", name = name),
        yes: say!(words, "confirm-remove"),
        asker: AnyAction::new(Action::Remove),
        command: Command::Remove(player),
        done: say!(words, "removed", name = name),
    })
}

impl Screen for Players {
    type Action = Action;

    fn title(&self, model: &Model) -> String {
        say!(model.words(), "players")
    }

    fn status(&self, _enter: Option<Action>, model: &Model) -> Status {
        let words = &model.words();
        Status {
            notice: model.troubles(),
            text: words.sentences(Mark::BOTH.map(|mark| words.seated(mark))),
            ..Status::default()
        }
    }

    fn first_focus(&self, model: &Model) -> Action {
        Action::Choose(self.chosen(model))
    }

    fn on_enter(&self, focused: Option<Action>, _model: &Model) -> Option<Action> {
        focused.or(Some(Action::Back))
    }

    fn react(&mut self, action: Action, model: &mut Model) -> Reaction {
        let words = &model.words();
        let chosen = self.chosen(model);
        let name = words.person(&model.record.roster()[chosen].name);
        match action {
            // The focus jumps to the buttons and back, as Tab would pass up to fifty rows.
            Action::Choose(player) => {
                self.chosen = Some(player);
                let name = words.person(&model.record.roster()[player].name);
                let message = Message::spoken(say!(words, "chosen", name = name));
                Reaction::say(message.without_spoken_status()).focusing(Action::PlayAs(Mark::X))
            }
            Action::PlayAs(mark) => {
                self.chosen = Some(chosen);
                match model.record.apply(Command::Seat(mark, chosen)) {
                    Ok(_) => Reaction::tell_status().focusing(Action::Choose(chosen)),
                    Err(refusal) => Reaction::refused(&refusal, model),
                }
            }
            Action::Trophy(trophy) => {
                let about = words.about_trophy(trophy, model.record.roster()[chosen].has(trophy));
                Reaction::say(Message::new(about).without_status())
            }
            Action::Rename => {
                self.chosen.take_if(|it| *it == PlayerId::GUEST);
                Reaction::open(Naming::rename(chosen, model))
            }
            Action::StartAgain => ask_to_start_again(chosen, &name, words),
            Action::Remove if chosen == PlayerId::GUEST => {
                Reaction::refuse(say!(words, "guest-stays"))
            }
            Action::Remove => ask_to_remove(chosen, &name, words),
            Action::NewPlayer if model.record.roster().is_full() => {
                Reaction::refuse(words.bad_name(BadName::TooMany))
            }
            Action::NewPlayer => {
                self.chosen = None;
                Reaction::open(Naming::default())
            }
            Action::Back => Reaction::back(),
        }
    }

    fn show(&self, ui: &mut Ui, model: &Model) {
        let words = &model.words();
        let player = &model.record.roster()[self.chosen(model)];
        let rows = self.buttons(model, words);
        let panel = |ui: &mut Ui| {
            let heading = say!(words, "trophies-of", name = words.person(&player.name));
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            widgets::subheading(ui, &in_visual_order(&heading));
            trophies::show(ui, player, Action::Trophy, words);
            ui.spacing_mut().item_spacing.y = GAP;
            row::show(ui, &rows);
        };
        let height = 3.0 * GAP + trophies::HEIGHT + row::height(ui, &rows, page::width(ui));
        let footer = vec![
            Button::new(Action::NewPlayer, say!(words, "new-player")).icon(Glyph::UserPlus),
            Button::back(Action::Back, words).primary(true),
        ];
        page::with_panel(
            ui,
            &[footer],
            &|ui| self.table(ui, model, words),
            height,
            &panel,
        );
    }
}
