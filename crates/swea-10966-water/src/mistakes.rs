//! What people get wrong, and the input that shows each mistake.

use crate::variants::{self, BFS, Kept, OtherWater, Search, Sources, dry_edge};
use shared::kit::mistake::{Mistake, Sign, Trap};
use shared::point::{AROUND, DOWN, LEFT, RIGHT, UP};
use shared::trap;

/// A form that starts from each of the [`Sources`], for each [`OtherWater`] listed after it.
macro_rules! starting_from {
    ($($sources:ident => [$($other:ident),+],)+) => {
        Sign::Behaves(&[$($(|input| {
            Search { sources: Sources::$sources, other_water: OtherWater::$other, ..BFS }.run(input)
        },)+)+])
    };
}

pub const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "diagonal-steps",
        "diagonal steps are allowed. Step only up, down, left and right.",
        trap!("diagonal-steps"),
        Sign::Behaves(&[|input| Search { moves: &AROUND, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "direction-missing",
        "the distances do not spread in every direction, so some water is missed. Check that you \
         go up, down, left and right.",
        trap!("water-in-the-middle"),
        Sign::Behaves(&[
            |input| Search { moves: &[DOWN, RIGHT], ..BFS }.run(input),
            |input| Search { moves: &[DOWN, LEFT, RIGHT], ..BFS }.run(input),
            |input| Search { moves: &[UP, LEFT, RIGHT], ..BFS }.run(input),
            |input| Search { moves: &[UP, DOWN, RIGHT], ..BFS }.run(input),
            |input| Search { moves: &[UP, DOWN, LEFT], ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "far-water-missed",
        "water in the last row or the last column is missed. Look for W in all N rows and all M \
         columns.",
        trap!("far-corner"),
        Sign::Behaves(&[
            |input| Search { reads: |map| dry_edge(map, 1, 0), ..BFS }.run(input),
            |input| Search { reads: |map| dry_edge(map, 0, 1), ..BFS }.run(input),
            |input| Search { reads: |map| dry_edge(map, 1, 1), ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "first-water-wins",
        "land is measured from the first water found, not from the nearest. Put every W in the \
         queue before the search starts.",
        trap!("two-waters"),
        starting_from! {
            First => [Crossed, Land, Wall, InTurn],
        },
    ),
    Mistake::new(
        "count-from-one",
        "each distance is one too high. Water is at distance 0, and the land beside it is at 1.",
        trap!("diagonal-steps"),
        Sign::Behaves(&[
            |input| Search { adds: |steps| i64::from(steps) + 1, ..BFS }.run(input),
            |input| Search { adds: |steps| i64::from(steps + steps.min(1)), ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "sizes-swapped",
        "the rows and the columns are mixed up. The input gives N, the number of rows, first; \
         each row has M letters.",
        trap!("two-waters"),
        Sign::Behaves(&[
            |input| Search { reads: variants::swapped_by_letters, ..BFS }.run(input),
            |input| Search { reads: variants::only_square, ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "sum-kept",
        "the sum from the last case is carried over. Set it to 0 at the start of each case.",
        trap!("state-between-cases"),
        Sign::Behaves(&[|input| Search { kept: Kept::Sum, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "marks-kept",
        "the visited marks or the distances from the last case are still there. Clear them at the \
         start of each case.",
        trap!("state-between-cases"),
        Sign::Behaves(&[
            |input| Search { kept: Kept::Marks, ..BFS }.run(input),
            |input| Search { kept: Kept::Distances, ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "water-kept",
        "the search also starts from the water of earlier cases. Empty the queue, and any list of \
         water, at the start of each case.",
        trap!("state-between-cases"),
        Sign::Behaves(&[
            |input| Search { kept: Kept::Water, ..BFS }.run(input),
            |input| Search { kept: Kept::WaterInNewTables, ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "land-assumed",
        "the program crashes on a map with no land. Such a map is legal, and its sum is 0.",
        trap!("only-water"),
        Sign::Behaves(&[|input| Search { reads: variants::only_with_land, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "case-label",
        "the text before the sum is wrong. Print #, the case's number and one space, as in \
         \"#1 4\".",
        trap!("state-between-cases"),
        Sign::Behaves(&[
            |input| Search { label: |case| format!("# {case} "), ..BFS }.run(input),
            |input| Search { label: |case| format!("{case} "), ..BFS }.run(input),
            |input| Search { label: |_| String::new(), ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "distance-in-a-byte",
        "distances are kept in a byte or a char, which overflows. They go up to 1,998, so use a \
         short or an int.",
        Trap::Generated("long_strip"),
        Sign::Behaves(&[
            |input| Search { adds: |steps| i64::from(steps as i8), ..BFS }.run(input),
            |input| Search { adds: |steps| i64::from(steps as u8), ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "small-infinity",
        "the value used for infinity is too small. Distances go up to 1,998, so start from \
         something larger.",
        Trap::Generated("far_corner"),
        Sign::Behaves(&[
            |input| Search { adds: |steps| i64::from(steps.min(999)), ..BFS }.run(input),
            |input| Search { adds: |steps| i64::from(steps.min(1000)), ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "once-for-every-route",
        "a cell is searched again for every route that reaches it. Use BFS, and mark a cell when \
         you add it to the queue, not when you take it out.",
        trap!("many-routes"),
        Sign::Stalls { control: trap!("one-route") },
    ),
    Mistake::new(
        "some-of-the-water",
        "the search starts from only some of the water, such as one W of each row. Look at every \
         cell, and put every W in the queue.",
        trap!("water-at-both-ends"),
        starting_from! {
            FirstOfEachRow => [Crossed, Land, Wall],
            LastOfEachRow => [Crossed, Land, Wall],
            Last => [Crossed, Land, Wall],
        },
    ),
    Mistake::new(
        "cases-misnumbered",
        "the sums are right, but the cases have the wrong numbers. Number them from 1 to T, with \
         a counter that nothing else changes.",
        trap!("three-cases"),
        Sign::Behaves(&[
            |input| Search { number: |case, _| case - 1, ..BFS }.run(input),
            |input| Search { number: |_, _| 0, ..BFS }.run(input),
            |input| Search { number: |_, _| 1, ..BFS }.run(input),
            |input| Search { number: |_, count| count, ..BFS }.run(input),
            |input| Search { number: |case, count| count - case, ..BFS }.run(input),
            |input| Search { number: |case, count| count - case + 1, ..BFS }.run(input),
        ]),
    ),
];
