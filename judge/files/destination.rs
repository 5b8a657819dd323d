//! Where a picture or an input may be written: never over a program, or other work of the user's.

use super::cache::Key;
use super::read::{self, folder_of};
use crate::language::source::is_program;
use anyhow::{Result, ensure};
use kit::tr;
use std::path::{Path, PathBuf};

/// Refuses a hopeless `flag` before the work, not after it. `is_replaceable` sees an old file's start.
pub fn check(flag: &str, path: &Path, is_replaceable: impl Fn(&[u8]) -> bool) -> Result<()> {
    let name = path.display();
    ensure!(
        !path.is_dir(),
        tr!("{flag} {name} is a folder, not a file", "{flag} {name}: 파일이 아니라 폴더입니다")
    );
    ensure!(
        folder_of(path).is_dir(),
        tr!("the folder of {flag} {name} does not exist", "{flag} {name}: 저장할 폴더가 없습니다")
    );
    if path.is_file() {
        let old = read::read_start(path, read::LARGEST_SOURCE)?;
        ensure!(
            !is_program(&path.canonicalize()?) && !is_program(path) && is_replaceable(&old),
            tr!(
                "{flag} would overwrite {name}, which may be your own work. Choose another name",
                "{flag} {name}: 직접 만든 것일 수 있는 파일을 덮어쓰게 됩니다. 다른 이름을 고르세요"
            )
        );
    }
    Ok(())
}

/// Marks a text as one that the judge wrote. With no validator, nothing else tells that.
fn mark(text: &[u8]) -> Key {
    Key::new("counterexample").and(text)
}

pub fn is_a_counterexample(text: &[u8]) -> bool {
    mark(text).get().is_some()
}

/// Saves an input at a `path` that has been [checked](check).
pub fn replace_counterexample(path: &Path, input: &str) -> Result<()> {
    mark(input.as_bytes()).put(&[]);
    super::write::replace(path, input)
}

/// Saves an input under a new name in this folder, unless such a file holds it already.
pub fn save_counterexample(problem: &str, input: &str) -> Result<PathBuf> {
    let holds_it = |path: &PathBuf| {
        // An editor or Git may have changed its line ends.
        let old = || read::read(path, 2 * input.len() as u64 + 2).unwrap_or_default();
        path.to_string_lossy().starts_with(&format!("counterexample-{problem}-"))
            && path.extension().is_some_and(|end| end == "in")
            && String::from_utf8_lossy(&old()).lines().eq(input.lines())
    };
    mark(input.as_bytes()).put(&[]);
    let here = read::entries(Path::new("."))?;
    let mut names = here.iter().filter_map(|path| path.file_name().map(PathBuf::from));
    if let Some(path) = names.find(holds_it) {
        return Ok(path);
    }
    let mut count = 0;
    loop {
        count += 1;
        let path = PathBuf::from(format!("counterexample-{problem}-{count}.in"));
        if super::write::create(&path, input)? {
            return Ok(path);
        }
    }
}
