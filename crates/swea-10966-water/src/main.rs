//! SWEA 10966: over all land cells, the sum of the distances to the nearest water.
//!
//! Nothing blocks a path, so a distance is rows apart plus columns apart, and the two can be found
//! one after the other with no search. First each cell learns the distance to the water in its own
//! column. Then it takes the best, over its row, of that distance plus the walk along the row.
//!
//! Either stage is a sweep there and back in which a cell becomes `min(itself, previous + 1)`. One
//! sweep is a chain of dependent steps, but neighbouring sweeps are independent, so they run side by
//! side in vector registers: all the columns at once, then the rows in bands of sixteen.
//!
//! O(N M) time and memory per case.

use shared::error::Result;
use shared::error::describe;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

pub const MAX_SIDE: usize = 1000;
/// The statement sets no bound.
const MAX_CASES: usize = u32::MAX as usize;

#[derive(Clone)]
pub struct Map {
    pub is_water: Grid<bool>,
}

pub fn read_case_count(input: &mut Scanner) -> Result<usize> {
    input.number("the number of cases T", 1..=MAX_CASES)
}

pub fn read_map(input: &mut Scanner) -> Result<Map> {
    let rows = input.number("the number of rows N", 1..=MAX_SIDE)?;
    let cols = input.number("the number of columns M", 1..=MAX_SIDE)?;
    let mut is_water = Grid::filled(rows, cols, false);
    for row in 0..rows {
        input.row(|input| read_letters(input, is_water.row_mut(row)))?;
    }
    if !(0..rows).any(|row| is_water.row(row).iter().fold(false, |any, &water| any | water)) {
        return Err(input.unexpected("at least one W in the map", "only land"));
    }
    Ok(Map { is_water })
}

fn read_letters(input: &mut Scanner, is_water: &mut [bool]) -> Result<()> {
    // Setting this bit turns a capital into a small letter.
    let is = |byte: u8, letter: u8| byte | 0x20 == letter;
    let is_letter = |byte: u8| is(byte, b'w') | is(byte, b'l');
    let word = input.word(is_water.len())?;
    // `fold`, since the early exit of `all` would keep the loop from being vectorised.
    if word.len() == is_water.len() && word.iter().fold(true, |all, &byte| all & is_letter(byte)) {
        is_water.iter_mut().zip(word).for_each(|(cell, &byte)| *cell = is(byte, b'w'));
        return Ok(());
    }
    let found = match word.iter().position(|&byte| !is_letter(byte)) {
        Some(col) => format!("{} at letter {}", describe(&word[col..]), col + 1),
        None if word.is_empty() => describe(word),
        None => format!("{}, of length {}", describe(word), word.len()),
    };
    Err(input.unexpected(&format!("a word of length {} made of W and L", is_water.len()), &found))
}

// ---- Output ----

fn main() -> ExitCode {
    stdio::run(answer)
}

pub fn answer(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    for case in 1..=read_case_count(input)? {
        let total = total_distance(&read_map(input)?);
        writeln!(output, "#{case} {total}")?;
    }
    Ok(())
}

// ---- Method ----

/// Beyond any real distance. Signed, because every x86-64 processor has a vector `min` for `i16`.
const FAR: i16 = 2 * MAX_SIDE as i16;
const BAND: usize = 16;

/// `BAND` rows of distances. Their fixed length lets a column be gathered with no bounds checks.
type Band = [[i16; MAX_SIDE]; BAND];

/// The sum, over all land cells, of the distance to the nearest water.
pub fn total_distance(map: &Map) -> u64 {
    let cols = map.is_water.cols();
    let bands = map.is_water.cells().chunks(BAND * cols);

    // The sweep down keeps only its state at the top of each band, and is repeated from there on the
    // way up. That is cheaper than a table of every distance, which would not fit in the cache.
    let mut above = vec![FAR; cols];
    let mut tops = Vec::new();
    for rows in bands.clone() {
        tops.push(above.clone());
        rows.chunks(cols).for_each(|row| step(&mut above, row));
    }

    let mut below = vec![FAR; cols];
    let (mut band, mut columns) = ([[0; MAX_SIDE]; BAND], vec![[0; BAND]; cols]);
    let mut total = 0;
    for (rows, mut above) in bands.zip(tops).rev() {
        for (distances, row) in band.iter_mut().zip(rows.chunks(cols)) {
            step(&mut above, row);
            distances[..cols].copy_from_slice(&above);
        }
        for distances in band[..rows.len() / cols].iter_mut().rev() {
            for (distance, below) in distances.iter_mut().zip(&mut below) {
                *below = (*below + 1).min(*distance);
                *distance = *below;
            }
        }
        // A short band comes first, while the rows that it leaves unused are still all zeros.
        total += sweep_rows(&band, &mut columns);
    }
    total
}

/// Moves the sweep down by one row: each column's distance to the last water that it passed.
fn step(distances: &mut [i16], is_water: &[bool]) {
    for (distance, &water) in distances.iter_mut().zip(is_water) {
        *distance = if water { 0 } else { *distance + 1 };
    }
}

/// Sweeps the rows right and then left, one row a lane, and adds up the final distances.
fn sweep_rows(band: &Band, columns: &mut [[i16; BAND]]) -> u64 {
    for (col, column) in (0..MAX_SIDE).zip(columns.iter_mut()) {
        for lane in 0..BAND {
            column[lane] = band[lane][col];
        }
    }
    let mut previous = [FAR; BAND];
    for column in columns.iter_mut() {
        // Stored lane by lane: Rust 1.63 does not vectorise this with `*column = previous`.
        for lane in 0..BAND {
            previous[lane] = column[lane].min(previous[lane] + 1);
            column[lane] = previous[lane];
        }
    }
    let mut totals = [0; BAND];
    for column in columns.iter().rev() {
        for lane in 0..BAND {
            previous[lane] = column[lane].min(previous[lane] + 1);
            totals[lane] += u32::from(previous[lane] as u16);
        }
    }
    totals.iter().map(|&total| u64::from(total)).sum()
}

// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----
#[cfg(not(feature = "workspace"))]
#[allow(dead_code)]
#[rustfmt::skip]
mod shared {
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
