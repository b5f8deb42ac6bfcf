//! The floor: the least that an eframe window with nine buttons can be, on default options.

use egui::{Button, CentralPanel, Grid, Key, Ui, ViewportBuilder};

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
        ..eframe::NativeOptions::default()
    };
    eframe::run_native("floor", options, Box::new(|_| Ok(Box::<Floor>::default())))
}
