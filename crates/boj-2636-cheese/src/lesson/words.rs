//! The Korean of what is pasted in English: the comments of the starters, and why an input is refused.

use kit::text::Text;

const TITLE: &str = "BOJ 2636: 치즈가 다 녹는 데 걸리는 시간과, 다 녹기 한 시간 전에 남은 칸 수";
pub const SOLVER: &str =
    "걸린 시간과 마지막 한 시간에 녹은 칸 수를 반환하세요. 보드에서 1은 치즈, 0은 빈칸입니다.";

pub const COMMENTS: &[Text] = &[
    Text::new(
        "BOJ 2636: the hours until the cheese has melted, and how much is left an hour before that.",
        TITLE,
    ),
    Text::new(
        "BOJ 2636: how many hours a cheese takes to melt from the outside, and how much melts last.",
        TITLE,
    ),
    Text::new(
        "The hours, and the cells that melt in the last one. On the board, 1 is cheese and 0 is not.",
        SOLVER,
    ),
    Text::new("No cheese lies on the border.", "판의 가장자리에는 치즈가 없습니다."),
    Text::new(
        "The hours until all the cheese is gone, and the cells that melt in the last hour.",
        "치즈가 다 녹는 데 걸린 시간과 마지막 한 시간에 녹은 칸 수를 반환하세요.",
    ),
];

pub const REASONS: &[Text] = &[
    Text::new("the number of rows", "행의 수"),
    Text::new("the number of columns", "열의 수"),
    Text::new("a cell", "칸의 값"),
    Text::new("no cheese on the border", "가장자리에는 치즈가 없어야 합니다."),
    Text::new("a 1 there", "그런데 1이 있습니다."),
    Text::new("the board has no cheese", "판에 치즈가 없습니다."),
];
