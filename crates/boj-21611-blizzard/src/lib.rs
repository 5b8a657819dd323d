//! BOJ 21611 · 마법사 상어와 블리자드, described for the judge.
#![cfg(feature = "workspace")]

mod cases;
mod comments;
mod cost;
mod format;
#[allow(clippy::incompatible_msrv, reason = "it is never pasted")]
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
    title: "마법사 상어와 블리자드",
    limits: Limits { time: Duration::from_secs(1), megabytes: 1024, assumed: false },
    source: include_str!("main.rs"),
    fast: solution::answer,
    textbook: frames::film,
    legend: frames::LEGEND,
    examples: shared::examples![
        "example",
        "no-marbles",
        "last-run",
        "last-pair",
        "last-cell",
        "hit-the-last-marble",
        "stale-marbles",
        "stale-after-explosion",
        "stays-empty",
        "all-at-once",
        "all-at-once-mirrored"
    ],
    generators: cases::GENERATORS,
    validate: shared::instance::validate::<solution::Game>,
    shrink: shared::shrink::shrink::<solution::Game>,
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
    .extra_time(ExtraTime::None);
