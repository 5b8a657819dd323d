//! What people get wrong, and the input that shows each mistake.

use crate::variants::{AtGoal, DIJKSTRA, Order, Search, changed, first_cost, labelled, last_cost};
use shared::kit::mistake::{Mistake, Sign, Trap};
use shared::point::{AROUND, DOWN, LEFT, RIGHT, UP};
use shared::trap;

const ZERO_IS_A_WALL: Search = Search { enters_free_cells: false, ..DIJKSTRA };
const QUEUE_KEPT: Search = Search { keeps_queue: true, ..DIJKSTRA };
const FIRST_VISIT_WINS: Search = Search { order: Order::Oldest, improves: false, ..DIJKSTRA };
const MAX_HEAP: Search = Search { order: Order::HighestTotal, ..DIJKSTRA };

pub const MISTAKES: &[Mistake] = &[
    Mistake::new(
        "start-left-out",
        "the cost of the first cell is left out. Start the search with that cost as the total, \
         not with 0.",
        trap!("start-cost"),
        Sign::Behaves(&[|input| changed(input, |costs, total| total - first_cost(costs))]),
    ),
    Mistake::new(
        "start-paid-twice",
        "the cost of the first cell is counted twice. Add it once: at the start or at the end, \
         not both.",
        trap!("start-cost"),
        Sign::Behaves(&[|input| changed(input, |costs, total| total + first_cost(costs))]),
    ),
    Mistake::new(
        "goal-left-out",
        "the cost of the last cell is left out. Add the cost of each cell as you enter it, the \
         goal too.",
        trap!("state-between-cases"),
        Sign::Behaves(&[
            |input| changed(input, |costs, total| total - last_cost(costs)),
            |input| changed(input, |costs, total| total - last_cost(costs) - first_cost(costs)),
        ]),
    ),
    Mistake::new(
        "case-number",
        "the case numbers are wrong. Start at 1 before the loop, and add 1 after each cave.",
        trap!("state-between-cases"),
        Sign::Behaves(&[
            |input| labelled(input, |case| format!("Problem {}: ", case - 1)),
            |input| labelled(input, |case| format!("Problem {}: ", case + 1)),
            |input| labelled(input, |_| "Problem 1: ".to_string()),
        ]),
    ),
    Mistake::new(
        "label-spelling",
        "the text before the answer is not exact. Print it like \"Problem 1: 5\", with a capital \
         P and one space after the colon only.",
        trap!("start-cost"),
        Sign::Behaves(&[
            |input| labelled(input, |case| format!("Problem {case} : ")),
            |input| labelled(input, |case| format!("Problem {case}:")),
            |input| labelled(input, |case| format!("Problem{case}: ")),
            |input| labelled(input, |case| format!("problem {case}: ")),
            |input| labelled(input, |_| String::new()),
        ]),
    ),
    Mistake::new(
        "zero-is-a-wall",
        "a cell that costs 0 is never entered. It is a cell like any other, so do not use a cost \
         of 0 to mean blocked or visited.",
        trap!("free-cells"),
        Sign::Behaves(&[
            |input| ZERO_IS_A_WALL.run(input),
            |input| Search { at_goal: AtGoal::PrintEntry, ..ZERO_IS_A_WALL }.run(input),
        ]),
    ),
    Mistake::new(
        "totals-kept",
        "the totals from the last cave are still in the table. Fill it with infinity again before \
         each cave.",
        trap!("state-between-cases"),
        Sign::Behaves(&[
            |input| Search { keeps_totals: true, ..DIJKSTRA }.run(input),
            |input| Search { keeps_totals: true, at_goal: AtGoal::GoOn, ..DIJKSTRA }.run(input),
        ]),
    ),
    Mistake::new(
        "queue-kept",
        "entries from the last cave are still in the priority queue. Clear it, or make a new one, \
         before each cave.",
        trap!("state-between-cases"),
        Sign::Behaves(&[
            |input| QUEUE_KEPT.run(input),
            |input| Search { at_goal: AtGoal::PrintEntry, ..QUEUE_KEPT }.run(input),
            |input| Search { skips_stale_entries: false, ..QUEUE_KEPT }.run(input),
        ]),
    ),
    // A plain queue that stops at the goal has seen just the shortest paths, which are these.
    Mistake::new(
        "only-right-and-down",
        "only paths that go right and down count, as in a DP table or a plain queue that stops at \
         the goal. Use Dijkstra, in all four directions.",
        trap!("must-go-left"),
        Sign::Behaves(&[|input| Search { moves: &[RIGHT, DOWN], ..DIJKSTRA }.run(input)]),
    ),
    Mistake::new(
        "never-left",
        "no path goes left. The cheapest path may turn back, so use Dijkstra in all four \
         directions.",
        trap!("must-go-left"),
        Sign::Behaves(&[|input| Search { moves: &[UP, DOWN, RIGHT], ..DIJKSTRA }.run(input)]),
    ),
    Mistake::new(
        "never-up",
        "no path goes up. The cheapest path may turn back, so use Dijkstra in all four directions.",
        trap!("must-go-up"),
        Sign::Behaves(&[|input| Search { moves: &[DOWN, LEFT, RIGHT], ..DIJKSTRA }.run(input)]),
    ),
    Mistake::new(
        "diagonal-moves",
        "diagonal moves are allowed. Move only up, down, left and right.",
        trap!("cheapest-first"),
        Sign::Behaves(&[|input| Search { moves: &AROUND, ..DIJKSTRA }.run(input)]),
    ),
    Mistake::new(
        "not-cheapest-first",
        "cells are not taken cheapest first, so a costly path wins. Use a priority queue that \
         gives the lowest total so far.",
        trap!("cheapest-first"),
        Sign::Behaves(&[
            |input| FIRST_VISIT_WINS.run(input),
            |input| Search { moves: &[RIGHT, DOWN, LEFT, UP], ..FIRST_VISIT_WINS }.run(input),
            |input| MAX_HEAP.run(input),
            |input| Search { skips_stale_entries: false, ..MAX_HEAP }.run(input),
        ]),
    ),
    Mistake::new(
        "ordered-by-cell-cost",
        "the priority queue is ordered by the cost of one cell. Order it by the total from the \
         start to that cell.",
        trap!("cheap-cell-dear-path"),
        Sign::Behaves(&[|input| Search { order: Order::CheapestCell, ..DIJKSTRA }.run(input)]),
    ),
    Mistake::new(
        "small-infinity",
        "the value used for infinity is too small. A path can cost 2,241, so start the totals at \
         something larger.",
        Trap::Generated("all_nines"),
        Sign::Behaves(&[
            |input| changed(input, |_, total| total.min(999)),
            |input| changed(input, |_, total| total.min(1000)),
        ]),
    ),
    Mistake::new(
        "round-the-free-cells",
        "the search goes round and round on cells that cost 0. Start the totals at infinity, not \
         0, and queue a cell only if its total gets lower.",
        trap!("free-cells"),
        Sign::Stalls { control: trap!("no-free-cells") },
    ),
    Mistake::new(
        "once-for-every-tie",
        "a cell is searched again for every path that ties for its total. Keep each cell's best \
         total, and queue it only if that gets strictly lower.",
        trap!("many-ties"),
        Sign::Stalls { control: trap!("few-ties") },
    ),
];
