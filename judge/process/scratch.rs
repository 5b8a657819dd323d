//! The one folder that holds all our temporary files, so that any way out can remove them.

use anyhow::{Context, Result};
use kit::tr;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs, thread};
use tempfile::{NamedTempFile, TempDir, TempPath};

/// Windows cannot delete an executable for a moment after it has run.
const TRIES: usize = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(25);

static ROOT: Mutex<Option<PathBuf>> = Mutex::new(None);

fn root() -> Result<PathBuf> {
    let mut root = ROOT.lock().expect("no holder panics");
    if let Some(path) = &*root {
        return Ok(path.clone());
    }
    Ok(root.insert(TempDir::with_prefix("gridjudge-").with_context(no_room)?.keep()).clone())
}

pub fn folder() -> Result<TempDir> {
    TempDir::with_prefix_in("", root()?).with_context(no_room)
}

pub fn file(contents: &[u8]) -> Result<TempPath> {
    let mut file = NamedTempFile::with_prefix_in("", root()?).with_context(no_room)?;
    file.write_all(contents).with_context(no_room)?;
    Ok(file.into_temp_path())
}

pub fn remove_all() {
    let Some(root) = &*ROOT.lock().expect("no holder panics") else { return };
    for _ in 0..TRIES {
        if fs::remove_dir_all(root).is_ok() || !root.exists() {
            return;
        }
        thread::sleep(BETWEEN_TRIES);
    }
}

/// The context of any failure to write a temporary file.
pub fn no_room() -> String {
    tr!(
        "cannot write in the temporary folder {folder}",
        "임시 폴더에 쓸 수 없습니다: {folder}",
        folder = env::temp_dir().display()
    )
}
