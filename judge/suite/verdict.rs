//! What a run earned.

use super::site::Site;
use itertools::Itertools;
use std::process::ExitStatus;

/// Two runs fail in the same way when their verdicts are equal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The right words, with blanks that the judge refuses.
    Presentation,
    TimeLimit,
    MemoryLimit,
    OutputLimit {
        stream: &'static str,
    },
    RuntimeError(ExitStatus),
}

impl Verdict {
    /// Of a program that ended well.
    pub fn of_output(site: &Site, expected: &str, actual: &str) -> Self {
        if first_difference(expected, actual).is_none() {
            Verdict::Accepted
        } else if !site.mixes_blanks || !same_words(expected, actual) {
            Verdict::WrongAnswer
        } else if lines(expected).join(" ") == lines(actual).join(" ") {
            Verdict::Accepted
        } else {
            Verdict::Presentation
        }
    }

    /// Whether the program came to its end, and so gave all of its answer.
    pub fn is_answered(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::WrongAnswer | Verdict::Presentation)
    }
}

pub fn same_words(first: &str, second: &str) -> bool {
    first.split_ascii_whitespace().eq(second.split_ascii_whitespace())
}

/// A line counted from 1, and what each side has there, if anything.
pub struct Difference<'a> {
    pub line: usize,
    pub expected: Option<&'a str>,
    pub actual: Option<&'a str>,
}

pub fn first_difference<'a>(expected: &'a str, actual: &'a str) -> Option<Difference<'a>> {
    (1..).zip(lines(expected).zip_longest(lines(actual))).find_map(|(line, pair)| {
        let (expected, actual) = pair.left_and_right();
        (expected != actual).then_some(Difference { line, expected, actual })
    })
}

/// Line ends and trailing white space don't matter.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}
