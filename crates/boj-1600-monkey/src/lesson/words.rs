//! The Korean of what is pasted in English: the comments of the starters, and why an input is refused.

use kit::text::Text;

const TITLE: &str = "BOJ 1600: 말처럼 최대 K번 뛸 수 있을 때, 도착점까지 가는 최소 동작 수";
pub const SOLVER: &str = "왼쪽 위에서 오른쪽 아래까지의 최소 동작 수를 반환하세요. 갈 수 없으면 -1입니다. 보드에서 1은 장애물입니다.";

pub const COMMENTS: &[Text] = &[
    Text::new(
        "BOJ 1600: the fewest moves across a board, by steps and by at most K knight's jumps.",
        TITLE,
    ),
    Text::new(
        "BOJ 1600: the fewest moves across a board, by steps and at most K knight's jumps.",
        TITLE,
    ),
    Text::new(
        "The fewest moves from the top left to the bottom right, or -1. On the board, 1 is blocked.",
        SOLVER,
    ),
    Text::new("The width comes first.", "가로 길이가 먼저 주어집니다."),
    Text::new("Both corners are free.", "시작점과 도착점에는 장애물이 없습니다."),
    Text::new(
        "The fewest moves from the top left to the bottom right, or `None` if there is no way.",
        "왼쪽 위에서 오른쪽 아래까지의 최소 동작 수를 반환하세요. 갈 수 없으면 `None`입니다.",
    ),
];

pub const REASONS: &[Text] = &[
    Text::new("a cell", "칸의 값"),
    Text::new("the number of jumps K", "말의 움직임 횟수 K"),
    Text::new("the width W", "가로 길이 W"),
    Text::new("the height H", "세로 길이 H"),
    Text::new("a free start and goal", "시작점과 도착점은 평지여야 합니다."),
    Text::new("a 1 in that corner", "그런데 그 칸이 1입니다."),
];
