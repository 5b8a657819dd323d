//! Reads the user's crates in the checkout that the judge was started in.

use super::name::Name;
use crate::files::checkout::Checkout;
use crate::files::read::{entries, source_text};
use anyhow::{Result, anyhow};
use harness::manifest::{EXAMPLE, Fault, Manifest};
use kit::lesson::Limits;
use kit::tr;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone)]
pub struct OwnCrate {
    pub name: Name,
    pub folder: PathBuf,
    pub manifest: Manifest,
}

impl OwnCrate {
    pub fn all() -> Result<Vec<Self>> {
        OwnCrate::all_where(|_| true)
    }

    /// By its whole name, by `swea-1954`, or by its number on BOJ.
    pub fn named(word: &str) -> Result<Option<Self>> {
        let Some(wanted) = Name::parse(word) else { return Ok(None) };
        let is_meant = |name: &Name| {
            *name == wanted || (wanted.words().is_empty() && name.is_same_problem(&wanted))
        };
        Ok(OwnCrate::all_where(is_meant)?.into_iter().next())
    }

    /// No other crate is read, so a slip in one manifest does not stop the work on another.
    pub fn all_where(is_wanted: impl Fn(&Name) -> bool) -> Result<Vec<Self>> {
        let Some(checkout) = Checkout::here() else { return Ok(Vec::new()) };
        let folders = entries(&checkout.crates())?;
        let wanted =
            folders.iter().filter(|folder| name_of(folder).is_some_and(|it| is_wanted(&it)));
        wanted.filter_map(|folder| OwnCrate::read(folder).transpose()).collect()
    }

    /// `None` for a lesson, or for any other folder.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join("Cargo.toml");
        let Some(name) = name_of(folder).filter(|_| path.is_file()) else { return Ok(None) };
        let manifest = Manifest::parse(&source_text(&path)?).map_err(|fault| {
            let path = path.display();
            anyhow!(match fault {
                Fault::NotToml(words) => format!("{path}: {}", words.trim_end()),
                Fault::Key(key) => tr!(
                    "{path}: cannot use `{key}`. [package.metadata.judge] takes keys such as: {EXAMPLE}",
                    "{path}: `{key}` 항목을 쓸 수 없습니다. [package.metadata.judge]에 쓸 수 있는 항목의 예: {EXAMPLE}"
                ),
            })
        })?;
        Ok(manifest.map(|manifest| OwnCrate { name, folder: folder.into(), manifest }))
    }

    pub fn main(&self) -> PathBuf {
        self.folder.join("src").join("main.rs")
    }

    /// What stands for the crate in a command.
    pub fn word(&self) -> String {
        self.name.boj_number().map_or(self.name.to_string(), String::from)
    }

    /// The manifest's, where it has them, and else the `usual` ones.
    pub fn limits(&self, usual: Limits) -> Limits {
        let Manifest { seconds, megabytes, .. } = self.manifest;
        Limits {
            time: seconds.map_or(usual.time, Duration::from_secs_f64),
            megabytes: megabytes.unwrap_or(usual.megabytes),
            assumed: usual.assumed && (seconds.is_none() || megabytes.is_none()),
            ..usual
        }
    }
}

fn name_of(folder: &Path) -> Option<Name> {
    let word = folder.file_name()?.to_str()?;
    Name::parse(word).filter(|name| name.to_string() == word)
}
