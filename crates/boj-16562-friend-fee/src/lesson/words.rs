//! The Korean of what is pasted in English: the comments of the starters, and why an input is refused.

use kit::text::Text;

const TITLE: &str = "BOJ 16562: 친구의 친구도 친구일 때, 모든 학생과 친구가 되는 최소 비용";
pub const SOLVER: &str = "최소 비용을 반환하세요. 가진 돈보다 많으면 -1입니다. 친구 관계의 학생 번호는 0부터 세도록 바꿔 두었습니다.";

pub const COMMENTS: &[Text] = &[
    Text::new(
        "BOJ 16562: the least money that befriends every student, when a friend's friend is a friend too.",
        TITLE,
    ),
    Text::new(
        "BOJ 16562: the least that it costs to befriend everyone, when a friend's friend comes free.",
        TITLE,
    ),
    Text::new(
        "The least total, or -1 if it is over the budget. In the pairs, students count from 0.",
        SOLVER,
    ),
    Text::new(
        "On thousands of short lines, this is several times as fast as input().",
        "짧은 줄을 수천 개 읽을 때는 input()보다 몇 배 빠릅니다.",
    ),
    Text::new(
        "An index into the fees, so counted from 0.",
        "`fees`의 인덱스로 쓰므로 0부터 셉니다.",
    ),
    Text::new("The pairs, end to end.", "친구인 두 학생의 번호가 차례로 두 개씩 들어 있습니다."),
    Text::new(
        "The least that it costs to befriend everyone, or `None` if that is over the budget.",
        "모두와 친구가 되는 최소 비용을 반환하세요. 가진 돈보다 많으면 `None`입니다.",
    ),
];

pub const REASONS: &[Text] = &[
    Text::new("the number of students N", "학생 수 N"),
    Text::new("the number of pairs M", "친구 관계 수 M"),
    Text::new("the budget k", "가진 돈 k"),
    Text::new("a fee", "친구비"),
    Text::new("a student", "학생 번호"),
];
