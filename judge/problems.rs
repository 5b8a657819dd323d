//! The one list of the problems.

use shared::problem::Problem;

pub const PROBLEMS: &[Problem] = &[
    swea_10966_water::PROBLEM,
    boj_2636_cheese::PROBLEM,
    boj_16562_friend_fee::PROBLEM,
    boj_4485_zelda::PROBLEM,
    boj_1600_monkey::PROBLEM,
    boj_16235_trees::PROBLEM,
    boj_21611_blizzard::PROBLEM,
];
