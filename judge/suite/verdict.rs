//! What a run earned.

use super::site::Site;
use crate::process::run::Stream;
use itertools::Itertools;
use std::process::ExitStatus;

/// Two runs fail in the same way when their verdicts are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The right words, with blanks that the judge refuses.
    Presentation,
    TimeLimit,
    MemoryLimit,
    OutputLimit(Stream),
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

/// Whether the words are the same, but for numbers that are close enough.
pub fn within(tolerance: f64, expected: &str, actual: &str) -> bool {
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let is_close = |(expected, actual): (&str, &str)| match (number(expected), number(actual)) {
        // With room for the rounding of the subtraction itself.
        (Some(right), Some(found)) => {
            (right - found).abs() <= tolerance * right.abs().max(1.0) * (1.0 + 1e-6)
        }
        _ => expected == actual,
    };
    let mut pairs = expected.split_ascii_whitespace().zip_longest(actual.split_ascii_whitespace());
    pairs.all(|pair| pair.both().is_some_and(is_close))
}

/// A line counted from 1, and what each side has there, if anything.
pub struct Difference<'a> {
    pub line: usize,
    pub expected: Option<&'a str>,
    pub actual: Option<&'a str>,
}

pub fn first_difference<'a>(expected: &'a str, actual: &'a str) -> Option<Difference<'a>> {
    first_difference_by(expected, actual, str::eq)
}

pub fn first_difference_by<'a>(
    expected: &'a str,
    actual: &'a str,
    is_alike: impl Fn(&str, &str) -> bool,
) -> Option<Difference<'a>> {
    (1..).zip(lines(expected).zip_longest(lines(actual))).find_map(|(line, pair)| {
        let (expected, actual) = pair.left_and_right();
        let differs = expected.zip(actual).is_none_or(|(ours, theirs)| !is_alike(ours, theirs));
        differs.then_some(Difference { line, expected, actual })
    })
}

/// Line ends and trailing white space don't matter.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::site::{BOJ, SWEA};

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
        for (expected, actual, is_close) in [
            ("0.5 yes", "0.501\nyes", true),
            ("0.5", "0.502", false),
            ("2000", "2001.5", true),
            ("0", "-0.0", true),
            ("1", "nan", false),
            ("1 yes", "1 no", false),
            ("1", "1 1", false),
        ] {
            assert_eq!(within(1e-3, expected, actual), is_close, "{expected} and {actual}");
        }
    }

    #[test]
    fn boj_takes_a_space_for_a_line_break_and_no_other_stray_blank() {
        for (output, on_boj, on_swea) in [
            ("3 \r\n1 \n\n", Verdict::Accepted, Verdict::Accepted),
            ("3 1", Verdict::Accepted, Verdict::WrongAnswer),
            ("3  1", Verdict::Presentation, Verdict::WrongAnswer),
            ("3\n\n1", Verdict::Presentation, Verdict::WrongAnswer),
            (" 3\n1", Verdict::Presentation, Verdict::WrongAnswer),
            ("31", Verdict::WrongAnswer, Verdict::WrongAnswer),
        ] {
            let verdicts = [&BOJ, &SWEA].map(|site| Verdict::of_output(site, "3\n1\n", output));
            assert_eq!(verdicts, [on_boj, on_swea], "{output:?}");
        }
    }
}
