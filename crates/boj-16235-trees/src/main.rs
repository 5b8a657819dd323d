//! BOJ 16235: how many trees are alive after K years of eating, dying and seeding.
//!
//! Trees of one age behave alike, so they are counted, not listed: `min(count, food / age)` of them
//! survive a spring. And all the trees born in one year have the same age *in every cell*, so a
//! cohort is one array over the whole board, and its spring is one vectorised pass with one divisor.
//! Seedlings starve their elders, which leaves few cohorts alive: two to five on most boards.
//! Where many do grow old, each lives on in a few cells, so a cohort remembers which blocks of cells
//! it has died out in and skips them. Autumn is a 3×3 box sum over the parents.
//!
//! The counts are `f32`, since processors divide vectors of floats but not of integers. No food or
//! count reaches 2²⁰, and an `f32` holds whole numbers exactly up to 2²⁴.
//!
//! O(K N²) time for each living cohort.

use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::numbers;
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

pub const MAX_SIDE: usize = 10;
pub const MAX_TREES: usize = MAX_SIDE * MAX_SIDE;
pub const MAX_YEARS: usize = 1000;
pub const MAX_SUPPLY: usize = 100;
pub const MAX_AGE: usize = 10;

/// The row and column count from 0.
#[derive(Clone, Copy)]
pub struct Tree {
    pub row: usize,
    pub col: usize,
    pub age: usize,
}

#[derive(Clone)]
pub struct Land {
    pub years: usize,
    pub supply: Grid<u16>,
    pub trees: Vec<Tree>,
}

pub fn read(input: &mut Scanner) -> Result<Land> {
    let side = input.number("the size N", 1..=MAX_SIDE)?;
    let tree_count = input.number("the number of trees M", 1..=MAX_TREES)?;
    let years = input.number("the number of years K", 1..=MAX_YEARS)?;
    let mut supply = Grid::filled(side, side, 0);
    for row in 0..side {
        let line = supply.row_mut(row);
        input.row(|input| numbers::read_list(input, "a winter supply", 1..=MAX_SUPPLY, line))?;
    }
    let mut trees = Vec::new();
    for _ in 0..tree_count {
        let row = input.number("a tree's row", 1..=side)? - 1;
        let col = input.number("a tree's column", 1..=side)? - 1;
        trees.push(Tree { row, col, age: input.number("a tree's age", 1..=MAX_AGE)? });
    }
    Ok(Land { years, supply, trees })
}

// ---- Output ----

fn main() -> ExitCode {
    stdio::run(answer)
}

pub fn answer(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let alive = trees_alive(&read(input)?);
    Ok(writeln!(output, "{alive}")?)
}

// ---- Method ----

const FIRST_FOOD: u16 = 5;
const SEEDING_PERIOD: usize = 5;

/// A column that stays empty separates the rows, so that no seed wraps round to the next one.
const STRIDE: usize = MAX_SIDE + 1;
/// The cells that a cohort feeds or skips together.
const BLOCK: usize = 8;
const BLOCKS: usize = (MAX_SIDE * STRIDE + BLOCK - 1) / BLOCK;
const CELLS: usize = BLOCKS * BLOCK;
/// One number for each cell.
type Layer = [f32; CELLS];

/// The trees of one age.
struct Cohort {
    age: usize,
    counts: Box<Layer>,
    /// One bit for each block that may still hold trees.
    living_blocks: u32,
}

/// How many trees are alive after all the years.
pub fn trees_alive(land: &Land) -> usize {
    let (mut supply, mut on_board) = ([0.0; CELLS], [0.0; CELLS]);
    for row in 0..land.supply.rows() {
        for (col, &amount) in land.supply.row(row).iter().enumerate() {
            supply[row * STRIDE + col] = f32::from(amount);
            on_board[row * STRIDE + col] = 1.0;
        }
    }
    let mut food = [f32::from(FIRST_FOOD); CELLS];
    let mut cohorts = plant(&land.trees);
    for _ in 0..land.years {
        // What the dead rot to arrives with the winter's supply, too late to feed this spring.
        let mut new_food = supply;
        cohorts.retain_mut(|cohort| cohort.live_through_spring(&mut food, &mut new_food));
        combine(&mut food, &new_food, |food, new| food + new);

        let mut parents = cohorts.iter().filter(|cohort| cohort.age % SEEDING_PERIOD == 0);
        if let Some(first) = parents.next() {
            let mut all = *first.counts;
            parents.for_each(|cohort| combine(&mut all, &cohort.counts, |all, more| all + more));
            let mut seedlings = Box::new(sum_of_neighbours(&all));
            combine(&mut seedlings, &on_board, |count, on_board| count * on_board);
            cohorts.insert(0, Cohort::new(1, seedlings));
        }
    }
    cohorts.iter().flat_map(|cohort| cohort.counts.iter()).map(|&count| count as usize).sum()
}

/// The first cohorts, youngest first.
fn plant(trees: &[Tree]) -> Vec<Cohort> {
    let empty = |age| Cohort::new(age, Box::new([0.0; CELLS]));
    let mut cohorts: Vec<Cohort> = (1..=MAX_AGE).map(empty).collect();
    for tree in trees {
        cohorts[tree.age - 1].counts[tree.row * STRIDE + tree.col] += 1.0;
    }
    cohorts
}

impl Cohort {
    fn new(age: usize, counts: Box<Layer>) -> Self {
        Cohort { age, counts, living_blocks: (1 << BLOCKS) - 1 }
    }

    /// The trees eat and age, or die and add to `compost`. Tells whether any are left.
    fn live_through_spring(&mut self, food: &mut Layer, compost: &mut Layer) -> bool {
        let (age, half_age) = (self.age as f32, (self.age / 2) as f32);
        let mut unfed_blocks = self.living_blocks;
        while unfed_blocks != 0 {
            let block = unfed_blocks.trailing_zeros() as usize;
            unfed_blocks &= unfed_blocks - 1;
            let counts = &mut self.counts[block * BLOCK..][..BLOCK];
            let food = &mut food[block * BLOCK..][..BLOCK];
            let compost = &mut compost[block * BLOCK..][..BLOCK];
            // An OR of the bits, since Rust 1.63 does not vectorise one of `fed > 0.0`.
            let mut any_fed = 0;
            for cell in 0..BLOCK {
                let portions = whole_quotient(food[cell], age);
                let fed = if portions < counts[cell] { portions } else { counts[cell] };
                food[cell] -= fed * age;
                compost[cell] += (counts[cell] - fed) * half_age;
                counts[cell] = fed;
                any_fed |= fed.to_bits();
            }
            self.living_blocks ^= u32::from(any_fed == 0) << block;
        }
        self.age += 1;
        self.living_blocks != 0
    }
}

/// `dividend / divisor` rounded down, for whole numbers below 2²⁰. `floor` would be a library call.
///
/// Taking off just under half the divisor turns rounding down into rounding to nearest. An `f32`
/// the size of `ROUNDER` has no fraction bits, so adding it and taking it off does that rounding.
fn whole_quotient(dividend: f32, divisor: f32) -> f32 {
    const ROUNDER: f32 = (3 << 22) as f32;
    ((dividend - (divisor - 1.0) / 2.0) / divisor + ROUNDER) - ROUNDER
}

fn combine(layer: &mut Layer, other: &Layer, operation: impl Fn(f32, f32) -> f32) {
    layer.iter_mut().zip(other).for_each(|(cell, &other)| *cell = operation(*cell, other));
}

/// The 3×3 box around each cell, less the cell: three across, then three of those sums down.
fn sum_of_neighbours(layer: &Layer) -> Layer {
    let mut padded = [0.0; CELLS + 2];
    padded[1..=CELLS].copy_from_slice(layer);
    let mut across = [0.0; CELLS + 2 * STRIDE];
    for cell in 0..CELLS {
        across[STRIDE + cell] = padded[cell] + padded[cell + 1] + padded[cell + 2];
    }
    let mut sums = [0.0; CELLS];
    for cell in 0..CELLS {
        sums[cell] = across[cell] + across[cell + STRIDE] + across[cell + 2 * STRIDE] - layer[cell];
    }
    sums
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

pub mod numbers { // copy b9c71ac2
//! Long lists of small numbers.

use super::error::Result;
use super::input::Scanner;
use std::ops::RangeInclusive;

/// Five digits and a separator.
const WINDOW: usize = 6;

/// Fills `list` with numbers within `bounds`, which fit a `u16`. An error calls them `name`.
pub fn read_list(
    input: &mut Scanner,
    name: &str,
    bounds: RangeInclusive<usize>,
    mut list: &mut [u16],
) -> Result<()> {
    while let Some((first, rest)) = list.split_first_mut() {
        // The general path takes one number, so it meets whatever stopped the tidy one.
        *first = input.number(name, bounds.clone())? as u16;
        let (count, length, newlines) = convert_tidy(input.unread(), &bounds, rest);
        input.advance(length, newlines);
        list = &mut rest[count..];
    }
    Ok(())
}

/// Converts numbers for as long as each is in bounds and between single spaces or newlines.
/// Gives how many there were, and the bytes and the newlines up to the last digit.
// A function of its own, so that the loop has every register to itself.
#[inline(never)]
fn convert_tidy(
    text: &[u8],
    bounds: &RangeInclusive<usize>,
    list: &mut [u16],
) -> (usize, usize, u64) {
    if text.len() < WINDOW || !matches!(text[0], b' ' | b'\n') {
        return (0, 0, 0);
    }
    // A word with no digits reads as 0, so 0 is left to the general path.
    let tidy = (*bounds.start()).max(1) as u32..*bounds.end() as u32 + 1;
    let (mut count, mut start, mut newlines) = (0, 1, u64::from(text[0] == b'\n'));
    while count < list.len() && start <= text.len() - WINDOW {
        let window = &text[start..][..WINDOW];
        let (mut value, mut digits) =
            up_to_four_digits([window[0], window[1], window[2], window[3]]);
        let mut separator = window[digits];
        if separator != b' ' && separator != b'\n' {
            if !separator.is_ascii_digit() || !matches!(window[5], b' ' | b'\n') {
                break;
            }
            value = value * 10 + u32::from(separator - b'0');
            digits = 5;
            separator = window[5];
        }
        if !tidy.contains(&value) {
            break;
        }
        list[count] = value as u16;
        count += 1;
        start += digits + 1;
        newlines += u64::from(separator == b'\n');
    }
    (count, start - 1, newlines - u64::from(text[start - 1] == b'\n'))
}

/// The value and the count of the digits that begin `bytes`, with no loop or branch.
fn up_to_four_digits(bytes: [u8; 4]) -> (u32, usize) {
    // Digits become 0 to 9. Any other byte has its top bit set, or gets it by adding 0x76.
    let word = u32::from_le_bytes(bytes) ^ 0x3030_3030;
    let others = (word | word.wrapping_add(0x7676_7676)) & 0x8080_8080;
    let digits = others.trailing_zeros() / 8;
    // With the digits moved to the top, each multiplication joins neighbours: into twos, then all.
    let ones = (u64::from(word) << 32 >> (8 * digits)) as u32;
    let twos = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff;
    (twos.wrapping_mul((100 << 16) + 1) >> 16, digits as usize)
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
