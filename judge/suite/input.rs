//! An input that is yet to be made or read, and the answer that comes with it.

use super::case::{Made, plain};
use super::flags::Flags;
use super::folder::CaseFiles;
use super::verdict::same_words;
use anyhow::Result;
use kit::lesson::Recipe;
use std::sync::Arc;

#[derive(Clone)]
pub struct Input {
    pub name: String,
    pub origin: Origin,
    pub made: Option<Made>,
}

#[derive(Clone)]
pub enum Origin {
    Lesson(Recipe),
    Files(CaseFiles),
    Printed(Arc<dyn Fn() -> Result<String> + Send + Sync>),
    /// With the flags of the case that the text was cut from.
    Given(Vec<u8>, Option<Arc<Flags>>),
}

impl Input {
    pub fn of(recipe: Recipe) -> Self {
        Input { name: recipe.name(), origin: Origin::Lesson(recipe), made: None }
    }

    pub fn of_files(files: CaseFiles) -> Self {
        Input { name: files.name.clone(), origin: Origin::Files(files), made: None }
    }

    pub fn printed(
        name: String,
        print: impl Fn() -> Result<String> + Send + Sync + 'static,
    ) -> Self {
        Input { name, origin: Origin::Printed(Arc::new(print)), made: None }
    }

    pub fn given(name: &str, text: impl Into<Vec<u8>>, flags: Option<Arc<Flags>>) -> Self {
        Input { name: name.into(), origin: Origin::Given(text.into(), flags), made: None }
    }

    pub fn text(&self) -> Result<Vec<u8>> {
        match &self.origin {
            Origin::Lesson(recipe) => Ok(recipe.input().into()),
            Origin::Files(files) => files.input(),
            Origin::Printed(print) => print().map(Vec::from),
            Origin::Given(text, _) => Ok(text.clone()),
        }
    }

    pub fn files(&self) -> Option<&CaseFiles> {
        if let Origin::Files(files) = &self.origin { Some(files) } else { None }
    }

    pub fn flags(&self) -> Option<Arc<Flags>> {
        match &self.origin {
            Origin::Files(CaseFiles { flags, .. }) | Origin::Given(_, flags) => flags.clone(),
            _ => None,
        }
    }

    /// Whether the problem came with this input and its answer.
    pub fn has_an_official_answer(&self) -> bool {
        matches!(self.origin, Origin::Lesson(Recipe::Stored(_)))
            || self.files().is_some_and(|it| it.is_official && !it.answers.is_empty())
    }

    /// `None` also where two answer files differ.
    pub fn stored_answer(&self) -> Result<Option<String>> {
        let answers = match &self.origin {
            Origin::Lesson(Recipe::Stored(case)) => return Ok(Some(case.output.into())),
            Origin::Files(files) => files.answers()?,
            _ => return Ok(None),
        };
        let mut answers = answers.into_iter().map(|it| plain(it.as_bytes()).unwrap_or(it));
        Ok(answers.next().filter(|first| answers.all(|other| same_words(first, &other))))
    }
}
