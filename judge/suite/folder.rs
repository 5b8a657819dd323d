//! The user's own inputs: a file, a folder of `NAME.in` and `NAME.out` files, or a case's name.

use super::case::{Case, Illegal};
use super::recipe::{self, Recipe};
use crate::problems::Exercise;
use crate::process::run::MEGABYTE;
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use shared::instance::tidy_spacing;
use shared::problem::Problem;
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
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let others = entries(folder.unwrap_or(Path::new("."))).unwrap_or_default();
        return Ok(Listing { pairs: vec![pair(path.into(), &others)], left_out: Vec::new() });
    }
    let is_input = |path: &PathBuf| path.is_file() && has_extension(path, "in");
    let (inputs, mut left_out): (Vec<_>, Vec<_>) = entries(path)?.into_iter().partition(is_input);
    ensure!(!inputs.is_empty(), "{} holds no NAME.in file", path.display());
    let pairs = inputs.into_iter().map(|input| pair(input, &left_out)).collect_vec();
    left_out.retain(|other| !pairs.iter().any(|pair| pair.answer.as_ref() == Some(other)));
    Ok(Listing { pairs, left_out })
}

/// What a folder holds, in order of name, less the `._NAME` and `.DS_Store` that macOS adds.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: Vec<fs::DirEntry> = fs::read_dir(folder)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let is_litter = |name: &[u8]| name.starts_with(b"._") || name == b".DS_Store";
    let kept = entries.iter().filter(|entry| !is_litter(entry.file_name().as_encoded_bytes()));
    Ok(kept.map(fs::DirEntry::path).sorted().collect())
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

    /// The case, expecting the user's answer where there is one, and ours otherwise.
    pub fn load(&self, problem: &Problem) -> Result<Result<Case, Illegal>> {
        let mut case = Case::new(problem, &self.name(), &read(&self.input)?)?;
        if let (Ok(case), Some(answer)) = (&mut case, &self.answer) {
            let text = String::from_utf8(read(answer)?).ok().filter(|text| !text.contains('\0'));
            let text = text
                .with_context(|| format!("{} is not UTF-8; save it as UTF-8", answer.display()))?;
            case.expected = tidy_spacing(&text);
        }
        Ok(case)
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
    ensure!(!word.is_dir(), "{} is a folder, not an input file", word.display());
    let unknown = || format!("cannot open {}, and no case has that name", word.display());
    Ok(Box::new(File::open(word).with_context(unknown)?))
}

/// As [`open`], for an input that a program will be given.
pub fn legal_case(exercise: &Exercise, word: &Path) -> Result<Case> {
    let text = if word.is_file() { read(word)? } else { read_all(open(exercise, word)?, word)? };
    Case::new(exercise, &word.to_string_lossy(), &text)?
        .map_err(|reason| anyhow!("{} breaks the statement: {reason}", word.display()))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let file = fs::metadata(path).with_context(cannot_read)?;
    ensure!(file.is_file(), "{} is not a file", path.display());
    ensure!(file.len() <= LARGEST_FILE, too_large(path));
    fs::read(path).with_context(cannot_read)
}

fn read_all(source: impl Read, name: &Path) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    source.take(LARGEST_FILE + 1).read_to_end(&mut text)?;
    ensure!(text.len() as u64 <= LARGEST_FILE, too_large(name));
    Ok(text)
}

fn too_large(path: &Path) -> String {
    format!("{} is larger than {} MB", path.display(), LARGEST_FILE / MEGABYTE)
}
