//! The one value that describes a problem: its limits, its two methods, its inputs and its mistakes.

use crate::cost::Cost;
use crate::film::Film;
use crate::generate::{Generator, Scale};
use crate::mistake::Mistake;
use crate::shrink::Tester;
use crate::text::Text;
use crate::view::Recorder;
use shared::error::Result;
use shared::input::Scanner;
use std::io::Write;
use std::time::Duration;

/// The fields from `shrink` on may be left to [`Lesson::BLANK`].
pub struct Lesson {
    /// The crate's name: judge, number and name, joined by hyphens.
    pub package: &'static str,
    pub title: &'static str,
    pub limits: Limits,
    /// Made by [`files!`](crate::files). A fast solution in another language comes after the plain ones.
    pub files: &'static [(&'static str, &'static str)],
    pub fast: fn(&mut Scanner, &mut dyn Write) -> Result<()>,
    pub textbook: fn(&mut Scanner, &mut dyn Write, &mut Film) -> Result<()>,
    /// Made by [`stored!`](crate::stored): the worked example, and then the traps.
    pub stored: &'static [Stored],
    pub generators: &'static [Generator],
    /// Gives the input with the statement's spacing, or the reason, in English, that it is illegal.
    pub validate: fn(&[u8]) -> std::result::Result<String, String>,

    pub shrink: fn(&str, Tester),
    /// What the symbols in the frames mean.
    pub legend: Text,
    pub mistakes: &'static [Mistake],
    pub recorder: Option<Recorder>,
    pub cost: Option<Cost>,
    /// Each line of comment in the Python and Rust starters, less its sign.
    pub comments: &'static [Text],
    /// The comment on the solver of the Java and C++ starters, which stay in ASCII.
    pub solver_in_korean: &'static str,
    /// Each phrase of its own that `validate` and the solvers use: see [`reason`](crate::reason).
    pub reasons: &'static [Text],
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
    pub extra_time: ExtraTime,
    /// The judge does not publish them.
    pub assumed: bool,
}

impl Limits {
    /// Those of most problems on BOJ.
    pub const USUAL: Limits = Limits {
        time: Duration::from_secs(2),
        megabytes: 256,
        extra_time: ExtraTime::Usual,
        assumed: false,
    };
}

/// What the real judge allows the slower languages on this problem.
#[derive(Clone, Copy)]
pub enum ExtraTime {
    Usual,
    /// Every language gets the statement's limit.
    None,
    /// Python and PyPy get this limit, and the others their usual one.
    Python(Duration),
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    Fast,
    Textbook,
}

pub struct Stored {
    pub name: &'static str,
    pub input: &'static str,
    pub output: &'static str,
}

/// How one of a lesson's inputs is made.
#[derive(Clone, Copy)]
pub enum Recipe {
    Stored(&'static Stored),
    Generated(&'static Generator, u64),
}

/// Compiles in these files of the calling crate, each with its path.
#[macro_export]
macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)))),*]
    };
}

impl Lesson {
    pub const BLANK: Lesson = Lesson {
        package: "",
        title: "",
        limits: Limits::USUAL,
        files: &[],
        fast: |_, _| Ok(()),
        textbook: |_, _, _| Ok(()),
        stored: &[],
        generators: &[],
        validate: |_| Err("it has no validator".to_string()),
        shrink: |_, _| (),
        legend: Text::new("", ""),
        mistakes: &[],
        recorder: None,
        cost: None,
        comments: &[],
        solver_in_korean: "",
        reasons: &[],
    };

    /// `"1600"` for `boj-1600-monkey`.
    pub fn number(&self) -> &'static str {
        self.package.split('-').nth(1).unwrap_or(self.package)
    }

    /// `"monkey"` for `boj-1600-monkey`.
    pub fn name(&self) -> &'static str {
        self.package.splitn(3, '-').nth(2).unwrap_or(self.package)
    }

    pub fn file(&self, path: &str) -> Option<&'static str> {
        self.files.iter().find(|(own, _)| *own == path).map(|&(_, text)| text)
    }

    /// The stored case of this name, or else the first input of the generator.
    pub fn trap(&self, name: &str) -> Recipe {
        let stored = self.stored.iter().find(|case| case.name == name).map(Recipe::Stored);
        let generator = || self.generators.iter().find(|generator| generator.name == name);
        let recipe = stored.or_else(|| Some(Recipe::Generated(generator()?, 1)));
        recipe.unwrap_or_else(|| panic!("no stored case or generator is named {name}"))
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

impl Recipe {
    pub fn name(self) -> String {
        match self {
            Recipe::Stored(case) => case.name.to_string(),
            Recipe::Generated(generator, _) => generator.name.replace('_', "-"),
        }
    }

    /// A stored input comes before any generated one.
    pub fn scale(self) -> Option<Scale> {
        match self {
            Recipe::Stored(_) => None,
            Recipe::Generated(generator, _) => Some(generator.scale),
        }
    }

    pub fn input(self) -> String {
        match self {
            Recipe::Stored(case) => case.input.to_string(),
            Recipe::Generated(generator, seed) => generator.input(seed),
        }
    }
}
