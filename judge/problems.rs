//! The one list of our problems.

use kit::lesson::Lesson;

pub const LESSONS: &[Lesson] = &[
    swea_10966_water::LESSON,
    boj_2636_cheese::LESSON,
    boj_16562_friend_fee::LESSON,
    boj_4485_zelda::LESSON,
    boj_1600_monkey::LESSON,
    boj_16235_trees::LESSON,
    boj_21611_blizzard::LESSON,
];
