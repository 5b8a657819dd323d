//! The Korean of what is pasted in English: the comments of the starters, and why an input is refused.

use kit::text::Text;

const TITLE: &str = "BOJ 21611: 상어가 마법을 쓰는 동안 폭발한 구슬의 점수";
pub const SOLVER: &str = "점수를 반환하세요. 마법은 (방향, 거리)이고, 방향은 1이 위, 2가 아래, 3이 왼쪽, 4가 오른쪽입니다.";

pub const COMMENTS: &[Text] = &[
    Text::new(
        "BOJ 21611: the score of the marbles that explode along a spiral, as a shark casts its spells.",
        TITLE,
    ),
    Text::new(
        "BOJ 21611: the score from marbles that are hit, explode and multiply along a spiral.",
        TITLE,
    ),
    Text::new(
        "The score. A spell is (direction, reach), and 1 is up, 2 down, 3 left and 4 right.",
        SOLVER,
    ),
    Text::new(
        "In the input's order, which numbers them from 1.",
        "입력의 방향 번호 1, 2, 3, 4와 같은 순서입니다.",
    ),
    Text::new(
        "The board is square with an odd side, and its centre is empty.",
        "격자는 한 변의 길이가 홀수인 정사각형이고, 가운데 칸은 비어 있습니다.",
    ),
    Text::new(
        "The sum of the numbers on all the marbles that explode.",
        "폭발한 구슬의 번호를 모두 더해서 반환하세요.",
    ),
];

pub const REASONS: &[Text] = &[
    Text::new("the size N", "크기 N"),
    Text::new("an odd size N", "크기 N은 홀수여야 합니다."),
    Text::new("the number of spells M", "마법의 횟수 M"),
    Text::new("a marble", "구슬 번호"),
    Text::new("0 at the centre", "가운데 칸은 0이어야 합니다."),
    Text::new("a direction d", "방향 d"),
    Text::new("a distance s", "거리 s"),
    Text::new(
        "a run of four marbles ends on row {}, column {}",
        "{}행 {}열까지 같은 구슬이 4개 연속합니다.",
    ),
    Text::new(
        "the spiral has a gap before the marble on row {}, column {}",
        "나선에서 {}행 {}열의 구슬 앞에 빈칸이 있습니다.",
    ),
];
