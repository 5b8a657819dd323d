//! What people get wrong, and the input that shows each mistake.

use super::variants::{self, BFS, Kept, OtherWater, Search, Sources, dry_edge};
use kit::mistake::{Mistake, Sign};
use kit::text::Text;
use shared::point::{AROUND, DOWN, LEFT, RIGHT, UP};

/// A form that starts from each of the [`Sources`], for each [`OtherWater`] listed after it.
macro_rules! starting_from {
    ($($sources:ident => [$($other:ident),+],)+) => {
        Sign::Behaves(&[$($(|input| {
            Search { sources: Sources::$sources, other_water: OtherWater::$other, ..BFS }.run(input)
        },)+)+])
    };
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "diagonal-steps",
        advice: Text::new(
            "diagonal steps are allowed. Step only up, down, left and right.",
            "대각선으로도 이동합니다. 상하좌우로만 이동하세요.",
        ),
        trap: "diagonal-steps",
        sign: Sign::Behaves(&[|input| Search { moves: &AROUND, ..BFS }.run(input)]),
    },
    Mistake {
        name: "direction-missing",
        advice: Text::new(
            "the distances do not spread in every direction, so some water is missed. Check that \
             you go up, down, left and right.",
            "거리가 퍼지지 않는 방향이 있어서 일부 물을 놓칩니다. 상하좌우로 모두 가는지 \
             확인하세요.",
        ),
        trap: "water-in-the-middle",
        sign: Sign::Behaves(&[
            |input| Search { moves: &[DOWN, RIGHT], ..BFS }.run(input),
            |input| Search { moves: &[DOWN, LEFT, RIGHT], ..BFS }.run(input),
            |input| Search { moves: &[UP, LEFT, RIGHT], ..BFS }.run(input),
            |input| Search { moves: &[UP, DOWN, RIGHT], ..BFS }.run(input),
            |input| Search { moves: &[UP, DOWN, LEFT], ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "far-water-missed",
        advice: Text::new(
            "water in the last row or the last column is missed. Look for W in all N rows and all \
             M columns.",
            "마지막 행이나 마지막 열의 물을 놓칩니다. N개의 행과 M개의 열 전체에서 W를 찾으세요.",
        ),
        trap: "far-corner",
        sign: Sign::Behaves(&[
            |input| Search { reads: |map| dry_edge(map, 1, 0), ..BFS }.run(input),
            |input| Search { reads: |map| dry_edge(map, 0, 1), ..BFS }.run(input),
            |input| Search { reads: |map| dry_edge(map, 1, 1), ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "first-water-wins",
        advice: Text::new(
            "land is measured from the first water found, not from the nearest. Put every W in \
             the queue before the search starts.",
            "가장 가까운 물이 아니라 처음 찾은 물까지의 거리를 잽니다. 탐색을 시작하기 전에 모든 \
             W를 큐에 넣으세요.",
        ),
        trap: "two-waters",
        sign: starting_from! {
            First => [Crossed, Land, Wall, InTurn],
        },
    },
    Mistake {
        name: "count-from-one",
        advice: Text::new(
            "each distance is one too high. Water is at distance 0, and the land beside it is at 1.",
            "거리가 모두 1씩 큽니다. 물의 거리는 0이고, 바로 옆 땅의 거리가 1입니다.",
        ),
        trap: "diagonal-steps",
        sign: Sign::Behaves(&[
            |input| Search { adds: |steps| i64::from(steps) + 1, ..BFS }.run(input),
            |input| Search { adds: |steps| i64::from(steps + steps.min(1)), ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "sizes-swapped",
        advice: Text::new(
            "the rows and the columns are mixed up. The input gives N, the number of rows, first; \
             each row has M letters.",
            "행과 열이 바뀌었습니다. 입력에는 행의 수 N이 먼저 나오고, 각 행은 M글자입니다.",
        ),
        trap: "two-waters",
        sign: Sign::Behaves(&[
            |input| Search { reads: variants::swapped_by_letters, ..BFS }.run(input),
            |input| Search { reads: variants::only_square, ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "sum-kept",
        advice: Text::new(
            "the sum from the last case is carried over. Set it to 0 at the start of each case.",
            "앞 테스트 케이스의 합이 그대로 넘어옵니다. 케이스를 시작할 때마다 합을 0으로 \
             초기화하세요.",
        ),
        trap: "state-between-cases",
        sign: Sign::Behaves(&[|input| Search { kept: Kept::Sum, ..BFS }.run(input)]),
    },
    Mistake {
        name: "marks-kept",
        advice: Text::new(
            "the visited marks or the distances from the last case are still there. Clear them at \
             the start of each case.",
            "앞 테스트 케이스의 방문 표시나 거리가 남아 있습니다. 케이스를 시작할 때마다 \
             초기화하세요.",
        ),
        trap: "state-between-cases",
        sign: Sign::Behaves(&[
            |input| Search { kept: Kept::Marks, ..BFS }.run(input),
            |input| Search { kept: Kept::Distances, ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "water-kept",
        advice: Text::new(
            "the search also starts from the water of earlier cases. Empty the queue, and any \
             list of water, at the start of each case.",
            "앞 테스트 케이스의 물에서도 탐색을 시작합니다. 케이스를 시작할 때마다 큐와 물의 \
             목록을 비우세요.",
        ),
        trap: "state-between-cases",
        sign: Sign::Behaves(&[
            |input| Search { kept: Kept::Water, ..BFS }.run(input),
            |input| Search { kept: Kept::WaterInNewTables, ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "land-assumed",
        advice: Text::new(
            "the program crashes on a map with no land. Such a map is legal, and its sum is 0.",
            "땅이 없는 지도에서 런타임 에러가 납니다. 이런 지도도 올바른 입력이고, 합은 0입니다.",
        ),
        trap: "only-water",
        sign: Sign::Behaves(&[|input| {
            Search { reads: variants::only_with_land, ..BFS }.run(input)
        }]),
    },
    Mistake {
        name: "case-label",
        advice: Text::new(
            "the text before the sum is wrong. Print #, the case's number and one space, as in \
             \"#1 4\".",
            "합 앞에 붙는 글자가 틀렸습니다. \"#1 4\"처럼 #, 케이스 번호, 공백 하나를 차례로 \
             출력하세요.",
        ),
        trap: "state-between-cases",
        sign: Sign::Behaves(&[
            |input| Search { label: |case| format!("# {case} "), ..BFS }.run(input),
            |input| Search { label: |case| format!("{case} "), ..BFS }.run(input),
            |input| Search { label: |_| String::new(), ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "distance-in-a-byte",
        advice: Text::new(
            "distances are kept in a byte or a char, which overflows. They go up to 1,998, so use \
             a short or an int.",
            "거리를 byte나 char에 담아서 오버플로가 납니다. 거리는 1,998까지 커지므로 short나 \
             int를 쓰세요.",
        ),
        trap: "long_strip",
        sign: Sign::Behaves(&[
            |input| Search { adds: |steps| i64::from(steps as i8), ..BFS }.run(input),
            |input| Search { adds: |steps| i64::from(steps as u8), ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "small-infinity",
        advice: Text::new(
            "the value used for infinity is too small. Distances go up to 1,998, so start from \
             something larger.",
            "무한대로 쓰는 값이 너무 작습니다. 거리는 1,998까지 커지므로 그보다 큰 값으로 \
             초기화하세요.",
        ),
        trap: "far_corner",
        sign: Sign::Behaves(&[
            |input| Search { adds: |steps| i64::from(steps.min(999)), ..BFS }.run(input),
            |input| Search { adds: |steps| i64::from(steps.min(1000)), ..BFS }.run(input),
        ]),
    },
    Mistake {
        name: "once-for-every-route",
        advice: Text::new(
            "a cell is searched again for every route that reaches it. Use BFS, and mark a cell \
             when you add it to the queue, not when you take it out.",
            "같은 칸을 그 칸에 이르는 경로마다 다시 탐색합니다. BFS를 쓰고, 방문 표시는 큐에서 \
             꺼낼 때가 아니라 넣을 때 하세요.",
        ),
        trap: "many-routes",
        sign: Sign::Stalls { control: "one-route" },
    },
    Mistake {
        name: "some-of-the-water",
        advice: Text::new(
            "the search starts from only some of the water, such as one W of each row. Look at \
             every cell, and put every W in the queue.",
            "행마다 W 하나만 넣는 식으로 일부 물에서만 탐색을 시작합니다. 모든 칸을 보고 W를 전부 \
             큐에 넣으세요.",
        ),
        trap: "water-at-both-ends",
        sign: starting_from! {
            FirstOfEachRow => [Crossed, Land, Wall],
            LastOfEachRow => [Crossed, Land, Wall],
            Last => [Crossed, Land, Wall],
        },
    },
    Mistake {
        name: "cases-misnumbered",
        advice: Text::new(
            "the sums are right, but the cases have the wrong numbers. Number them from 1 to T, \
             with a counter that nothing else changes.",
            "합은 맞지만 테스트 케이스 번호가 틀렸습니다. 다른 곳에서 바꾸지 않는 변수로 1부터 \
             T까지 번호를 매기세요.",
        ),
        trap: "three-cases",
        sign: Sign::Behaves(&[
            |input| Search { number: |case, _| case - 1, ..BFS }.run(input),
            |input| Search { number: |_, _| 0, ..BFS }.run(input),
            |input| Search { number: |_, _| 1, ..BFS }.run(input),
            |input| Search { number: |_, count| count, ..BFS }.run(input),
            |input| Search { number: |case, count| count - case, ..BFS }.run(input),
            |input| Search { number: |case, count| count - case + 1, ..BFS }.run(input),
        ]),
    },
];
