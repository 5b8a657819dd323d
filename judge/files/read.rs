//! Reads files and folders, within a limit and with errors that name them.

use crate::process::run::MEGABYTE;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use kit::tr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

pub const LARGEST_SOURCE: u64 = 16 * MEGABYTE;
/// Deep enough for `kim/week 3/src/main/java/Main.java`, and an end to a loop of links.
pub const DEEPEST: usize = 6;
/// What tools leave behind.
const BUILD_FOLDERS: [&str; 5] = ["target", "node_modules", "venv", "__pycache__", "build"];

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

/// What a folder holds, in natural order, less the `._NAME` and `.DS_Store` that macOS adds.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: Vec<fs::DirEntry> =
        fs::read_dir(folder).and_then(Iterator::collect).with_context(|| cannot_read(folder))?;
    let is_litter = |name: &[u8]| name.starts_with(b"._") || name == b".DS_Store";
    let kept = entries.iter().filter(|entry| !is_litter(entry.file_name().as_encoded_bytes()));
    Ok(kept
        .map(fs::DirEntry::path)
        .sorted_by(|a, b| alphanumeric_sort::compare_path(a, b))
        .collect())
}

/// The files in a folder and so many levels below it, less hidden ones and what tools leave behind.
pub fn files_in(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in entries(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            continue;
        }
        if path.is_file() {
            found.push(path);
        } else if path.is_dir() && depth > 0 && !BUILD_FOLDERS.contains(&&*name) {
            found.extend(files_in(&path, depth - 1)?);
        }
    }
    Ok(found)
}

pub fn read_start(path: &Path, length: u64) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    open(path)?.take(length).read_to_end(&mut start).with_context(|| cannot_read(path))?;
    Ok(start)
}

pub fn is_executable(path: &Path) -> bool {
    // A script, then Linux, Windows and two macOS formats. The C library would hand any other
    // file with the executable bit to a shell.
    const SIGNATURES: [&[u8]; 5] =
        [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    // These begin as an executable does.
    const PARTS: [&str; 4] = ["class", "o", "so", "dll"];
    let start = read_start(path, 64).unwrap_or_default();
    // An input may begin with such letters too.
    let is_text = !start.contains(&0) && !start.starts_with(b"#!/") && !start.starts_with(b"#! /");
    let is_part = path.extension().is_some_and(|end| PARTS.iter().any(|part| end == *part));
    SIGNATURES.iter().any(|signature| start.starts_with(signature)) && !is_text && !is_part
}

pub fn is_same(one: &Path, other: &Path) -> bool {
    one.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// The folder that holds a file.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
