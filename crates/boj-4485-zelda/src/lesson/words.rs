//! The Korean of what is pasted in English: the comments of the starters, and why an input is refused.

use kit::text::Text;

const TITLE: &str = "BOJ 4485: 칸마다 비용이 0에서 9인 동굴을 지나는 최소 비용";
pub const SOLVER: &str =
    "왼쪽 위에서 오른쪽 아래까지의 최소 비용을 반환하세요. 양 끝 칸도 포함합니다.";

pub const COMMENTS: &[Text] = &[
    Text::new("BOJ 4485: the cheapest path across a cave whose cells cost 0 to 9.", TITLE),
    Text::new("The least total from the top left to the bottom right, both ends counted.", SOLVER),
    Text::new(
        "The cave of this case, counted from 1, or `None` after the last one.",
        "`case`번째(1부터 셉니다) 동굴을 읽습니다. 입력이 끝났으면 `None`입니다.",
    ),
    Text::new(
        "The cost of the cheapest path from the top left to the bottom right, with both ends counted.",
        SOLVER,
    ),
];

pub const REASONS: &[Text] = &[
    Text::new("the size N, or the closing 0", "크기 N(입력의 끝이면 0)"),
    Text::new(
        "a size N of at least 2, or the closing 0",
        "크기 N은 2 이상이어야 합니다(입력의 끝이면 0).",
    ),
    Text::new("a cost", "도둑루피의 크기"),
];
