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
/// The line that opens a function, and its name.
const FUNCTION: &str = r"^\s*(?:(?:public|private|static) +)*(?:def|fn|function|void|int|long|bool|boolean) +(\w+) *\([^;]*$";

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

fn share(samples: &[usize], lines: &Lines) -> f64 {
    samples.iter().filter(|line| lines.contains(line)).count() as f64 / samples.len() as f64
}

pub fn hot(code: &str, samples: &[usize]) -> Option<Hot> {
    let samples = later(samples);
    let share = |lines: &Lines| share(samples, lines);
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
    let (first, last) = innermost.clone().into_inner();
    let text = code.lines().collect_vec();
    let has_a_brace = text[first - 1..last].iter().take(2).any(|line| line.trim().ends_with('{'));
    let is_closed_next = text.get(last).is_some_and(|line| line.trim().starts_with('}'));
    let last = last + usize::from(has_a_brace && is_closed_next);
    stuck.iter().all(|outer| outer.contains(&first)).then_some(first..=last)
}

/// Whether the time goes to a `while` loop that is begun anew within two `for` loops: its own, and
/// those around a call of its function.
pub fn is_a_repeated_search(code: &str, samples: &[usize]) -> bool {
    let (samples, text) = (later(samples), code.lines().collect_vec());
    let is_hot = |lines: &Lines| share(samples, lines) >= HOT_LOOP;
    let header = |lines: &Lines| text[lines.start() - 1];
    let word_for = Regex::new(r"\bfor\b").expect("it is tested");
    let fors_around = |line: usize| {
        let outer = loops(code).into_iter().filter(|lines| lines.contains(&line));
        let headers = outer.map(|lines| *lines.start()).chain([line]).unique();
        headers.map(|line| word_for.find_iter(text[line - 1]).count()).sum::<usize>()
    };
    let mut searches = blocks(code, r"^\s*while\b").into_iter().filter(|lines| {
        ["pop", "poll"].iter().any(|word| lines.clone().any(|line| text[line - 1].contains(word)))
    });
    let name = Regex::new(FUNCTION).expect("it is tested");
    searches.any(|search| {
        let own = fors_around(*search.start());
        let function =
            blocks(code, FUNCTION).into_iter().rfind(|lines| lines.contains(search.start()));
        let at_calls = function.filter(is_hot).and_then(|function| {
            let call = Regex::new(&format!(r"\b{}\(", &name.captures(header(&function))?[1]));
            let call = call.expect("a name is a pattern");
            let outside = (1..=text.len()).filter(|line| !function.contains(line));
            outside.filter(|line| call.is_match(text[line - 1])).map(fors_around).min()
        });
        at_calls.map_or(is_hot(&search) && own >= 2, |at_calls| own + at_calls >= 2)
    })
}

fn loops(code: &str) -> Vec<Lines> {
    blocks(code, r"^\s*('?\w+\s*:\s*)?(for|while|do|loop)\b")
}

/// By their indentation, in the order in which they begin.
fn blocks(code: &str, header: &str) -> Vec<Lines> {
    let header = Regex::new(header).expect("it is tested");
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
        assert_eq!(endless_loop("while (x) {\n  y();\n}", &[2], &[vec![], vec![2]]), Some(1..=3));
    }

    #[test]
    fn a_search_is_repeated_only_within_two_for_loops() {
        let python = |calls| format!("def bfs(r, c):\n  while q:\n    q.pop()\n{calls}");
        let is_repeated = |code: &str| is_a_repeated_search(code, &[3; 30]);
        assert!(is_repeated(&python("for r in a:\n  for c in b:\n    bfs(r, c)")));
        assert!(is_repeated(&python("x = [bfs(r, c) for r in a for c in b]")));
        assert!(!is_repeated(&python("for case in a:\n  for r in b: read()\n  bfs(0, 0)")));
        assert!(!is_a_repeated_search(&python("for r in a:\n for c in b: bfs(r, c)"), &[5; 30]));
        assert!(is_repeated("for (;;) for (;;)\n  while (x)\n    q.poll();"));
        assert!(!is_repeated("for (;;)\n  while (x)\n    for (;;) q.poll();"));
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
