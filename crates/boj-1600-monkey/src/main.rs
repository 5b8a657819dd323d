//! BOJ 1600: the fewest moves across a board, by steps and at most K knight's jumps.
//!
//! There are 31 states for each cell, one for each number of jumps left. A* visits few of them,
//! given good bounds, and two passes over the cells alone, outwards from the start, provide those:
//!
//! - The fewest jumps that reach each cell. This settles whether there is a route at all.
//! - The cheapest price of each cell, with a step priced 1 and a jump 3. A route's price is its moves
//!   plus twice its jumps, so it has at least `price - 2 × jumps left` moves, and at least a third
//!   of the price. A jump replaces three steps on open ground, so this is usually exact.
//!
//! Every move can be reversed, so A* then runs from the goal back to the start. One move lowers the
//! bound by at most 1, which makes the first arrival the best. Where the bound is loose, a state is
//! still dropped if its cell was reached as early with as many jumps left.
//!
//! O(W H) time when the bound is tight, and O(K W H) states at worst.

use shared::{digits, error::Result, grid::Grid, input::Scanner, stdio};
use std::io::Write;
use std::process::ExitCode;

pub const MAX_JUMPS: usize = 30;
pub const MAX_SIDE: usize = 200;
pub const BLOCKED: u8 = 1;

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

/// In a table of prices; both exceed any real price.
const WALL: u16 = u16::MAX;
const UNPRICED: u16 = WALL - 1;
/// One for each count of jumps left, and a spare that stays empty.
const SLOTS: usize = MAX_JUMPS + 2;

/// Both corners are free.
#[derive(Clone)]
pub struct Board {
    pub jumps: usize,
    pub cells: Grid<u8>,
}

fn main() -> ExitCode {
    stdio::run(|input, output| answer(input, output, fewest_moves))
}

pub fn answer(
    input: &mut Scanner,
    output: &mut dyn Write,
    solve: impl FnOnce(&Board) -> Option<usize>,
) -> Result<()> {
    match solve(&read(input)?) {
        Some(moves) => writeln!(output, "{moves}")?,
        None => writeln!(output, "-1")?,
    }
    Ok(())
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

/// A point in the search back from the goal.
#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    moves: u16,
    jumps_left: u16,
}

pub fn fewest_moves(board: &Board) -> Option<usize> {
    let (start, goal) = (place(0, 0), place(board.cells.rows() - 1, board.cells.cols() - 1));
    let jumps_needed = cheapest_prices(&board.cells, goal, 0, 1, board.jumps)?;
    // With no jumps to spend, pricing them out of reach makes the bound exact.
    let jump_price = if board.jumps == 0 { CELLS } else { 3 };
    let prices = cheapest_prices(&board.cells, goal, 1, jump_price, CELLS)?;
    let estimate_of = |state: State| {
        let price = usize::from(prices[usize::from(state.cell)]);
        let bound = price.saturating_sub(2 * usize::from(state.jumps_left)).max((price + 2) / 3);
        usize::from(state.moves) + bound
    };

    // A move raises the estimate by at most 6, so a ring of 8 stacks serves as the priority queue.
    // Stacks, because the newest of equally good states is the closest to finishing.
    let mut open: [Vec<State>; 8] = Default::default();
    let mut arrivals = Arrivals(vec![0; (usize::from(goal) + 1) * SLOTS]);
    let first = State { cell: goal, moves: 0, jumps_left: board.jumps as u16 };
    let mut estimate = estimate_of(first);
    arrivals.improve(first);
    open[estimate % 8].push(first);
    // The first pass found a route, so the search reaches the start before it runs dry.
    loop {
        while let Some(state) = open[estimate % 8].pop() {
            if state.cell == start {
                return Some(usize::from(state.moves));
            }
            if arrivals.is_beaten(state) {
                continue;
            }
            let mut try_move = |offset: i16, jumps_left: u16| {
                let next =
                    State { cell: moved(state.cell, offset), moves: state.moves + 1, jumps_left };
                if jumps_needed[usize::from(next.cell)] <= jumps_left && arrivals.improve(next) {
                    open[estimate_of(next) % 8].push(next);
                }
            };
            STEPS.iter().for_each(|&step| try_move(step, state.jumps_left));
            if state.jumps_left > 0 {
                JUMPS.iter().for_each(|&jump| try_move(jump, state.jumps_left - 1));
            }
        }
        estimate += 1;
    }
}

/// Each cell's cheapest price from the start, or `None` if the goal's is above `limit`.
/// It stops at the goal's price; dearer cells get the next price up, which is still a lower bound.
///
/// Cells are listed cheapest first. One cursor follows the list taking jumps and another taking
/// steps, each as its price falls due, so the first price that a cell is offered is its cheapest.
fn cheapest_prices(
    cells: &Grid<u8>,
    goal: Cell,
    step_price: usize,
    jump_price: usize,
    limit: usize,
) -> Option<Box<[u16; CELLS]>> {
    let mut prices = Box::new([WALL; CELLS]);
    for row in 0..cells.rows() {
        for (price, &cell) in prices[usize::from(place(row, 0))..].iter_mut().zip(cells.row(row)) {
            *price = if cell == BLOCKED { WALL } else { UNPRICED };
        }
    }
    prices[usize::from(place(0, 0))] = 0;
    let mut listed = vec![place(0, 0)];
    let (mut jumped, mut stepped) = (0, 0);
    for price in 0..=limit {
        let mut offer = |offsets: &[i16], move_price: usize, cursor: &mut usize| {
            while let Some(&cell) = listed.get(*cursor) {
                if usize::from(prices[usize::from(cell)]) + move_price > price {
                    break;
                }
                *cursor += 1;
                for next in offsets.iter().map(|&offset| moved(cell, offset)) {
                    if prices[usize::from(next)] == UNPRICED {
                        prices[usize::from(next)] = price as u16;
                        listed.push(next);
                    }
                }
            }
        };
        offer(&JUMPS, jump_price, &mut jumped);
        offer(&STEPS, step_price, &mut stepped);
        if prices[usize::from(goal)] != UNPRICED {
            let dearer = price as u16 + 1;
            prices.iter_mut().for_each(|old| *old = if *old == UNPRICED { dearer } else { *old });
            return Some(prices);
        }
    }
    None
}

/// For each cell and count of jumps, the fewest moves that reached it with at least that many left.
/// Moves are stored inverted, so that fresh zeroed memory reads as "never".
struct Arrivals(Vec<u16>);

impl Arrivals {
    /// Records the state, unless an earlier one was as good.
    #[inline(always)]
    fn improve(&mut self, state: State) -> bool {
        let (first, last) = (usize::from(state.cell) * SLOTS, usize::from(state.jumps_left));
        let is_better = self.0[first + last] < !state.moves;
        if is_better {
            for slot in &mut self.0[first..=first + last] {
                *slot = (*slot).max(!state.moves);
            }
        }
        is_better
    }

    /// Whether a later state came sooner, or as soon with more jumps left.
    fn is_beaten(&self, state: State) -> bool {
        let slot = usize::from(state.cell) * SLOTS + usize::from(state.jumps_left);
        self.0[slot] > !state.moves || self.0[slot + 1] == !state.moves
    }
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
//! A rectangle of cells, stored row after row.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(rows: usize, cols: usize, value: T) -> Self {
        Grid { rows, cols, cells: vec![value; rows * cols] }
    }
}

impl<T> Grid<T> {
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
