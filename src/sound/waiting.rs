//! Waiting for a device that may never finish.

use std::thread;
use std::time::{Duration, Instant};

pub fn wait_until(mut is_done: impl FnMut() -> bool, longest: Duration) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < longest {
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn the_wait_ends_with_the_tone_or_else_with_the_patience() {
    for (needed, longest, expected) in [(3, Duration::MAX, 3), (100, Duration::ZERO, 1)] {
        let mut asked = 0;
        wait_until(
            || {
                asked += 1;
                asked == needed
            },
            longest,
        );
        assert_eq!(asked, expected);
    }
}
