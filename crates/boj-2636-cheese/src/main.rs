//! BOJ 2636: how many hours a cheese takes to melt from the outside, and how much melts last.
//!
//! A row of the board fits in one `u128`, so "every cell beside the air" is two shifts and three
//! ORs for a whole row. And air stays air: the outside is kept from hour to hour instead of being
//! searched for again. A melted cell touched the outside, so it joins it at once, and a flood is
//! needed only where that opens a hole. All the floods together enter each cell once.
//!
//! O(rows × hours) word operations for the melting, and at most O(rows × columns) for the floods.

use shared::digits;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

pub const MAX_SIDE: usize = 100;
pub const CHEESE: u8 = 1;

/// No cheese lies on the border.
#[derive(Clone)]
pub struct Board {
    pub cells: Grid<u8>,
}

pub fn read(input: &mut Scanner) -> Result<Board> {
    let rows = input.number("the number of rows", 1..=MAX_SIDE)?;
    let cols = input.number("the number of columns", 1..=MAX_SIDE)?;
    let mut cells = Grid::filled(rows, cols, 0);
    for row in 0..rows {
        let line = cells.row_mut(row);
        digits::read_row(input, "a cell", CHEESE, line)?;
        let is_edge = row == 0 || row == rows - 1;
        if line[0] == CHEESE || line[cols - 1] == CHEESE || (is_edge && line.contains(&CHEESE)) {
            return Err(input.unexpected("no cheese on the border", "a 1 there"));
        }
    }
    Ok(Board { cells })
}

// ---- Output ----

#[derive(Default)]
pub struct Melting {
    pub hours: usize,
    pub melted_last: usize,
}

fn main() -> ExitCode {
    stdio::run(answer)
}

pub fn answer(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let Melting { hours, melted_last } = melt(&read(input)?);
    Ok(writeln!(output, "{hours}\n{melted_last}")?)
}

// ---- Method ----

/// One row of the board, with bit `col` for each column. Every cell is in exactly one mask.
/// The bits beyond the last column count as air.
#[derive(Clone, Copy)]
struct Row {
    cheese: u128,
    holes: u128,
    air: u128,
}

/// The hours until all the cheese is gone, and the cells that melt in the last hour.
pub fn melt(board: &Board) -> Melting {
    let mut rows = split_into_masks(&board.cells);
    let mut melted = vec![0; rows.len()];
    let mut melting = Melting::default();
    // Only these rows still hold cheese. The border never does.
    let mut left = 1..rows.len().max(2) - 1;
    let mut unchecked = Vec::new();
    loop {
        unchecked.extend(left.clone().filter(|&row| rows[row].holes != 0));
        open_holes(&mut rows, &mut unchecked);
        while !left.is_empty() && rows[left.start].cheese == 0 {
            left.start += 1;
        }
        while !left.is_empty() && rows[left.end - 1].cheese == 0 {
            left.end -= 1;
        }
        if left.is_empty() {
            melting.melted_last = melted.iter().map(|row: &u128| row.count_ones() as usize).sum();
            return melting;
        }
        // All of the hour's melting is decided before any of it becomes air.
        melted.fill(0);
        for row in left.clone() {
            melted[row] = rows[row].cheese & beside_air(&rows, row);
        }
        for row in left.clone() {
            rows[row].cheese ^= melted[row];
            rows[row].air |= melted[row];
        }
        melting.hours += 1;
    }
}

/// At first only the border is known to be outside; every other empty cell counts as a hole.
fn split_into_masks(cells: &Grid<u8>) -> Vec<Row> {
    let inner_cols = ((1 << (cells.cols() - 1)) - 1) & !1;
    let split = |row| {
        let inner = if row == 0 || row == cells.rows() - 1 { 0 } else { inner_cols };
        let cheese = pack(cells.row(row));
        Row { cheese, holes: inner & !cheese, air: !inner }
    };
    (0..cells.rows()).map(split).collect()
}

fn pack(cells: &[u8]) -> u128 {
    cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u128::from(cell))
}

/// The cells of an inner row that share a side with the outside air.
fn beside_air(rows: &[Row], row: usize) -> u128 {
    rows[row - 1].air | rows[row + 1].air | rows[row].air << 1 | rows[row].air >> 1
}

/// Lets the air into every hole that it touches in the `unchecked` rows, and on from there.
fn open_holes(rows: &mut [Row], unchecked: &mut Vec<usize>) {
    while let Some(row) = unchecked.pop() {
        // The border has no holes, so this also keeps `row` an inner row.
        if rows[row].holes == 0 {
            continue;
        }
        let mut opened = rows[row].holes & beside_air(rows, row);
        if opened != 0 {
            unchecked.extend_from_slice(&[row - 1, row + 1]);
        }
        while opened != 0 {
            rows[row].holes ^= opened;
            rows[row].air |= opened;
            opened = rows[row].holes & (opened << 1 | opened >> 1);
        }
    }
}

// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----
#[cfg(not(feature = "workspace"))]
#[allow(dead_code)]
#[rustfmt::skip]
mod shared {
pub mod digits { // copy fb2a76c4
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

pub mod error { // copy 8591f0fb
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

pub mod grid { // copy ae0bd94a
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

pub mod input { // copy 8967a038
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

pub mod point { // copy eaf7fac4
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

pub mod stdio { // copy f80361dd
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
