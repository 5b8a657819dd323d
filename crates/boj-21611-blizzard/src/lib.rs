//! BOJ 21611 · 마법사 상어와 블리자드, described for the judge.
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
    title: "마법사 상어와 블리자드",
    limits: Limits { time: Duration::from_secs(1), megabytes: 1024, assumed: false },
    source: include_str!("main.rs"),
    fast: |input, output| solution::answer(input, output, solution::score),
    textbook: |input, output, film| {
        solution::answer(input, output, |game| textbook::score(game, film))
    },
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
