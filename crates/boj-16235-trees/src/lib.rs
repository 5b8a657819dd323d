//! BOJ 16235 · 나무 재테크, described for the judge.
#![cfg(feature = "workspace")]

mod cases;
mod frames;
#[allow(dead_code, reason = "`main` belongs to the binary")]
#[path = "main.rs"]
mod solution;
mod textbook;

use shared::problem::{Limits, Problem};
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    package: env!("CARGO_PKG_NAME"),
    title: "나무 재테크",
    limits: Limits { time: Duration::from_millis(300), megabytes: 512, assumed: false },
    source: include_str!("main.rs"),
    fast: |input, output| solution::answer(input, output, solution::trees_alive),
    textbook: |input, output, film| {
        solution::answer(input, output, |land| textbook::trees_alive(land, film))
    },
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
