//! The files of a problem's crate: those of the checkout that we are in, or else our copies of them.

use crate::files::checkout::Checkout;
use crate::files::read::source_text;
use crate::language::table::Language;
use crate::problems::Exercise;
use anyhow::Result;
use std::path::{Path, PathBuf};

pub const FAST: &str = "main.rs";
pub const TEXTBOOK: &str = "textbook.rs";
pub const FORMAT: &str = "format.rs";

pub struct Original {
    /// Only the name, outside a checkout.
    pub path: PathBuf,
    pub text: String,
}

impl Original {
    pub fn of(exercise: &Exercise, name: &str) -> Result<Self> {
        Ok(match Checkout::here().and_then(|checkout| checkout.sources(exercise)) {
            Some(folder) => {
                let path = folder.join(name);
                Original {
                    text: source_text(&path)?.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
                    path,
                }
            }
            None => Original { path: name.into(), text: built_in(exercise, name).into() },
        })
    }

    /// Our solution in a language other than Rust. Where there is only one, it serves as both the
    /// plain and the fast one.
    pub fn in_language(
        exercise: &Exercise,
        language: &Language,
        is_plain: bool,
    ) -> Result<Option<Self>> {
        let is_it =
            |name: &&str| Language::of(Path::new(name)).is_some_and(|own| language.takes(own));
        let mut names = exercise.lesson.solutions.iter().map(|&(name, _)| name);
        let name = if is_plain { names.find(is_it) } else { names.rfind(is_it) };
        name.map(|name| Original::of(exercise, name)).transpose()
    }
}

fn built_in(exercise: &Exercise, name: &str) -> &'static str {
    let lesson = exercise.lesson;
    match name {
        FAST => exercise.source,
        TEXTBOOK => lesson.textbook,
        FORMAT => lesson.texts.map_or("", |texts| texts.format),
        _ => lesson.solutions.iter().find(|(file, _)| *file == name).map_or("", |(_, text)| text),
    }
}

/// The checkout's file of this name, if it has changed since we were built.
pub fn changed(exercise: &Exercise, name: &str) -> Option<PathBuf> {
    let Original { path, text } = Original::of(exercise, name).ok()?;
    (!text.lines().eq(built_in(exercise, name).lines())).then_some(path)
}
