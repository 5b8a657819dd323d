//! Keeps the executables of helpers in the user's cache folder, since one can take ten seconds to build.

use std::env::consts::{ARCH, EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use uuid::Uuid;

/// Where the executable of these `contents` is kept, if there is such a folder.
pub fn place(contents: &[&[u8]]) -> Option<PathBuf> {
    let ours = [env!("CARGO_PKG_VERSION"), ARCH].map(str::as_bytes);
    let key =
        ours.iter().chain(contents).fold(Uuid::NAMESPACE_OID, |key, it| Uuid::new_v5(&key, it));
    Some(dirs::cache_dir()?.join("gridjudge").join(format!("{key}{EXE_SUFFIX}")))
}

/// Whole or not at all. If that fails, it is only built again next time.
pub fn keep(executable: &Path, place: &Path) -> Option<()> {
    fs::create_dir_all(place.parent()?).ok()?;
    let copy = tempfile::NamedTempFile::new_in(place.parent()?).ok()?.into_temp_path();
    fs::copy(executable, &copy).ok()?;
    copy.persist(place).ok()
}
