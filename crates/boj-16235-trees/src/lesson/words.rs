//! The comments of the Python and Rust starters, with their Korean.

use shared::kit::text::Text;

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
