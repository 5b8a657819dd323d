//! Finds the tables in a program's output, however it prints them.

use super::rows::{MOST_PADDING, is_unspaced, rows_in, split_label, words};
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{Shape, Table, Word};
use std::mem;

/// Bounds on what is kept of a flood.
const MOST_CELLS: usize = 3 << 20;
const MOST_PRINTS: usize = 20_000;

/// One printed table, without its padding.
pub struct Print {
    pub table: Table,
    pub shape: Shape,
    pub is_padded: bool,
    /// The words in one of its rows.
    pub width: usize,
    /// The text before it, less any numbers. Prints with one label come from one statement.
    pub label: String,
}

/// What to look for: boards of a size, lists of a length, or both.
#[derive(Clone, Copy)]
pub struct Sought {
    pub board: Option<(usize, usize)>,
    pub list: Option<(Shape, usize)>,
}

pub struct Prints {
    pub list: Vec<Print>,
    sought: Sought,
    cells: usize,
    label: String,
}

impl Prints {
    pub fn find(output: &str, sought: Sought) -> Self {
        let prints = Prints::in_lines(output.lines(), sought);
        // Some leave a blank line after every row.
        let lines = output.lines().filter(|line| !line.trim().is_empty());
        if prints.list.is_empty() { Prints::in_lines(lines, sought) } else { prints }
    }

    /// Whether more were left unread.
    pub fn is_full(&self) -> bool {
        self.cells >= MOST_CELLS || self.list.len() >= MOST_PRINTS
    }

    fn in_lines<'a>(lines: impl Iterator<Item = &'a str>, sought: Sought) -> Self {
        let mut prints = Prints { list: Vec::new(), sought, cells: 0, label: String::new() };
        // Lines that are rows of one width, in one style.
        let (mut block, mut rows, mut style) = (Vec::new(), Vec::new(), None);
        for line in lines.chain([""]) {
            let text = split_label(line).1;
            let more = sought.board.map_or(Vec::new(), |size| rows_in(text, size));
            let new_style = more
                .first()
                .map(|row| (row.len(), more.len(), text.contains('['), is_unspaced(text)));
            let is_enough = rows.len() * sought.board.map_or(0, |size| size.1) >= MOST_CELLS
                || rows.len() >= 16 * MOST_PRINTS;
            if mem::replace(&mut style, new_style) != new_style || more.len() > 1 || is_enough {
                prints.add_block(&mem::take(&mut block), &mem::take(&mut rows));
            }
            if prints.is_full() {
                break;
            } else if more.is_empty() {
                prints.add_line(line);
            } else {
                block.push(line);
                rows.extend(more);
            }
        }
        prints
    }

    /// There may be several tables with nothing between them, or too few rows for one.
    fn add_block(&mut self, lines: &[&str], block: &[Vec<Word>]) {
        let (Some((rows, cols)), Some(width)) = (self.sought.board, block.first().map(Vec::len))
        else {
            return;
        };
        if block.len() < rows {
            return lines.iter().for_each(|line| self.add_line(line));
        }
        let likely = rows + width - cols;
        let mut heights = [likely].into_iter().chain(rows..=rows + MOST_PADDING);
        let height = heights.find(|height| block.len() % height == 0).unwrap_or(likely);
        self.add_label(split_label(lines[0]).0);
        for table in block.chunks_exact(height) {
            let top = padding_before(height - rows, &table[0], &table[height - 1]);
            let [first, last] = [0, width - 1]
                .map(|col| table[top..][..rows].iter().map(|row| row[col]).collect_vec());
            let left = padding_before(width - cols, &first, &last);
            let table = Grid::from_fn(rows, cols, |cell| table[top + cell.row][left + cell.col]);
            self.push(table, Shape::Board, left > 0, width);
        }
    }

    /// A list, or else a label.
    fn add_line(&mut self, line: &str) {
        let (label, text) = split_label(line);
        let row = words(text)
            .filter(|row| text.matches('[').count() < 2 && (!row.is_empty() || text.contains('[')));
        let (Some((shape, length)), Some(row)) = (self.sought.list, row) else {
            return self.add_label(line);
        };
        let left = match shape {
            // The unused place holds no marble. In a list of just the right length, it is a gap.
            Shape::Line(_) => {
                row.len() != length
                    && row.first().is_some_and(|word| !matches!(word.value(), Some(1..=3)))
            }
            _ if (length..=length + MOST_PADDING).contains(&row.len()) => row.len() > length,
            _ => return self.add_label(line),
        };
        self.add_label(label);
        let word =
            |place: usize| row.get(place + usize::from(left)).copied().unwrap_or(Word::Number(0));
        self.push(Grid::from_fn(1, length, |cell| word(cell.col)), shape, left, row.len());
    }

    fn add_label(&mut self, text: &str) {
        if text.contains(char::is_alphabetic) {
            self.label = text.chars().filter(|c| c.is_alphabetic()).take(40).collect();
        }
    }

    fn push(&mut self, table: Table, shape: Shape, is_padded: bool, width: usize) {
        if !self.is_full() {
            self.cells += table.cells().len();
            self.list.push(Print {
                table,
                shape,
                is_padded,
                width,
                label: mem::take(&mut self.label),
            });
        }
    }
}

/// One unused row or column comes first, unless only the last looks unused.
fn padding_before(padding: usize, first: &[Word], last: &[Word]) -> usize {
    let is_trailing = padding == 1 && !first.iter().all_equal() && last.iter().all_equal();
    usize::from(padding > 0 && !is_trailing)
}
