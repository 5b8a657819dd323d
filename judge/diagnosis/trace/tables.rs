//! Finds the tables in a program's output, however it prints them.

use super::rows::{
    Board, MOST_PADDING, is_unspaced, least_distance, length, rows_in, split_label, stacked, words,
};
use super::way::{Streams, Way};
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{Kind, Shape, State, Table, Word};
use std::mem;

/// Bounds on what is kept of a flood.
const MOST_CELLS: usize = 3 << 20;
const MOST_PRINTS: usize = 20_000;
/// A list this short may as well be a spell or the counts of a score.
const SHORT_LIST: usize = 4;

/// One printed table, without its padding.
pub struct Print {
    pub table: Table,
    pub shape: Shape,
    pub is_padded: bool,
    pub has_brackets: bool,
    /// The words in one of its rows.
    pub width: usize,
    /// The text before it, less any numbers. Prints with one label come from one statement.
    pub label: String,
}

impl Print {
    pub fn is_short_list(&self) -> bool {
        self.shape != Shape::Board && self.width <= SHORT_LIST
    }
}

/// What to look for: boards of a size, lists of a length, or both.
#[derive(Clone, Copy)]
struct Sought {
    board: Option<Board>,
    list: Option<(Shape, usize)>,
    way: Way,
}

impl Sought {
    fn new(states: &[State], way: Way) -> Self {
        let own = || states.iter().filter(|state| state.view.kind != Kind::Given);
        let board = own().find(|state| way.has_boards && state.view.shape == Shape::Board);
        let board = board.map(|State { view, cells, .. }| Board {
            rows: cells.rows(),
            cols: cells.cols(),
            list_as_cell: match view.kind {
                Kind::Least => |layers| least_distance(layers.iter().copied()),
                _ => length,
            },
        });
        let list = own().find(|state| state.view.shape != Shape::Board);
        Sought { board, list: list.map(|state| (state.view.shape, state.cells.cols())), way }
    }
}

pub struct Prints {
    pub list: Vec<Print>,
    sought: Sought,
    cells: usize,
    label: String,
}

impl Prints {
    /// The tables that have the size of one of our states.
    pub fn find(streams: &Streams, way: Way, states: &[State]) -> Self {
        let (output, sought) = (&streams[way.stream], Sought::new(states, way));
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
        let lines = [""].into_iter().chain(stacked(lines, sought.board)).chain(["", ""]);
        for (before, line, after) in lines.tuple_windows() {
            let (label, text) = split_label(line);
            // A row has other rows beside it, and a table on one line often has a label.
            let is_row = [before, after].iter().any(|other| other.trim().starts_with('['))
                && label.is_empty();
            let lists_are_cells = sought.way.lists_are_cells && (is_row || text.contains("[[["));
            let more =
                sought.board.map_or(Vec::new(), |board| rows_in(text, board, lists_are_cells));
            let new_style = more
                .first()
                .map(|row| (row.len(), more.len(), text.contains('['), is_unspaced(text)));
            let is_enough = rows.len() * sought.board.map_or(0, |board| board.cols) >= MOST_CELLS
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
        let (Some(Board { rows, cols, .. }), Some(width)) =
            (self.sought.board, block.first().map(Vec::len))
        else {
            return;
        };
        if block.len() < rows {
            return lines.iter().for_each(|line| self.add_line(line));
        }
        let likely = rows + width - cols;
        let mut heights = [likely].into_iter().chain(rows..=rows + MOST_PADDING);
        let height = heights.find(|height| block.len() % height == 0).unwrap_or(likely);
        let (label, text) = split_label(lines[0]);
        self.add_label(label);
        for table in block.chunks_exact(height) {
            let [top, left] = [height > rows, width > cols]
                .map(|is_padded| usize::from(is_padded && self.sought.way.board_from_one));
            let table = Grid::from_fn(rows, cols, |cell| table[top + cell.row][left + cell.col]);
            self.push(table, Shape::Board, left > 0, width, text.contains('['));
        }
    }

    /// Lists, with the labels before them.
    fn add_line(&mut self, line: &str) {
        if !line.contains('[') || line.contains("[[") {
            let (label, text) = split_label(line);
            return match words(text).filter(|row| !row.is_empty() && !text.contains('[')) {
                Some(row) => self.add_list(label, &row, false),
                None => self.add_label(line),
            };
        }
        for piece in line.split_inclusive(']') {
            match piece.split_once('[').and_then(|(label, text)| Some((label, words(text)?))) {
                Some((label, row)) => self.add_list(label, &row, true),
                None if piece.len() == line.len() => self.add_label(line),
                None => {}
            }
        }
    }

    fn add_list(&mut self, label: &str, row: &[Word], has_brackets: bool) {
        self.add_label(label);
        let Some((shape, length)) = self.sought.list else { return };
        let left = match shape {
            Shape::Line(_) => self.sought.way.line_from_one,
            _ if (length..=length + MOST_PADDING).contains(&row.len()) => row.len() > length,
            _ => return,
        };
        let word =
            |place: usize| row.get(place + usize::from(left)).copied().unwrap_or(Word::Number(0));
        self.push(
            Grid::from_fn(1, length, |cell| word(cell.col)),
            shape,
            left,
            row.len(),
            has_brackets,
        );
    }

    fn add_label(&mut self, text: &str) {
        if text.contains(char::is_alphabetic) {
            self.label = text.chars().filter(|c| c.is_alphabetic()).take(40).collect();
        }
    }

    fn push(
        &mut self,
        table: Table,
        shape: Shape,
        is_padded: bool,
        width: usize,
        has_brackets: bool,
    ) {
        if !self.is_full() {
            self.cells += table.cells().len();
            self.list.push(Print {
                table,
                shape,
                is_padded,
                has_brackets,
                width,
                label: mem::take(&mut self.label),
            });
        }
    }
}
