//! The floor: the least that an eframe window with nine buttons can be, on default options.
//! It has the game's font, as this build of egui has none of its own, and looks for no others.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Button, CentralPanel, FontData, FontFamily, Grid, Key, Ui, ViewportBuilder};

/// Key 5 marks the centre, and N clears it.
#[derive(Default)]
struct Floor {
    marked: bool,
}

impl eframe::App for Floor {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.marked |= ui.input(|input| input.key_pressed(Key::Num5));
        self.marked &= !ui.input(|input| input.key_pressed(Key::N));
        CentralPanel::default().show(ui, |ui| {
            Grid::new("board").show(ui, |ui| {
                for square in 1..=9 {
                    let label = if square == 5 && self.marked {
                        "X".into()
                    } else {
                        square.to_string()
                    };
                    ui.add_sized([148.0, 216.0], Button::new(label));
                    if square % 3 == 0 {
                        ui.end_row();
                    }
                }
            });
        });
    }
}

fn main() -> eframe::Result {
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default().with_inner_size([480.0, 680.0]),
        system_font_fallback: false,
        ..eframe::NativeOptions::default()
    };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let inter = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        let family = InsertFontFamily {
            family: FontFamily::Proportional,
            priority: FontPriority::Highest,
        };
        creation
            .egui_ctx
            .add_font(FontInsert::new("Inter", inter, vec![family]));
        Ok(Box::<Floor>::default())
    });
    eframe::run_native("floor", options, create)
}
