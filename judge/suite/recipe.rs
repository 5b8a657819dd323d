//! Cases that a program may be given, and each problem's fixed set of them.

use anyhow::{Result, anyhow};
use itertools::Itertools;
use shared::generate::{Generator, Scale};
use shared::problem::{Example, Method, Problem};
use std::fs::File;
use std::io::{self, Seek, Write};

/// An input that has passed the validator, with its answer.
pub struct Case {
    /// On disk, so that it does not add to the memory that a child inherits from us.
    input: File,
    pub expected: String,
}

/// Why an input breaks the statement.
pub type Illegal = String;

impl Case {
    /// The answer is the textbook method's, so it stays right while `main.rs` is being edited.
    pub fn new(problem: &Problem, text: &[u8]) -> Result<Result<Self, Illegal>> {
        let tidy = match (problem.validate)(text) {
            Ok(tidy) => tidy,
            Err(reason) => return Ok(Err(reason)),
        };
        let mut input = tempfile::tempfile()?;
        input.write_all(tidy.as_bytes())?;
        Ok(Ok(Case { input, expected: problem.answer(Method::Textbook, tidy.as_bytes())? }))
    }

    /// The input, from its start.
    pub fn open(&self) -> io::Result<File> {
        let mut input = self.input.try_clone()?;
        input.rewind()?;
        Ok(input)
    }

    pub fn text(&self) -> io::Result<String> {
        io::read_to_string(self.open()?)
    }
}

/// How to make one of our own inputs. Large ones are made only when their turn comes.
#[derive(Clone, Copy)]
pub enum Recipe {
    Example(&'static Example),
    Generated(&'static Generator, u64),
}

impl Recipe {
    pub fn name(self) -> String {
        match self {
            Recipe::Example(example) => example.name.to_string(),
            Recipe::Generated(generator, _) => generator.name.replace('_', "-"),
        }
    }

    pub fn input(self) -> String {
        match self {
            Recipe::Example(example) => example.input.to_string(),
            Recipe::Generated(generator, seed) => generator.input(seed),
        }
    }

    pub fn case(self, problem: &Problem) -> Result<Case> {
        Case::new(problem, self.input().as_bytes())?
            .map_err(|reason| anyhow!("our own input `{}` is illegal: {reason}", self.name()))
    }
}

/// The problem's suite, small cases first, under names that sort in that order.
pub fn suite(problem: &'static Problem) -> Vec<(String, Recipe)> {
    let generated = problem.generators.iter().sorted_by_key(|generator| generator.scale).flat_map(
        |generator| {
            let seeds = if generator.scale <= Scale::Medium { 1..=3 } else { 1..=1 };
            seeds.map(move |seed| Recipe::Generated(generator, seed))
        },
    );
    let recipes = problem.examples.iter().map(Recipe::Example).chain(generated);
    (1..)
        .zip(recipes)
        .map(|(number, recipe)| (format!("{number:02}-{}", recipe.name()), recipe))
        .collect()
}
