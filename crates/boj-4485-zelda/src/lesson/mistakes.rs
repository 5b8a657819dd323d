//! What people get wrong, and the input that shows each mistake.

use super::variants::{AtGoal, DIJKSTRA, Order, Search, changed, first_cost, labelled, last_cost};
use kit::mistake::{Mistake, Sign};
use kit::text::Text;
use shared::point::{AROUND, DOWN, LEFT, RIGHT, UP};

const ZERO_IS_A_WALL: Search = Search { enters_free_cells: false, ..DIJKSTRA };
const QUEUE_KEPT: Search = Search { keeps_queue: true, ..DIJKSTRA };
const FIRST_VISIT_WINS: Search = Search { order: Order::Oldest, improves: false, ..DIJKSTRA };
const MAX_HEAP: Search = Search { order: Order::HighestTotal, ..DIJKSTRA };

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "start-left-out",
        advice: Text::new(
            "the cost of the first cell is left out. Start the search with that cost as the \
             total, not with 0.",
            "첫 칸의 도둑루피가 빠졌습니다. 누적 비용을 0이 아니라 첫 칸의 값으로 두고 탐색을 \
             시작하세요.",
        ),
        trap: "start-cost",
        sign: Sign::Behaves(&[|input| changed(input, |costs, total| total - first_cost(costs))]),
    },
    Mistake {
        name: "start-paid-twice",
        advice: Text::new(
            "the cost of the first cell is counted twice. Add it once: at the start or at the \
             end, not both.",
            "첫 칸의 도둑루피를 두 번 더합니다. 시작할 때나 끝날 때 한 번만 더하세요.",
        ),
        trap: "start-cost",
        sign: Sign::Behaves(&[|input| changed(input, |costs, total| total + first_cost(costs))]),
    },
    Mistake {
        name: "goal-left-out",
        advice: Text::new(
            "the cost of the last cell is left out. Add the cost of each cell as you enter it, \
             the goal too.",
            "마지막 칸의 도둑루피가 빠졌습니다. 칸에 들어갈 때마다 그 칸의 값을 더하고, 도착 \
             칸에서도 더하세요.",
        ),
        trap: "state-between-cases",
        sign: Sign::Behaves(&[
            |input| changed(input, |costs, total| total - last_cost(costs)),
            |input| changed(input, |costs, total| total - last_cost(costs) - first_cost(costs)),
        ]),
    },
    Mistake {
        name: "case-number",
        advice: Text::new(
            "the case numbers are wrong. Start at 1 before the loop, and add 1 after each cave.",
            "테스트 케이스 번호가 틀렸습니다. 반복문 앞에서 1로 시작하고, 동굴 하나가 끝날 때마다 \
             1씩 늘리세요.",
        ),
        trap: "state-between-cases",
        sign: Sign::Behaves(&[
            |input| labelled(input, |case| format!("Problem {}: ", case - 1)),
            |input| labelled(input, |case| format!("Problem {}: ", case + 1)),
            |input| labelled(input, |_| "Problem 1: ".to_string()),
        ]),
    },
    Mistake {
        name: "label-spelling",
        advice: Text::new(
            "the text before the answer is not exact. Print it like \"Problem 1: 5\", with a \
             capital P and one space after the colon only.",
            "답 앞의 문구가 정확하지 않습니다. \"Problem 1: 5\"처럼 P는 대문자로 쓰고, 콜론은 \
             번호에 붙이고 그 뒤를 한 칸 띄우세요.",
        ),
        trap: "start-cost",
        sign: Sign::Behaves(&[
            |input| labelled(input, |case| format!("Problem {case} : ")),
            |input| labelled(input, |case| format!("Problem {case}:")),
            |input| labelled(input, |case| format!("Problem{case}: ")),
            |input| labelled(input, |case| format!("problem {case}: ")),
            |input| labelled(input, |_| String::new()),
        ]),
    },
    Mistake {
        name: "zero-is-a-wall",
        advice: Text::new(
            "a cell that costs 0 is never entered. It is a cell like any other, so do not use a \
             cost of 0 to mean blocked or visited.",
            "값이 0인 칸에 들어가지 않습니다. 0도 보통 칸이므로 벽이나 방문 표시의 뜻으로 쓰지 \
             마세요.",
        ),
        trap: "free-cells",
        sign: Sign::Behaves(&[
            |input| ZERO_IS_A_WALL.run(input),
            |input| Search { at_goal: AtGoal::PrintEntry, ..ZERO_IS_A_WALL }.run(input),
        ]),
    },
    Mistake {
        name: "totals-kept",
        advice: Text::new(
            "the totals from the last cave are still in the table. Fill it with infinity again \
             before each cave.",
            "앞 동굴의 누적 비용이 배열에 남아 있습니다. 동굴마다 배열을 무한대로 다시 채우세요.",
        ),
        trap: "state-between-cases",
        sign: Sign::Behaves(&[
            |input| Search { keeps_totals: true, ..DIJKSTRA }.run(input),
            |input| Search { keeps_totals: true, at_goal: AtGoal::GoOn, ..DIJKSTRA }.run(input),
        ]),
    },
    Mistake {
        name: "queue-kept",
        advice: Text::new(
            "entries from the last cave are still in the priority queue. Clear it, or make a new \
             one, before each cave.",
            "앞 동굴의 원소가 우선순위 큐에 남아 있습니다. 동굴마다 큐를 비우거나 새로 만드세요.",
        ),
        trap: "state-between-cases",
        sign: Sign::Behaves(&[
            |input| QUEUE_KEPT.run(input),
            |input| Search { at_goal: AtGoal::PrintEntry, ..QUEUE_KEPT }.run(input),
            |input| Search { skips_stale_entries: false, ..QUEUE_KEPT }.run(input),
        ]),
    },
    // A plain queue that stops at the goal has seen just the shortest paths, which are these.
    Mistake {
        name: "only-right-and-down",
        advice: Text::new(
            "only paths that go right and down count, as in a DP table or a plain queue that \
             stops at the goal. Use Dijkstra, in all four directions.",
            "DP나, 도착하면 멈추는 일반 큐처럼 오른쪽과 아래로 가는 경로만 봅니다. 상하좌우 네 \
             방향으로 다익스트라를 쓰세요.",
        ),
        trap: "must-go-left",
        sign: Sign::Behaves(&[|input| Search { moves: &[RIGHT, DOWN], ..DIJKSTRA }.run(input)]),
    },
    Mistake {
        name: "never-left",
        advice: Text::new(
            "no path goes left. The cheapest path may turn back, so use Dijkstra in all four \
             directions.",
            "왼쪽으로 가는 경로를 보지 않습니다. 돌아가는 길이 가장 쌀 수도 있으므로 네 방향으로 \
             다익스트라를 쓰세요.",
        ),
        trap: "must-go-left",
        sign: Sign::Behaves(&[|input| Search { moves: &[UP, DOWN, RIGHT], ..DIJKSTRA }.run(input)]),
    },
    Mistake {
        name: "never-up",
        advice: Text::new(
            "no path goes up. The cheapest path may turn back, so use Dijkstra in all four \
             directions.",
            "위로 가는 경로를 보지 않습니다. 돌아가는 길이 가장 쌀 수도 있으므로 네 방향으로 \
             다익스트라를 쓰세요.",
        ),
        trap: "must-go-up",
        sign: Sign::Behaves(&[|input| {
            Search { moves: &[DOWN, LEFT, RIGHT], ..DIJKSTRA }.run(input)
        }]),
    },
    Mistake {
        name: "diagonal-moves",
        advice: Text::new(
            "diagonal moves are allowed. Move only up, down, left and right.",
            "대각선으로도 이동합니다. 상하좌우로만 이동하세요.",
        ),
        trap: "cheapest-first",
        sign: Sign::Behaves(&[|input| Search { moves: &AROUND, ..DIJKSTRA }.run(input)]),
    },
    Mistake {
        name: "not-cheapest-first",
        advice: Text::new(
            "cells are not taken cheapest first, so a costly path wins. Use a priority queue that \
             gives the lowest total so far.",
            "싼 칸부터 꺼내지 않아서 비싼 경로가 답이 됩니다. 누적 비용이 가장 작은 칸이 먼저 \
             나오는 우선순위 큐를 쓰세요.",
        ),
        trap: "cheapest-first",
        sign: Sign::Behaves(&[
            |input| FIRST_VISIT_WINS.run(input),
            |input| Search { moves: &[RIGHT, DOWN, LEFT, UP], ..FIRST_VISIT_WINS }.run(input),
            |input| MAX_HEAP.run(input),
            |input| Search { skips_stale_entries: false, ..MAX_HEAP }.run(input),
        ]),
    },
    Mistake {
        name: "ordered-by-cell-cost",
        advice: Text::new(
            "the priority queue is ordered by the cost of one cell. Order it by the total from \
             the start to that cell.",
            "우선순위 큐가 칸 하나의 도둑루피 크기로 정렬됩니다. 시작 칸부터 그 칸까지의 누적 \
             비용으로 정렬하세요.",
        ),
        trap: "cheap-cell-dear-path",
        sign: Sign::Behaves(&[|input| {
            Search { order: Order::CheapestCell, ..DIJKSTRA }.run(input)
        }]),
    },
    Mistake {
        name: "small-infinity",
        advice: Text::new(
            "the value used for infinity is too small. A path can cost 2,241, so start the totals \
             at something larger.",
            "무한대로 쓰는 값이 너무 작습니다. 경로의 비용은 2,241까지 커지므로 그보다 큰 값으로 \
             초기화하세요.",
        ),
        trap: "all_nines",
        sign: Sign::Behaves(&[
            |input| changed(input, |_, total| total.min(999)),
            |input| changed(input, |_, total| total.min(1000)),
        ]),
    },
    Mistake {
        name: "round-the-free-cells",
        advice: Text::new(
            "the search goes round and round on cells that cost 0. Start the totals at infinity, \
             not 0, and queue a cell only if its total gets lower.",
            "값이 0인 칸들 사이에서 탐색이 끝없이 돕니다. 누적 비용을 0이 아니라 무한대로 \
             초기화하고, 비용이 줄어들 때만 큐에 넣으세요.",
        ),
        trap: "free-cells",
        sign: Sign::Stalls { control: "no-free-cells" },
    },
    Mistake {
        name: "once-for-every-tie",
        advice: Text::new(
            "a cell is searched again for every path that ties for its total. Keep each cell's \
             best total, and queue it only if that gets strictly lower.",
            "누적 비용이 같은 경로마다 같은 칸을 다시 탐색합니다. 칸마다 최소 비용을 기록하고, \
             그보다 작아질 때만 큐에 넣으세요.",
        ),
        trap: "many-ties",
        sign: Sign::Stalls { control: "few-ties" },
    },
];
