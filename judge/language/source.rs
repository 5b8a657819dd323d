//! What the user hands us to judge.

use super::table::{LANGUAGES, Language};
use crate::process::os;
use crate::process::run::MEGABYTE;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

const LARGEST_SOURCE: u64 = 16 * MEGABYTE;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// `None` for an executable, whose text is then empty.
    pub language: Option<&'static Language>,
    /// The language was named, not taken from the extension.
    pub is_chosen: bool,
    pub text: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path, language: Option<&'static Language>) -> Result<Self> {
        let is_chosen = language.is_some();
        let language = language.or_else(|| Language::of(path));
        if language.is_none() {
            check_executable(path)?;
            return Ok(Source { path: path.into(), language, is_chosen, text: Vec::new() });
        }
        let text = read_start(path, LARGEST_SOURCE + 1)?;
        ensure!(text.len() as u64 <= LARGEST_SOURCE, "{} is larger than 16 MB", path.display());
        Ok(Source { path: path.into(), language, is_chosen, text })
    }

    pub fn ours(name: &str, language: &'static Language, text: &str) -> Self {
        Source { path: name.into(), language: Some(language), is_chosen: true, text: text.into() }
    }
}

/// Whether a file in a folder is someone's program, as notes and inputs are not.
pub fn is_program(path: &Path) -> bool {
    // We cannot build these, but their authors should not be left out without a word.
    const OTHERS: [&str; 6] = ["kt", "swift", "go", "cs", "rb", "ts"];
    let is_other =
        path.extension().is_some_and(|extension| OTHERS.iter().any(|other| extension == *other));
    path.is_file()
        && (Language::of(path).is_some() || is_other || is_executable(path).unwrap_or(false))
}

fn is_executable(path: &Path) -> Result<bool> {
    // A script, then Linux, Windows and two macOS formats. The C library would hand any other
    // file with the executable bit to a shell.
    const SIGNATURES: [&[u8]; 5] =
        [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    // These begin as an executable does.
    const PARTS: [&str; 4] = ["class", "o", "so", "dll"];
    let start = read_start(path, 4)?;
    let is_part =
        path.extension().is_some_and(|extension| PARTS.iter().any(|part| extension == *part));
    Ok(SIGNATURES.iter().any(|signature| start.starts_with(signature)) && !is_part)
}

fn check_executable(path: &Path) -> Result<()> {
    let extensions = LANGUAGES.iter().filter_map(|language| language.extensions.first());
    ensure!(
        is_executable(path)?,
        "{} is neither a source that we can build (.{}) nor an executable. \
         For another language, build it yourself: an executable works",
        path.display(),
        extensions.format(", .")
    );
    ensure!(
        os::may_execute(&path::absolute(path)?),
        "{} may not be run. Allow it with: chmod +x {}",
        path.display(),
        os::quote(&Path::new(".").join(path).to_string_lossy())
    );
    Ok(())
}

fn read_start(path: &Path, length: u64) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    ensure!(
        fs::metadata(path).with_context(cannot_read)?.is_file(),
        "{} is not a file",
        path.display()
    );
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(length).read_to_end(&mut start))
        .with_context(cannot_read)?;
    Ok(start)
}
