//! BOJ 1600: the fewest moves across a board, by steps and at most K knight's jumps.
//!
//! A state is a cell and the jumps left, so there are 31 for each cell. A* visits few of them, given
//! a good bound on the moves still to make. Price a step at 1 and a jump at 3, and find each cell's
//! cheapest price in one pass over the cells alone. A route's price is its moves plus twice its
//! jumps, so it has at least `price - 2 × jumps left` moves, and at least a third of the price.
//! On open ground a jump replaces three steps, so the bound is usually exact; and a move lowers it
//! by at most 1, so A* reaches every state first by a shortest route.
//!
//! Where jumps save far more than two steps, or run out, the bound is loose and A* would crawl.
//! It soon gives way to a breadth-first search that keeps only the most jumps left for each cell.
//!
//! O(W H) time when the bound is tight, and O(K W H) at worst.

use shared::digits;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

pub const MAX_JUMPS: usize = 30;
pub const MAX_SIDE: usize = 200;
pub const BLOCKED: u8 = 1;

/// Both corners are free.
#[derive(Clone)]
pub struct Board {
    pub jumps: usize,
    pub cells: Grid<u8>,
}

pub fn read(input: &mut Scanner) -> Result<Board> {
    let jumps = input.number("the number of jumps K", 0..=MAX_JUMPS)?;
    let cols = input.number("the width W", 1..=MAX_SIDE)?;
    let rows = input.number("the height H", 1..=MAX_SIDE)?;
    let mut cells = Grid::filled(rows, cols, 0);
    for row in 0..rows {
        let line = cells.row_mut(row);
        digits::read_row(input, "a cell", BLOCKED, line)?;
        if (row == 0 && line[0] == BLOCKED) || (row == rows - 1 && line[cols - 1] == BLOCKED) {
            return Err(input.unexpected("a free start and goal", "a 1 in that corner"));
        }
    }
    Ok(Board { jumps, cells })
}

// ---- Output ----

fn main() -> ExitCode {
    stdio::run(answer)
}

pub fn answer(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    match fewest_moves(&read(input)?) {
        Some(moves) => writeln!(output, "{moves}")?,
        None => writeln!(output, "-1")?,
    }
    Ok(())
}

// ---- Method ----

use std::mem;

/// An index into the board padded with walls two cells thick, so that no move leaves it.
/// Tables have an entry for every `u16`, which spares the bounds checks.
type Cell = u16;
const CELLS: usize = 1 << 16;
const STRIDE: i16 = MAX_SIDE as i16 + 2;
const STEPS: [i16; 4] = [-STRIDE, -1, 1, STRIDE];
#[rustfmt::skip]
const JUMPS: [i16; 8] = [
    -2 * STRIDE - 1, -2 * STRIDE + 1, -STRIDE - 2, -STRIDE + 2,
    STRIDE - 2, STRIDE + 2, 2 * STRIDE - 1, 2 * STRIDE + 1,
];

type Prices = [u32; CELLS];
/// Both exceed any real price.
const WALL: u32 = u32::MAX;
const UNPRICED: u32 = WALL - 1;

#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    jumps_left: u8,
}

/// The offsets of a kind of move, and the jumps that it spends.
type Kind = (&'static [i16], u8);

/// The fewest moves from the top left to the bottom right, or `None` if there is no way.
pub fn fewest_moves(board: &Board) -> Option<usize> {
    let (start, goal) = (place(0, 0), place(board.cells.rows() - 1, board.cells.cols() - 1));
    let at = |cell| State { cell, jumps_left: board.jumps as u8 };
    // With fewer jumps than this, the whole plain search costs no more than the prices would.
    if board.jumps >= 3 {
        // Prices are counted from the start, so A* runs backwards; every move can be reversed.
        let prices = cheapest_prices(&board.cells, start, goal)?;
        // Enough for a tight bound, and a small part of what the plain search would then cost.
        let patience = 200 + board.cells.cells().len() * board.jumps / 80;
        // Ties abound. Jumping early may leave none for the rocks; jumping late may find no room.
        let (steps, jumps): (Kind, Kind) = ((&STEPS, 0), (&JUMPS, 1));
        let try_order = |kinds| a_star(&prices, at(goal), start, kinds, patience);
        if let Some(moves) = try_order([steps, jumps]).or_else(|| try_order([jumps, steps])) {
            return Some(moves);
        }
    }
    breadth_first(&board.cells, at(start), goal)
}

/// Each cell's cheapest price from the start, or `None` if no number of jumps reaches the goal.
///
/// Cells are listed cheapest first. One cursor follows the list taking jumps and another taking
/// steps, each as its price falls due, so the first price that a cell is offered is its cheapest.
fn cheapest_prices(cells: &Grid<u8>, start: Cell, goal: Cell) -> Option<Box<Prices>> {
    let mut prices = padded(cells, UNPRICED, WALL);
    prices[usize::from(start)] = 0;
    let mut listed = vec![start];
    let (mut price, mut jumped, mut stepped) = (0, 0, 0);
    while jumped < listed.len() {
        price += 1;
        let mut offer = |offsets: &[i16], move_price: u32, cursor: &mut usize| {
            while let Some(&cell) = listed.get(*cursor) {
                if prices[usize::from(cell)] + move_price > price {
                    break;
                }
                *cursor += 1;
                for next in offsets.iter().map(|&offset| moved(cell, offset)) {
                    if prices[usize::from(next)] == UNPRICED {
                        prices[usize::from(next)] = price;
                        listed.push(next);
                    }
                }
            }
        };
        offer(&JUMPS, 3, &mut jumped);
        offer(&STEPS, 1, &mut stepped);
    }
    (prices[usize::from(goal)] != UNPRICED).then_some(prices)
}

/// The fewest moves from `from` to `to`, unless that takes more than `patience` states.
/// Ties go to the last of the `kinds`.
fn a_star(
    prices: &Prices,
    from: State,
    to: Cell,
    kinds: [Kind; 2],
    patience: usize,
) -> Option<usize> {
    let bound = |state: State| {
        let price = prices[usize::from(state.cell)] as usize;
        price.saturating_sub(2 * usize::from(state.jumps_left)).max((price + 2) / 3)
    };
    // A move raises moves + bound by at most 6, so a ring of 8 stacks serves as the priority queue.
    // Stacks, because the newest of equally good states is the closest to finishing.
    let mut open: [Vec<State>; 8] = Default::default();
    let mut estimate = bound(from);
    open[estimate % 8].push(from);
    // One bit for each number of jumps left. The search starts on the last cell of the board.
    let mut closed = vec![0_u32; usize::from(from.cell) + 1];
    for _ in 0..patience {
        estimate = (estimate..estimate + 8).find(|estimate| !open[estimate % 8].is_empty())?;
        let state = open[estimate % 8].pop()?;
        if state.cell == to {
            return Some(estimate);
        }
        if closed[usize::from(state.cell)] >> state.jumps_left & 1 == 1 {
            continue;
        }
        closed[usize::from(state.cell)] |= 1 << state.jumps_left;
        let moves = estimate - bound(state);
        for &(offsets, spent) in kinds.iter().filter(|kind| kind.1 <= state.jumps_left) {
            for cell in offsets.iter().map(|&offset| moved(state.cell, offset)) {
                if prices[usize::from(cell)] != WALL {
                    let next = State { cell, jumps_left: state.jumps_left - spent };
                    open[(moves + 1 + bound(next)) % 8].push(next);
                }
            }
        }
    }
    None
}

/// States arrive in order of moves, so one is worth keeping only if it has more jumps left than any
/// before it on that cell. That takes one byte for each cell, which stays in the cache.
fn breadth_first(cells: &Grid<u8>, first: State, goal: Cell) -> Option<usize> {
    let mut most_left = padded(cells, -1, i8::MAX);
    most_left[usize::from(first.cell)] = first.jumps_left as i8;
    let (mut wave, mut next_wave, mut moves) = (vec![first], Vec::new(), 0);
    while most_left[usize::from(goal)] < 0 {
        if wave.is_empty() {
            return None;
        }
        let mut spread = |offsets: &[i16], jumps_spent: u8| {
            for state in wave.iter().filter(|state| state.jumps_left >= jumps_spent) {
                let jumps_left = state.jumps_left - jumps_spent;
                for cell in offsets.iter().map(|&offset| moved(state.cell, offset)) {
                    if most_left[usize::from(cell)] < jumps_left as i8 {
                        most_left[usize::from(cell)] = jumps_left as i8;
                        next_wave.push(State { cell, jumps_left });
                    }
                }
            }
        };
        spread(&STEPS, 0);
        spread(&JUMPS, 1);
        mem::swap(&mut wave, &mut next_wave);
        next_wave.clear();
        moves += 1;
    }
    Some(moves)
}

/// A table over the padded board.
fn padded<T: Copy>(cells: &Grid<u8>, free: T, wall: T) -> Box<[T; CELLS]> {
    let mut table = Box::new([wall; CELLS]);
    for row in 0..cells.rows() {
        for (entry, &cell) in table[usize::from(place(row, 0))..].iter_mut().zip(cells.row(row)) {
            *entry = if cell == BLOCKED { wall } else { free };
        }
    }
    table
}

fn place(row: usize, col: usize) -> Cell {
    ((row + 2) * STRIDE as usize + col + 2) as Cell
}

fn moved(cell: Cell, offset: i16) -> Cell {
    cell.wrapping_add(offset as Cell)
}

// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----
#[cfg(not(feature = "workspace"))]
#[allow(dead_code)]
#[rustfmt::skip]
mod shared {
pub mod digits {
//! Rows of single digits, which make up most of the input of most boards.

use super::error::Result;
use super::input::Scanner;

/// Fills `row` with numbers from 0 to `most`, which is at most 9. An error calls them `name`.
pub fn read_row(input: &mut Scanner, name: &str, most: u8, row: &mut [u8]) -> Result<()> {
    input.row(|input| {
        if convert_tidy(input.unread(), most, row) {
            input.advance(2 * row.len() - 1, 0);
            return Ok(());
        }
        for cell in row {
            *cell = input.number(name, 0..=usize::from(most))? as u8;
        }
        Ok(())
    })
}

/// Converts a row spelled `d d d` in one vectorised pass; false for any other spelling.
///
/// Read as one `u16`, a digit and its space exceed `"0 "` by the digit's value, and any other two
/// bytes by more than 9, so one comparison checks the spelling and the bound.
fn convert_tidy(text: &[u8], most: u8, row: &mut [u8]) -> bool {
    let (text, last, rest) = match (text.get(..2 * row.len()), row.split_last_mut()) {
        (Some(text), Some((last, rest))) => (text, last, rest),
        _ => return false,
    };
    let mut excess = 0;
    for (cell, pair) in rest.iter_mut().zip(text.chunks_exact(2)) {
        let value = u16::from_le_bytes([pair[0], pair[1]]).wrapping_sub(u16::from_le_bytes(*b"0 "));
        excess |= value.saturating_sub(u16::from(most));
        *cell = value as u8;
    }
    *last = text[text.len() - 2].wrapping_sub(b'0');
    excess == 0 && *last <= most && text[text.len() - 1].is_ascii_whitespace()
}
}

pub mod error {
//! Why an input got no answer.

use std::{error, fmt, io, result, str};

pub type Result<T> = result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    Input { line: u64, expected: String, found: String },
    Io(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input { line, expected, found } => {
                write!(f, "line {line}: expected {expected}, found {found}")
            }
            Error::Io(error) => error.fmt(f),
        }
    }
}

impl error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Error::Io(error)
    }
}

/// A word of the input, made short and printable for a message.
pub fn describe(word: &[u8]) -> String {
    match str::from_utf8(word) {
        Ok("") => "the end of the input".to_string(),
        Ok(text) => match text.char_indices().nth(24) {
            Some((cut, _)) => format!("{:?}...", &text[..cut]),
            None => format!("{text:?}"),
        },
        Err(_) => "bytes that are not UTF-8 (save the file as UTF-8)".to_string(),
    }
}
}

pub mod grid {
//! A rectangle of cells, stored row after row and indexed by a point.

use super::point::{Offset, Point};
use std::ops::{Index, IndexMut};
use std::{fmt, slice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(rows: usize, cols: usize, value: T) -> Self {
        Grid { rows, cols, cells: vec![value; rows * cols] }
    }
}

impl<T> Grid<T> {
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(rows * cols);
        cells.extend(points(rows, cols).map(cell));
        Grid { rows, cols, cells }
    }

    pub fn map<U>(&self, cell: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(cell).collect() }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.cols..][..self.cols]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.cols..][..self.cols]
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Every cell, in reading order. The grid may be changed meanwhile.
    pub fn points(&self) -> Points {
        points(self.rows, self.cols)
    }

    pub fn bottom_right(&self) -> Point {
        Point { row: self.rows - 1, col: self.cols - 1 }
    }

    /// Where a move lands, unless it leaves the grid.
    pub fn neighbour(&self, from: Point, offset: Offset) -> Option<Point> {
        moved(from, offset, self.rows, self.cols)
    }

    /// Where each of the moves that stay on the grid lands. The grid may be changed meanwhile.
    pub fn neighbours<'a>(&self, from: Point, offsets: &'a [Offset]) -> Neighbours<'a> {
        Neighbours { from, offsets: offsets.iter(), rows: self.rows, cols: self.cols }
    }

    #[track_caller]
    fn place(&self, Point { row, col }: Point) -> usize {
        assert!(row < self.rows && col < self.cols, "({}, {}) is outside the grid", row, col);
        row * self.cols + col
    }
}

#[inline]
fn moved(from: Point, (down, right): Offset, rows: usize, cols: usize) -> Option<Point> {
    // A negative coordinate wraps to a huge one, so one comparison covers both edges.
    let (row, col) = (from.row.wrapping_add(down as usize), from.col.wrapping_add(right as usize));
    (row < rows && col < cols).then_some(Point { row, col })
}

fn points(rows: usize, cols: usize) -> Points {
    Points { next: Point { row: 0, col: 0 }, rows: if cols == 0 { 0 } else { rows }, cols }
}

// The iterators have names because `impl Iterator` would borrow the grid in edition 2024.
pub struct Points {
    next: Point,
    rows: usize,
    cols: usize,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = Some(self.next).filter(|point| point.row < self.rows)?;
        self.next.col += 1;
        if self.next.col == self.cols {
            self.next = Point { row: point.row + 1, col: 0 };
        }
        Some(point)
    }
}

pub struct Neighbours<'a> {
    from: Point,
    offsets: slice::Iter<'a, Offset>,
    rows: usize,
    cols: usize,
}

impl Iterator for Neighbours<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let (from, rows, cols) = (self.from, self.rows, self.cols);
        self.offsets.find_map(|&offset| moved(from, offset, rows, cols))
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.place(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let place = self.place(point);
        &mut self.cells[place]
    }
}

/// As the statements spell a board: a line a row, with spaces between the cells.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in 0..self.rows {
            for (col, cell) in self.row(row).iter().enumerate() {
                f.write_str(if col == 0 { "" } else { " " })?;
                cell.fmt(f)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
}

pub mod input {
//! A streaming scanner: constant memory, any spacing, and errors that name the line.

use super::error::{Error, Result, describe};
use std::io::{ErrorKind, Read};
use std::ops::RangeInclusive;

const BUFFER_SIZE: usize = 1 << 15;
/// A word is cut here, so that endless garbage is refused instead of read.
const LONGEST_WORD: usize = 4096;
/// Blanks that editors and blogs add: no-break, zero-width and wide spaces, and the byte order mark.
const WIDE_BLANKS: [&str; 4] = ["\u{a0}", "\u{200b}", "\u{3000}", "\u{feff}"];

pub struct Scanner<'a> {
    source: &'a mut dyn Read,
    /// `buffer[start..end]` has been read from the source and not yet scanned.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    line: u64,
    warning: Option<String>,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        let buffer = vec![0; BUFFER_SIZE];
        Scanner { source, buffer, start: 0, end: 0, exhausted: false, line: 1, warning: None }
    }

    /// The next word, as a number within `bounds`. An error calls it `name`.
    pub fn number(&mut self, name: &str, bounds: RangeInclusive<usize>) -> Result<usize> {
        let word = self.word(0)?;
        let value = word.iter().try_fold(0_usize, |value, &byte| {
            value.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)? as usize)
        });
        match value {
            Some(value) if (1..=20).contains(&word.len()) && bounds.contains(&value) => Ok(value),
            _ => {
                let expected = format!("{name} ({} to {})", bounds.start(), bounds.end());
                let found = describe(word);
                Err(self.unexpected(&expected, &found))
            }
        }
    }

    /// The bytes up to the next blank; none at the end of the input.
    /// The first `likely_length` of them are checked in vectorised passes.
    pub fn word(&mut self, likely_length: usize) -> Result<&[u8]> {
        self.skip_blanks()?;
        let mut length = 0;
        while length < likely_length && self.peek(length)?.is_some() {
            let likely = &self.unread()[length..likely_length.min(self.unread().len())];
            if !likely.iter().fold(true, |all, byte| all & byte.is_ascii_graphic()) {
                break;
            }
            length += likely.len();
        }
        while length < LONGEST_WORD && self.peek(length)?.is_some() && self.blank_at(length)? == 0 {
            length += 1;
        }
        self.start += length;
        Ok(&self.buffer[self.start - length..self.start])
    }

    /// Whether only blanks remain.
    pub fn at_end(&mut self) -> Result<bool> {
        self.skip_blanks()?;
        Ok(self.unread().is_empty())
    }

    /// Reads one grid row with `read`, and warns unless the row ends where its line ends.
    pub fn row(&mut self, read: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.skip_blanks()?;
        let line = self.line;
        read(self)?;
        let ends_its_line = self.skip_to_line_end()? && self.line == line;
        if !ends_its_line && self.warning.is_none() {
            let sign = "a row does not end where its line ends; are the sizes wrong or swapped?";
            self.warning = Some(format!("line {line}: {sign}"));
        }
        Ok(())
    }

    /// An error on the line of the last word read.
    pub fn unexpected(&self, expected: &str, found: &str) -> Error {
        Error::Input { line: self.line, expected: expected.to_string(), found: found.to_string() }
    }

    /// Warns of leftovers. It reads nothing more, so a terminal is not kept waiting.
    pub fn finish(&mut self) -> Result<()> {
        self.exhausted = true;
        self.skip_blanks()?;
        // The rest of a wide blank may not have arrived yet.
        let is_blank = WIDE_BLANKS.iter().any(|blank| blank.as_bytes().starts_with(self.unread()));
        if !is_blank && self.warning.is_none() {
            let found = describe(self.word(0)?);
            self.warning = Some(format!("line {}: data left over, from {found} on", self.line));
        }
        Ok(())
    }

    /// The first sign of a typing mistake, if there was one.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    #[inline]
    pub(super) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes over unread bytes, of which `newlines` end a line.
    pub(super) fn advance(&mut self, length: usize, newlines: u64) {
        self.start += length;
        self.line += newlines;
    }

    fn skip_blanks(&mut self) -> Result<()> {
        while self.skip_to_line_end()? && !self.unread().is_empty() {
            let is_crlf = self.unread()[0] == b'\r' && self.peek(1)? == Some(b'\n');
            self.start += 1 + usize::from(is_crlf);
            self.line += 1;
        }
        Ok(())
    }

    /// Skips blanks within the line, and tells whether that reached its end.
    fn skip_to_line_end(&mut self) -> Result<bool> {
        while !matches!(self.peek(0)?, None | Some(b'\n' | b'\r')) {
            match self.blank_at(0)? {
                0 => return Ok(false),
                length => self.start += length,
            }
        }
        Ok(true)
    }

    /// The length of the blank that begins `offset` bytes ahead, or 0.
    #[inline]
    fn blank_at(&mut self, offset: usize) -> Result<usize> {
        match self.buffer[self.start + offset] {
            byte if byte.is_ascii() => Ok(usize::from(byte.is_ascii_whitespace())),
            byte => self.wide_blank_at(offset, byte),
        }
    }

    #[cold]
    fn wide_blank_at(&mut self, offset: usize, first: u8) -> Result<usize> {
        for blank in WIDE_BLANKS.iter().map(|blank| blank.as_bytes()).filter(|b| b[0] == first) {
            self.peek(offset + blank.len() - 1)?;
            if self.unread()[offset..].starts_with(blank) {
                return Ok(blank.len());
            }
        }
        Ok(0)
    }

    #[inline]
    fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.start + offset >= self.end {
            if self.exhausted {
                return Ok(None);
            }
            self.refill()?;
        }
        Ok(Some(self.buffer[self.start + offset]))
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(length) => self.end += length,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}
}

pub mod point {
//! Places on a grid, and moves between them.

use std::fmt;

/// A cell, counted from 0. It displays counted from 1, as the statements do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub row: usize,
    pub col: usize,
}

/// Rows down and columns right.
pub type Offset = (isize, isize);

pub const TOP_LEFT: Point = Point { row: 0, col: 0 };

pub const UP: Offset = (-1, 0);
pub const DOWN: Offset = (1, 0);
pub const LEFT: Offset = (0, -1);
pub const RIGHT: Offset = (0, 1);
pub const SIDES: [Offset; 4] = [UP, DOWN, LEFT, RIGHT];
pub const AROUND: [Offset; 8] = [UP, DOWN, LEFT, RIGHT, (-1, -1), (-1, 1), (1, -1), (1, 1)];

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.col + 1)
    }
}
}

pub mod stdio {
//! The `main` of every solution: answers to standard output, at most one line to standard error.

use super::error::{Error, Result};
use super::input::Scanner;
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

/// Answers standard input.
pub fn run(answer: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<()>) -> ExitCode {
    run_on(&mut io::stdin().lock(), answer)
}

/// Answers `source`. The status is 1 if the input is refused.
pub fn run_on(
    source: &mut dyn Read,
    answer: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<()>,
) -> ExitCode {
    let mut input = Scanner::new(source);
    let result = answer(&mut input, &mut io::stdout().lock()).and_then(|()| input.finish());
    let (message, status) = match (result, input.warning()) {
        (Ok(()), None) => return ExitCode::SUCCESS,
        (Err(Error::Io(error)), _) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        (Ok(()), Some(warning)) => (format!("warning: {warning}"), ExitCode::SUCCESS),
        (Err(error), None) => (format!("error: {error}"), ExitCode::FAILURE),
        (Err(error), Some(warning)) => (format!("error: {error} ({warning})"), ExitCode::FAILURE),
    };
    // Not `eprintln!`, which panics if standard error is closed.
    let _ = writeln!(io::stderr(), "{message}");
    status
}
}
}
