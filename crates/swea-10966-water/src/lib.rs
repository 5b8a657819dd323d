//! SWEA 10966 · 물놀이를 가자, described for the judge.
#![cfg(feature = "workspace")]

mod cases;
mod comments;
mod cost;
mod format;
mod frames;
mod mistakes;
#[allow(dead_code, reason = "`main` belongs to the binary")]
#[path = "main.rs"]
mod solution;
#[allow(dead_code, reason = "`main` belongs to the pasted file")]
mod textbook;
#[allow(clippy::incompatible_msrv, reason = "it is never pasted")]
mod variants;
mod views;

use shared::kit::lesson::Lesson;
use shared::problem::{Limits, Problem};
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    package: env!("CARGO_PKG_NAME"),
    title: "물놀이를 가자",
    limits: Limits { time: Duration::from_secs(2), megabytes: 256, assumed: true },
    source: include_str!("main.rs"),
    fast: solution::answer,
    textbook: frames::film,
    legend: frames::LEGEND,
    examples: shared::examples![
        "example",
        "diagonal-steps",
        "far-corner",
        "state-between-cases",
        "only-water"
    ],
    generators: cases::GENERATORS,
    validate: shared::instance::validate::<format::Maps>,
    shrink: shared::shrink::shrink::<format::Maps>,
};

pub const LESSON: Lesson = Lesson::new(include_str!("textbook.rs"))
    .texts(include_str!("../README.md"), include_str!("format.rs"))
    .korean(include_str!("../README.ko.md"), frames::LEGEND_KO, comments::SOLVER)
    .comments(comments::COMMENTS)
    .solutions(&[
        ("textbook.py", include_str!("textbook.py")),
        ("Solution.java", include_str!("Solution.java")),
        ("textbook.cpp", include_str!("textbook.cpp")),
        ("main.c", include_str!("main.c")),
    ])
    .mistakes(mistakes::MISTAKES)
    .cost(cost::COST)
    .recorder(views::record);
