//! An input that has passed the validator, with its answer.

use super::site::Site;
use super::verdict::{Verdict, same_words, within};
use crate::problems::Exercise;
use crate::process::{scratch, stash::Stash};
use anyhow::Result;
use shared::film::Film;
use shared::input::Scanner;
use shared::problem::{Method, Problem};
use std::fs;
use std::io;
use std::path::Path;
use std::sync::Arc;
use tempfile::TempPath;

#[derive(Clone)]
pub struct Case {
    pub name: String,
    input: Arc<TempPath>,
    pub expected: Stash,
    pub check: Check,
    /// The words of the input.
    pub size: usize,
    /// No sensible method takes long on it.
    pub is_light: bool,
}

/// How an output is held to the expected one.
#[derive(Clone, Copy, PartialEq)]
pub enum Check {
    Exact,
    /// Real numbers may be off by this much, or by this part of themselves.
    Within(f64),
    /// The answer is not known.
    None,
}

/// Why an input breaks the statement.
pub type Illegal = String;

impl Case {
    /// The answer is the textbook method's, which shares only the parser with `main.rs`.
    pub fn new(problem: &Exercise, name: &str, text: &[u8]) -> Result<Result<Self, Illegal>> {
        let tidy = match (problem.validate)(text) {
            Ok(tidy) => tidy,
            Err(reason) => return Ok(Err(reason)),
        };
        let answer = match problem.is_own() {
            true => String::new(),
            false => problem.answer(Method::Textbook, tidy.as_bytes())?,
        };
        Case::stored(problem, name, &tidy, &answer).map(Ok)
    }

    /// A case whose answer was found by other means.
    pub fn stored(problem: &Problem, name: &str, input: &str, expected: &str) -> Result<Self> {
        let size = input.split_ascii_whitespace().count();
        let (name, is_light) = (name.to_string(), is_light(problem, input));
        let (input, expected) = (scratch::file(input.as_bytes())?.into(), Stash::of(expected)?);
        Ok(Case { name, input, expected, check: Check::Exact, size, is_light })
    }

    pub fn checked(self, check: Check) -> Self {
        Case { check, ..self }
    }

    /// Of a program that ended well.
    pub fn verdict(&self, site: &Site, output: &str) -> Result<Verdict> {
        let expected = self.expected.read()?;
        Ok(match self.check {
            _ if expected == output => Verdict::Accepted,
            Check::None => Verdict::Accepted,
            _ if self.matches(&expected, output) => Verdict::of_spacing(site, &expected, output),
            _ => Verdict::WrongAnswer,
        })
    }

    /// However it is spaced.
    pub fn is_answer(&self, output: &str) -> bool {
        self.matches(&self.expected.text(), output)
    }

    /// The same for any part of the answer.
    pub fn matches(&self, expected: &str, output: &str) -> bool {
        match self.check {
            Check::Exact => same_words(expected, output),
            Check::Within(tolerance) => within(tolerance, expected, output),
            Check::None => true,
        }
    }

    pub fn path(&self) -> &Path {
        &self.input
    }

    pub fn text(&self) -> io::Result<String> {
        fs::read_to_string(self.path())
    }
}

/// Its text is short, and so is the textbook's run: ten numbers can ask for a thousand years.
fn is_light(problem: &Problem, input: &str) -> bool {
    const MOST_BYTES: usize = 600;
    const MOST_FRAMES: usize = 200;
    let mut frames = 0;
    input.len() <= MOST_BYTES
        && (problem.textbook)(
            &mut Scanner::new(&mut input.as_bytes()),
            &mut io::sink(),
            &mut Film::shown_to(&mut |_| frames += 1),
        )
        .is_ok()
        && (1..=MOST_FRAMES).contains(&frames)
}
