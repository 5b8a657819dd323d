//! SWEA 10966 · 물놀이를 가자, described for the judge.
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
    title: "물놀이를 가자",
    limits: Limits { time: Duration::from_secs(2), megabytes: 256, assumed: true },
    source: include_str!("main.rs"),
    fast: |input, output| solution::answer(input, output, solution::total_distance),
    textbook: |input, output, film| {
        solution::answer(input, output, |map| textbook::total_distance(map, film.next_case()))
    },
    legend: frames::LEGEND,
    examples: shared::examples![
        "example",
        "diagonal-steps",
        "far-corner",
        "state-between-cases",
        "only-water"
    ],
    generators: cases::GENERATORS,
    validate: shared::instance::validate::<cases::Maps>,
    shrink: shared::shrink::shrink::<cases::Maps>,
};
