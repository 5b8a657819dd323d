//! BOJ 4485 · 녹색 옷 입은 애가 젤다지?, described for the judge.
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
    title: "녹색 옷 입은 애가 젤다지?",
    limits: Limits { time: Duration::from_secs(1), megabytes: 256, assumed: false },
    source: include_str!("main.rs"),
    fast: |input, output| solution::answer(input, output, solution::cheapest_path),
    textbook: |input, output, film| {
        solution::answer(input, output, |cave| textbook::cheapest_path(cave, film.next_case()))
    },
    legend: frames::LEGEND,
    examples: shared::examples![
        "example",
        "start-cost",
        "free-cells",
        "state-between-cases",
        "must-go-left",
        "must-go-up",
        "cheapest-first"
    ],
    generators: cases::GENERATORS,
    validate: shared::instance::validate::<cases::Caves>,
    shrink: shared::shrink::shrink::<cases::Caves>,
};
