//! What the judge needs to tell why a program is too slow on one problem.

use crate::text::Text;
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Cost {
    /// The lines of a tidy input, cut down to about this share of its work, and of the same kind.
    pub crop: fn(&[&str], f64) -> Option<Cropped>,
    /// Fits in "With 4 times the MEASURE".
    pub measure: Text,
    pub causes: &'static [Cause],
    /// What to look at first when the memory runs out.
    pub memory: Option<Text>,
}

pub struct Cropped {
    pub input: String,
    /// Fits in "On SIZE, it was called", as "a map of 2,500 cells" does.
    pub size: String,
}

/// A known reason for one line to take most of the time.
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

/// With a comma between the thousands.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// The size of an input of several maps, from the cells of each.
pub fn maps(cells: &[usize]) -> String {
    match (cells.len(), grouped(cells.iter().sum::<usize>() as u64)) {
        (1, cells) => crate::tr!("a map of {cells} cells", "{cells}칸짜리 지도"),
        (maps, cells) => {
            crate::tr!("{maps} maps of {cells} cells in all", "지도 {maps}개(모두 {cells}칸)")
        }
    }
}
