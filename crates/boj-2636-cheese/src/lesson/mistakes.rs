//! What people get wrong, and the input that shows each mistake.

use super::variants::{self, by_offsets, by_open_sides, during_the_search};
use super::variants::{last, melting, misread, told};
use kit::mistake::{Mistake, Sign};
use kit::text::Text;
use shared::point::{AROUND, DOWN, LEFT, RIGHT, SIDES, UP};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "gone-in-an-hour",
        advice: Text::new(
            "the cheese is counted only after an hour has passed, so cheese that is gone in one \
             hour gives 0. Count it before each hour.",
            "한 시간이 지난 뒤에만 치즈를 세어서, 한 시간 만에 다 녹으면 0이 나옵니다. 매시간 \
             녹이기 전에 세세요.",
        ),
        trap: "gone-in-an-hour",
        sign: Sign::Behaves(&[|input| told(input, |melted| (melted.len(), last(&melted[1..])))]),
    },
    Mistake {
        name: "counted-when-gone",
        advice: Text::new(
            "the second number is always 0, as if counted after all has melted. Keep the count \
             from the last hour in which something melted.",
            "다 녹은 뒤에 센 것처럼 둘째 값이 항상 0입니다. 마지막으로 치즈가 녹은 시간의 칸 수를 \
             기억해 두세요.",
        ),
        trap: "gone-in-an-hour",
        sign: Sign::Behaves(&[
            |input| told(input, |melted| (melted.len(), 0)),
            |input| told(input, |melted| (melted.len() + 1, 0)),
        ]),
    },
    Mistake {
        name: "one-hour-too-many",
        advice: Text::new(
            "the number of hours is one too high. Start from 0, and count only the hours in which \
             something melts.",
            "걸린 시간이 1만큼 큽니다. 0에서 시작해서 치즈가 실제로 녹은 시간만 세세요.",
        ),
        trap: "gone-in-an-hour",
        sign: Sign::Behaves(&[|input| told(input, |melted| (melted.len() + 1, last(melted)))]),
    },
    Mistake {
        name: "one-hour-too-few",
        advice: Text::new(
            "the number of hours is one too low. Count the hour in which the last cheese melts \
             too.",
            "걸린 시간이 1만큼 작습니다. 마지막 치즈가 녹는 시간도 세세요.",
        ),
        trap: "gone-in-an-hour",
        sign: Sign::Behaves(&[|input| told(input, |melted| (melted.len() - 1, last(melted)))]),
    },
    Mistake {
        name: "answers-swapped",
        advice: Text::new(
            "the two answers are in the wrong order. Print the hours first, then the number of \
             cheese cells.",
            "두 답의 순서가 바뀌었습니다. 걸린 시간을 먼저, 치즈 칸 수를 그다음에 출력하세요.",
        ),
        trap: "gone-in-an-hour",
        sign: Sign::Behaves(&[|input| told(input, |melted| (last(melted), melted.len()))]),
    },
    Mistake {
        name: "count-never-reset",
        advice: Text::new(
            "the second number is all the cheese that there was at the start. Count again in each \
             hour, from 0, and print the last count.",
            "둘째 값으로 처음에 있던 치즈 전체의 칸 수가 나옵니다. 매시간 0부터 다시 세고, \
             마지막에 센 값을 출력하세요.",
        ),
        trap: "closed-hole",
        sign: Sign::Behaves(&[|input| told(input, |melted| (melted.len(), melted.iter().sum()))]),
    },
    Mistake {
        name: "counted-for-each-side",
        advice: Text::new(
            "a melting cell is counted once for each side that touches the air. Mark it the first \
             time, so that it counts once.",
            "녹는 칸을 공기와 닿은 변마다 한 번씩 셉니다. 처음 만났을 때 표시해서 한 번만 세세요.",
        ),
        trap: "gone-in-an-hour",
        sign: Sign::Behaves(&[|input| melting(input, |now, _| by_open_sides(now, |sides| sides))]),
    },
    Mistake {
        name: "sizes-swapped",
        advice: Text::new(
            "the rows and the columns are mixed up. The input gives the number of rows first, \
             then the number of columns.",
            "행과 열이 바뀌었습니다. 입력에는 행의 수(세로)가 먼저, 열의 수(가로)가 그다음에 \
             나옵니다.",
        ),
        trap: "diagonal-leak",
        sign: Sign::Behaves(&[
            |input| misread(input, variants::swapped_by_tokens),
            |input| misread(input, variants::only_square),
        ]),
    },
    Mistake {
        name: "holes-as-air",
        advice: Text::new(
            "every 0 is taken for air, even in a closed hole. Search from a corner each hour: \
             only the cells that you reach are air.",
            "막힌 구멍 속의 0까지 공기로 봅니다. 매시간 판의 모서리에서 탐색해서, 닿는 칸만 \
             공기로 보세요.",
        ),
        trap: "closed-hole",
        sign: Sign::Behaves(&[|input| melting(input, variants::beside_any_zero)]),
    },
    Mistake {
        name: "holes-never-open",
        advice: Text::new(
            "a hole does not become air when it opens. Search for the outside air again in every \
             hour.",
            "구멍이 열려도 공기가 되지 않습니다. 바깥 공기를 매시간 다시 탐색하세요.",
        ),
        trap: "hole-opens",
        sign: Sign::Behaves(&[|input| melting(input, variants::with_holes_shut)]),
    },
    Mistake {
        name: "through-corners",
        advice: Text::new(
            "air acts between cells that touch only at a corner. Use four directions, both to \
             spread the air and to melt.",
            "대각선으로만 닿은 칸에도 공기가 작용합니다. 공기가 퍼질 때도, 치즈가 녹을 때도 \
             상하좌우만 보세요.",
        ),
        trap: "diagonal-leak",
        sign: Sign::Behaves(&[
            |input| melting(input, |now, _| by_offsets(now, &AROUND, &AROUND)),
            |input| melting(input, |now, _| by_offsets(now, &AROUND, &SIDES)),
            |input| melting(input, |now, _| by_offsets(now, &SIDES, &AROUND)),
        ]),
    },
    Mistake {
        name: "two-sides-needed",
        advice: Text::new(
            "a cell melts only when two sides touch the air, as in problem 2638. Here one side is \
             enough.",
            "2638번 문제처럼 두 변이 공기와 닿아야 치즈가 녹습니다. 이 문제에서는 한 변만 닿아도 \
             녹여야 합니다.",
        ),
        trap: "closed-hole",
        sign: Sign::Behaves(&[|input| {
            melting(input, |now, _| by_open_sides(now, |sides| usize::from(sides >= 2)))
        }]),
    },
    Mistake {
        name: "air-in-the-same-hour",
        advice: Text::new(
            "a melted cell acts as air in the same hour. First find all the cells that melt, and \
             only then clear them.",
            "방금 녹은 칸이 같은 시간에 공기 역할을 합니다. 녹을 칸을 모두 찾은 다음에 한꺼번에 \
             지우세요.",
        ),
        trap: "closed-hole",
        sign: Sign::Behaves(&[
            |input| told(input, |melted| (1, melted.iter().sum())),
            |input| melting(input, |now, _| during_the_search(now, &SIDES)),
            |input| melting(input, |now, _| during_the_search(now, &[RIGHT, DOWN, LEFT, UP])),
        ]),
    },
    Mistake {
        name: "only-the-first-hour",
        advice: Text::new(
            "nothing melts after the first hour. Repeat until no cheese is left, and clear the \
             visited marks before each hour.",
            "첫 한 시간 뒤로는 치즈가 녹지 않습니다. 치즈가 없어질 때까지 반복하고, 매시간 방문 \
             표시를 초기화하세요.",
        ),
        trap: "closed-hole",
        sign: Sign::Behaves(&[|input| told(input, |melted| (1, melted[0]))]),
    },
    Mistake {
        name: "smallest-count",
        advice: Text::new(
            "the second number is the least that melts in any hour. A later hour can melt more, \
             so print the last hour's count.",
            "둘째 값으로 가장 적게 녹은 시간의 칸 수가 나옵니다. 나중에 더 많이 녹기도 하므로 \
             마지막 시간의 칸 수를 출력하세요.",
        ),
        trap: "more_melts_later",
        sign: Sign::Behaves(&[|input| {
            told(input, |melted| (melted.len(), melted.iter().copied().min().unwrap_or(0)))
        }]),
    },
    Mistake {
        name: "stops-at-a-repeat",
        advice: Text::new(
            "the loop stops when an hour melts as much as the hour before. Stop only when no \
             cheese is left.",
            "녹은 칸 수가 한 시간 전과 같으면 반복이 끝납니다. 치즈가 하나도 남지 않았을 때만 \
             끝내세요.",
        ),
        trap: "as_much_melts_again",
        sign: Sign::Behaves(&[|input| told(input, variants::until_a_repeat)]),
    },
    Mistake {
        name: "deep-recursion",
        advice: Text::new(
            "a recursive search goes too deep: the air can be 10,000 cells. Use a queue, or in \
             Python raise sys.setrecursionlimit.",
            "공기가 10,000칸까지 이어져서 재귀가 너무 깊어집니다. 큐를 쓰거나, Python이라면 \
             sys.setrecursionlimit으로 한도를 늘리세요.",
        ),
        trap: "winding_hole",
        sign: Sign::Overflows,
    },
    Mistake {
        name: "once-for-every-route",
        advice: Text::new(
            "a cell of air is searched again for every route that reaches it. Mark a cell when \
             you add it to the queue, not when you take it out.",
            "같은 공기 칸을 그 칸에 이르는 경로마다 다시 탐색합니다. 방문 표시는 큐에서 꺼낼 때가 \
             아니라 넣을 때 하세요.",
        ),
        trap: "wide-air",
        sign: Sign::Stalls { control: "narrow-air" },
    },
    Mistake {
        name: "first-piece-only",
        advice: Text::new(
            "the program stops when the first piece of cheese is gone. There may be several \
             pieces, so go on until the whole board is empty.",
            "처음 찾은 치즈 덩어리가 다 녹으면 끝납니다. 덩어리가 여러 개일 수 있으므로 판 전체가 \
             빌 때까지 반복하세요.",
        ),
        trap: "two-pieces",
        sign: Sign::Behaves(&[|input| misread(input, variants::first_piece)]),
    },
];
