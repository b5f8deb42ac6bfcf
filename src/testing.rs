//! What the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

/// Stands in a loop's condition, and fails the test if the loop goes round too often.
pub fn bounded() -> impl FnMut(bool) -> bool {
    let mut rounds = 0;
    move |goes_on| {
        rounds += 1;
        assert!(rounds < 1000, "the loop doesn't end");
        goes_on
    }
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
