//! What people get wrong, and the input that shows each mistake.

use crate::solution::Direction::{Down, Left, Right, Up};
use crate::variants::{self, KEPT_ZERO, SPELLS, Wizard, at_least, lay_within, long, pairs, turned};
use shared::kit::mistake::{Mistake, Sign};
use shared::trap;

/// A form with these rules swapped.
macro_rules! with {
    ($($rule:ident: $wrong:expr),+) => {
        |input| Wizard { $($rule: $wrong,)+ ..SPELLS }.run(input)
    };
}

pub const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "marble-assumed",
        "the program crashes when there is no marble. The line can be empty, at the start or \
         later, so check before you read its first marble.",
        trap!("no-marbles"),
        Sign::Behaves(&[
            with!(reads: variants::only_with_marbles),
            with!(pull_after_hit: variants::pull_at_least_one),
            with!(pairs: |runs| (!runs.is_empty()).then(|| pairs(runs))),
        ]),
    ),
    Mistake::new(
        "marble-from-nothing",
        "the transform takes an empty line for a run of one 0, which makes a new marble. An empty \
         line must stay empty.",
        trap!("stays-empty"),
        Sign::Behaves(&[
            with!(pairs: |runs| Some(if runs.is_empty() { vec![1] } else { pairs(runs) })),
        ]),
    ),
    Mistake::new(
        "directions-mixed-up",
        "a spell goes in the wrong direction. For d, 1 is up, 2 is down, 3 is left and 4 is \
         right, which is not the spiral's order.",
        trap!("hit-the-last-marble"),
        Sign::Behaves(&[
            with!(hit: |board, _, spell| turned(board, spell, [Left, Down, Right, Up])),
            with!(hit: |board, _, spell| turned(board, spell, [Up, Right, Down, Left])),
            with!(hit: |board, _, spell| turned(board, spell, [Left, Right, Up, Down])),
            with!(hit: |board, _, spell| turned(board, spell, [Down, Up, Left, Right])),
            with!(hit: |board, _, spell| turned(board, spell, [Up, Down, Right, Left])),
        ]),
    ),
    Mistake::new(
        "spell-too-short",
        "a spell destroys one cell too few. Destroy the cells at distance 1 to s from the centre, \
         s included.",
        trap!("last-run"),
        Sign::Behaves(&[with!(hit: variants::one_cell_short)]),
    ),
    Mistake::new(
        "last-marble-spared",
        "a spell never destroys the last marble of the line. Check the bound that you compare its \
         position with.",
        trap!("hit-the-last-marble"),
        Sign::Behaves(&[with!(hit: variants::sparing_the_last)]),
    ),
    Mistake::new(
        "hits-scored",
        "marbles that a spell destroys add to the score. Only marbles that explode count.",
        trap!("last-run"),
        Sign::Behaves(&[with!(scores_hits: true)]),
    ),
    Mistake::new(
        "wrong-points",
        "an explosion gets the wrong score. Add the length of the run times the number on its \
         marbles.",
        trap!("all-at-once"),
        Sign::Behaves(&[with!(points: |run| run.length), with!(points: |run| run.marble.into())]),
    ),
    Mistake::new(
        "four-is-not-enough",
        "a run of exactly four does not explode. Four or more must explode, so check the \
         comparison and where your count starts.",
        trap!("last-run"),
        Sign::Behaves(&[with!(exploding: |runs| at_least(runs, 5))]),
    ),
    Mistake::new(
        "three-is-enough",
        "a run of three explodes. It takes four or more, so check the comparison and where your \
         count starts.",
        trap!("stale-marbles"),
        Sign::Behaves(&[with!(exploding: |runs| at_least(runs, 3))]),
    ),
    Mistake::new(
        "one-round-only",
        "marbles explode only once in each spell. Close the gaps and explode again, until no run \
         of four is left.",
        trap!("all-at-once"),
        Sign::Behaves(&[with!(repeats: false)]),
    ),
    Mistake::new(
        "last-run-never-explodes",
        "the run that ends the line never explodes. After your loop over the marbles, check the \
         last run too.",
        trap!("last-run"),
        Sign::Behaves(&[
            with!(exploding: variants::long_but_the_last),
            with!(exploding: variants::long_but_the_last, pairs: variants::pairs_but_the_last),
        ]),
    ),
    Mistake::new(
        "one-run-at-a-time",
        "runs explode one at a time, from the centre outward. Clear all the runs of four or more \
         at once, and only then close the gaps.",
        trap!("all-at-once"),
        Sign::Behaves(&[with!(exploding: |runs| long(runs).into_iter().take(1).collect())]),
    ),
    Mistake::new(
        "one-run-at-a-time-inward",
        "runs explode one at a time, from the outer end inward. Clear all the runs of four or \
         more at once, and only then close the gaps.",
        trap!("all-at-once-mirrored"),
        Sign::Behaves(&[with!(exploding: |runs| long(runs).pop().into_iter().collect())]),
    ),
    Mistake::new(
        "stale-after-pull",
        "old marbles stay at the end of the line when the gaps close. Clear the cells after the \
         new end.",
        trap!("stale-after-explosion"),
        Sign::Behaves(&[
            with!(pull_after_explosion: variants::pull_without_clearing),
            with!(
                pull_after_hit: variants::pull_without_clearing,
                pull_after_explosion: variants::pull_without_clearing
            ),
        ]),
    ),
    Mistake::new(
        "stale-after-transform",
        "old marbles stay on the board when the transform shortens the line. Clear the cells \
         after the new end.",
        trap!("stale-marbles"),
        Sign::Behaves(&[with!(lay: variants::lay_without_clearing)]),
    ),
    Mistake::new(
        "last-run-not-transformed",
        "the transform leaves out the run that ends the line. After your loop over the marbles, \
         add the last run's pair too.",
        trap!("last-pair"),
        Sign::Behaves(&[with!(pairs: variants::pairs_but_the_last)]),
    ),
    Mistake::new(
        "pair-swapped",
        "the transform writes each pair in the wrong order. Write the length of the run first, \
         then its number.",
        trap!("last-pair"),
        Sign::Behaves(&[with!(pairs: variants::number_then_length)]),
    ),
    Mistake::new(
        "last-cell-lost",
        "a full board loses what is at the very end of the spiral. The line holds N × N - 1 \
         marbles, up to the top-left corner.",
        trap!("last-cell"),
        Sign::Behaves(&[
            with!(lay: |board, spiral, marbles| lay_within(board, spiral, marbles, 1)),
            with!(lay: |board, spiral, marbles| lay_within(board, spiral, marbles, 2)),
            with!(cells_lost: 1),
        ]),
    ),
    Mistake::new(
        "overflow-kept",
        "marbles that do not fit on the board are not dropped. After the transform, keep only the \
         first N × N - 1.",
        trap!("last-cell"),
        Sign::Behaves(&[
            with!(reads: variants::on_a_larger_board),
            with!(lay: variants::lay_unchecked),
        ]),
    ),
    Mistake::new(
        "empty-line-pair",
        "the transform turns an empty line into the pair 1, 0, which grows and later explodes. Add \
         the last run's pair only if there is a marble.",
        trap!("empty-for-long"),
        Sign::Behaves(&[with!(
            pairs: |runs| Some(if runs.is_empty() { vec![1, KEPT_ZERO] } else { pairs(runs) }),
            points: |run| run.length * usize::from(run.marble % KEPT_ZERO)
        )]),
    ),
];
