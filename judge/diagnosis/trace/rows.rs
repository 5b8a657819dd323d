//! Reads one line of a program's output as rows of a table.

use itertools::Itertools;
use shared::kit::view::{UNREACHED, Word};
use std::{iter, mem};

/// An array counted from 1 has one unused row and column, and one with a border has two.
pub const MOST_PADDING: usize = 2;

#[derive(Clone, Copy)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    /// What a list in one cell stands for.
    pub list_as_cell: fn(&[Word]) -> Word,
}

/// Of a cell's trees.
pub fn length(list: &[Word]) -> Word {
    Word::Number(list.len() as i64)
}

/// Of a cell's distances in the layers of a search. An unreached cell may hold 0.
pub fn least_distance(layers: impl Iterator<Item = Word>) -> Word {
    let reached = layers.map(Word::distance).filter(|distance| (1..UNREACHED).contains(distance));
    reached.min().map_or(Word::Symbol('.'), Word::Number)
}

/// One row, a whole table, or nothing.
pub fn rows_in(line: &str, board: Board, lists_are_cells: bool) -> Vec<Vec<Word>> {
    let Board { rows, cols, list_as_cell } = board;
    let is_wide_enough = |width: usize| (cols..=cols + MOST_PADDING).contains(&width);
    let Some(groups) = innermost_brackets(line).map(words).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    let found = if groups.len() < 2 && !(lists_are_cells && line.contains("]]")) {
        let spaced = words(line).filter(|row| is_wide_enough(row.len()));
        Vec::from_iter(spaced.or_else(|| letters(line)))
    } else if !lists_are_cells
        && groups.len() >= rows
        && groups.iter().map(Vec::len).all_equal()
        && is_wide_enough(groups[0].len())
    {
        groups
    } else {
        let side =
            (cols..=cols + MOST_PADDING).find(|side| groups.len() == side * (rows + side - cols));
        groups
            .chunks(side.unwrap_or(groups.len().max(1)))
            .map(|row| row.iter().map(|list| list_as_cell(list)).collect())
            .collect()
    };
    found.into_iter().filter(|row| is_wide_enough(row.len())).collect()
}

/// The lines, with tables that stand side by side, parted by `|`, put one below the other.
pub fn stacked<'a>(
    lines: impl Iterator<Item = &'a str>,
    board: Option<Board>,
) -> impl Iterator<Item = &'a str> {
    let halves = move |line: &'a str| {
        let (board, (left, right)) = (board.filter(|board| board.cols > 1)?, line.split_once('|')?);
        let width = |half| Some(rows_in(split_label(half).1, board, false).first()?.len());
        let height = board.rows + width(right).and(width(left))? - board.cols;
        Some((left, right, height))
    };
    let mut below = Vec::new();
    lines.chain([""]).flat_map(move |line| {
        let (line, after) = match halves(line) {
            Some((left, right, height)) => {
                below.push(right);
                (left, (below.len() >= height).then_some(""))
            }
            None if below.is_empty() => (line, None),
            None => ("", Some(line)),
        };
        let rest = after.map(|after| [""].into_iter().chain(mem::take(&mut below)).chain([after]));
        iter::once(line).chain(rest.into_iter().flatten())
    })
}

/// A label such as `food:`, `row 2 =` or `deque(`, and the rest.
pub fn split_label(line: &str) -> (&str, &str) {
    let start = line.rfind([':', '=']).map_or(0, |sign| sign + 1);
    let bracket = line[start..].find('[').map(|bracket| start + bracket);
    line.split_at(
        bracket.filter(|&bracket| words(&line[start..bracket]).is_none()).unwrap_or(start),
    )
}

fn innermost_brackets(line: &str) -> impl Iterator<Item = &str> {
    line.split('[').skip(1).filter_map(|piece| Some(piece.split_once(']')?.0))
}

pub fn words(text: &str) -> Option<Vec<Word>> {
    let is_break = |c: char| c.is_whitespace() || ",;|[](){}'\"".contains(c);
    text.split(is_break).filter(|text| !text.is_empty()).map(word).collect()
}

fn word(text: &str) -> Option<Word> {
    const NAMES: [&str; 7] = ["inf", "infinity", "max", "none", "null", "nan", "undefined"];
    let first = text.chars().next()?;
    let is = |name: &str| text.eq_ignore_ascii_case(name);
    if NAMES.into_iter().any(is) {
        Some(Word::Symbol('.'))
    } else if let Ok(number) = text.parse::<f64>() {
        Some(Word::Number(number as i64))
    } else if is("true") || is("false") {
        Some(Word::Flag(is("true")))
    } else {
        // A Hangul syllable is a label, not a cell.
        let is_symbol =
            text.len() == first.len_utf8() && (first.is_ascii() || !first.is_alphabetic());
        is_symbol.then_some(Word::Symbol(first))
    }
}

pub fn is_unspaced(line: &str) -> bool {
    !line.trim().contains([' ', '\t', ','])
}

/// A row with no spaces, such as `0110` or `.##.`. A word is not one.
fn letters(line: &str) -> Option<Vec<Word>> {
    let line = line.trim();
    let is_word = line.contains(|c: char| c.is_ascii_lowercase() && !"ox".contains(c));
    if !is_unspaced(line) || is_word || line.chars().count() < 3 {
        return None;
    }
    line.chars().map(|c| word(c.encode_utf8(&mut [0; 4]))).collect()
}
