//! The user's own folder of `NAME.in` and `NAME.out` files.

use crate::run::MEGABYTE;
use crate::suite::{Case, Illegal};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use shared::problem::Problem;
use std::fs;
use std::path::{Path, PathBuf};

const LARGEST_FILE: u64 = 256 * MEGABYTE;

/// The folder's inputs, by name.
pub fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: Vec<_> = fs::read_dir(folder)
        .and_then(Iterator::collect)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let is_input = |path: &PathBuf| {
        path.is_file() && path.extension().is_some_and(|extension| extension == "in")
    };
    let inputs = entries.iter().map(fs::DirEntry::path).filter(is_input).sorted().collect_vec();
    ensure!(!inputs.is_empty(), "{} holds no NAME.in file", folder.display());
    Ok(inputs)
}

/// The case, expecting `NAME.out` where there is one, and our answer otherwise.
pub fn load(problem: &Problem, input: &Path) -> Result<Result<Case, Illegal>> {
    let mut case = Case::new(problem, &read(input)?)?;
    let output = input.with_extension("out");
    if let Ok(case) = &mut case
        && output.is_file()
    {
        let text = String::from_utf8(read(&output)?).ok().filter(|text| !text.contains('\0'));
        let text =
            text.with_context(|| format!("{} is not UTF-8; save it as UTF-8", output.display()))?;
        // Every answer is lines of words, so spacing that came from a blog or an editor can go.
        let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
        let lines = text
            .split(['\n', '\r'])
            .map(|line| line.split(is_blank).filter(|word| !word.is_empty()).join(" "));
        case.expected = lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect();
    }
    Ok(case)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let file = fs::metadata(path).with_context(cannot_read)?;
    ensure!(file.is_file(), "{} is not a file", path.display());
    ensure!(
        file.len() <= LARGEST_FILE,
        "{} is larger than {} MB",
        path.display(),
        LARGEST_FILE / MEGABYTE
    );
    fs::read(path).with_context(cannot_read)
}
