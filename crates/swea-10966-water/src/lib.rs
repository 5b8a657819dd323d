//! SWEA 10966 · 물놀이를 가자, described for the judge.
#![cfg(feature = "lesson")]

#[allow(clippy::incompatible_msrv, reason = "it is never pasted")]
mod lesson {
    pub mod cases;
    pub mod cost;
    pub mod format;
    pub mod frames;
    pub mod mistakes;
    pub mod variants;
    pub mod views;
    pub mod words;
}
#[allow(dead_code, reason = "`main` belongs to the binary")]
#[path = "main.rs"]
mod solution;
#[allow(dead_code, reason = "`main` belongs to the pasted file")]
mod textbook;

use kit::lesson::{Lesson, Limits};
use lesson::{cases, cost, format, frames, mistakes, views, words};
use std::time::Duration;

pub const LESSON: Lesson = Lesson {
    package: env!("CARGO_PKG_NAME"),
    title: "물놀이를 가자",
    limits: Limits { time: Duration::from_secs(2), megabytes: 256, assumed: true, ..Limits::USUAL },
    files: kit::files! {
        "README.ko.md", "README.md", "src/main.rs", "src/textbook.rs",
        "src/lesson/format.rs", "solutions/textbook.py", "solutions/Solution.java",
        "solutions/textbook.cpp", "solutions/main.c"
    },
    fast: solution::answer,
    textbook: frames::film,
    stored: kit::stored!(),
    generators: cases::GENERATORS,
    validate: kit::instance::validate::<format::Maps>,
    shrink: kit::instance::shrink::<format::Maps>,
    legend: frames::LEGEND,
    mistakes: mistakes::MISTAKES,
    recorder: Some(views::record),
    cost: Some(cost::COST),
    comments: words::COMMENTS,
    solver_in_korean: words::SOLVER,
    reasons: words::REASONS,
};
