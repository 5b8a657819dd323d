//! An input that has passed the validator, with its answer.

use crate::process::run::no_room;
use anyhow::{Context, Result};
use shared::problem::{Method, Problem};
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use tempfile::{NamedTempFile, TempPath};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// On disk, so that it does not add to the memory that a child inherits from us.
    input: Arc<TempPath>,
    pub expected: String,
    /// The words of the input.
    pub size: usize,
}

/// Why an input breaks the statement.
pub type Illegal = String;

impl Case {
    /// The answer is the textbook method's, which shares only the parser with `main.rs`.
    pub fn new(problem: &Problem, name: &str, text: &[u8]) -> Result<Result<Self, Illegal>> {
        let tidy = match (problem.validate)(text) {
            Ok(tidy) => tidy,
            Err(reason) => return Ok(Err(reason)),
        };
        Case::stored(name, &tidy, problem.answer(Method::Textbook, tidy.as_bytes())?).map(Ok)
    }

    /// A case whose answer was found by other means.
    pub fn stored(name: &str, input: &str, expected: String) -> Result<Self> {
        let mut file = NamedTempFile::with_prefix("gridjudge-").with_context(no_room)?;
        file.write_all(input.as_bytes()).with_context(no_room)?;
        let size = input.split_ascii_whitespace().count();
        Ok(Case { name: name.to_string(), input: file.into_temp_path().into(), expected, size })
    }

    pub fn path(&self) -> &Path {
        &self.input
    }

    pub fn text(&self) -> io::Result<String> {
        fs::read_to_string(self.path())
    }
}
