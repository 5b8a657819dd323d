//! Where a picture or an input may be written: never over a program, or other work of the user's.

use super::read::{self, folder_of};
use crate::language::source::is_program;
use anyhow::{Context, Result, ensure};
use shared::tr;
use std::io::Read;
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
        let mut start = Vec::new();
        read::open(path)?
            .take(4096)
            .read_to_end(&mut start)
            .with_context(|| read::cannot_read(path))?;
        ensure!(
            !is_program(&path.canonicalize()?)
                && !is_program(path)
                && (start.is_empty() || is_replaceable(&start)),
            tr!(
                "{flag} would overwrite {name}, which is another kind of file. Choose another name",
                "{flag} {name}: 다른 종류의 파일을 덮어쓰게 됩니다. 다른 이름을 고르세요"
            )
        );
    }
    Ok(())
}

pub fn is_same(one: &Path, other: &Path) -> bool {
    one.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Saves an input under a new name in this folder, unless such a file holds it already.
pub fn save_counterexample(problem: &str, input: &str) -> Result<PathBuf> {
    let mut count = 0;
    loop {
        count += 1;
        let path = PathBuf::from(format!("counterexample-{problem}-{count}.in"));
        let is_there =
            read::read(&path, input.len() as u64).is_ok_and(|old| old == input.as_bytes());
        if is_there || super::write::create(&path, input)? {
            return Ok(path);
        }
    }
}
