//! What people get wrong, and the input that shows each mistake.

use crate::textbook::KNIGHT;
use crate::variants::{self, AtGoal, BFS, Count, ORDERS, Search, no_way_is, spelled};
use shared::kit::mistake::{Mistake, Sign};
use shared::point::{LEFT, UP};
use shared::trap;

/// The entry for a table of jumps that lacks `$offset`. Its trap has the same name.
macro_rules! missing_jump {
    ($name:literal, $words:literal, $offset:expr) => {
        Mistake::new(
            $name,
            concat!("the jump ", $words, " is never made. Look for a typo in your table of jumps."),
            trap!($name),
            Sign::Behaves(&[|input| Search { makes_move: |to| to != $offset, ..BFS }.run(input)]),
        )
    };
}

/// A form of each search for each of the [`ORDERS`].
macro_rules! in_each_order {
    ($($search:expr),+) => {
        Sign::Behaves(&[$(
            |input| Search { order: ORDERS[0], ..$search }.run(input),
            |input| Search { order: ORDERS[1], ..$search }.run(input),
            |input| Search { order: ORDERS[2], ..$search }.run(input),
            |input| Search { order: ORDERS[3], ..$search }.run(input),
            |input| Search { order: ORDERS[4], ..$search }.run(input),
            |input| Search { order: ORDERS[5], ..$search }.run(input),
            |input| Search { order: ORDERS[6], ..$search }.run(input),
        )+])
    };
}

/// Two forms for each index into [`KNIGHT`]: that jump is free while any jump is left, or always.
macro_rules! one_free_jump {
    ($($index:literal),+) => {
        Sign::Behaves(&[$(
            |input| Search { is_counted: |to| to != KNIGHT[$index], ..BFS }.run(input),
            |input| {
                let is_other = |to| to != KNIGHT[$index];
                Search { is_counted: is_other, is_limited: is_other, ..BFS }.run(input)
            },
        )+])
    };
}

const OLD_COUNT: Search = Search { checks: Count::Before, marks: Count::Before, ..BFS };
const OLD_COUNT_MARKED: Search = Search { marks: Count::Before, ..BFS };
const ONE_TOO_MANY: Search = Search { allowed: |jumps| jumps + 1, ..BFS };

pub const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "one-cell",
        "a 1×1 board gets -1, but there the start is the goal. Check for the goal before the \
         first move, and print 0.",
        trap!("one-cell"),
        Sign::Behaves(&[|input| {
            spelled(input, |moves| if moves == 0 { -1 } else { moves }.to_string())
        }]),
    ),
    Mistake::new(
        "sizes-swapped",
        "the width and the height are mixed up. The input gives W, the number of columns, first; \
         then come H rows.",
        trap!("width-first"),
        Sign::Behaves(&[
            |input| Search { reads: variants::swapped_by_tokens, ..BFS }.run(input),
            |input| Search { reads: variants::swapped_by_lines, ..BFS }.run(input),
            |input| Search { reads: variants::swapped_by_strict_lines, ..BFS }.run(input),
            |input| Search { reads: variants::only_square, ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "count-from-one",
        "the count of moves is one too high. The start takes 0 moves, so count from 0, or \
         subtract 1 at the end.",
        trap!("one-cell"),
        Sign::Behaves(&[|input| {
            spelled(input, |moves| (moves + i64::from(moves >= 0)).to_string())
        }]),
    ),
    Mistake::new(
        "no-minus-one",
        "the output is not -1 when the goal cannot be reached. Print -1 if the search ends \
         without reaching it.",
        trap!("one-jump-short"),
        Sign::Behaves(&[
            |input| no_way_is(input, "0"),
            |input| no_way_is(input, ""),
            |input| no_way_is(input, "None"),
            |input| no_way_is(input, "2147483647"),
        ]),
    ),
    Mistake::new(
        "one-jump-too-many",
        "one jump too many is allowed. Jump only while the number of jumps used is less than K.",
        trap!("one-jump-short"),
        Sign::Behaves(&[
            |input| ONE_TOO_MANY.run(input),
            |input| Search { layers: |jumps| jumps + 1, ..ONE_TOO_MANY }.run(input),
        ]),
    ),
    Mistake::new(
        "one-jump-too-few",
        "only K - 1 jumps are allowed. Let the number of jumps used go from 0 up to K itself.",
        trap!("jump-down1-right2"),
        Sign::Behaves(&[|input| Search { allowed: |jumps| jumps.max(1) - 1, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "jumps-not-counted",
        "a jump is never used up, so there is no limit. Put the new number of jumps in the state \
         that you add to the queue.",
        trap!("two-walls"),
        Sign::Behaves(&[|input| Search { is_counted: |_| false, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "one-jump-not-counted",
        "at least one of the eight jumps is not counted against K. Check where the steps end and \
         the jumps begin in your table of moves.",
        trap!("every-jump-counts"),
        one_free_jump!(0, 1, 2, 3, 4, 5, 6, 7),
    ),
    Mistake::new(
        "too-few-layers",
        "the visited array has room for only K jump counts. The count goes from 0 to K, so make \
         that size K + 1.",
        trap!("one-cell"),
        in_each_order!(Search { layers: |jumps| jumps, ..BFS }),
    ),
    Mistake::new(
        "blocked-landing",
        "a jump can land on a blocked cell. It may pass over obstacles, but check that the cell \
         where it lands is free.",
        trap!("blocked-landing"),
        Sign::Behaves(&[|input| Search { lands_on_blocks: true, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "wrong-arrival",
        "the goal is reached with several jump counts, and the wrong one is printed. Print the \
         fewest moves, or stop at the first arrival.",
        trap!("jumps-to-spare"),
        Sign::Behaves(&[
            |input| Search { at_goal: AtGoal::GoOn(variants::latest), ..BFS }.run(input),
            |input| Search { at_goal: AtGoal::Rest(variants::latest), ..BFS }.run(input),
            |input| Search { at_goal: AtGoal::GoOn(variants::with_most_jumps), ..BFS }.run(input),
            |input| Search { at_goal: AtGoal::GoOn(variants::with_fewest_jumps), ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "every-jump-used",
        "only routes with exactly K jumps are counted. K is a limit, so accept the goal with any \
         number of jumps from 0 to K.",
        trap!("no-wrapping-down"),
        Sign::Behaves(&[|input| {
            Search { at_goal: AtGoal::GoOn(variants::with_every_jump), ..BFS }.run(input)
        }]),
    ),
    Mistake::new(
        "jumps-queued-in-front",
        "jumps go to the front of the queue, so a longer route can arrive first. A jump is one \
         move, like a step: add both at the back.",
        trap!("jumps-to-spare"),
        Sign::Behaves(&[|input| Search { queues_jumps_in_front: true, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "visited-without-jumps",
        "a cell is marked visited without the number of jumps used. Keep a mark for each (row, \
         column, jumps used).",
        trap!("save-the-jump"),
        in_each_order!(Search { layer: |_, _| 0, ..BFS }),
    ),
    Mistake::new(
        "visited-by-any-jump-left",
        "the visited marks record only whether any jump is left. Keep a mark for each number of \
         jumps, from 0 to K.",
        trap!("save-two-jumps"),
        in_each_order!(Search { layer: |used, all| usize::from(used < all), ..BFS }),
    ),
    Mistake::new(
        "visited-by-any-jump-used",
        "the visited marks record only whether any jump was used. Keep a mark for each number of \
         jumps, from 0 to K.",
        trap!("count-the-jumps"),
        in_each_order!(Search { layer: |used, _| used.min(1), ..BFS }),
    ),
    Mistake::new(
        "old-jump-count",
        "after a jump, the cell is stored under the jump count from before the jump. Check it and \
         store it under the new count.",
        trap!("save-the-jump"),
        in_each_order!(
            OLD_COUNT,
            Search { unwritten: Some(0), ..OLD_COUNT },
            Search { unwritten: Some(-1), ..OLD_COUNT },
            OLD_COUNT_MARKED,
            Search { unwritten: Some(0), ..OLD_COUNT_MARKED },
            Search { unwritten: Some(-1), ..OLD_COUNT_MARKED }
        ),
    ),
    missing_jump!("jump-down1-right2", "down 1, right 2", (1, 2)),
    missing_jump!("jump-down2-right1", "down 2, right 1", (2, 1)),
    missing_jump!("jump-up1-right2", "up 1, right 2", (-1, 2)),
    missing_jump!("jump-down2-left1", "down 2, left 1", (2, -1)),
    missing_jump!("jump-up2-right1", "up 2, right 1", (-2, 1)),
    missing_jump!("jump-down1-left2", "down 1, left 2", (1, -2)),
    missing_jump!("jump-up2-left1", "up 2, left 1", (-2, -1)),
    missing_jump!("jump-up1-left2", "up 1, left 2", (-1, -2)),
    Mistake::new(
        "step-up",
        "the step up is never made. A route may have to go back, so try all four steps.",
        trap!("step-up"),
        Sign::Behaves(&[|input| Search { makes_move: |to| to != UP, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "step-left",
        "the step left is never made. A route may have to go back, so try all four steps.",
        trap!("step-left"),
        Sign::Behaves(&[|input| Search { makes_move: |to| to != LEFT, ..BFS }.run(input)]),
    ),
    Mistake::new(
        "only-forward",
        "only moves toward the goal are made. A route may have to go back, so try all four steps \
         and all eight jumps.",
        trap!("step-up"),
        Sign::Behaves(&[
            |input| Search { makes_move: |(down, right)| down.min(right) >= 0, ..BFS }.run(input),
            |input| Search { makes_move: |(down, right)| down + right > 0, ..BFS }.run(input),
        ]),
    ),
    Mistake::new(
        "negative-row",
        "a move can leave the top of the board, and Python counts a negative row from the end. \
         Check that the row is at least 0.",
        trap!("no-wrapping-across"),
        in_each_order!(
            Search { rows_wrap: true, ..BFS },
            Search { rows_wrap: true, cols_wrap: true, ..BFS }
        ),
    ),
    Mistake::new(
        "negative-column",
        "a move can leave the left side of the board, and Python counts a negative column from \
         the end. Check that the column is at least 0.",
        trap!("no-wrapping-down"),
        in_each_order!(Search { cols_wrap: true, ..BFS }),
    ),
    Mistake::new(
        "once-for-every-route",
        "a cell is searched again for every route that reaches it. Use BFS, and mark a state when \
         you add it to the queue, not when you take it out.",
        trap!("many-routes"),
        Sign::Stalls { control: trap!("one-route") },
    ),
];
