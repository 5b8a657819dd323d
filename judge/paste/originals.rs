//! The files of a problem's crate: those of the checkout that we are in, or else our copies of them.

use crate::files::checkout::Checkout;
use crate::files::read::source_text;
use crate::language::table::Language;
use anyhow::Result;
use kit::lesson::Lesson;
use kit::text::Text;
use std::path::{Path, PathBuf};

pub const FAST: &str = "src/main.rs";
pub const TEXTBOOK: &str = "src/textbook.rs";
pub const FORMAT: &str = "src/lesson/format.rs";
pub const GUIDE: Text = Text::new("README.md", "README.ko.md");

pub struct Original {
    /// Only the name, outside a checkout.
    pub path: PathBuf,
    pub text: String,
}

impl Original {
    pub fn of(lesson: &Lesson, name: &str) -> Result<Self> {
        Ok(match Checkout::here().and_then(|checkout| checkout.folder_of(lesson)) {
            Some(folder) => {
                let path = name.split('/').fold(folder, |path, part| path.join(part));
                Original {
                    text: source_text(&path)?.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
                    path,
                }
            }
            None => Original {
                path: name.rsplit('/').take(1).collect(),
                text: lesson.file(name).unwrap_or_default().into(),
            },
        })
    }

    /// Our solution in a language other than Rust. Where there is only one, it serves as both the
    /// plain and the fast one.
    pub fn in_language(
        lesson: &Lesson,
        language: &Language,
        is_plain: bool,
    ) -> Result<Option<Self>> {
        let is_it =
            |name: &&str| Language::of(Path::new(name)).is_some_and(|own| language.takes(own));
        let mut names = lesson.files.iter().map(|&(name, _)| name);
        let name = if is_plain { names.find(is_it) } else { names.rfind(is_it) };
        name.map(|name| Original::of(lesson, name)).transpose()
    }
}

/// The checkout's file of this name, if it has changed since we were built.
pub fn changed(lesson: &Lesson, name: &str) -> Option<PathBuf> {
    let Original { path, text } = Original::of(lesson, name).ok()?;
    (!text.lines().eq(lesson.file(name)?.lines())).then_some(path)
}
