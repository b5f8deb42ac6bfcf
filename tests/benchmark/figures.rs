//! Taking figures, and printing them beside their targets.

use std::fs;
use std::time::Instant;

use crate::desktop::Process;

/// How often a figure is taken for its median.
pub const ROUNDS: usize = 21;

/// Prints a row of the table, and returns whether the figure is within its limit.
pub fn row(measure: &str, result: &str, figure: f64, limit: f64, unit: &str) -> bool {
    let verdict = if figure <= limit { "" } else { ": MISSED" };
    println!("| {measure} | {result}{figure:.2} {unit} | {limit} {unit}{verdict} |");
    figure <= limit
}

pub fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

pub fn mebibytes(program: &Process, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", program.0.id())).unwrap();
    first_number(status.split_once(field).unwrap().1) / 1024.0
}

pub fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}

pub fn median(samples: &[f64]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
