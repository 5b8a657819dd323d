//! What a run earned.

use super::site::{Blanks, Site};
use crate::process::run::Stream;
pub use harness::answers::within;
use itertools::Itertools;
use std::process::ExitStatus;

/// Two runs fail in the same way when their verdicts are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The right words, with blanks that the judge refuses.
    Presentation(Spacing),
    TimeLimit,
    MemoryLimit,
    OutputLimit(Stream),
    RuntimeError(ExitStatus),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Only that a space stands for a line break, or the reverse.
    LineBreaks,
    StrayBlanks,
}

impl Verdict {
    /// Of an output that has the right words.
    pub fn of_spacing(site: &Site, expected: &str, actual: &str) -> Self {
        let as_a_space = |byte| if byte == b'\n' { b' ' } else { byte };
        if outline(expected).eq(outline(actual)) {
            return Verdict::Accepted;
        }
        let is_mixed = outline(expected).map(as_a_space).eq(outline(actual).map(as_a_space));
        match (site.blanks, is_mixed) {
            (Blanks::Exact, _) => Verdict::WrongAnswer,
            (Blanks::Mixed, true) => Verdict::Accepted,
            (Blanks::Unknown, true) => Verdict::Presentation(Spacing::LineBreaks),
            (_, false) => Verdict::Presentation(Spacing::StrayBlanks),
        }
    }

    /// Whether the program came to its end, and so gave all of its answer.
    pub fn is_answered(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::WrongAnswer | Verdict::Presentation(_))
    }
}

/// The blanks that matter, with one `x` for each word.
fn outline(text: &str) -> impl Iterator<Item = u8> {
    let bytes = lines(text).flat_map(|line| line.bytes().chain([b'\n']));
    let bytes = bytes.map(|byte| if byte.is_ascii_whitespace() { byte } else { b'x' });
    bytes.dedup_by(|&first, &second| first == b'x' && second == b'x')
}

pub fn same_words(first: &str, second: &str) -> bool {
    first.split_ascii_whitespace().eq(second.split_ascii_whitespace())
}

/// A line counted from 1, and what each side has there, if anything.
pub struct WrongLine<'a> {
    pub line: usize,
    pub expected: Option<&'a str>,
    pub actual: Option<&'a str>,
}

pub fn first_difference<'a>(expected: &'a str, actual: &'a str) -> Option<WrongLine<'a>> {
    first_difference_by(expected, actual, str::eq)
}

pub fn first_difference_by<'a>(
    expected: &'a str,
    actual: &'a str,
    is_alike: impl Fn(&str, &str) -> bool,
) -> Option<WrongLine<'a>> {
    (1..).zip(lines(expected).zip_longest(lines(actual))).find_map(|(line, pair)| {
        let (expected, actual) = pair.left_and_right();
        let differs = expected.zip(actual).is_none_or(|(ours, theirs)| !is_alike(ours, theirs));
        differs.then_some(WrongLine { line, expected, actual })
    })
}

/// Line ends and trailing white space don't matter.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::site::{BOJ, SWEA, UNKNOWN};

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
        for (expected, actual, is_close) in [
            ("0.5 yes", "0.501\nyes", true),
            ("0.5", "0.502", false),
            ("2000", "2001.5", true),
            ("0", "-0.0", true),
            ("1000000007", "1000000006", false),
            ("10000000000000000001", "10000000000000000000", false),
            ("1000000007", "1000000006.9", true),
            ("1000000007.0", "1000000006", true),
            ("1", "nan", false),
            ("1 yes", "1 no", false),
            ("1", "1 1", false),
        ] {
            assert_eq!(within(1e-3, expected, actual), is_close, "{expected} and {actual}");
        }
    }

    #[test]
    fn only_boj_is_known_to_take_a_space_for_a_line_break() {
        use Verdict::{Accepted, Presentation, WrongAnswer};
        let [breaks, strays] = [Spacing::LineBreaks, Spacing::StrayBlanks].map(Presentation);
        for (output, on_each_site) in [
            ("3 \r\n1 \n\n", [Accepted; 3]),
            ("3 1", [Accepted, WrongAnswer, breaks]),
            ("3  1", [strays, WrongAnswer, strays]),
            ("3\n\n1", [strays, WrongAnswer, strays]),
            (" 3\n1", [strays, WrongAnswer, strays]),
        ] {
            let verdict = |site| Verdict::of_spacing(site, "3\n1\n", output);
            assert_eq!([&BOJ, &SWEA, &UNKNOWN].map(verdict), on_each_site, "{output:?}");
        }
    }
}
