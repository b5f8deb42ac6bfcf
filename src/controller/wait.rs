//! The computer's pause, so that its move can be seen to follow the player's.

use std::time::Duration;

const LENGTH: Duration = Duration::from_millis(350);

/// It begins when it is first asked about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wait {
    end: Option<Duration>,
}

impl Wait {
    pub fn is_over(&mut self, now: Duration) -> bool {
        now >= *self.end.get_or_insert(now + LENGTH)
    }

    /// When to ask again.
    pub fn due(self) -> Duration {
        self.end.unwrap_or_default()
    }
}
