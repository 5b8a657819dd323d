//! One value that describes a problem: its limits, its two methods and its inputs.

use super::film::Film;
use super::generate::Generator;
use super::shrink::Tester;
use crate::error::Result;
use crate::input::Scanner;
use std::io::Write;
use std::time::Duration;

pub struct Problem {
    /// The crate's name: judge, number and name, joined by hyphens.
    pub package: &'static str,
    pub title: &'static str,
    pub limits: Limits,
    /// The text of `main.rs`.
    pub source: &'static str,
    pub fast: fn(&mut Scanner, &mut dyn Write) -> Result<()>,
    pub textbook: fn(&mut Scanner, &mut dyn Write, &mut Film) -> Result<()>,
    /// What the symbols in the frames mean.
    pub legend: &'static str,
    /// The worked example, then tiny trap inputs. The generated cases are numbered after these, so
    /// a later trap goes in the catalogue of mistakes alone.
    pub examples: &'static [Example],
    pub generators: &'static [Generator],
    /// [`validate`](crate::instance::validate) for this problem.
    pub validate: fn(&[u8]) -> std::result::Result<String, String>,
    /// [`shrink`](crate::shrink::shrink) for this problem.
    pub shrink: fn(&str, Tester),
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
    /// The judge does not publish them.
    pub assumed: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    Fast,
    Textbook,
}

pub struct Example {
    pub name: &'static str,
    pub input: &'static str,
    pub output: &'static str,
}

/// Compiles in the calling crate's `tests/cases/NAME.in` and `NAME.out` for each name.
#[macro_export]
macro_rules! examples {
    ($($name:literal),* $(,)?) => {
        &[$($crate::problem::Example {
            name: $name,
            input: include_str!(concat!("../tests/cases/", $name, ".in")),
            output: include_str!(concat!("../tests/cases/", $name, ".out")),
        }),*]
    };
}

impl Problem {
    /// `"1600"` for `boj-1600-monkey`.
    pub fn number(&self) -> &'static str {
        self.package.split('-').nth(1).unwrap_or(self.package)
    }

    /// `"monkey"` for `boj-1600-monkey`.
    pub fn name(&self) -> &'static str {
        self.package.splitn(3, '-').nth(2).unwrap_or(self.package)
    }

    pub fn solve(&self, method: Method, input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
        match method {
            Method::Fast => (self.fast)(input, output),
            Method::Textbook => (self.textbook)(input, output, &mut Film::off()),
        }
    }

    /// The whole output for an input held in memory.
    pub fn answer(&self, method: Method, mut text: &[u8]) -> Result<String> {
        let mut output = Vec::new();
        self.solve(method, &mut Scanner::new(&mut text), &mut output)?;
        Ok(String::from_utf8_lossy(&output).into_owned())
    }
}
