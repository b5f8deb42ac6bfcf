//! The order of the table.

mod rounds;

use super::*;
use crate::controller::Seats;
use crate::engine::{Ending, Mark};
use crate::players::Name;
use crate::players::tests::roster_of;

#[test]
fn the_table_goes_by_points_then_losses_and_equals_share_a_place() {
    let roster = roster_of(&["Ada", "Zoe", "Pupil 10", "Pupil 2", "Abe", "Ben"]);
    // Zoe beats Ada, who beats Ben. The pupils draw, and Abe's match has no result.
    let won = Play::Entered(Ending::Won(Mark::X));
    let played = [
        (2, 1, won.clone()),
        (1, 6, won),
        (3, 4, Play::Entered(Ending::Drawn)),
        (5, 6, Play::NotBegun),
    ];
    let round = |(x, o, play)| {
        let seats = Seats {
            x: PlayerId(x),
            o: PlayerId(o),
        };
        Round {
            cycle: 1,
            matches: vec![Match { seats, play }],
        }
    };
    let tournament = Tournament {
        rounds: played.map(round).into(),
        ..Tournament::default()
    };
    assert_eq!(tournament.leaders(&roster), [PlayerId(2)]);
    let row = |it: Standing| (it.place, roster[it.player].name.typed(), it.points());
    assert_eq!(
        tournament
            .table(&roster)
            .into_iter()
            .map(row)
            .collect::<Vec<_>>(),
        [
            (Some(1), "Zoe", 2),
            (Some(2), "Ada", 2),
            (Some(3), "Pupil 2", 1),
            (Some(3), "Pupil 10", 1),
            (Some(5), "Ben", 0),
            (None, "Abe", 0),
        ]
    );
}
