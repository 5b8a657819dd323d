//! The Korean of what is pasted in English: the comments of the starters, and why an input is refused.

use kit::text::Text;

const TITLE: &str = "BOJ 16235: K년이 지난 뒤에 살아 있는 나무의 수";
pub const SOLVER: &str = "마지막에 살아 있는 나무의 수를 반환하세요. 나무는 (행, 열, 나이)이고, 행과 열은 0부터 세도록 바꿔 두었습니다.";

pub const COMMENTS: &[Text] = &[
    Text::new(
        "BOJ 16235: the trees that are alive after K years of eating, dying and seeding.",
        TITLE,
    ),
    Text::new(
        "BOJ 16235: how many trees are alive after K years of eating, dying and seeding.",
        TITLE,
    ),
    Text::new(
        "The trees alive at the end. A tree is (row, col, age), with rows and columns counted from 0.",
        SOLVER,
    ),
    Text::new("The row and column count from 0.", "행과 열은 0부터 셉니다."),
    Text::new(
        "How many trees are alive after all the years.",
        "마지막에 살아 있는 나무의 수를 반환하세요.",
    ),
];

pub const REASONS: &[Text] = &[
    Text::new("the size N", "크기 N"),
    Text::new("the number of trees M", "나무의 수 M"),
    Text::new("the number of years K", "햇수 K"),
    Text::new("a winter supply", "겨울에 더할 양분"),
    Text::new("a tree's row", "나무의 행"),
    Text::new("a tree's column", "나무의 열"),
    Text::new("a tree's age", "나무의 나이"),
    Text::new("two trees are on row {}, column {}", "{}행 {}열에 나무가 두 그루 있습니다."),
];
