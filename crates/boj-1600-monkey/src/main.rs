//! BOJ 1600: the fewest moves across a board, by steps and at most K knight's jumps.
//!
//! Grant the jumps one at a time, and keep only each cell's fewest moves so far. One more jump is the
//! same minimum over eight offsets at every cell, so it is a vectorised pass with no search. A BFS by
//! steps then carries the gains on, from just those cells that now improve on a neighbour.
//!
//! Most boards need none of that. Price a step at 1 and a jump at 3, the steps that it replaces on
//! open ground, and find the cheapest price with unlimited jumps. A route's moves are its price less
//! twice its jumps, so none beats `cheapest - 2K`, and a cheapest route with K jumps achieves it.
//!
//! O(W H) time if there is such a route, and O(K W H) if not. O(W H) memory.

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

use std::convert::TryInto;
use std::mem;
use std::ops::Range;

/// An index into the board padded with walls two cells thick, so that no move leaves it.
type Cell = u16;
/// An entry for every `u16`, which spares the bounds checks.
type Table<T> = Box<[T; 1 << 16]>;

const STRIDE: i16 = MAX_SIDE as i16 + 2;
const START: Cell = 2 * STRIDE as Cell + 2;
const STEPS: [i16; 4] = [-STRIDE, -1, 1, STRIDE];
#[rustfmt::skip]
const JUMPS: [i16; 8] = [
    -2 * STRIDE - 1, -2 * STRIDE + 1, -STRIDE - 2, -STRIDE + 2,
    STRIDE - 2, STRIDE + 2, 2 * STRIDE - 1, 2 * STRIDE + 1,
];

/// Below every distance, so no move improves on it.
const WALL: i16 = i16::MIN;
/// Above the price of any shortest route, which takes at most three cells of each 2×2 square.
const FAR: i16 = (MAX_SIDE * MAX_SIDE * 3 / 4 + 2 * MAX_JUMPS) as i16;
/// The cells that a vectorised pass takes at once.
const BLOCK: usize = 32;
/// A wave of up to this many cells is taken to be in a corridor.
const CORRIDOR_WIDTH: usize = 4;

/// The fewest moves from the top left to the bottom right, or `None` if there is no way.
pub fn fewest_moves(board: &Board) -> Option<usize> {
    let mut prices = Search::new(&board.cells);
    let price = prices.cheapest_price()?;
    if prices.jumps_on_cheapest_routes() >> board.jumps & 1 == 1 {
        return Some(price - 2 * board.jumps);
    }
    let mut moves = Search::new(&board.cells);
    moves.walk();
    for _ in 0..board.jumps {
        moves.jump();
        moves.walk();
    }
    moves.distance_of_goal()
}

struct Search {
    goal: usize,
    /// The best known from the start, as a price or in moves.
    distances: Table<i16>,
    /// The distances before this search. A cell's first offer is its best, so it then turns to wall.
    to_beat: Table<i16>,
    /// In order of distance, so a wave is a range of it.
    queue: Table<Cell>,
    queued: usize,
}

impl Search {
    fn new(cells: &Grid<u8>) -> Self {
        let place = |row, col| usize::from(START) + row * STRIDE as usize + col;
        let mut distances = table(WALL);
        for row in 0..cells.rows() {
            for (distance, &cell) in distances[place(row, 0)..].iter_mut().zip(cells.row(row)) {
                *distance = if cell == BLOCKED { WALL } else { FAR };
            }
        }
        distances[place(0, 0)] = 0;
        let goal = place(cells.rows() - 1, cells.cols() - 1);
        Search { goal, to_beat: distances.clone(), distances, queue: table(0), queued: 0 }
    }

    fn distance_of_goal(&self) -> Option<usize> {
        (self.distances[self.goal] < FAR).then_some(self.distances[self.goal] as usize)
    }

    /// Queues the cells by price. Each wave is a step from the last, or a jump from the third last.
    fn cheapest_price(&mut self) -> Option<usize> {
        self.push_if(true, START);
        let (mut price, mut waves) = (0, [0..0, 0..0, 0..1]);
        while price < self.distances[self.goal] && waves[0].start < self.queued {
            let [third_last, second_last, last] = waves;
            self.spread(third_last, price - 2, &JUMPS, 3);
            self.spread(last.clone(), price, &STEPS, 1);
            waves = [second_last, last.clone(), last.end..self.queued];
            price += 1;
        }
        self.distance_of_goal()
    }

    /// Has bit `n` set if some cheapest route takes `n` jumps. Follows them all back from the goal.
    fn jumps_on_cheapest_routes(&self) -> u32 {
        let mut jumps_ahead = table(0);
        jumps_ahead[self.goal] = 1;
        for &cell in self.queue[..self.queued].iter().rev() {
            let ahead = jumps_ahead[usize::from(cell)];
            let price = self.distances[usize::from(cell)];
            let mut hand_back = |offsets: &[i16], price_before: i16, ahead: u32| {
                for &offset in offsets {
                    if self.distances[moved(cell, offset)] == price_before {
                        jumps_ahead[moved(cell, offset)] |= ahead;
                    }
                }
            };
            if ahead != 0 {
                hand_back(&STEPS, price - 1, ahead);
                hand_back(&JUMPS, price - 3, ahead << 1);
            }
        }
        jumps_ahead[usize::from(START)]
    }

    /// Lets every route end with one more jump.
    fn jump(&mut self) {
        // A copy, or a route could jump twice in one pass.
        let in_reach = &self.distances[..self.goal + BLOCK + usize::from(START)];
        let one_more = |&distance: &i16| if distance == WALL { FAR } else { distance + 1 };
        let after_jump: Vec<i16> = in_reach.iter().map(one_more).collect();
        for first in (START..self.goal as Cell + 1).step_by(BLOCK) {
            let nearest = self.best_around(first, &JUMPS, &after_jump, i16::min);
            self.distances[usize::from(first)..][..BLOCK].copy_from_slice(&nearest);
        }
    }

    /// Lets every route go on by steps: a BFS that each source joins when its distance comes up.
    fn walk(&mut self) {
        self.queue_sources();
        // One linked list of sources for each distance. Cell 0, a wall, ends a list.
        let (mut first, mut next) = (vec![0; FAR as usize], vec![0; self.goal + 1]);
        let mut waiting = mem::take(&mut self.queued);
        for &source in &self.queue[..waiting] {
            let distance = self.distances[usize::from(source)];
            next[usize::from(source)] = mem::replace(&mut first[distance as usize], source);
        }
        self.to_beat[..=self.goal].copy_from_slice(&self.distances[..=self.goal]);
        let (mut distance, mut wave) = (0, 0..0);
        while waiting > 0 || wave.end < self.queued {
            let mut source = first[distance as usize];
            while source != 0 {
                // If a step has improved it meanwhile, it has had its turn.
                self.push_if(self.distances[usize::from(source)] == distance, source);
                source = next[usize::from(source)];
                waiting -= 1;
            }
            wave = wave.end..self.queued;
            self.spread(wave.clone(), distance, &STEPS, 1);
            distance += 1;
        }
    }

    /// A source is a cell from which a step improves a neighbour. Most blocks have none.
    fn queue_sources(&mut self) {
        self.queued = 0;
        for first in (START..self.goal as Cell + 1).step_by(BLOCK) {
            let farthest = self.best_around(first, &STEPS, &*self.distances, i16::max);
            let own = &self.distances[usize::from(first)..][..BLOCK];
            let mut is_source = [false; BLOCK];
            for lane in 0..BLOCK {
                is_source[lane] = (own[lane] != WALL) & (own[lane] + 1 < farthest[lane]);
            }
            if is_source != [false; BLOCK] {
                (0..BLOCK).for_each(|lane| self.push_if(is_source[lane], first + lane as Cell));
            }
        }
    }

    /// For each cell of a block, the best of its distance and of `others` at the `offsets` from it.
    #[inline(always)]
    fn best_around(
        &self,
        first: Cell,
        offsets: &[i16],
        others: &[i16],
        better: impl Fn(i16, i16) -> i16,
    ) -> [i16; BLOCK] {
        let mut best = [0; BLOCK];
        best.copy_from_slice(&self.distances[usize::from(first)..][..BLOCK]);
        for &offset in offsets {
            let others = &others[moved(first, offset)..][..BLOCK];
            (0..BLOCK).for_each(|lane| best[lane] = better(best[lane], others[lane]));
        }
        best
    }

    /// Gives a wave its `distance`, and queues the cells that a move of this `cost` from it improves.
    #[inline(always)]
    fn spread(&mut self, wave: Range<usize>, distance: i16, offsets: &[i16], cost: i16) {
        // A branch pays only in a corridor, where the processor predicts it.
        let in_corridor = wave.len() <= CORRIDOR_WIDTH;
        for index in wave {
            let cell = self.queue[index];
            self.distances[usize::from(cell)] = distance;
            for next in offsets.iter().map(|&offset| moved(cell, offset)) {
                let improves = distance + cost < self.to_beat[next];
                if !in_corridor || improves {
                    self.to_beat[next] = WALL;
                    self.push_if(improves, next as Cell);
                }
            }
        }
    }

    /// Writes the cell either way, so there is no branch to mispredict.
    fn push_if(&mut self, is_wanted: bool, cell: Cell) {
        self.queue[usize::from(self.queued as u16)] = cell;
        self.queued += usize::from(is_wanted);
    }
}

fn table<T: Copy>(value: T) -> Table<T> {
    vec![value; 1 << 16].into_boxed_slice().try_into().ok().expect("the lengths are equal")
}

fn moved(cell: Cell, offset: i16) -> usize {
    usize::from(cell.wrapping_add(offset as Cell))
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
