//! The user's own inputs: a file, a folder of inputs and answers, or a case's name.

use super::flags::Flags;
use super::pairing::{Pair, Role, is_data, pairs, role};
use super::recipe;
use crate::files::read::{DEEPEST, cannot_read, files_in, is_executable, read, read_all, utf_8};
use crate::process::run::MEGABYTE;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::lesson::Recipe;
use kit::tr;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

const LARGEST_FILE: u64 = 256 * MEGABYTE;

#[derive(Clone)]
pub struct CaseFiles {
    pub name: String,
    pub input: PathBuf,
    pub answers: Vec<PathBuf>,
    /// Of a package's case.
    pub flags: Option<Arc<Flags>>,
    /// The case came with the problem, so its answer file is the authority.
    pub is_official: bool,
}

pub struct Listing {
    /// In natural order, so that 2 comes before 10.
    pub cases: Vec<CaseFiles>,
    /// What may hold a case, and is neither an input nor an input's answer.
    pub left_out: Vec<PathBuf>,
}

/// The cases in a folder and those within it, or the one that a file holds.
pub fn list(path: &Path) -> Result<Listing> {
    if !path.is_dir() {
        fs::metadata(path).with_context(|| cannot_read(path))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        let case = CaseFiles::new(name, path.into(), answers_to(path)?);
        return Ok(Listing { cases: vec![case], left_out: Vec::new() });
    }
    let mut left_out = data_in(path, DEEPEST)?;
    let inputs = left_out.iter().filter(|file| role(file) != Some(Role::Answer));
    let mut pairs = pairs(inputs.cloned().collect(), &left_out);
    pairs.retain(|pair| role(&pair.input).is_some() || !pair.answers.is_empty());
    ensure!(
        !pairs.is_empty(),
        tr!(
            "{path} holds no input, such as 1.in or input.txt",
            "{path} 폴더에 1.in, input.txt 같은 입력 파일이 없습니다",
            path = path.display()
        )
    );
    let taken: HashSet<_> =
        pairs.iter().flat_map(|it| it.answers.iter().chain([&it.input])).collect();
    left_out.retain(|file| !taken.contains(file));
    let case = |Pair { input, answers }| {
        let answers = answers.iter().map(|answer| path.join(answer)).collect();
        CaseFiles::new(name(&input), path.join(input), answers)
    };
    Ok(Listing { cases: pairs.into_iter().map(case).collect(), left_out })
}

/// Beside it, or in the `out` beside its `in`.
pub fn answers_to(input: &Path) -> Result<Vec<PathBuf>> {
    let whole = path::absolute(input)?;
    let mut parts = whole.iter().rev();
    let depth = usize::from(parts.nth(1).and_then(|folder| role(folder.as_ref())).is_some());
    let Some(top) = whole.ancestors().nth(depth + 1) else { return Ok(Vec::new()) };
    let (own, mut others) = (whole.strip_prefix(top)?, data_in(top, depth).unwrap_or_default());
    others.retain(|other| other != own);
    let rivals = others.iter().filter(|other| role(other) == Some(Role::Input)).cloned();
    let answers =
        pairs([own.into()].into_iter().chain(rivals).collect(), &others).remove(0).answers;
    let shown = input.ancestors().nth(depth + 1).unwrap_or(top);
    Ok(answers.iter().map(|answer| shown.join(answer)).collect())
}

/// As paths from `folder`. `a.out` may be a program.
fn data_in(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let files = files_in(folder, depth)?.into_iter().filter(|it| is_data(it) && !is_executable(it));
    Ok(files.filter_map(|file| Some(file.strip_prefix(folder).ok()?.into())).collect())
}

fn name(input: &Path) -> String {
    let is_numbered =
        input.extension().is_some_and(|end| end.to_string_lossy().contains(char::is_numeric));
    let name = if is_numbered { input.into() } else { input.with_extension("") };
    name.iter().map(|part| part.to_string_lossy()).join("/")
}

impl CaseFiles {
    pub fn new(name: String, input: PathBuf, answers: Vec<PathBuf>) -> Self {
        CaseFiles { name, input, answers, flags: None, is_official: false }
    }

    /// The input as it is stored.
    pub fn input(&self) -> Result<Vec<u8>> {
        read(&self.input, LARGEST_FILE)
    }

    pub fn answers(&self) -> Result<Vec<String>> {
        self.answers.iter().map(|path| utf_8(read(path, LARGEST_FILE)?, path)).collect()
    }
}

/// The case of the suite that `word` names, unless a file has that name.
pub fn case_named(lesson: Option<&Lesson>, word: &Path) -> Option<(String, Recipe)> {
    recipe::named(lesson?, word.to_str().filter(|_| !word.is_file())?)
}

/// A file, a case's name, or `-` for standard input.
pub fn open(lesson: Option<&Lesson>, word: &Path) -> Result<Box<dyn Read>> {
    if word == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    if let Some((_, recipe)) = case_named(lesson, word) {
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

/// The same, whole.
pub fn text(lesson: Option<&Lesson>, word: &Path) -> Result<Vec<u8>> {
    match word.is_file() {
        true => read(word, LARGEST_FILE),
        false => read_all(open(lesson, word)?, word, LARGEST_FILE),
    }
}
