//! What people get wrong, and the input that shows each mistake.

use super::variants::{self, KEPT_ZERO, Moment, SPELLS, Wizard};
use super::variants::{at_least, lay_within, long, pairs, turned};
use crate::solution::Direction::{Down, Left, Right, Up};
use kit::mistake::{Mistake, Sign};
use kit::text::Text;

/// A form with these rules swapped.
macro_rules! with {
    ($($rule:ident: $wrong:expr),+) => {
        |input| Wizard { $($rule: $wrong,)+ ..SPELLS }.run(input)
    };
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "marble-assumed",
        advice: Text::new(
            "the program crashes when there is no marble. The line can be empty, at the start or \
             later, so check before you read its first marble.",
            "구슬이 하나도 없으면 런타임 에러가 납니다. 처음에도 도중에도 구슬이 없을 수 있으므로 \
             첫 구슬을 읽기 전에 확인하세요.",
        ),
        trap: "no-marbles",
        sign: Sign::Behaves(&[
            with!(reads: variants::only_with_marbles),
            with!(pull_after_hit: variants::pull_at_least_one),
            with!(pairs: |runs| (!runs.is_empty()).then(|| pairs(runs))),
        ]),
    },
    Mistake {
        name: "marble-from-nothing",
        advice: Text::new(
            "the transform takes an empty line for a run of one 0, which makes a new marble. An \
             empty line must stay empty.",
            "구슬이 없는데도 변화 단계에서 0 하나를 그룹으로 보고 새 구슬을 만듭니다. 구슬이 \
             없으면 그대로 비워 두세요.",
        ),
        trap: "stays-empty",
        sign: Sign::Behaves(&[
            with!(pairs: |runs| Some(if runs.is_empty() { vec![1] } else { pairs(runs) })),
        ]),
    },
    Mistake {
        name: "directions-mixed-up",
        advice: Text::new(
            "a spell goes in the wrong direction. For d, 1 is up, 2 is down, 3 is left and 4 is \
             right, which is not the spiral's order.",
            "마법의 방향이 틀렸습니다. d는 1이 위, 2가 아래, 3이 왼쪽, 4가 오른쪽으로, 나선이 \
             도는 순서와 다릅니다.",
        ),
        trap: "hit-the-last-marble",
        sign: Sign::Behaves(&[
            with!(hit: |board, _, spell| turned(board, spell, [Left, Down, Right, Up])),
            with!(hit: |board, _, spell| turned(board, spell, [Up, Right, Down, Left])),
            with!(hit: |board, _, spell| turned(board, spell, [Left, Right, Up, Down])),
            with!(hit: |board, _, spell| turned(board, spell, [Down, Up, Left, Right])),
            with!(hit: |board, _, spell| turned(board, spell, [Up, Down, Right, Left])),
        ]),
    },
    Mistake {
        name: "spell-too-short",
        advice: Text::new(
            "a spell destroys one cell too few. Destroy the cells at distance 1 to s from the \
             centre, s included.",
            "마법이 구슬을 한 칸 덜 파괴합니다. 가운데에서 거리가 1인 칸부터 s인 칸까지 모두 \
             파괴하세요.",
        ),
        trap: "last-run",
        sign: Sign::Behaves(&[with!(hit: variants::one_cell_short)]),
    },
    Mistake {
        name: "last-marble-spared",
        advice: Text::new(
            "a spell never destroys the last marble of the line. Check the bound that you compare \
             its position with.",
            "마법이 맨 끝의 구슬은 파괴하지 못합니다. 구슬의 위치와 비교하는 경곗값을 확인하세요.",
        ),
        trap: "hit-the-last-marble",
        sign: Sign::Behaves(&[with!(hit: variants::sparing_the_last)]),
    },
    Mistake {
        name: "hits-scored",
        advice: Text::new(
            "marbles that a spell destroys add to the score. Only marbles that explode count.",
            "마법으로 파괴된 구슬도 점수에 들어갑니다. 폭발한 구슬만 세세요.",
        ),
        trap: "last-run",
        sign: Sign::Behaves(&[with!(scores_hits: true)]),
    },
    Mistake {
        name: "wrong-points",
        advice: Text::new(
            "an explosion gets the wrong score. Add the length of the run times the number on its \
             marbles.",
            "폭발의 점수가 틀렸습니다. 연속한 구슬의 개수에 구슬의 번호를 곱해서 더하세요.",
        ),
        trap: "all-at-once",
        sign: Sign::Behaves(&[
            with!(points: |run| run.length),
            with!(points: |run| run.marble.into()),
        ]),
    },
    Mistake {
        name: "four-is-not-enough",
        advice: Text::new(
            "a run of exactly four does not explode. Four or more must explode, so check the \
             comparison and where your count starts.",
            "정확히 4개 연속한 구슬이 폭발하지 않습니다. 4개 이상이면 폭발해야 하므로 부등호와 \
             개수의 초깃값을 확인하세요.",
        ),
        trap: "last-run",
        sign: Sign::Behaves(&[with!(exploding: |runs| at_least(runs, 5))]),
    },
    Mistake {
        name: "three-is-enough",
        advice: Text::new(
            "a run of three explodes. It takes four or more, so check the comparison and where \
             your count starts.",
            "3개 연속한 구슬이 폭발합니다. 4개 이상이어야 하므로 부등호와 개수의 초깃값을 \
             확인하세요.",
        ),
        trap: "stale-marbles",
        sign: Sign::Behaves(&[with!(exploding: |runs| at_least(runs, 3))]),
    },
    Mistake {
        name: "one-round-only",
        advice: Text::new(
            "marbles explode only once in each spell. Close the gaps and explode again, until no \
             run of four is left.",
            "마법 한 번에 구슬이 한 번만 폭발합니다. 4개 이상 연속한 구슬이 없어질 때까지 빈칸을 \
             채우고 다시 폭발시키세요.",
        ),
        trap: "all-at-once",
        sign: Sign::Behaves(&[with!(repeats: false)]),
    },
    Mistake {
        name: "last-run-never-explodes",
        advice: Text::new(
            "the run that ends the line never explodes. After your loop over the marbles, check \
             the last run too.",
            "맨 끝의 그룹이 폭발하지 않습니다. 구슬을 도는 반복문이 끝난 뒤에 마지막 그룹도 \
             확인하세요.",
        ),
        trap: "last-run",
        sign: Sign::Behaves(&[
            with!(exploding: variants::long_but_the_last),
            with!(exploding: variants::long_but_the_last, pairs: variants::pairs_but_the_last),
        ]),
    },
    Mistake {
        name: "one-run-at-a-time",
        advice: Text::new(
            "runs explode one at a time, from the centre outward. Clear all the runs of four or \
             more at once, and only then close the gaps.",
            "그룹이 안쪽부터 하나씩 폭발합니다. 4개 이상인 그룹을 한꺼번에 모두 지운 다음에 \
             빈칸을 채우세요.",
        ),
        trap: "all-at-once",
        sign: Sign::Behaves(&[with!(exploding: |runs| long(runs).into_iter().take(1).collect())]),
    },
    Mistake {
        name: "one-run-at-a-time-inward",
        advice: Text::new(
            "runs explode one at a time, from the outer end inward. Clear all the runs of four or \
             more at once, and only then close the gaps.",
            "그룹이 바깥쪽부터 하나씩 폭발합니다. 4개 이상인 그룹을 한꺼번에 모두 지운 다음에 \
             빈칸을 채우세요.",
        ),
        trap: "all-at-once-mirrored",
        sign: Sign::Behaves(&[with!(exploding: |runs| long(runs).pop().into_iter().collect())]),
    },
    Mistake {
        name: "stale-after-pull",
        advice: Text::new(
            "old marbles stay at the end of the line when the gaps close. Clear the cells after \
             the new end.",
            "구슬을 당겨 빈칸을 채운 뒤에도 끝에 예전 구슬이 남습니다. 새 마지막 구슬 뒤의 칸을 \
             비우세요.",
        ),
        trap: "stale-after-explosion",
        sign: Sign::Behaves(&[
            with!(pull_after_explosion: variants::pull_without_clearing),
            with!(
                pull_after_hit: variants::pull_without_clearing,
                pull_after_explosion: variants::pull_without_clearing
            ),
        ]),
    },
    Mistake {
        name: "stale-after-transform",
        advice: Text::new(
            "old marbles stay on the board when the transform shortens the line. Clear the cells \
             after the new end.",
            "변화 단계에서 구슬이 줄어들면 예전 구슬이 격자에 남습니다. 새 마지막 구슬 뒤의 칸을 \
             비우세요.",
        ),
        trap: "stale-marbles",
        sign: Sign::Behaves(&[with!(lay: variants::lay_without_clearing)]),
    },
    Mistake {
        name: "last-run-not-transformed",
        advice: Text::new(
            "the transform leaves out the run that ends the line. After your loop over the \
             marbles, add the last run's pair too.",
            "변화 단계에서 맨 끝의 그룹이 빠집니다. 구슬을 도는 반복문이 끝난 뒤에 마지막 그룹의 \
             구슬 두 개도 넣으세요.",
        ),
        trap: "last-pair",
        sign: Sign::Behaves(&[with!(pairs: variants::pairs_but_the_last)]),
    },
    Mistake {
        name: "pair-swapped",
        advice: Text::new(
            "the transform writes each pair in the wrong order. Write the length of the run \
             first, then its number.",
            "변화 단계에서 두 구슬의 순서가 바뀌었습니다. 그룹의 구슬 개수를 먼저, 번호를 \
             그다음에 쓰세요.",
        ),
        trap: "last-pair",
        sign: Sign::Behaves(&[with!(pairs: variants::number_then_length)]),
    },
    Mistake {
        name: "last-cell-lost",
        advice: Text::new(
            "a full board loses what is at the very end of the spiral. The line holds N × N - 1 \
             marbles, up to the top-left corner.",
            "격자가 가득 차면 나선 맨 끝의 구슬이 사라집니다. 구슬은 왼쪽 위 칸까지 N × N - 1개가 \
             들어갑니다.",
        ),
        trap: "last-cell",
        sign: Sign::Behaves(&[
            with!(lay: |board, spiral, marbles| lay_within(board, spiral, marbles, 1)),
            with!(lay: |board, spiral, marbles| lay_within(board, spiral, marbles, 2)),
            with!(cells_lost: 1),
        ]),
    },
    Mistake {
        name: "overflow-kept",
        advice: Text::new(
            "marbles that do not fit on the board are not dropped. After the transform, keep only \
             the first N × N - 1.",
            "격자에 들어가지 못하는 구슬을 버리지 않습니다. 변화가 끝나면 앞의 N × N - 1개만 \
             남기세요.",
        ),
        trap: "last-cell",
        sign: Sign::Behaves(&[
            with!(reads: variants::on_a_larger_board),
            with!(lay: variants::lay_unchecked),
        ]),
    },
    Mistake {
        name: "empty-line-pair",
        advice: Text::new(
            "the transform turns an empty line into the pair 1, 0, which grows and later \
             explodes. Add the last run's pair only if there is a marble.",
            "구슬이 없을 때 변화 단계에서 1, 0이 생기고, 이것이 불어나 나중에 폭발합니다. 마지막 \
             그룹은 구슬이 있을 때만 넣으세요.",
        ),
        trap: "empty-for-long",
        sign: Sign::Behaves(&[with!(
            pairs: |runs| Some(if runs.is_empty() { vec![1, KEPT_ZERO] } else { pairs(runs) }),
            points: |run| run.length * usize::from(run.marble % KEPT_ZERO)
        )]),
    },
    Mistake {
        name: "old-board-kept",
        advice: Text::new(
            "when a spell leaves no marble, the old marbles stay on the board and explode again. \
             Clear the board even if the new line is empty.",
            "마법을 쓴 뒤에 구슬이 하나도 남지 않으면, 예전 구슬이 격자에 남아서 다시 폭발합니다. \
             남은 구슬이 없을 때도 격자를 비우세요.",
        ),
        trap: "nothing-left",
        sign: Sign::Behaves(&[
            with!(keeps: Some(Moment::Start)),
            with!(keeps: Some(Moment::Hit)),
            with!(keeps: Some(Moment::Pull)),
        ]),
    },
];
