//! The one list of the problems.

use shared::kit::lesson::Lesson;
use shared::problem::Problem;
use std::ops::Deref;

macro_rules! exercises {
    ($($package:ident),* $(,)?) => {
        &[$(Exercise { problem: $package::PROBLEM, lesson: $package::LESSON }),*]
    };
}

pub const PROBLEMS: &[Exercise] = exercises![
    swea_10966_water,
    boj_2636_cheese,
    boj_16562_friend_fee,
    boj_4485_zelda,
    boj_1600_monkey,
    boj_16235_trees,
    boj_21611_blizzard,
];

/// A problem, with what it has to teach.
pub struct Exercise {
    pub problem: Problem,
    #[allow(dead_code, reason = "the benchmarks include this file, and need no lesson")]
    pub lesson: Lesson,
}

impl Deref for Exercise {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        &self.problem
    }
}
