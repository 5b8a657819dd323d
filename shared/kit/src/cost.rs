//! What the judge needs to tell why a program is too slow on one problem.

use super::text::Text;
use itertools::Itertools;

#[non_exhaustive]
#[derive(Clone, Copy)]
pub struct Cost {
    /// The lines of a tidy input, cut down to about this share of its work, and of the same kind.
    pub crop: fn(&[&str], f64) -> Option<String>,
    /// Fits in "With 4 times the MEASURE".
    pub measure: Text,
    pub causes: &'static [Cause],
    /// What to do about a search from each cell, where one search would do.
    pub repeated_search: Option<Text>,
    /// What to look at first when the memory runs out.
    pub memory: Option<Text>,
}

/// A known reason for one line to take most of the time.
#[non_exhaustive]
pub struct Cause {
    /// A regular expression for that line, less its comments and strings.
    pub line: &'static str,
    /// One for the whole source, which rules the cause out.
    pub unless: Option<&'static str>,
    pub advice: Text,
}

pub const CELLS: Text = Text::new("cells", "칸 수");
pub const A_FULL_QUEUE: Text = Text::new(
    "Look at the queue first: it should get each state once, marked as it goes in, and no copy of a path or a board.",
    "큐를 먼저 확인하세요. 넣을 때 방문 표시를 해서 같은 상태는 한 번만 넣고, 경로나 배열의 복사본은 넣지 않아야 합니다.",
);

impl Cost {
    pub const fn new(measure: Text, crop: fn(&[&str], f64) -> Option<String>) -> Self {
        Cost { crop, measure, causes: &[], repeated_search: None, memory: None }
    }

    pub const fn causes(self, causes: &'static [Cause]) -> Self {
        Cost { causes, ..self }
    }

    pub const fn repeated_search(self, advice: Text) -> Self {
        Cost { repeated_search: Some(advice), ..self }
    }

    pub const fn memory(self, suspect: Text) -> Self {
        Cost { memory: Some(suspect), ..self }
    }
}

impl Cause {
    pub const fn new(line: &'static str, advice: Text) -> Self {
        Cause { line, unless: None, advice }
    }

    pub const fn unless(self, source: &'static str) -> Self {
        Cause { unless: Some(source), ..self }
    }
}

/// The first `N` numbers of a line.
pub fn numbers<const N: usize>(line: &str) -> Option<[usize; N]> {
    line.split(' ').map_while(|word| word.parse().ok()).next_array()
}

/// `share` of a count, and at least 1.
pub fn part(count: usize, share: f64) -> usize {
    ((count as f64 * share).round() as usize).max(1)
}

/// The top left corner of a board of words, a line for each row. `is_cleared` cells become 0.
pub fn corner(
    board: &[&str],
    [rows, cols]: [usize; 2],
    is_cleared: impl Fn(usize, usize) -> bool,
) -> String {
    let line = |(row, line): (usize, &&str)| {
        let mut words = line
            .split(' ')
            .take(cols)
            .enumerate()
            .map(|(col, word)| if is_cleared(row, col) { "0" } else { word });
        words.join(" ") + "\n"
    };
    board.iter().take(rows).enumerate().map(line).collect()
}
