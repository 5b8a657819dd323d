//! Writes files whole or not at all: each is written beside its place, and then renamed.

use super::read::folder_of;
use anyhow::{Context, Result};
use kit::tr;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::{Builder, TempPath};

/// Replaces whatever is there. A full disk leaves every file as it was.
pub fn replace_all(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    let mut staged = Vec::new();
    for (path, contents) in files {
        // A link has to stay a link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.clone());
        let copy = stage(&target, contents.as_ref()).with_context(|| cannot_write(path))?;
        staged.push((copy, target));
    }
    for (copy, target) in staged {
        copy.persist(&target).with_context(|| cannot_write(&target))?;
    }
    Ok(())
}

pub fn replace(path: &Path, contents: &str) -> Result<()> {
    // A device or a pipe, such as /dev/null, is to be written to and not replaced.
    if path.exists() && !path.is_file() {
        return fs::write(path, contents).with_context(|| cannot_write(path));
    }
    replace_all(&[(path.to_path_buf(), contents)])
}

/// Writes a new file. False if the name is taken.
pub fn create(path: &Path, contents: &str) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match stage(path, contents.as_bytes()).and_then(|copy| Ok(copy.persist_noclobber(path)?)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        written => written.map(|()| true).with_context(|| cannot_write(path)),
    }
}

pub fn cannot_write(path: &Path) -> String {
    tr!("cannot write {path}", "쓸 수 없습니다: {path}", path = path.display())
}

fn stage(path: &Path, contents: &[u8]) -> io::Result<TempPath> {
    // Made as any new file is, since a temporary one would be private.
    let mut file = Builder::new().make_in(folder_of(path), |copy| fs::File::create_new(copy))?;
    file.as_file_mut().write_all(contents)?;
    if let Ok(old) = fs::metadata(path) {
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_failure_leaves_every_file_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let [old, impossible] = ["old", "missing/new"].map(|name| folder.path().join(name));
        assert!(create(&old, "mine").unwrap() && !create(&old, "ours").unwrap());
        assert!(replace_all(&[(old.clone(), "ours"), (impossible, "ours")]).is_err());
        assert_eq!(fs::read_to_string(old).unwrap(), "mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
