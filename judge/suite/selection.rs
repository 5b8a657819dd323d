//! The cases of one `judge test`: the suite, or the user's own.

use super::case::{Case, Check, Illegal};
use super::folder::{self, CaseFiles, Listing};
use super::recipe::{self, Recipe};
use super::verdict::{Verdict, same_words};
use super::{oracle::Oracle, own};
use crate::process::{interrupt, pool};
use anyhow::Result;
use shared::instance::tidy_spacing;
use shared::problem::Method;
use std::path::{Path, PathBuf};

pub enum Origin {
    Suite(Recipe),
    File(CaseFiles),
}

#[derive(Default)]
pub struct Selection {
    pub cases: Vec<Case>,
    /// One for each of the cases.
    pub origins: Vec<Origin>,
    pub illegal: Vec<(String, Illegal)>,
    pub left_out: Vec<PathBuf>,
    /// The answer files of one input that differ, so that none of them was used.
    pub disputed: Vec<Vec<PathBuf>>,
    /// The answer files that are empty or differ from our answer, and whether each is empty.
    pub doubted: Vec<(PathBuf, bool)>,
}

impl Selection {
    /// All are made before any is run, so that our own work adds to no program's time or memory.
    pub fn of(oracle: &Oracle, own: Option<&Path>) -> Result<Self> {
        let exercise = oracle.exercise;
        let named =
            own.filter(|word| !word.exists()).and_then(|word| folder::case_named(exercise, word));
        match (own, named) {
            (None, _) => Selection::of_recipes(oracle, &recipe::suite(exercise)),
            (_, Some(named)) => Selection::of_recipes(oracle, &[named]),
            (Some(path), None) => Selection::of_files(oracle, folder::list(path)?),
        }
    }

    pub fn of_recipes(oracle: &Oracle, recipes: &[(String, Recipe)]) -> Result<Self> {
        Ok(Selection {
            cases: pool::map(recipes, |(name, recipe)| {
                oracle.adopt(recipe.case(oracle.exercise, name)?)
            })?,
            origins: recipes.iter().map(|&(_, recipe)| Origin::Suite(recipe)).collect(),
            ..Selection::default()
        })
    }

    /// Whether some input could not be judged, though it came with an answer or was meant to.
    pub fn is_incomplete(&self) -> bool {
        let is_disputed = |(case, origin): (&Case, &Origin)| {
            case.check == Check::None
                && matches!(origin, Origin::File(files) if !files.answers.is_empty())
        };
        !self.illegal.is_empty() || self.cases.iter().zip(&self.origins).any(is_disputed)
    }

    /// Whether this verdict on a case may be its answer file's fault, and not the program's.
    pub fn doubts(&self, index: usize, verdict: Verdict) -> bool {
        let Origin::File(pair) = &self.origins[index] else { return false };
        verdict == Verdict::WrongAnswer
            && self.doubted.iter().any(|(path, _)| pair.answers.contains(path))
    }

    fn of_files(oracle: &Oracle, Listing { cases, left_out }: Listing) -> Result<Self> {
        let (exercise, mut selection) =
            (oracle.exercise, Selection { left_out, ..Selection::default() });
        for pair in cases {
            interrupt::check()?;
            // Of the user's own problem, we don't know which blanks belong to the answer.
            let tidy = |answer: String| match exercise.is_own() {
                true => own::as_it_is(answer.as_bytes()).unwrap_or(answer),
                false => tidy_spacing(&answer),
            };
            let mut answers: Vec<String> = pair.answers()?.into_iter().map(tidy).collect();
            if answers.iter().skip(1).any(|other| !same_words(&answers[0], other)) {
                selection.disputed.push(pair.answers.clone());
                answers.clear();
            }
            let file = pair.answers.first().filter(|_| !answers.is_empty());
            let case = match oracle.case(&pair.name, &pair.input()?, answers.into_iter().next())? {
                Ok(case) => case,
                Err(reason) => {
                    selection.illegal.push((pair.name, reason));
                    continue;
                }
            };
            if let Some(path) = file {
                let (is_empty, input) = (case.expected.text().trim().is_empty(), case.text()?);
                let ours = exercise.answer(Method::Textbook, input.as_bytes());
                if is_empty || ours.is_ok_and(|ours| !case.is_answer(&ours)) {
                    selection.doubted.push((path.clone(), is_empty));
                }
            }
            selection.cases.push(case);
            selection.origins.push(Origin::File(pair));
        }
        Ok(selection)
    }
}
