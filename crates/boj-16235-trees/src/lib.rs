//! BOJ 16235 · 나무 재테크, described for the judge.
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
mod variants;
mod views;

use shared::kit::lesson::{ExtraTime, Lesson};
use shared::problem::{Limits, Problem};
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    package: env!("CARGO_PKG_NAME"),
    title: "나무 재테크",
    limits: Limits { time: Duration::from_millis(300), megabytes: 512, assumed: false },
    source: include_str!("main.rs"),
    fast: solution::answer,
    textbook: frames::film,
    legend: frames::LEGEND,
    examples: shared::examples![
        "example",
        "eight-neighbours",
        "row-and-column",
        "youngest-first",
        "dead-rot-in-summer",
        "long-famine"
    ],
    generators: cases::GENERATORS,
    validate: shared::instance::validate::<solution::Land>,
    shrink: shared::shrink::shrink::<solution::Land>,
};

pub const LESSON: Lesson = Lesson::new(include_str!("textbook.rs"))
    .texts(include_str!("../README.md"), include_str!("format.rs"))
    .korean(include_str!("../README.ko.md"), frames::LEGEND_KO, comments::SOLVER)
    .comments(comments::COMMENTS)
    .solutions(&[
        ("textbook.py", include_str!("textbook.py")),
        ("Main.java", include_str!("Main.java")),
        ("textbook.cpp", include_str!("textbook.cpp")),
    ])
    .mistakes(mistakes::MISTAKES)
    .cost(cost::COST)
    .recorder(views::record)
    .extra_time(ExtraTime::Python(Duration::from_millis(1300)));
