//! A text that is kept until the report, on disk unless it is short.

use super::scratch;
use anyhow::Result;
use std::borrow::Cow;
use std::sync::Arc;
use std::{fs, io};
use tempfile::TempPath;

/// About what a file's name takes, so that our memory does not grow with what the cases hold.
const SHORT: usize = 128;

#[derive(Clone)]
pub enum Stash {
    Short(String),
    Long { file: Arc<TempPath>, bytes: usize },
}

impl Stash {
    pub fn of(text: &str) -> Result<Self> {
        Ok(match text.len() {
            ..=SHORT => Stash::Short(text.into()),
            bytes => Stash::Long { file: scratch::file(text.as_bytes())?.into(), bytes },
        })
    }

    pub fn bytes(&self) -> usize {
        match self {
            Stash::Short(text) => text.len(),
            Stash::Long { bytes, .. } => *bytes,
        }
    }

    /// For a verdict, which must not rest on a text that was lost.
    pub fn read(&self) -> io::Result<Cow<'_, str>> {
        match self {
            Stash::Short(text) => Ok(text.into()),
            Stash::Long { file, .. } => fs::read_to_string(&**file).map(Cow::from),
        }
    }

    /// For a report.
    pub fn text(&self) -> Cow<'_, str> {
        self.read().unwrap_or_default()
    }
}
