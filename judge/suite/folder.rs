//! The user's own inputs: a file, a folder of `NAME.in` and `NAME.out` files, or a case's name.

use super::case::Case;
use super::recipe::{self, Recipe};
use crate::files::read::{cannot_read, entries, read, read_all, utf_8};
use crate::problems::Exercise;
use crate::process::run::MEGABYTE;
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use shared::tr;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 256 * MEGABYTE;
const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

pub struct Pair {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

pub struct Listing {
    /// In order of name.
    pub pairs: Vec<Pair>,
    /// What is neither an input nor an input's answer.
    pub left_out: Vec<PathBuf>,
}

/// The cases in a folder, or the one that a file holds.
pub fn list(path: &Path) -> Result<Listing> {
    if !path.is_dir() {
        fs::metadata(path).with_context(|| cannot_read(path))?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let others = entries(folder.unwrap_or(Path::new("."))).unwrap_or_default();
        return Ok(Listing { pairs: vec![pair(path.into(), &others)], left_out: Vec::new() });
    }
    let is_input = |path: &PathBuf| path.is_file() && has_extension(path, "in");
    let (inputs, mut left_out): (Vec<_>, Vec<_>) = entries(path)?.into_iter().partition(is_input);
    ensure!(
        !inputs.is_empty(),
        tr!(
            "{path} holds no NAME.in file",
            "{path} 폴더에 NAME.in 파일이 없습니다",
            path = path.display()
        )
    );
    let pairs = inputs.into_iter().map(|input| pair(input, &left_out)).collect_vec();
    left_out.retain(|other| !pairs.iter().any(|pair| pair.answer.as_ref() == Some(other)));
    Ok(Listing { pairs, left_out })
}

fn pair(input: PathBuf, others: &[PathBuf]) -> Pair {
    let namesakes = others.iter().filter(|other| {
        other.file_stem() == input.file_stem() && other.file_name() != input.file_name()
    });
    let answer = ANSWER_EXTENSIONS
        .iter()
        .find_map(|extension| namesakes.clone().find(|other| has_extension(other, extension)));
    Pair { answer: answer.cloned(), input }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

impl Pair {
    pub fn name(&self) -> String {
        self.input.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The input as it is stored.
    pub fn input(&self) -> Result<Vec<u8>> {
        read(&self.input, LARGEST_FILE)
    }

    pub fn answer(&self) -> Result<Option<String>> {
        self.answer.as_ref().map(|path| utf_8(read(path, LARGEST_FILE)?, path)).transpose()
    }
}

/// The case of the suite that `word` names, unless a file has that name.
pub fn case_named(exercise: &Exercise, word: &Path) -> Option<(String, Recipe)> {
    recipe::named(exercise, word.to_str().filter(|_| !word.is_file())?)
}

/// A file, a case's name, or `-` for standard input.
pub fn open(exercise: &Exercise, word: &Path) -> Result<Box<dyn Read>> {
    if word == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    if let Some((_, recipe)) = case_named(exercise, word) {
        return Ok(Box::new(Cursor::new(recipe.input())));
    }
    let path = word.display();
    ensure!(
        !word.is_dir(),
        tr!("{path} is a folder, not an input file", "입력 파일이 아니라 폴더입니다: {path}")
    );
    let unknown = || {
        tr!(
            "cannot open {path}, and no case has that name",
            "파일을 열 수 없고, 그런 이름의 케이스도 없습니다: {path}"
        )
    };
    Ok(Box::new(File::open(word).with_context(unknown)?))
}

/// As [`open`], for an input that a program will be given.
pub fn legal_case(exercise: &Exercise, word: &Path) -> Result<Case> {
    let text = match word.is_file() {
        true => read(word, LARGEST_FILE)?,
        false => read_all(open(exercise, word)?, word, LARGEST_FILE)?,
    };
    let path = word.to_string_lossy();
    Case::new(exercise, &path, &text)?.map_err(|reason| {
        anyhow!(tr!(
            "{path} breaks the statement: {reason}",
            "{path} 입력은 문제의 조건에 맞지 않습니다: {reason}"
        ))
    })
}
