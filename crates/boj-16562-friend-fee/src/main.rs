//! BOJ 16562: the least that it costs to befriend everyone, when a friend's friend comes free.
//!
//! Each group of friends costs its cheapest fee, so this is union-find, with the cheapest student
//! kept as the root of each group. Start by paying everyone. When two groups merge, the dearer root
//! goes under the cheaper one and its fee comes off the total, so no last pass is needed.
//!
//! Linking by fee instead of by size can build long chains, but path halving alone keeps a lookup
//! at O(log N) amortised: O(N + M log N) time, most of it spent reading, and O(N + M) memory.

use shared::error::Result;
use shared::input::Scanner;
use shared::numbers;
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

pub const MAX_STUDENTS: usize = 10_000;
pub const MAX_PAIRS: usize = 10_000;
pub const MAX_FEE: usize = 10_000;
pub const MAX_BUDGET: usize = 10_000_000;

/// An index into the fees, so counted from 0.
pub type Student = u16;

#[derive(Clone)]
pub struct School {
    pub budget: usize,
    pub fees: Vec<u16>,
    /// The pairs, end to end.
    pub friends: Vec<Student>,
}

impl School {
    pub fn pairs(&self) -> impl Iterator<Item = (Student, Student)> + '_ {
        self.friends.chunks_exact(2).map(|pair| (pair[0], pair[1]))
    }
}

pub fn read(input: &mut Scanner) -> Result<School> {
    let students = input.number("the number of students N", 1..=MAX_STUDENTS)?;
    let pair_count = input.number("the number of pairs M", 0..=MAX_PAIRS)?;
    let budget = input.number("the budget k", 1..=MAX_BUDGET)?;
    let mut fees = vec![0; students];
    numbers::read_list(input, "a fee", 1..=MAX_FEE, &mut fees)?;
    let mut friends = vec![0; 2 * pair_count];
    numbers::read_list(input, "a student", 1..=students, &mut friends)?;
    friends.iter_mut().for_each(|student| *student -= 1);
    Ok(School { budget, fees, friends })
}

// ---- Output ----

fn main() -> ExitCode {
    stdio::run(answer)
}

pub fn answer(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    match least_total(&read(input)?) {
        Some(total) => writeln!(output, "{total}")?,
        None => writeln!(output, "Oh no")?,
    }
    Ok(())
}

// ---- Method ----

/// The least that it costs to befriend everyone, or `None` if that is over the budget.
pub fn least_total(school: &School) -> Option<usize> {
    let fee = |student: Student| usize::from(school.fees[usize::from(student)]);
    let mut parents: Vec<Student> = (0..school.fees.len() as Student).collect();
    let mut total = school.fees.iter().map(|&fee| usize::from(fee)).sum();
    for (first, second) in school.pairs() {
        let (first, second) = (root(&mut parents, first), root(&mut parents, second));
        if first != second {
            let (cheaper, dearer) =
                if fee(first) <= fee(second) { (first, second) } else { (second, first) };
            parents[usize::from(dearer)] = cheaper;
            total -= fee(dearer);
        }
    }
    (total <= school.budget).then_some(total)
}

/// The cheapest student of the group. Path halving: each student passed moves up to its
/// grandparent, which flattens the tree with no recursion and no second walk.
fn root(parents: &mut [Student], mut student: Student) -> Student {
    loop {
        let parent = parents[usize::from(student)];
        let grandparent = parents[usize::from(parent)];
        if parent == grandparent {
            return parent;
        }
        parents[usize::from(student)] = grandparent;
        student = grandparent;
    }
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
