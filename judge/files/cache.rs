//! Keeps what is slow to make in the user's cache folder. An entry opens with a checksum, so a
//! damaged one is a miss. Any failure here only means that the work is done again.

use itertools::Itertools;
use std::env::consts::ARCH;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;
use uuid::Uuid;

const MOST_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: u64 = 20_000;
/// Listing the folder is slow, so its size is checked at the first write and then only this often.
const BYTES_BETWEEN_SWEEPS: u64 = MOST_BYTES / 16;

/// Names an entry by all that its contents depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(Uuid);

impl Key {
    pub fn new(kind: &str) -> Self {
        Key(Uuid::NAMESPACE_OID).and(env!("CARGO_PKG_VERSION")).and(ARCH).and(kind)
    }

    pub fn and(self, part: impl AsRef<[u8]>) -> Self {
        Key(Uuid::new_v5(&self.0, part.as_ref()))
    }

    pub fn with(self, other: Key) -> Self {
        self.and(other.0)
    }

    pub fn get(self) -> Option<Vec<u8>> {
        self.read_in(&folder()?)
    }

    pub fn put(self, contents: &[u8]) {
        static UNSWEPT: AtomicU64 = AtomicU64::new(BYTES_BETWEEN_SWEEPS);
        let Some(folder) = folder() else { return };
        self.write_in(&folder, contents);
        if UNSWEPT.fetch_add(contents.len() as u64, Relaxed) >= BYTES_BETWEEN_SWEEPS {
            UNSWEPT.store(0, Relaxed);
            sweep(&folder, MOST_BYTES - BYTES_BETWEEN_SWEEPS);
        }
    }

    /// Texts hold no NUL.
    pub fn put_texts(self, texts: &[String]) {
        self.put(texts.join("\0").as_bytes())
    }

    pub fn get_texts(self) -> Option<Vec<String>> {
        Some(String::from_utf8(self.get()?).ok()?.split('\0').map(String::from).collect())
    }

    /// An entry that another program writes and reads in place, so it has no checksum.
    /// `make` is asked to write a missing one, and tells whether it did.
    pub fn file(self, extension: &str, make: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
        let folder = folder()?;
        let path = folder.join(format!("{}.{extension}", self.0));
        if let Ok(file) = File::options().write(true).open(&path) {
            let _ = file.set_modified(SystemTime::now());
            return Some(path);
        }
        fs::create_dir_all(&folder).ok()?;
        let new = tempfile::NamedTempFile::with_prefix_in(format!("{}.", self.0), &folder).ok()?;
        let new = new.into_temp_path();
        make(&new).then(|| new.persist(&path).ok())??;
        Some(path)
    }

    fn checksum(self, contents: &[u8]) -> [u8; 8] {
        fingerprint((self, contents)).to_le_bytes()
    }

    fn read_in(self, folder: &Path) -> Option<Vec<u8>> {
        let path = folder.join(self.0.to_string());
        let entry = fs::read(&path).ok()?;
        let (checksum, contents) = entry.split_first_chunk()?;
        // The time of the last use decides what a sweep keeps.
        let _ = File::options().write(true).open(path).map(|it| it.set_modified(SystemTime::now()));
        (*checksum == self.checksum(contents)).then(|| contents.into())
    }

    fn write_in(self, folder: &Path, contents: &[u8]) -> Option<()> {
        fs::create_dir_all(folder).ok()?;
        let mut entry =
            tempfile::NamedTempFile::with_prefix_in(format!("{}.", self.0), folder).ok()?;
        entry.write_all(&self.checksum(contents)).and_then(|()| entry.write_all(contents)).ok()?;
        entry.persist(folder.join(self.0.to_string())).ok().map(drop)
    }
}

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("gridjudge"))
}

/// Keeps the most recently used entries that fit. A file that is not named by a key is left alone.
fn sweep(folder: &Path, most_bytes: u64) {
    let entries = fs::read_dir(folder).into_iter().flatten().filter_map(|entry| {
        let path = entry.ok()?.path();
        Uuid::try_parse(path.file_stem()?.to_str()?).ok()?;
        let facts = path.metadata().ok()?;
        Some((facts.modified().ok()?, facts.len(), path))
    });
    let mut kept = 0;
    for (_, bytes, path) in entries.sorted().rev() {
        kept += bytes.max(most_bytes / MOST_ENTRIES);
        if kept > most_bytes {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn an_emptied_changed_or_misplaced_entry_is_a_miss() {
        let (folder, key, other) = (tempfile::tempdir().unwrap(), Key::new("a"), Key::new("b"));
        let (folder, path) = (folder.path(), folder.path().join(key.0.to_string()));
        key.write_in(folder, b"checker");
        assert_eq!(key.read_in(folder).unwrap(), b"checker");
        let whole = fs::read(&path).unwrap();
        fs::write(folder.join(other.0.to_string()), &whole).unwrap();
        assert_eq!(other.read_in(folder), None);
        for damaged in [&[][..], &whole[..8], &whole[..12], &[&whole[..], b"!"].concat()] {
            fs::write(&path, damaged).unwrap();
            assert_eq!(key.read_in(folder), None);
        }
    }

    #[test]
    fn a_sweep_keeps_the_entries_last_used_and_other_files() {
        let (folder, keys) = (tempfile::tempdir().unwrap(), ["a", "b", "c"].map(Key::new));
        let folder = folder.path();
        fs::write(folder.join("notes.txt"), [0; 500]).unwrap();
        for (age, key) in (1..).zip(keys) {
            key.write_in(folder, &[0; 92]);
            let entry = File::options().write(true).open(folder.join(key.0.to_string())).unwrap();
            entry.set_modified(SystemTime::now() - Duration::from_secs(100 * age)).unwrap();
        }
        keys[2].read_in(folder);
        sweep(folder, 200);
        assert_eq!(keys.map(|key| key.read_in(folder).is_some()), [true, false, true]);
        assert!(folder.join("notes.txt").exists());
    }
}
