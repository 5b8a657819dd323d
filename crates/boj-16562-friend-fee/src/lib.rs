//! BOJ 16562 · 친구비, described for the judge.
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
    title: "친구비",
    limits: Limits { time: Duration::from_secs(2), megabytes: 512, assumed: false },
    source: include_str!("main.rs"),
    fast: |input, output| solution::answer(input, output, solution::least_total),
    textbook: |input, output, film| {
        solution::answer(input, output, |school| textbook::least_total(school, film))
    },
    legend: frames::LEGEND,
    examples: shared::examples![
        "example",
        "exact-budget",
        "one-short",
        "spent-early",
        "parent-not-root",
        "one-way",
        "dearest-fee"
    ],
    generators: cases::GENERATORS,
    validate: shared::instance::validate::<solution::School>,
    shrink: shared::shrink::shrink::<solution::School>,
};
