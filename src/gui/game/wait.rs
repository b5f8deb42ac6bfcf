//! The computer's pause, so that its move can be seen to follow the player's.

use std::time::Duration;

const LENGTH: Duration = Duration::from_millis(350);

#[derive(Debug, Default)]
pub struct Wait {
    end: Option<Duration>,
}

impl Wait {
    /// How much of the pause is left. The pause begins with the first call.
    pub fn left(&mut self, now: Duration) -> Duration {
        self.end.get_or_insert(now + LENGTH).saturating_sub(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_lasts_a_moment_from_the_first_call() {
        let mut wait = Wait::default();
        let left = [1000, 1349, 1350, 9000].map(|ms| wait.left(Duration::from_millis(ms)));
        assert_eq!(left, [350, 1, 0, 0].map(Duration::from_millis));
    }
}
