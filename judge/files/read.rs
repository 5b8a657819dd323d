//! Reads files and folders, within a limit and with errors that name them.

use crate::process::run::MEGABYTE;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use shared::tr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

pub const LARGEST_SOURCE: u64 = 16 * MEGABYTE;

pub fn cannot_read(path: &Path) -> String {
    tr!("cannot read {path}", "읽을 수 없습니다: {path}", path = path.display())
}

/// A plain file, so that a pipe or a device cannot keep us waiting.
pub fn open(path: &Path) -> Result<File> {
    ensure!(
        fs::metadata(path).with_context(|| cannot_read(path))?.is_file(),
        tr!("{path} is not a file", "파일이 아닙니다: {path}", path = path.display())
    );
    File::open(path).with_context(|| cannot_read(path))
}

pub fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let file = open(path)?;
    ensure!(file.metadata()?.len() <= most_bytes, too_large(path, most_bytes));
    read_all(file, path, most_bytes)
}

pub fn read_all(source: impl Read, name: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut text).with_context(|| cannot_read(name))?;
    ensure!(text.len() as u64 <= most_bytes, too_large(name, most_bytes));
    Ok(text)
}

fn too_large(path: &Path, most_bytes: u64) -> String {
    let (path, size) = (path.display(), most_bytes / MEGABYTE);
    tr!("{path} is larger than {size} MB", "{path} 파일이 {size} MB보다 큽니다")
}

/// UTF-16 with no byte order mark can be valid UTF-8, full of NULs.
pub fn as_utf_8(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))
}

pub fn utf_8(bytes: Vec<u8>, path: &Path) -> Result<String> {
    as_utf_8(&bytes).map(String::from).with_context(|| {
        tr!(
            "{path} is not UTF-8; save it as UTF-8",
            "{path} 파일은 UTF-8이 아닙니다. UTF-8로 저장해 주세요",
            path = path.display()
        )
    })
}

pub fn source_text(path: &Path) -> Result<String> {
    utf_8(read(path, LARGEST_SOURCE)?, path)
}

/// What a folder holds, in order of name, less the `._NAME` and `.DS_Store` that macOS adds.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: Vec<fs::DirEntry> =
        fs::read_dir(folder).and_then(Iterator::collect).with_context(|| cannot_read(folder))?;
    let is_litter = |name: &[u8]| name.starts_with(b"._") || name == b".DS_Store";
    let kept = entries.iter().filter(|entry| !is_litter(entry.file_name().as_encoded_bytes()));
    Ok(kept.map(fs::DirEntry::path).sorted().collect())
}

/// The folder that holds a file.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
