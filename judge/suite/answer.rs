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
        let is_alike = |line: &&str| {
            line.split_ascii_whitespace().nth(longest).is_none() && shapes.contains(&shape(line))
        };
        // With no such line, it may end a longer one, as in `answer: 12`.
        let has_own_line = output.lines().any(|line| is_alike(&line));
        let words = expected.lines().next().map_or(0, |line| line.split_ascii_whitespace().count());
        let alike = output
            .lines()
            .map(|line| if has_own_line { line } else { tail(line, words) })
            .filter(is_alike);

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

/// The last so many words of a line.
fn tail(line: &str, words: usize) -> &str {
    let line = line.trim_end();
    let first = line.split_ascii_whitespace().rev().take(words).last().unwrap_or(line);
    let tail = &line[first.as_ptr() as usize - line.as_ptr() as usize..];
    if words == 1 { tail.rsplit([':', '=', ']']).next().unwrap_or(tail) } else { tail }
}
