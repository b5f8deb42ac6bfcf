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

/// Checks that the example in a file's comments is part of a file of tests. Doc tests can't reach a
/// private type, so this is what keeps such an example true.
#[track_caller]
pub fn assert_example_is_tested(source: &str, tests: &str) {
    let bare = |code: &str| code.replace("///", "").replace(char::is_whitespace, "");
    let (_, rest) = source.split_once("```text").unwrap();
    let (example, _) = rest.split_once("```").unwrap();
    assert!(bare(tests).contains(&bare(example)), "{example}");
}
