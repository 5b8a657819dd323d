//! What people get wrong, and the input that shows each mistake.

use super::variants::{self, AtGoal, BFS, Count, ORDERS, Search, no_way_is, spelled};
use crate::textbook::KNIGHT;
use kit::mistake::{Mistake, Sign};
use kit::text::Text;
use shared::point::{LEFT, UP};

/// The entry for a table of jumps that lacks `$offset`. Its trap has the same name.
macro_rules! missing_jump {
    ($name:literal, $en:literal, $ko:literal, $offset:expr) => {
        Mistake {
            name: $name,
            advice: Text::new(
                concat!("the jump ", $en, " is never made. Look for a typo in your table of jumps."),
                concat!($ko, " 가는 말의 움직임이 빠졌습니다. 방향 배열에 오타가 있는지 확인하세요."),
            ),
            trap: $name,
            sign: Sign::Behaves(&[|input| Search { makes_move: |to| to != $offset, ..BFS }.run(input)]),
        }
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
    Mistake {
        name: "one-cell",
        advice: Text::new(
            "a 1×1 board gets -1, but there the start is the goal. Check for the goal before the \
             first move, and print 0.",
            "1×1 격자판에서 -1이 나오는데, 이때는 시작점이 곧 도착점입니다. 움직이기 전에 \
             도착했는지 확인해서 0을 출력하세요.",
        ),
        trap: "one-cell",
        sign: Sign::Behaves(&[|input| {
            spelled(input, |moves| if moves == 0 { -1 } else { moves }.to_string())
        }]),
    },
    Mistake {
        name: "sizes-swapped",
        advice: Text::new(
            "the width and the height are mixed up. The input gives W, the number of columns, \
             first; then come H rows.",
            "가로와 세로가 바뀌었습니다. 입력에는 열의 수 W가 먼저 나오고, 행은 H개입니다.",
        ),
        trap: "width-first",
        sign: Sign::Behaves(&[
            |input| Search { reads: variants::swapped_by_tokens, ..BFS }.run(input),
            |input| Search { reads: variants::swapped_by_lines, ..BFS }.run(input),
            |input| Search { reads: variants::swapped_by_strict_lines, ..BFS }.run(input),
            |input| Search { reads: variants::only_square, ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "count-from-one",
        advice: Text::new(
            "the count of moves is one too high. The start takes 0 moves, so count from 0, or \
             subtract 1 at the end.",
            "동작 수가 1만큼 큽니다. 시작점의 동작 수는 0이므로 0부터 세거나 마지막에 1을 빼세요.",
        ),
        trap: "one-cell",
        sign: Sign::Behaves(&[|input| {
            spelled(input, |moves| (moves + i64::from(moves >= 0)).to_string())
        }]),
    },
    Mistake {
        name: "no-minus-one",
        advice: Text::new(
            "the output is not -1 when the goal cannot be reached. Print -1 if the search ends \
             without reaching it.",
            "도착점에 갈 수 없을 때 -1이 나오지 않습니다. 도착하지 못하고 탐색이 끝나면 -1을 \
             출력하세요.",
        ),
        trap: "one-jump-short",
        sign: Sign::Behaves(&[
            |input| no_way_is(input, "0"),
            |input| no_way_is(input, ""),
            |input| no_way_is(input, "None"),
            |input| no_way_is(input, "2147483647"),
        ]),
    },
    Mistake {
        name: "one-jump-too-many",
        advice: Text::new(
            "one jump too many is allowed. Jump only while the number of jumps used is less than \
             K.",
            "말의 움직임을 한 번 더 허용합니다. 지금까지 쓴 횟수가 K보다 작을 때만 말처럼 \
             움직이세요.",
        ),
        trap: "one-jump-short",
        sign: Sign::Behaves(&[
            |input| ONE_TOO_MANY.run(input),
            |input| Search { layers: |jumps| jumps + 1, ..ONE_TOO_MANY }.run(input),
        ]),
    },
    Mistake {
        name: "one-jump-too-few",
        advice: Text::new(
            "only K - 1 jumps are allowed. Let the number of jumps used go from 0 up to K itself.",
            "말의 움직임을 K - 1번만 허용합니다. 쓴 횟수가 0부터 K까지 될 수 있게 하세요.",
        ),
        trap: "jump-down1-right2",
        sign: Sign::Behaves(&[|input| {
            Search { allowed: |jumps| jumps.max(1) - 1, ..BFS }.run(input)
        }]),
    },
    Mistake {
        name: "jumps-not-counted",
        advice: Text::new(
            "a jump is never used up, so there is no limit. Put the new number of jumps in the \
             state that you add to the queue.",
            "말의 움직임을 써도 횟수가 그대로여서 제한이 없어집니다. 큐에 넣는 상태에 바뀐 횟수를 \
             담으세요.",
        ),
        trap: "two-walls",
        sign: Sign::Behaves(&[|input| Search { is_counted: |_| false, ..BFS }.run(input)]),
    },
    Mistake {
        name: "one-jump-not-counted",
        advice: Text::new(
            "at least one of the eight jumps is not counted against K. Check where the steps end \
             and the jumps begin in your table of moves.",
            "말의 움직임 여덟 가지 중 횟수에 세지 않는 것이 있습니다. 방향 배열에서 한 칸 이동과 \
             말의 움직임의 경계를 확인하세요.",
        ),
        trap: "every-jump-counts",
        sign: one_free_jump!(0, 1, 2, 3, 4, 5, 6, 7),
    },
    Mistake {
        name: "too-few-layers",
        advice: Text::new(
            "the visited array has room for only K jump counts. The count goes from 0 to K, so \
             make that size K + 1.",
            "방문 배열에 말의 움직임 횟수가 K가지만 들어갑니다. 횟수는 0부터 K까지이므로 크기를 K + \
             1로 잡으세요.",
        ),
        trap: "one-cell",
        sign: in_each_order!(Search { layers: |jumps| jumps, ..BFS }),
    },
    Mistake {
        name: "blocked-landing",
        advice: Text::new(
            "a jump can land on a blocked cell. It may pass over obstacles, but check that the \
             cell where it lands is free.",
            "말의 움직임으로 장애물 칸에 내려섭니다. 장애물을 넘을 수는 있지만, 내려서는 칸은 \
             평지인지 확인하세요.",
        ),
        trap: "blocked-landing",
        sign: Sign::Behaves(&[|input| Search { lands_on_blocks: true, ..BFS }.run(input)]),
    },
    Mistake {
        name: "wrong-arrival",
        advice: Text::new(
            "the goal is reached with several jump counts, and the wrong one is printed. Print \
             the fewest moves, or stop at the first arrival.",
            "말의 움직임 횟수에 따라 도착점에 여러 번 닿는데, 그중 엉뚱한 값을 출력합니다. 최소 \
             동작 수를 출력하거나 처음 도착했을 때 멈추세요.",
        ),
        trap: "jumps-to-spare",
        sign: Sign::Behaves(&[
            |input| Search { at_goal: AtGoal::GoOn(variants::latest), ..BFS }.run(input),
            |input| Search { at_goal: AtGoal::Rest(variants::latest), ..BFS }.run(input),
            |input| Search { at_goal: AtGoal::GoOn(variants::with_most_jumps), ..BFS }.run(input),
            |input| Search { at_goal: AtGoal::GoOn(variants::with_fewest_jumps), ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "every-jump-used",
        advice: Text::new(
            "only routes with exactly K jumps are counted. K is a limit, so accept the goal with \
             any number of jumps from 0 to K.",
            "말의 움직임을 정확히 K번 쓴 경로만 인정합니다. K는 상한이므로 0번부터 K번까지 몇 \
             번을 썼든 도착으로 인정하세요.",
        ),
        trap: "no-wrapping-down",
        sign: Sign::Behaves(&[|input| {
            Search { at_goal: AtGoal::GoOn(variants::with_every_jump), ..BFS }.run(input)
        }]),
    },
    Mistake {
        name: "jumps-queued-in-front",
        advice: Text::new(
            "jumps go to the front of the queue, so a longer route can arrive first. A jump is \
             one move, like a step: add both at the back.",
            "말의 움직임을 큐의 앞에 넣어서 더 긴 경로가 먼저 도착할 수 있습니다. 한 칸 이동과 \
             똑같이 동작 한 번이므로 둘 다 뒤에 넣으세요.",
        ),
        trap: "jumps-to-spare",
        sign: Sign::Behaves(&[|input| Search { queues_jumps_in_front: true, ..BFS }.run(input)]),
    },
    Mistake {
        name: "visited-without-jumps",
        advice: Text::new(
            "a cell is marked visited without the number of jumps used. Keep a mark for each \
             (row, column, jumps used).",
            "방문 표시에 말의 움직임을 쓴 횟수가 빠졌습니다. (행, 열, 쓴 횟수)마다 따로 \
             표시하세요.",
        ),
        trap: "save-the-jump",
        sign: in_each_order!(Search { layer: |_, _| 0, ..BFS }),
    },
    Mistake {
        name: "visited-by-any-jump-left",
        advice: Text::new(
            "the visited marks record only whether any jump is left. Keep a mark for each number \
             of jumps, from 0 to K.",
            "방문 표시가 말의 움직임이 남았는지만 구분합니다. 0부터 K까지 횟수마다 따로 \
             표시하세요.",
        ),
        trap: "save-two-jumps",
        sign: in_each_order!(Search { layer: |used, all| usize::from(used < all), ..BFS }),
    },
    Mistake {
        name: "visited-by-any-jump-used",
        advice: Text::new(
            "the visited marks record only whether any jump was used. Keep a mark for each number \
             of jumps, from 0 to K.",
            "방문 표시가 말의 움직임을 쓴 적이 있는지만 구분합니다. 0부터 K까지 횟수마다 따로 \
             표시하세요.",
        ),
        trap: "count-the-jumps",
        sign: in_each_order!(Search { layer: |used, _| used.min(1), ..BFS }),
    },
    Mistake {
        name: "old-jump-count",
        advice: Text::new(
            "after a jump, the cell is stored under the jump count from before the jump. Check it \
             and store it under the new count.",
            "말처럼 움직여 닿은 칸을 움직이기 전의 횟수로 기록합니다. 방문 확인도 기록도 바뀐 \
             횟수로 하세요.",
        ),
        trap: "save-the-jump",
        sign: in_each_order!(
            OLD_COUNT,
            Search { unwritten: Some(0), ..OLD_COUNT },
            Search { unwritten: Some(-1), ..OLD_COUNT },
            OLD_COUNT_MARKED,
            Search { unwritten: Some(0), ..OLD_COUNT_MARKED },
            Search { unwritten: Some(-1), ..OLD_COUNT_MARKED }
        ),
    },
    missing_jump!("jump-down1-right2", "down 1, right 2", "아래로 1칸, 오른쪽으로 2칸", (1, 2)),
    missing_jump!("jump-down2-right1", "down 2, right 1", "아래로 2칸, 오른쪽으로 1칸", (2, 1)),
    missing_jump!("jump-up1-right2", "up 1, right 2", "위로 1칸, 오른쪽으로 2칸", (-1, 2)),
    missing_jump!("jump-down2-left1", "down 2, left 1", "아래로 2칸, 왼쪽으로 1칸", (2, -1)),
    missing_jump!("jump-up2-right1", "up 2, right 1", "위로 2칸, 오른쪽으로 1칸", (-2, 1)),
    missing_jump!("jump-down1-left2", "down 1, left 2", "아래로 1칸, 왼쪽으로 2칸", (1, -2)),
    missing_jump!("jump-up2-left1", "up 2, left 1", "위로 2칸, 왼쪽으로 1칸", (-2, -1)),
    missing_jump!("jump-up1-left2", "up 1, left 2", "위로 1칸, 왼쪽으로 2칸", (-1, -2)),
    Mistake {
        name: "step-up",
        advice: Text::new(
            "the step up is never made. A route may have to go back, so try all four steps.",
            "위로 한 칸 가는 이동이 빠졌습니다. 되돌아가야 하는 경로도 있으므로 상하좌우를 모두 \
             보세요.",
        ),
        trap: "step-up",
        sign: Sign::Behaves(&[|input| Search { makes_move: |to| to != UP, ..BFS }.run(input)]),
    },
    Mistake {
        name: "step-left",
        advice: Text::new(
            "the step left is never made. A route may have to go back, so try all four steps.",
            "왼쪽으로 한 칸 가는 이동이 빠졌습니다. 되돌아가야 하는 경로도 있으므로 상하좌우를 \
             모두 보세요.",
        ),
        trap: "step-left",
        sign: Sign::Behaves(&[|input| Search { makes_move: |to| to != LEFT, ..BFS }.run(input)]),
    },
    Mistake {
        name: "only-forward",
        advice: Text::new(
            "only moves toward the goal are made. A route may have to go back, so try all four \
             steps and all eight jumps.",
            "도착점 쪽으로만 움직입니다. 되돌아가야 하는 경로도 있으므로 상하좌우와 말의 움직임 \
             여덟 가지를 모두 보세요.",
        ),
        trap: "step-up",
        sign: Sign::Behaves(&[
            |input| Search { makes_move: |(down, right)| down.min(right) >= 0, ..BFS }.run(input),
            |input| Search { makes_move: |(down, right)| down + right > 0, ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "negative-row",
        advice: Text::new(
            "a move can leave the top of the board, and Python counts a negative row from the \
             end. Check that the row is at least 0.",
            "격자판 위쪽으로 벗어날 수 있는데, Python은 음수 인덱스를 끝에서부터 셉니다. 행이 0 \
             이상인지 확인하세요.",
        ),
        trap: "no-wrapping-across",
        sign: in_each_order!(
            Search { rows_wrap: true, ..BFS },
            Search { rows_wrap: true, cols_wrap: true, ..BFS }
        ),
    },
    Mistake {
        name: "negative-column",
        advice: Text::new(
            "a move can leave the left side of the board, and Python counts a negative column \
             from the end. Check that the column is at least 0.",
            "격자판 왼쪽으로 벗어날 수 있는데, Python은 음수 인덱스를 끝에서부터 셉니다. 열이 0 \
             이상인지 확인하세요.",
        ),
        trap: "no-wrapping-down",
        sign: in_each_order!(Search { cols_wrap: true, ..BFS }),
    },
    Mistake {
        name: "once-for-every-route",
        advice: Text::new(
            "a cell is searched again for every route that reaches it. Use BFS, and mark a state \
             when you add it to the queue, not when you take it out.",
            "같은 칸을 그 칸에 이르는 경로마다 다시 탐색합니다. BFS를 쓰고, 방문 표시는 큐에서 \
             꺼낼 때가 아니라 넣을 때 하세요.",
        ),
        trap: "many-routes",
        sign: Sign::Stalls { control: "one-route" },
    },
];
