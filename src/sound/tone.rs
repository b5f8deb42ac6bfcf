//! The tones, computed: each is a few soft notes, struck like a marimba's.

use std::f32::consts::TAU;

use crate::engine::Mark;

/// Samples a second.
pub const RATE: u16 = 48_000;

const VOLUME: f32 = 0.16;

/// In seconds: how long a note takes to swell, how long it rings, and the time between two.
const ATTACK: f32 = 0.008;
const RING: f32 = 0.16;
const BEAT: f32 = 0.09;

/// A device may drop a stream's first and last moments, so those had better be silence.
const MARGIN: f32 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Move(Mark),
    Refusal,
    Win,
    Loss,
    Draw,
    Solved,
}

impl Tone {
    /// The notes, in semitones above middle C. All are of one pentatonic scale, so that any two
    /// tones go together.
    fn notes(self) -> &'static [i8] {
        match self {
            Self::Move(Mark::X) => &[12],
            Self::Move(Mark::O) => &[7],
            Self::Refusal => &[-3, -3],
            Self::Win => &[12, 16, 19, 24],
            Self::Loss => &[7, 4, 0],
            Self::Draw => &[9, 7, 9],
            Self::Solved => &[16, 21],
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let starts = (0_u8..).map(|beat| MARGIN + BEAT * f32::from(beat));
        let notes: Vec<(f32, i8)> = starts.zip(self.notes().iter().copied()).collect();
        let end = notes.last().map_or(0.0, |(start, _)| start + RING + MARGIN);
        let times = (0..u16::MAX).map(|sample| f32::from(sample) / f32::from(RATE));
        let mix = |time: f32| -> f32 {
            let each = notes
                .iter()
                .map(|&(start, pitch)| note(pitch, time - start));
            VOLUME * each.sum::<f32>()
        };
        times.take_while(|&time| time < end).map(mix).collect()
    }
}

/// A note at a time after it was struck. It rises from silence and fades to it, so it can't click.
fn note(pitch: i8, time: f32) -> f32 {
    const MIDDLE_C: f32 = 261.63;
    let phase = TAU * MIDDLE_C * (f32::from(pitch) / 12.0).exp2() * time;
    let swell = (time / ATTACK).clamp(0.0, 1.0);
    let fade = (1.0 - time / RING).clamp(0.0, 1.0).powi(2);
    swell * fade * (phase.sin() + 0.2 * fade * (2.0 * phase).sin())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tones_are_short_soft_smooth_and_all_different() {
        use Tone::{Draw, Loss, Move, Refusal, Solved, Win};
        let tones = [
            Move(Mark::X),
            Move(Mark::O),
            Refusal,
            Win,
            Loss,
            Draw,
            Solved,
        ];
        let all = tones.map(Tone::samples);
        for (index, samples) in all.iter().enumerate() {
            let peak = samples.iter().fold(0.0_f32, |peak, s| peak.max(s.abs()));
            assert!((0.1..0.3).contains(&peak), "{peak}");
            assert!(samples.len() < usize::from(RATE) / 2);
            assert!(samples[0].abs() + samples.last().unwrap().abs() < 1e-6);
            assert!(samples.windows(2).all(|s| (s[1] - s[0]).abs() < 0.04));
            assert!(!all[..index].contains(samples));
        }
    }
}
