//! BOJ 21611: the score from marbles that are hit, explode and multiply along a spiral.
//!
//! The spiral is unrolled once into a line, and the places that a spell hits have a closed form.
//! A transformed line has no run of four: its marbles alternate lengths and numbers, and two
//! numbers in a row differ. So a run can only reach four at a *seam*, where a gap has just closed.
//! Each round of explosions looks at the last round's seams alone, and closes gaps by block moves.
//!
//! That leaves the transform as the only pass over the line, and it has no branch to mispredict.
//!
//! O(N²) time per spell, plus one block move of the line per round of explosions.

use shared::digits;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

pub const MAX_SIDE: usize = 49;
pub const MAX_SPELLS: usize = 100;
pub const MAX_NUMBER: u8 = 3;
pub const EMPTY: u8 = 0;

/// In the input's order, which numbers them from 1.
#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

pub const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

#[derive(Clone, Copy)]
pub struct Spell {
    pub direction: Direction,
    pub reach: usize,
}

/// The board is square with an odd side, and its centre is empty.
#[derive(Clone)]
pub struct Game {
    pub board: Grid<u8>,
    pub spells: Vec<Spell>,
}

pub fn read(input: &mut Scanner) -> Result<Game> {
    let side = input.number("the size N", 3..=MAX_SIDE)?;
    if side % 2 == 0 {
        return Err(input.unexpected("an odd size N", &side.to_string()));
    }
    let spell_count = input.number("the number of spells M", 1..=MAX_SPELLS)?;
    let mut board = Grid::filled(side, side, EMPTY);
    for row in 0..side {
        let line = board.row_mut(row);
        digits::read_row(input, "a marble", MAX_NUMBER, line)?;
        if row == side / 2 && line[side / 2] != EMPTY {
            return Err(input.unexpected("0 at the centre", &line[side / 2].to_string()));
        }
    }
    let mut spells = Vec::new();
    for _ in 0..spell_count {
        let direction = DIRECTIONS[input.number("a direction d", 1..=DIRECTIONS.len())? - 1];
        spells.push(Spell { direction, reach: input.number("a distance s", 1..=side / 2)? });
    }
    Ok(Game { board, spells })
}

// ---- Output ----

fn main() -> ExitCode {
    stdio::run(answer)
}

pub fn answer(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let score = score(&read(input)?);
    Ok(writeln!(output, "{score}")?)
}

// ---- Method ----

use std::ops::Range;

const EXPLODING_RUN: usize = 4;
/// A power of two, so that `% ROOM` is a cheap way to spare a bounds check.
const ROOM: usize = (MAX_SIDE * MAX_SIDE + 2).next_power_of_two();

/// The sum of the numbers on all the marbles that explode.
pub fn score(game: &Game) -> usize {
    let mut line = unroll(&game.board);
    let capacity = line.len();
    let mut transformer = Transformer::new();
    let (mut gaps, mut seams, mut score) = (Vec::new(), Vec::new(), 0);
    for (index, spell) in game.spells.iter().enumerate() {
        let hits = (1..=spell.reach).map(|ring| place_of_hit(spell.direction, ring));
        if index == 0 {
            // A board typed by hand may have gaps and long runs anywhere.
            hits.for_each(|place| line[place] = EMPTY);
            line.retain(|&marble| marble != EMPTY);
            seams.extend(0..line.len());
        } else {
            gaps.extend(hits.take_while(|&place| place < line.len()).map(|place| place..place + 1));
            close_gaps(&mut line, &mut gaps, &mut seams);
        }
        while !seams.is_empty() {
            find_long_runs(&line, &mut seams, &mut gaps);
            score += gaps.iter().map(|run| run.len() * usize::from(line[run.start])).sum::<usize>();
            close_gaps(&mut line, &mut gaps, &mut seams);
        }
        transformer.transform(&mut line, capacity);
    }
    score
}

/// The cells in spiral order, without the centre.
fn unroll(board: &Grid<u8>) -> Vec<u8> {
    let centre = board.rows() / 2;
    let mut line = Vec::with_capacity(board.cells().len());
    for ring in 1..=centre {
        let (near, far) = (centre - ring, centre + ring);
        line.extend((near + 1..=far).map(|row| board.row(row)[near]));
        line.extend(&board.row(far)[near + 1..=far]);
        line.extend((near..far).rev().map(|row| board.row(row)[far]));
        line.extend(board.row(near)[near..far].iter().rev());
    }
    line
}

/// The rings within hold `4 ring (ring - 1)` marbles, and this one has four legs of `2 ring`.
/// A spell hits the middle of a leg.
fn place_of_hit(direction: Direction, ring: usize) -> usize {
    let leg = match direction {
        Direction::Left => 0,
        Direction::Down => 1,
        Direction::Right => 2,
        Direction::Up => 3,
    };
    4 * ring * (ring - 1) + leg * 2 * ring + ring - 1
}

/// Cuts the ascending `gaps` out of the line, and turns each into a seam:
/// the new place of the marble that followed it.
fn close_gaps(line: &mut Vec<u8>, gaps: &mut Vec<Range<usize>>, seams: &mut Vec<usize>) {
    let mut removed = 0;
    for (index, gap) in gaps.iter().enumerate() {
        let next_gap = gaps.get(index + 1).map_or(line.len(), |next| next.start);
        removed += gap.len();
        line.copy_within(gap.end..next_gap, gap.end - removed);
        seams.push(gap.end - removed);
    }
    line.truncate(line.len() - removed);
    gaps.clear();
}

/// Turns the ascending `seams` into the runs across them that are long enough to explode.
fn find_long_runs(line: &[u8], seams: &mut Vec<usize>, runs: &mut Vec<Range<usize>>) {
    let mut run = 0..0;
    for seam in seams.drain(..).filter(|&seam| seam < line.len()) {
        if !run.contains(&seam) {
            let same = |marble: &&u8| **marble == line[seam];
            run.start = seam - line[..seam].iter().rev().take_while(same).count();
            run.end = seam + line[seam..].iter().take_while(same).count();
            if run.len() >= EXPLODING_RUN {
                runs.push(run.clone());
            }
        }
    }
}

/// Working room for the transform, kept from spell to spell.
struct Transformer {
    /// The line, with two empty places before it and one after.
    padded: [u8; ROOM],
    /// For each place, the pair that a run ending there turns into.
    pairs: [u16; ROOM],
    ends_run: [bool; ROOM],
}

impl Transformer {
    fn new() -> Self {
        Transformer { padded: [EMPTY; ROOM], pairs: [0; ROOM], ends_run: [false; ROOM] }
    }

    /// Replaces each run by its length and its number, and drops what exceeds `capacity`.
    ///
    /// No run is longer than three, so a place's pair follows from the two places before it, in a
    /// vectorised pass. Every pair is then copied, but the cursor moves on only where a run ends.
    fn transform(&mut self, line: &mut Vec<u8>, capacity: usize) {
        let Transformer { padded, pairs, ends_run } = self;
        padded[2..][..line.len()].copy_from_slice(line);
        padded[2 + line.len()] = EMPTY;
        for (place, &marble) in line.iter().enumerate() {
            let (second, third) = (padded[place + 1] == marble, padded[place] == marble);
            let length = 1 + u8::from(second) + u8::from(second & third);
            pairs[place] = u16::from_le_bytes([length, marble]);
            ends_run[place] = padded[place + 3] != marble;
        }
        let mut runs = 0;
        for place in 0..line.len() {
            pairs[runs % ROOM] = pairs[place];
            runs += usize::from(ends_run[place]);
        }
        line.resize(capacity.min(2 * runs), EMPTY);
        for (marbles, pair) in line.chunks_exact_mut(2).zip(pairs.iter()) {
            marbles.copy_from_slice(&pair.to_le_bytes());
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
