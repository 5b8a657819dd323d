//! Finds a program's answer among its debug prints.

use itertools::Itertools;
use shared::problem::Problem;

/// Which of the lines that look like an answer are the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Last,
    First,
}

pub struct Found<'a> {
    /// The answer's lines, as they lie in the output.
    pub lines: Vec<&'a str>,
}

impl Found<'_> {
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{}\n", line.trim())).collect()
    }
}

impl Place {
    pub fn find<'a>(self, problem: &Problem, expected: &str, output: &'a str) -> Found<'a> {
        let answers = problem.examples.iter().map(|example| example.output).chain([expected]);
        // A short answer may also be on one line.
        let pieces = answers.flat_map(|answer| answer.lines().chain([answer]).take(8));
        let shapes = pieces.map(shape).unique().collect_vec();
        let longest = shapes.iter().map(Vec::len).max().unwrap_or(0);
        let alike = output.lines().filter(|line| {
            line.split_ascii_whitespace().nth(longest).is_none() && shapes.contains(&shape(line))
        });

        let mut wanted = expected.split_ascii_whitespace().count();
        let is_more_wanted = |line: &&str| {
            wanted = wanted.saturating_sub(line.split_ascii_whitespace().count());
            // A one-line answer is one line, even where the right one has more words.
            wanted > 0 && expected.lines().nth(1).is_some()
        };
        let mut lines = match self {
            Place::First => alike.take_while_inclusive(is_more_wanted).collect_vec(),
            Place::Last => alike.rev().take_while_inclusive(is_more_wanted).collect_vec(),
        };
        if self == Place::Last {
            lines.reverse();
        }
        if lines.is_empty() {
            lines.extend(ending(expected, output));
        }
        Found { lines }
    }
}

/// The line's words, with every number as `0`.
fn shape(line: &str) -> Vec<String> {
    let word = |word: &str| {
        let digits = word.trim_start_matches('-').chars();
        digits.map(|c| if c.is_ascii_digit() { '0' } else { c }).dedup().collect()
    };
    line.split_ascii_whitespace().map(word).collect()
}

/// The answer at the end of a longer line, as in `answer: 12`.
fn ending<'a>(expected: &str, output: &'a str) -> Option<&'a str> {
    let line = output.trim_end().lines().next_back()?;
    let is_break = |c: char| c.is_whitespace() || ":=]".contains(c);
    let words = expected.split_ascii_whitespace().count();
    let (start, _) = line.rmatch_indices(is_break).nth(words.checked_sub(1)?)?;
    let tail = line[start..].trim_start_matches(is_break);
    (shape(tail) == shape(expected)).then_some(tail)
}
