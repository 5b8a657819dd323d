//! A checkout of this project. Its files may be newer than the copies that are compiled in.

use super::read::entries;
use anyhow::Result;
use kit::lesson::Lesson;
use std::env;
use std::path::{self, Path, PathBuf};

pub struct Checkout {
    root: PathBuf,
}

impl Checkout {
    /// The one that we were started in.
    pub fn here() -> Option<Self> {
        Checkout::around(Path::new("."))
    }

    pub fn around(path: &Path) -> Option<Self> {
        let is_root = |folder: &&Path| {
            folder.join("shared/src/lib.rs").is_file() && folder.join("crates").is_dir()
        };
        let path = path::absolute(path).ok()?;
        path.ancestors().find(is_root).map(|root| Checkout { root: shortened(root) })
    }

    /// A problem's crate, if this checkout has that.
    pub fn folder_of(&self, lesson: &Lesson) -> Option<PathBuf> {
        let folder = self.crates().join(lesson.package);
        folder.is_dir().then_some(folder)
    }

    pub fn library(&self) -> PathBuf {
        self.root.join("shared").join("src")
    }

    pub fn lock(&self) -> PathBuf {
        self.root.join("Cargo.lock")
    }

    /// The folder of the problems' crates.
    pub fn crates(&self) -> PathBuf {
        self.root.join("crates")
    }

    /// Each crate's `main.rs`.
    pub fn submissions(&self) -> Result<Vec<PathBuf>> {
        let crates = entries(&self.crates())?;
        let paths = crates.iter().map(|folder| folder.join("src").join("main.rs"));
        Ok(paths.filter(|path| path.is_file()).collect())
    }

    /// The solutions that `judge new --in-crate` began.
    pub fn own_solutions(&self) -> Result<Vec<PathBuf>> {
        let crates = entries(&self.crates())?;
        let folders = crates.iter().map(|folder| folder.join("src").join("bin"));
        let files = folders.flat_map(|folder| entries(&folder).unwrap_or_default());
        Ok(files.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect())
    }
}

/// A folder above the current one, as `..` would name it.
fn shortened(root: &Path) -> PathBuf {
    let here = env::current_dir().unwrap_or_default();
    here.strip_prefix(root).map_or(root.into(), |below| below.iter().map(|_| "..").collect())
}
