//! From samples of a running program to a place in its source.

use crate::language::code;
use crate::language::program::Program;
use itertools::Itertools;
use regex::Regex;
use std::ops::RangeInclusive;

/// Counted from 1.
pub type Lines = RangeInclusive<usize>;

const FEWEST_SAMPLES: usize = 20;
/// A line with this share of the time is the place to look.
const HOT_LINE: f64 = 0.6;
/// So is a loop of a few lines with this share. A longer one is the whole method.
const HOT_LOOP: f64 = 0.75;
const FEW_LINES: usize = 6;

pub enum Hot {
    At { lines: Lines, share: f64 },
    Spread,
}

/// The source, less its comments and strings.
pub fn code(program: &Program) -> String {
    program.source.language.map_or(String::new(), |language| code::bare(program.text(), language))
}

/// The first third is left out: it may be the reading of the input, which does end.
fn later<T>(samples: &[T]) -> &[T] {
    &samples[samples.len() / 3..]
}

pub fn hot(code: &str, samples: &[usize]) -> Option<Hot> {
    let samples = later(samples);
    let share = |lines: &Lines| {
        samples.iter().filter(|line| lines.contains(line)).count() as f64 / samples.len() as f64
    };
    let (_, &top) = samples
        .iter()
        .sorted()
        .dedup_with_count()
        .max()
        .filter(|_| samples.len() >= FEWEST_SAMPLES)?;
    let mut short_loops = loops(code)
        .into_iter()
        .filter(|lines| lines.clone().count() <= FEW_LINES && share(lines) >= HOT_LOOP);
    let lines = Some(top..=top)
        .filter(|line| top > 0 && share(line) >= HOT_LINE)
        .or(short_loops.next_back());
    Some(lines.map_or(Hot::Spread, |lines| Hot::At { share: share(&lines), lines }))
}

/// The loop that is running, and that is not entered again and again from outside.
pub fn endless_loop(code: &str, samples: &[usize], lines_run: &[Vec<usize>]) -> Option<Lines> {
    // The first entry has all that ran before the loop.
    let entered = later(lines_run.get(1..)?).concat();
    let is_running =
        |lines: &Lines| entered.iter().chain(later(samples)).any(|line| lines.contains(line));
    let stuck = loops(code)
        .into_iter()
        .filter(|lines| is_running(lines) && !entered.contains(lines.start()))
        .collect_vec();
    let innermost = stuck.last()?;
    stuck.iter().all(|outer| outer.contains(innermost.start())).then(|| innermost.clone())
}

/// By their indentation, in the order in which they begin.
fn loops(code: &str) -> Vec<Lines> {
    let header = Regex::new(r"^\s*('?\w+\s*:\s*)?(for|while|do|loop)\b").expect("it is tested");
    let depth = |line: &str| {
        line.chars()
            .take_while(|c| c.is_whitespace())
            .map(|c| if c == '\t' { 4 } else { 1 })
            .sum::<usize>()
    };
    let lines =
        (1..).zip(code.lines()).filter(|(_, line)| !["", "{"].contains(&line.trim())).collect_vec();
    let extent = |index: usize| {
        let (first, top) = lines[index];
        let body = lines[index + 1..].iter().take_while(|(_, line)| depth(line) > depth(top));
        first..=body.last().map_or(first, |&(last, _)| last)
    };
    lines.iter().positions(|(_, line)| header.is_match(line)).map(extent).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "def search():\n  q = [0]\n  while q:\n    q.pop()\n\nfor case in cases:\n  while left:\n    search()\n    hours += 1\nprint(hours)\n";

    #[test]
    fn the_endless_loop_is_the_one_that_is_not_entered_again() {
        let around = vec![vec![2, 3, 4, 8, 9]; 9];
        assert_eq!(endless_loop(CODE, &[4; 9], &around), Some(7..=9));
        assert_eq!(endless_loop(CODE, &[4; 9], &vec![vec![4]; 9]), Some(3..=4));
        assert_eq!(endless_loop(CODE, &[2; 9], &vec![vec![2]; 9]), None);
    }

    #[test]
    fn time_is_at_a_line_in_a_short_loop_or_spread() {
        let place = |pattern: &[usize]| match hot(CODE, &pattern.repeat(30)) {
            Some(Hot::At { lines, .. }) => Some(lines),
            _ => None,
        };
        assert_eq!(
            [place(&[4, 4, 4, 9]), place(&[3, 4]), place(&[2, 4, 9])],
            [Some(4..=4), Some(3..=4), None]
        );
        assert!(hot(CODE, &[4; 5]).is_none());
    }
}
