//! BOJ 1600 · 말이 되고픈 원숭이, described for the judge.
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

use shared::kit::lesson::Lesson;
use shared::problem::{Limits, Problem};
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    package: env!("CARGO_PKG_NAME"),
    title: "말이 되고픈 원숭이",
    limits: Limits { time: Duration::from_secs(2), megabytes: 256, assumed: false },
    source: include_str!("main.rs"),
    fast: solution::answer,
    textbook: frames::film,
    legend: frames::LEGEND,
    examples: shared::examples![
        "example",
        "one-cell",
        "width-first",
        "one-jump-short",
        "blocked-landing",
        "jumps-to-spare",
        "save-the-jump",
        "save-two-jumps",
        "count-the-jumps",
        "jump-down1-right2",
        "jump-down2-right1",
        "jump-up1-right2",
        "jump-down2-left1",
        "jump-up2-right1",
        "jump-down1-left2",
        "jump-up2-left1",
        "jump-up1-left2",
        "step-up",
        "step-left",
        "no-wrapping-across",
        "no-wrapping-down"
    ],
    generators: cases::GENERATORS,
    validate: shared::instance::validate::<solution::Board>,
    shrink: shared::shrink::shrink::<solution::Board>,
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
    .recorder(views::record);
