//! BOJ 16235 · 나무 재테크, described for the judge.
#![cfg(feature = "workspace")]

mod cases;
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

const SOLVER_KO: &str = "마지막에 살아 있는 나무의 수를 반환하세요. 나무는 (행, 열, 나이)이고, 행과 열은 0부터 세도록 바꿔 두었습니다.";

pub const LESSON: Lesson = Lesson::new(include_str!("textbook.rs"))
    .texts(include_str!("../README.md"), include_str!("format.rs"))
    .korean(include_str!("../README.ko.md"), frames::LEGEND_KO, SOLVER_KO)
    .solutions(&[
        ("textbook.py", include_str!("textbook.py")),
        ("Main.java", include_str!("Main.java")),
        ("textbook.cpp", include_str!("textbook.cpp")),
    ])
    .mistakes(mistakes::MISTAKES)
    .cost(cost::COST)
    .recorder(views::record)
    .extra_time(ExtraTime::Python(Duration::from_millis(1300)));
